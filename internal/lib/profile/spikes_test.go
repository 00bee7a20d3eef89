package profile

import (
	"slices"
	"strings"
	"testing"
	"time"
)

func TestSpikesThatKeepABeatHaveAPeriod(t *testing.T) {
	for want, ticks := range map[int64][]int64{
		700: {350, 1050, 1750}, 100: {100, 200, 400, 500, 600, 633, 700, 800}, 0: {323, 930, 1542, 2153, 3387},
	} {
		if got := period(ticks); got != want {
			t.Errorf("%v have the period %d, want %d", ticks, got, want)
		}
	}
}

func TestARegularSpikeIsToldFromAStrayOneAndFromTheGardensMaking(t *testing.T) {
	f := newFake()
	session := NewSession(f.Profiler, 100)
	for tick := range int64(1000) {
		f.tick(tick, "lanterns", func() {
			f.update.Part("light", func() {
				if tick%100 == 50 {
					f.now += 18*time.Millisecond + time.Duration(tick%7)
				}
			})
		})
		f.tick(tick, "swim", f.taking(map[int64]time.Duration{0: 90, 77: 3}[tick]*time.Millisecond))
	}
	session.Poll()
	r := session.Report()
	parts := r.TickParts()
	worst := WorstSpiking(parts)
	if got := Spiking(parts); !slices.Equal(got, []string{"lanterns / light", "swim"}) || worst.SpikeEvery != 100 {
		t.Errorf("%q spike, and the worst is %+v", got, worst)
	}
	swim := parts["swim"]
	if swim.Spike != 3 || swim.SpikesBeside(worst) || !swim.SpikesBeside(swim) || !parts["lanterns"].SpikesBeside(worst) {
		t.Errorf("swim has %+v", swim)
	}
}

var dropped []byte

func TestAnAllocationHasItsLineAndIsNotThinnedOutByAPause(t *testing.T) {
	SampleFinely()
	f := newFake()
	run := StartRun(f.Profiler, false)
	for tick := range int64(100) {
		f.tick(tick, "guestbook", func() { dropped = slices.Grow([]byte(nil), 64<<10) })
	}
	for range 300 {
		f.tick(99, "commands", func() {})
	}
	run.Poll()
	got := run.Finish().Systems["guestbook"]
	if got.AllocBytes < 0.9*float64(cap(dropped)) || !strings.HasPrefix(got.AllocAt, "profile/spikes_test.go:") {
		t.Errorf("got %+v", got)
	}
}
