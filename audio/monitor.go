package audio

import (
	"slices"
	"sync"
	"time"

	"nishiki/audio/internal/score"
	"nishiki/audio/internal/synth"
	"nishiki/internal/lib/scalar"
)

// Status is what a mixer shows to a sound designer.
type Status struct {
	Recent []Posted `json:"recent"` // the loops that are being posted and the last 64 other events, newest first
	Meters []Meter  `json:"meters"` // master, effects, ambience, music and interface; all 0 with no device
}

// Status describes the mixer as it is now.
func (m *Mixer) Status() Status {
	return Status{Recent: m.recent(), Meters: m.readMeters()}
}

// Posted is an event that the game posted.
type Posted struct {
	Serial int                `json:"serial"` // counts up from 1; a loop keeps its own while it lasts
	Event  string             `json:"event"`
	Time   time.Time          `json:"time"` // of a loop, when it was last posted
	At     [3]float32         `json:"at"`
	Values map[string]float32 `json:"values"` // of the parameters that its curves follow, and any size and speed
	Loop   bool               `json:"loop"`
	Known  bool               `json:"known"` // whether it has a file
}

// postLog keeps the latest posted events. Loops are kept separately, because they are posted repeatedly.
type postLog struct {
	sync.Mutex
	latest [64]entry
	loops  [maxPlaying]entry
	serial int
	next   int // in latest
}

type entry struct {
	cue
	known  *score.Event
	serial int
	time   time.Time
}

func (e *entry) expired(now time.Time) bool { return now.Sub(e.time).Seconds() > loopHoldS }

func (l *postLog) add(c cue, known *score.Event) {
	l.Lock()
	defer l.Unlock()
	now := time.Now()
	var slot *entry
	if known == nil || !known.Loop {
		slot, l.next = &l.latest[l.next], (l.next+1)%len(l.latest)
	} else {
		for i := range l.loops {
			if e := &l.loops[i]; e.expired(now) {
				slot = e
			} else if e.event == c.event && e.from == c.from {
				*e = entry{c, known, e.serial, now}
				return
			}
		}
	}
	if slot != nil {
		l.serial++
		*slot = entry{c, known, l.serial, now}
	}
}

// recent lists the loops that the game is posting and its last 64 other events, newest first. It needs no device.
func (m *Mixer) recent() []Posted {
	m.log.Lock()
	entries := slices.Concat(m.log.loops[:], m.log.latest[:])
	m.log.Unlock()
	recent, now := []Posted{}, time.Now()
	for i, e := range entries {
		loop := i < len(m.log.loops)
		if e.serial == 0 || loop && e.expired(now) {
			continue
		}
		values := map[string]float32{}
		for p, x := range e.values {
			var used bool
			if e.known != nil {
				_, _, used = e.known.Span(score.Parameter(p))
			}
			if used || x != 0 && score.Parameter(p) <= score.Speed {
				values[score.Parameters[p].Name] = x
			}
		}
		recent = append(recent, Posted{e.serial, e.event, e.time, e.at, values, loop, e.known != nil})
	}
	slices.SortFunc(recent, func(a, b Posted) int { return b.Serial - a.Serial })
	return recent
}

// Meter is the level of a bus after its volume, where 1 is full scale. It falls away over about a second.
type Meter struct {
	Bus    string  `json:"bus"`
	Peak   float32 `json:"peak"`
	RMS    float32 `json:"rms"`
	Voices int     `json:"voices"`
}

// meters are those of the master, and then of each bus.
type meters [1 + len(score.Buses)]struct {
	peak, power float32
	voices      int
}

// readMeters returns those of master, effects, ambience, music and interface. They stay at 0 with no device.
func (m *Mixer) readMeters() (all []Meter) {
	m.mu.Lock()
	meters := m.meters
	m.mu.Unlock()
	for i, name := range append([]string{"master"}, score.Buses[:]...) {
		all = append(all, Meter{name, meters[i].peak, scalar.Sqrt(meters[i].power), meters[i].voices})
	}
	return all
}

func (m *Mixer) measure(master *block) {
	const fallS = 0.3
	next, fall := m.meters, scalar.Ease(blockS, fallS) // only this thread writes them
	for i := range next {
		b, meter := master, &next[i]
		if i > 0 {
			b = &m.buses[i-1]
		}
		var power, peak float32
		for _, frame := range b {
			left, right := frame[0]*frame[0], frame[1]*frame[1]
			power, peak = power+left+right, max(peak, left, right)
		}
		meter.peak = synth.FlushDenormal(max(scalar.Sqrt(peak), meter.peak*(1-fall)))
		meter.power = synth.FlushDenormal(scalar.Mix(meter.power, power/(2*blockFrames), fall))
		meter.voices = 0
	}
	for _, p := range m.playing {
		next[0].voices += p.Voices()
		next[1+p.Event.Bus].voices += p.Voices()
	}
	m.mu.Lock()
	m.meters = next
	m.mu.Unlock()
}
