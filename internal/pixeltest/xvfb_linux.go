package pixeltest

import (
	"bufio"
	"fmt"
	"os/exec"
	"runtime"
	"strings"
	"syscall"
)

const usesX11 = true

// startXvfb returns once the server takes clients. It picks its own free number, so parallel packages never clash.
func startXvfb() (display string, stop func(), err error) {
	server := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", "1920x1080x24", "-nolisten", "tcp", "-noreset")
	server.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGTERM}
	var complaints strings.Builder
	server.Stderr = &complaints
	announced, err := server.StdoutPipe()
	if err != nil {
		return "", nil, err
	}
	started, ended := make(chan error), make(chan struct{})
	go func() {
		defer close(ended)
		runtime.LockOSThread() // Pdeathsig follows the thread that forked, so it must outlive the server
		err := server.Start()
		started <- err
		if err == nil {
			_ = server.Wait() // it ends by our signal, or by a failure that the caller sees as empty output
		}
	}()
	if err := <-started; err != nil {
		return "", nil, err
	}
	stop = func() {
		_ = server.Process.Signal(syscall.SIGTERM) // unlike Kill, this lets it remove its socket
		<-ended
	}
	number, err := bufio.NewReader(announced).ReadString('\n')
	if err != nil {
		stop()
		return "", nil, fmt.Errorf("starting Xvfb: %s", strings.Join(strings.Fields(complaints.String()), " "))
	}
	return ":" + strings.TrimSpace(number), stop, nil
}
