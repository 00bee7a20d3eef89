package pacing

import (
	"cmp"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
)

const (
	tickHz        = 41
	settleSeconds = 2
)

// noise draws an error, as a share of a period.
type noise func(*rand.Rand) float64

func uniform(share float64) noise {
	return func(r *rand.Rand) float64 { return share * (2*r.Float64() - 1) }
}

func gaussian(share float64) noise {
	return func(r *rand.Rand) float64 { return share * r.NormFloat64() }
}

// sometimes adds up to most, now and then, to a little jitter.
func sometimes(chance, most float64) noise {
	return func(r *rand.Rand) float64 {
		if r.Float64() < chance {
			return most * r.Float64()
		}
		return uniform(0.1)(r)
	}
}

func (n noise) draw(r *rand.Rand) float64 {
	if n == nil {
		return 0
	}
	return n(r)
}

// trace describes a made-up machine. Whatever happens once happens halfway through.
type trace struct {
	seconds      float64 // 30 if not given
	hz, laterHz  float64 // of the display
	jitter       noise   // on each frame's timestamp
	wander       noise   // on each frame's duration, so that it adds up
	dropChance   float64 // of a frame missing its refresh
	tickJitter   noise   // up to 2 ms late if not given
	tickHz       float64 // really reached
	frameStall   float64 // in seconds
	tickStall    float64
	catchUpTicks int // made up in a burst after the stall
}

// moment is an event with the truth about it.
type moment struct {
	event
	trueStep float64 // in ticks; 0 where the pacer is given time to settle
}

func (tr trace) moments(seed uint64) []moment {
	r := rand.New(rand.NewPCG(seed, 1))
	tr.seconds = cmp.Or(tr.seconds, 30)
	tr.tickHz = cmp.Or(tr.tickHz, tickHz)
	all := append(tr.ticks(r), tr.frames(r)...)
	slices.SortStableFunc(all, func(a, b moment) int { return cmp.Compare(a.seconds, b.seconds) })
	return all
}

func (tr trace) frames(r *rand.Rand) (frames []moment) {
	half, upset := tr.seconds/2, tr.laterHz+tr.frameStall+tr.tickStall > 0
	for at, hz := r.Float64()/tr.hz, tr.hz; at < tr.seconds; at += max(0.05, 1+tr.wander.draw(r)) / hz {
		if at >= half {
			hz = cmp.Or(tr.laterHz, hz)
		}
		if at >= half && at < half+tr.frameStall || r.Float64() < tr.dropChance {
			continue
		}
		frame := moment{event{seconds: at + tr.jitter.draw(r)/hz}, tr.tickHz / hz}
		if at < settleSeconds || upset && at >= half-0.1 && at < half+settleSeconds {
			frame.trueStep = 0
		}
		frames = append(frames, frame)
	}
	return frames
}

func (tr trace) ticks(r *rand.Rand) (ticks []moment) {
	stalled, free := tr.tickStall == 0, 0.0
	for due := r.Float64() / tr.tickHz; due < tr.seconds; due += 1 / tr.tickHz {
		if !stalled && due >= tr.seconds/2 {
			stalled, free = true, due+tr.tickStall
			due = max(due, free-float64(tr.catchUpTicks)/tr.tickHz)
		}
		at := max(free, due+0.002*r.Float64()+tr.tickJitter.draw(r)/tr.tickHz)
		ticks = append(ticks, moment{event: event{tick: true, seconds: at}})
		free = at + 0.001
	}
	return ticks
}

// score is how a pacer did: the worst of several seeds.
type score struct {
	even     float64 // share of settled steps within 2% of the true one
	between  float64 // share of frames between the kept states
	farthest float64 // from the kept states' midpoint, in ticks
	backward int
}

func (s score) String() string {
	return fmt.Sprintf("%6.2f%% even, %5.1f%% between, at most %.2f ticks from the midpoint, %d backward",
		100*s.even, 100*s.between, s.farthest, s.backward)
}

func (tr trace) score(seeds uint64) score {
	worst := score{even: 1, between: 1}
	for seed := range seeds {
		pacer := New(tickHz)
		var newest, last, frames, between, settled, even float64
		for _, m := range tr.moments(seed) {
			if m.tick {
				pacer.Tick(m.seconds)
				newest++
				continue
			}
			drawn := pacer.Frame(m.seconds)
			off := math.Abs(drawn - (newest - 0.5))
			worst.farthest = max(worst.farthest, off)
			worst.backward += int(count(drawn < last))
			frames, between = frames+1, between+count(off <= 0.5)
			if m.trueStep > 0 {
				settled++
				even += count(math.Abs((drawn-last)/m.trueStep-1) <= 0.02)
			}
			last = drawn
		}
		worst.even = min(worst.even, even/settled)
		worst.between = min(worst.between, between/frames)
	}
	return worst
}

func count(happened bool) float64 {
	if happened {
		return 1
	}
	return 0
}
