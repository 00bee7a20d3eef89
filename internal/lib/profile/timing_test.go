package profile

import (
	"maps"
	"math"
	"math/rand/v2"
	"testing"
	"time"
)

func TestTimingsAreMillisecondsByName(t *testing.T) {
	records := []Record{{Name: "snapshot", Duration: 250 * time.Microsecond}}
	for ms := range time.Duration(201) {
		records = append(records, Record{Name: "swim", Duration: (200 - ms) * time.Millisecond})
	}
	want := map[string]Timing{"snapshot": {P50: 0.25, P99: 0.25, Count: 1}, "swim": {P50: 100, P99: 198, Spread: 100, Count: 201}}
	if got := Timings(records); !maps.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestNoDurationsSumUpToZero(t *testing.T) {
	if got := Summarise(nil); got != (Timing{}) {
		t.Errorf("got %v", got)
	}
}

func TestAChangeIsToldFromNoise(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	measure := func(ms float64, count int) Timing {
		durations := make([]time.Duration, count)
		for i := range durations {
			durations[i] = time.Duration((ms + rng.NormFloat64()) * 1e6)
		}
		return Summarise(durations)
	}
	for range 100 {
		baseline := measure(10, 40)
		if change, noise, _ := measure(10, 40).Against(baseline); math.Abs(change) > noise {
			t.Fatalf("no change passed for one of %.2f ms, with noise of %.2f", change, noise)
		}
		if change, noise, known := measure(14, 40).Against(baseline); change < noise || !known {
			t.Fatalf("4 ms more passed for noise of %.2f", noise)
		}
	}
	if _, _, known := measure(20, 3).Against(measure(10, 40)); known {
		t.Error("three samples settled a comparison")
	}
}
