package thread

import "syscall"

// niceness is mild because a garbage collection waits for every thread: at 19 a pause grew to 270 ms.
const niceness = 5

func lowerPriority() {
	// The kernel answers with 20 minus the niceness.
	if now, err := syscall.Getpriority(syscall.PRIO_PROCESS, syscall.Gettid()); err == nil {
		_ = syscall.Setpriority(syscall.PRIO_PROCESS, syscall.Gettid(), max(20-now, niceness))
	}
}
