package snapshot

import (
	"testing"
	"testing/synctest"
	"time"
)

func TestTheSnapshotGivesUpOnAStageThatAFrameKeeps(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		stage, copies := NewStage(nil), 0
		count := func(*Scene) { copies++ }
		for _, held := range []time.Duration{time.Millisecond, time.Second} {
			go stage.Hold(func(*Scene) { time.Sleep(held) })
			synctest.Wait()
			stage.HoldUnlessStuck(20*time.Millisecond, count)
			time.Sleep(held)
		}
		if copies != 1 {
			t.Errorf("%d copies were made, want one: after the short frame", copies)
		}
	})
}
