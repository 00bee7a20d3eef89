package play

import (
	"context"
	"sync"
	"time"
)

// quitTimeout is how long quitting waits for an import, before it leaves the remaining files unread.
const quitTimeout = 10 * time.Second

// backgroundJobs runs slow work on other goroutines, and brings the results back to the render thread.
type backgroundJobs struct {
	running sync.WaitGroup
	stop    context.Context // nil until work asks for it
	cancel  context.CancelFunc

	mu      sync.Mutex
	results []func()
}

// Go runs work on a goroutine.
func (e *backgroundJobs) Go(work func()) { e.running.Go(work) }

// Stopping is closed when work should end early. Only the render thread may call it.
func (e *backgroundJobs) Stopping() <-chan struct{} {
	if e.stop == nil {
		e.stop, e.cancel = context.WithCancel(context.Background())
	}
	return e.stop.Done()
}

// Later queues deliver for the render thread. Any goroutine may call it.
func (e *backgroundJobs) Later(deliver func()) {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.results = append(e.results, deliver)
}

// Deliver calls the functions that Later has queued.
func (e *backgroundJobs) Deliver() {
	e.mu.Lock()
	results := e.results
	e.results = nil
	e.mu.Unlock()
	for _, deliver := range results {
		deliver()
	}
}

// Wait waits for all work to end, and delivers its results. Call it while the garden is still open.
func (e *backgroundJobs) Wait() {
	if e.cancel != nil {
		timer := time.AfterFunc(quitTimeout, e.cancel)
		defer timer.Stop()
	}
	e.running.Wait()
	e.Deliver()
}
