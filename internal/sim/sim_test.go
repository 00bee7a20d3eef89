package sim

import (
	"testing"

	"nishiki/assets"
)

func TestALongRunDoesNotGrow(t *testing.T) {
	if testing.Short() {
		t.Skip("it simulates an hour")
	}
	tuning, _ := assets.Defaults().With("life.wild_every", "2") // so that many entities come and go
	heapAfter := func(minutes int) Report {
		r, err := Run(Options{Seed: 1, Koi: 40, Ticks: minutes * 60 * 41, Tuning: tuning}, func(float64) {})
		if err != nil {
			t.Fatal(err)
		}
		return r
	}
	if short, long := heapAfter(10), heapAfter(50); long.HeapBytes > short.HeapBytes+1<<20 {
		t.Errorf(
			"after 10 minutes the heap is %d bytes with %d koi, and after 50 it is %d with %d",
			short.HeapBytes,
			short.KoiAtEnd,
			long.HeapBytes,
			long.KoiAtEnd,
		)
	}
}
