package wording

import "testing"

func TestDurationsRoundUpAndGetCoarserAsTheyGrow(t *testing.T) {
	for seconds, want := range map[float64]string{
		-3: "0 s", 11.2: "12 s", 59.5: "1 min", 125: "2 min 5 s", 659: "10 min", 11400: "3 h 10 min",
	} {
		if got := Duration(seconds); got != want {
			t.Errorf("%g s is %q, want %q", seconds, got, want)
		}
	}
}

func TestOddsAreNeverCertain(t *testing.T) {
	for share, want := range map[float32]string{0: "<1%", 0.006: "1%", 0.5: "50%", 1: ">99%"} {
		if got := Odds(share); got != want {
			t.Errorf("%g is %q, want %q", share, got, want)
		}
	}
}
