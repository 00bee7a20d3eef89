package profile

import (
	"runtime/debug"
	"sync"
	"time"
)

// collections follows the garbage collector.
type collections struct {
	mu    sync.Mutex
	stats debug.GCStats
	noted int64
}

// NoteCollections adds the garbage collections since the last call to their lane. Go tells when each ended, and for how
// long it stopped all threads. It does not tell when one began to mark beside them.
func (p *Profiler) NoteCollections() {
	if p.Clock != nil { // they happen in real time
		return
	}
	gc, lane := &p.collections, p.Lane(CollectorLane)
	gc.mu.Lock()
	defer gc.mu.Unlock()
	debug.ReadGCStats(&gc.stats)
	for i := min(int(gc.stats.NumGC-gc.noted), len(gc.stats.Pause)) - 1; i >= 0; i-- {
		end := p.Now() - time.Since(gc.stats.PauseEnd[i])
		lane.Add(CollectionSpan, end-gc.stats.Pause[i], gc.stats.Pause[i])
	}
	gc.noted = gc.stats.NumGC
}
