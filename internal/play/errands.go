package play

import (
	"context"
	"sync"
	"time"
)

// quitPatience is how long quitting waits for an import, before it leaves the remaining files unread.
const quitPatience = 10 * time.Second

// errands runs slow work off the render thread, and brings the results back to it.
type errands struct {
	running sync.WaitGroup
	stop    context.Context // nil until work asks for it
	cancel  context.CancelFunc

	mu      sync.Mutex
	results []func()
}

// Go runs work on a goroutine.
func (e *errands) Go(work func()) { e.running.Go(work) }

// Stopping is closed when work should end early. Only the render thread may call it.
func (e *errands) Stopping() <-chan struct{} {
	if e.stop == nil {
		e.stop, e.cancel = context.WithCancel(context.Background())
	}
	return e.stop.Done()
}

// Later has the render thread call deliver. Any goroutine may call it.
func (e *errands) Later(deliver func()) {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.results = append(e.results, deliver)
}

// Deliver calls what was left by Later.
func (e *errands) Deliver() {
	e.mu.Lock()
	results := e.results
	e.results = nil
	e.mu.Unlock()
	for _, deliver := range results {
		deliver()
	}
}

// Wait lets all work end, and delivers its results. Call it while the garden is still open.
func (e *errands) Wait() {
	if e.cancel != nil {
		timer := time.AfterFunc(quitPatience, e.cancel)
		defer timer.Stop()
	}
	e.running.Wait()
	e.Deliver()
}
