package pacing

import (
	"fmt"
	"math"
	"testing"
)

var (
	refreshRates = []float64{30, 59.94, 60, 75, 120, 144, 165, 240}
	jitter       = uniform(0.2)
)

// check holds a trace to the bounds that always apply, and to the given shares. Run with -v to see the scores.
func check(t *testing.T, name string, tr trace, even, between float64) {
	t.Helper()
	s := tr.score(3)
	report := t.Logf
	if s.backward > 0 || s.farthest > 1.5 || s.even < even || s.between < between {
		report = t.Errorf
	}
	report("%-32s %6g Hz: %v", name, tr.hz, s)
}

func TestStepsAreEven(t *testing.T) {
	for _, c := range []struct {
		name   string
		fromHz float64 // below this the noise is so large a part of a tick that TestRoughMachines applies
		trace  trace
	}{
		{"no noise", 30, trace{}},
		{"uniform jitter 5%", 30, trace{jitter: uniform(0.05)}},
		{"uniform jitter 20%", 30, trace{jitter: jitter}},
		{"uniform jitter 30%", 59, trace{jitter: uniform(0.3)}},
		{"Gaussian jitter 5%", 30, trace{jitter: gaussian(0.05)}},
		{"Gaussian jitter 15%", 30, trace{jitter: gaussian(0.15)}},
		{"Gaussian jitter 30%", 59, trace{jitter: gaussian(0.3)}},
		{"durations off by 5%", 30, trace{wander: uniform(0.05)}},
		{"durations off by 10%", 75, trace{wander: uniform(0.1)}},
		{"3% of frames late", 30, trace{jitter: sometimes(0.03, 0.9)}},
		{"0.3% of frames dropped", 30, trace{jitter: jitter, dropChance: 0.003}},
		{"5% of ticks late", 30, trace{jitter: jitter, tickJitter: sometimes(0.05, 0.9)}},
		{"ticks at 40 Hz", 30, trace{jitter: jitter, tickHz: 40}},
		{"ticks at 20 Hz", 30, trace{jitter: jitter, tickHz: 20}},
		{"frames stall", 30, trace{jitter: jitter, frameStall: 0.25}},
		{"ticks stall and are made up", 30, trace{jitter: jitter, tickStall: 0.25, catchUpTicks: 8}},
		{"ticks stall and are dropped", 30, trace{jitter: jitter, tickStall: 0.25}},
		{"both stall", 30, trace{jitter: jitter, frameStall: 0.25, tickStall: 0.25, catchUpTicks: 8}},
		{"both stall for 10 s", 30, trace{jitter: jitter, frameStall: 10, tickStall: 10, catchUpTicks: 8}},
	} {
		for _, c.trace.hz = range refreshRates {
			if c.trace.hz >= c.fromHz {
				check(t, c.name, c.trace, 0.99, 0.8)
			}
		}
	}
}

func TestRefreshRateChanges(t *testing.T) {
	for _, from := range refreshRates {
		for _, to := range refreshRates {
			check(t, fmt.Sprintf("to %g Hz from", to), trace{seconds: 20, hz: from, laterHz: to, jitter: jitter}, 0.99, 0.8)
		}
	}
}

func TestTenMinutesDoNotDrift(t *testing.T) {
	check(t, "ten minutes", trace{seconds: 600, hz: 59.94, jitter: uniform(0.3)}, 0.999, 0.8)
}

func TestSlowOrIrregularFramesFollowTheTicks(t *testing.T) {
	for _, hz := range []float64{5, 10, 20} {
		check(t, "slow", trace{hz: hz, jitter: uniform(0.1)}, 0, 0.95)
		check(t, "slow, with slow ticks", trace{hz: hz, wander: uniform(0.6), tickHz: 25}, 0, 0.9)
	}
	for _, hz := range []float64{5, 10, 20, 35} {
		check(t, "irregular", trace{hz: hz, wander: uniform(0.6)}, 0, 0.95)
	}
}

// Here even steps would leave the kept states too often, so one share or the other must give.
func TestRoughMachines(t *testing.T) {
	check(t, "uniform jitter 30%", trace{hz: 30, jitter: uniform(0.3)}, 0.99, 0.75)
	check(t, "Gaussian jitter 30%", trace{hz: 30, jitter: gaussian(0.3)}, 0, 0.8)
	check(t, "durations off by 10%", trace{hz: 30, wander: uniform(0.1)}, 0.9, 0.7)
	check(t, "durations off by 10%", trace{hz: 60, wander: uniform(0.1)}, 0.98, 0.8)
	for _, hz := range []float64{60, 144, 240} {
		check(t, "durations off by 20%", trace{hz: hz, wander: uniform(0.2)}, 0.85, 0.75)
		check(t, "durations off by 30%", trace{hz: hz, wander: uniform(0.3)}, 0.7, 0.7)
		check(t, "2% of frames dropped", trace{hz: hz, jitter: jitter, dropChance: 0.02}, 0.9, 0.8)
		check(t, "2% of ticks up to 2 late", trace{hz: hz, jitter: jitter, tickJitter: sometimes(0.02, 2)}, 0.97, 0.8)
	}
}

func TestTimeDrawnIsOneTickBehind(t *testing.T) {
	p := New(10)
	if drawn := p.Frame(0.05); drawn != 0 {
		t.Errorf("drew %v before the first tick", drawn)
	}
	for tick := 1; tick <= 8; tick++ {
		p.Tick(float64(tick) / 10)
	}
	if drawn := p.Frame(0.825); math.Abs(drawn-7.25) > 1e-9 {
		t.Errorf("drew %v a quarter of a tick after the 8th, want 7.25", drawn)
	}
}

func TestSetTickHz(t *testing.T) {
	p := New(30)
	for frame := range 300 { // at 120 Hz, with ticks at 30 Hz and for the last 12 frames at 60 Hz
		seconds, every := float64(frame)/120, 4
		if frame >= 288 {
			every = 2
		}
		p.SetTickHz(120 / float64(every))
		if frame%every == 0 {
			p.Tick(seconds)
		}
		p.Frame(seconds)
	}
	if step, median := p.StepTicks(), p.MedianFrameSeconds(); math.Abs(step-0.5) > 0.01 || math.Abs(median*120-1) > 1e-9 {
		t.Errorf("stepped %v ticks with a median frame of %v s, want half a tick and 1/120 s", step, median)
	}
}

func TestAStoppedClockStaysInReach(t *testing.T) {
	p := New(tickHz)
	for newest := 1.0; newest < 100; newest++ {
		p.Tick(5)
		if drawn := p.Frame(5); !(math.Abs(drawn-(newest-0.5)) <= 1.5) {
			t.Fatalf("drew %v after %v ticks", drawn, newest)
		}
	}
}

func TestPacingAllocatesNothing(t *testing.T) {
	p := New(tickHz)
	moments := trace{hz: 240, laterHz: 60, jitter: jitter}.moments(1)
	allocations := testing.AllocsPerRun(1, func() {
		*p = Pacer{tickHz: tickHz}
		for _, m := range moments {
			if m.tick {
				p.Tick(m.seconds)
			} else {
				p.Frame(m.seconds)
			}
		}
	})
	if allocations != 0 {
		t.Errorf("allocated %v times", allocations)
	}
}
