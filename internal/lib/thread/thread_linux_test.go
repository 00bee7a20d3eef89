package thread

import (
	"syscall"
	"testing"
)

func TestBackgroundLowersOnlyItsOwnThread(t *testing.T) {
	nice := func() int {
		priority, _ := syscall.Getpriority(syscall.PRIO_PROCESS, syscall.Gettid())
		return 20 - priority
	}
	before, lowered := nice(), make(chan int)
	go func() {
		Background()
		lowered <- nice()
	}()
	if got := <-lowered; got != max(before, niceness) || nice() != before {
		t.Errorf("niceness went from %d to %d there and %d here", before, got, nice())
	}
}
