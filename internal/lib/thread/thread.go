// Package thread gives goroutines threads of their own.
package thread

import (
	"runtime"
	"sync"
)

var slots sync.Mutex

// Reserve raises GOMAXPROCS until release is called. Otherwise a slow low-priority thread could occupy the scheduler
// slot that the update thread needs.
func Reserve(threads int) (release func()) {
	add := func(n int) {
		slots.Lock()
		defer slots.Unlock()
		runtime.GOMAXPROCS(max(1, runtime.GOMAXPROCS(0)+n))
	}
	add(threads)
	return func() { add(-threads) }
}

// Background moves the calling goroutine to a low-priority thread, which ends when the goroutine does. If the system
// refuses, the thread keeps its normal priority.
func Background() {
	runtime.LockOSThread()
	lowerPriority()
}
