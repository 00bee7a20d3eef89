package audio

import (
	"math/rand/v2"
	"slices"
	"sync"
	"time"

	"nishiki/assets"
	"nishiki/audio/internal/sample"
	"nishiki/audio/internal/score"
	"nishiki/audio/internal/synth"
	"nishiki/internal/lib/scalar"
)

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

// log keeps the latest posts, and apart from them the loops, which are posted again and again.
type log struct {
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

func (e *entry) lapsed(now time.Time) bool { return now.Sub(e.time).Seconds() > loopHoldS }

func (l *log) add(c cue, known *score.Event) {
	l.Lock()
	defer l.Unlock()
	now := time.Now()
	var slot *entry
	if known == nil || !known.Loop {
		slot, l.next = &l.latest[l.next], (l.next+1)%len(l.latest)
	} else {
		for i := range l.loops {
			if e := &l.loops[i]; e.lapsed(now) {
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

// Recent lists the loops that the game is posting and its last 64 other events, newest first. It needs no device.
func (m *Mixer) Recent() []Posted {
	m.log.Lock()
	entries := slices.Concat(m.log.loops[:], m.log.latest[:])
	m.log.Unlock()
	recent, now := []Posted{}, time.Now()
	for i, e := range entries {
		loop := i < len(m.log.loops)
		if e.serial == 0 || loop && e.lapsed(now) {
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

// Meters reads master, effects, ambience, music and interface. They stay at 0 with no device.
func (m *Mixer) Meters() (all []Meter) {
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
		meter.peak = synth.Flushed(max(scalar.Sqrt(peak), meter.peak*(1-fall)))
		meter.power = synth.Flushed(scalar.Mix(meter.power, power/(2*blockFrames), fall))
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

// Audition plays an event from close by, even in a pause, and ends the audition of any other. Parameters that are
// not given have their defaults. A loop stands in for the game's own until StopAudition, or for ten minutes;
// auditioning it again moves its parameters.
func (m *Mixer) Audition(event string, values map[string]float32) error {
	c, err := m.Bank().example(event, values)
	if err == nil {
		m.send(c)
	}
	return err
}

// StopAudition ends what Audition began.
func (m *Mixer) StopAudition() { m.send(cue{audition: true}) }

// WAV mixes an audition to a stereo file of 24 bits at 48 kHz. The same seed gives the same file.
func (b *Bank) WAV(event string, values map[string]float32, tuning *assets.Tuning, seconds float64, seed uint64) ([]byte, error) {
	m := NewMixer(b, tuning, nil)
	m.random = rand.New(rand.NewPCG(seed, 1))
	if err := m.Audition(event, values); err != nil {
		return nil, err
	}
	frames := make([][2]float32, int(seconds*sampleHz+0.5))
	var next block
	m.mix(&next) // the limiter runs a block behind
	for i := 0; i < len(frames); i += blockFrames {
		m.mix(&next)
		copy(frames[i:], next[:])
	}
	const endFrames = quickS * sampleHz
	for i := range min(len(frames), endFrames) { // whatever is cut short must not click
		frame, gain := &frames[len(frames)-1-i], scalar.Smoothstep(0, endFrames, float32(i))
		frame[0], frame[1] = frame[0]*gain, frame[1]*gain
	}
	return sample.EncodeWAV(frames), nil
}
