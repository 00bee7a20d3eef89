package profile

import (
	"bytes"
	"io"
	"os"
	"runtime"
	"strconv"
	"time"
)

// On a busy machine, any step may take milliseconds because the system gave its core to another thread. Linux counts
// that time for each thread, and a lane asks for it after each slow step. So such a step is not taken for a spike.

// preemption follows how long a thread has waited for a core.
type preemption struct {
	counts io.ReaderAt // nil where the system does not tell
	buffer [64]byte
	read   time.Duration // the last count
	inTick time.Duration // how much of it has been found since the tick began
}

// WatchThread ties the calling goroutine to its thread until stop is called. Call BeforeTick before each tick meanwhile.
func (l *Lane) WatchThread() (stop func()) {
	if l == nil {
		return func() {}
	}
	runtime.LockOSThread()
	file, err := os.Open("/proc/thread-self/schedstat")
	if err != nil { // only Linux has it
		return runtime.UnlockOSThread
	}
	l.preemption.counts = file
	return func() {
		l.preemption.counts = nil
		file.Close()
		runtime.UnlockOSThread()
	}
}

// BeforeTick leaves out the waits between ticks.
func (l *Lane) BeforeTick() {
	if l != nil {
		l.preemption.update()
		l.preemption.inTick = 0
	}
}

func (p *preemption) update() {
	if p.counts == nil {
		return
	}
	n, _ := p.counts.ReadAt(p.buffer[:], 0) // the file is shorter than the buffer
	_, rest, _ := bytes.Cut(p.buffer[:n], []byte(" "))
	second, _, _ := bytes.Cut(rest, []byte(" "))
	if ns, err := strconv.ParseInt(string(second), 10, 64); err == nil {
		p.inTick += time.Duration(ns) - p.read
		p.read = time.Duration(ns)
	}
}

// during is the wait in a step that has just ended. before is inTick as the step began.
func (p *preemption) during(length, before time.Duration) time.Duration {
	if length < shortestSpike {
		return 0
	}
	p.update()
	return min(p.inTick-before, length)
}
