// Package thread gives goroutines threads of their own. It is a leaf that anything may import.
package thread

import (
	"runtime"
	"sync"
)

var slots sync.Mutex

// Reserve adds scheduler slots until release is called. Without one each, a slow low-priority thread holds a slot
// that the update thread is waiting for.
func Reserve(threads int) (release func()) {
	add := func(n int) {
		slots.Lock()
		defer slots.Unlock()
		runtime.GOMAXPROCS(max(1, runtime.GOMAXPROCS(0)+n))
	}
	add(threads)
	return func() { add(-threads) }
}

// Background moves the calling goroutine to a low-priority thread for good; the thread ends with the goroutine.
// A system that refuses leaves it at normal priority, which is only less polite.
func Background() {
	runtime.LockOSThread()
	lowerPriority()
}
