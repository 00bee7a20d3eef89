// Package parallel spreads a loop over the cores that the game's own threads leave spare.
package parallel

import (
	"runtime"
	"sync"
	"sync/atomic"
)

// Body is the body of a loop. A pointer to a struct that holds the loop's data makes a call allocate nothing.
type Body interface {
	// Run does the items from one index up to, but not including, another. Several calls run at once.
	Run(from, to int)
}

// Func makes a function a Body.
type Func func(from, to int)

// Run calls the function.
func (f Func) Run(from, to int) { f(from, to) }

const (
	// busyCores are left to the caller, and to the update thread and the graphics driver.
	busyCores = 2
	// mostHelpers is as many as are worth waking for the loops of one frame.
	mostHelpers = 5
)

// spareCores is read at the start, when GOMAXPROCS still tells of a container's limit. The game raises it later.
var spareCores = min(max(min(runtime.NumCPU(), runtime.GOMAXPROCS(0))-busyCores, 0), mostHelpers)

var shared = sync.OnceValue(func() *pool { return newPool(spareCores) })

// For runs a body over the items from 0 up to count, and returns when all are done. Each call of the body gets one
// chunk, which starts at a multiple of chunkSize. A chunk should take 20 µs or more.
// The caller works too. It works alone if there is no spare core, or if another loop is using them.
func For(count, chunkSize int, body Body) { shared().run(count, chunkSize, body) }

// pool is a set of goroutines that help with one loop at a time.
type pool struct {
	helpers int
	wake    chan struct{}
	inUse   sync.Mutex

	// A helper may read these only after it has claimed a chunk, because it can wake after its loop is over.
	body             Body
	count, chunkSize int

	unclaimed  atomic.Int64
	unfinished sync.WaitGroup
}

func newPool(helpers int) *pool {
	p := &pool{helpers: helpers, wake: make(chan struct{}, helpers)}
	for range helpers {
		go func() {
			for range p.wake {
				p.work()
			}
		}()
	}
	return p
}

func (p *pool) run(count, chunkSize int, body Body) {
	chunks := (count + chunkSize - 1) / chunkSize
	helped := p.helpers > 0 && chunks > 1 && p.inUse.TryLock()
	if !helped {
		for from := 0; from < count; from += chunkSize {
			body.Run(from, min(from+chunkSize, count))
		}
		return
	}
	defer p.inUse.Unlock()
	p.body, p.count, p.chunkSize = body, count, chunkSize
	p.unfinished.Add(chunks)
	p.unclaimed.Store(int64(chunks))
	for range min(p.helpers, chunks-1) {
		select {
		case p.wake <- struct{}{}:
		default: // every helper is about to wake anyway
		}
	}
	p.work()
	p.unfinished.Wait()
	p.body = nil
}

// work runs chunks until none is left, so the caller never waits for a helper that is slow to wake.
func (p *pool) work() {
	for {
		chunk := p.unclaimed.Add(-1)
		if chunk < 0 {
			return
		}
		from := int(chunk) * p.chunkSize
		p.body.Run(from, min(from+p.chunkSize, p.count))
		p.unfinished.Done()
	}
}
