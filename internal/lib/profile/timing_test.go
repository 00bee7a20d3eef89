package profile

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"testing"
	"time"
)

func TestTimingsAreInMilliseconds(t *testing.T) {
	var durations []time.Duration
	for ms := range time.Duration(201) {
		durations = append(durations, (200-ms)*time.Millisecond)
	}
	want := Timing{P50: 100, P99: 198, Mean: 100, Max: 200, Total: 20100, Count: 201, Noise: 150}
	if got := Summarise(durations); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
	if got := Summarise(nil); !reflect.DeepEqual(got, Timing{}) {
		t.Errorf("no durations gave %+v", got)
	}
}

func TestALongRunKeepsItsSpikeAndItsMedianInBoundedMemory(t *testing.T) {
	tally := newTally(256)
	for tick := range int64(100_000) {
		r := Record{Tick: tick, Duration: time.Microsecond}
		if tick%8 == 0 { // a fixed stride would see only these
			r.Duration *= 5
		}
		if tick == 31_337 {
			r.Duration = 9 * time.Millisecond
		}
		tally.add(&r)
	}
	got := tally.timing()
	if len(tally.sample) > 256 || got.P50 != 0.001 || got.P99 != 0.005 || got.Max != 9 || fmt.Sprint(got.SpikeTicks) != "[31337]" {
		t.Errorf("got %+v from %d samples", got, len(tally.sample))
	}
}

func TestTwentyRunsOfTheSameMarkNothingAndASlowerStepIsMarked(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	// Each run meets a machine of another speed, which now and then stalls a call.
	measure := func(calls int, steerTimes float64) map[string]Timing {
		timings, speed := map[string]Timing{}, 1+0.6*rng.Float64()
		for n := range 30 {
			name, usualMs := fmt.Sprint(n), 0.001*float64(1+n*n)
			if n == 20 {
				name, usualMs = "steer", usualMs*steerTimes
			}
			durations := make([]time.Duration, calls)
			for i := range durations {
				durations[i] = time.Duration(1e6 * usualMs * speed * (1 + 0.15*rng.ExpFloat64()))
				if rng.IntN(20) == 0 {
					durations[i] += 4 * time.Millisecond
				}
			}
			timings[name] = Summarise(durations)
		}
		return timings
	}
	for range 20 {
		before := measure(40, 1)
		for name, change := range Compare(before, measure(40, 1)) {
			if change.Marked || !change.Known {
				t.Errorf("nothing changed, and %s has %+v", name, change)
			}
		}
		for name, change := range Compare(before, measure(40, 4)) {
			if change.Marked != (name == "steer") {
				t.Errorf("steer changed, and %s has %+v", name, change)
			}
		}
	}
	if change := Compare(measure(40, 1), measure(3, 9))["steer"]; change.Known || change.Marked {
		t.Error("three calls settled a comparison")
	}
}
