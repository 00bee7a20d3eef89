package procgen_test

import (
	"testing"

	"nishiki/procgen"
)

func TestAStuckWorkerHoldsUpNeitherTheOthersNorTheTick(t *testing.T) {
	pool := procgen.NewPool(nil, nil)
	defer pool.Close()
	stuck, gate := make(chan struct{}), make(chan struct{})
	pool.Terrain.Try("stuck", func() { close(stuck); <-gate })
	<-stuck

	ran := 0
	future := procgen.Promise(pool.Terrain, "answer", func() int { ran++; return 42 })
	queued := 1
	for pool.Terrain.Try("filler", func() {}) {
		queued++
	}
	done := make(chan struct{})
	pool.Plants.Try("other", func() { close(done) })
	<-done
	got := future()
	close(gate)
	pool.Wait()
	if got != 42 || ran != 1 || queued != procgen.QueueLength {
		t.Errorf("got %d from %d runs, with %d jobs queued", got, ran, queued)
	}
}
