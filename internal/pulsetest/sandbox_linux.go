package pulsetest

import (
	"bufio"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"syscall"
	"testing"
	"time"
)

// Sandbox is an environment in which programs find no sound device until StartServer is called.
type Sandbox struct {
	// Env holds the variables that keep a program away from the computer's own sound, as NAME=VALUE.
	Env []string

	t       testing.TB
	running context.Context
	socket  string
}

// New makes a sandbox. Its commands are killed when the test ends, or after timeout.
func New(t testing.TB, timeout time.Duration) *Sandbox {
	running, cancel := context.WithTimeout(t.Context(), timeout)
	t.Cleanup(cancel)
	dir := t.TempDir()
	socket := filepath.Join(dir, "socket")
	noBus := "unix:path=" + filepath.Join(dir, "bus")
	return &Sandbox{t: t, running: running, socket: socket, Env: []string{
		"HOME=" + dir,
		"XDG_RUNTIME_DIR=" + dir,
		"DBUS_SESSION_BUS_ADDRESS=" + noBus,
		"DBUS_SYSTEM_BUS_ADDRESS=" + noBus,
		"PULSE_SERVER=unix:" + socket,
		"ALSA_CONFIG_PATH=" + os.DevNull,
	}}
}

// Command prepares a program to run in the sandbox.
func (s *Sandbox) Command(name string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(s.running, name, args...)
	cmd.Env = append(cmd.Env, s.Env...)
	return cmd
}

// Start starts a command and returns its standard output.
func (s *Sandbox) Start(cmd *exec.Cmd) *bufio.Reader {
	s.t.Helper()
	out, err := cmd.StdoutPipe()
	if err == nil {
		err = s.startOnOwnThread(cmd)
	}
	if err != nil {
		s.t.Fatal(err)
	}
	s.t.Cleanup(func() { _ = cmd.Wait() }) // it was killed, or the test has waited for it already
	return bufio.NewReader(out)
}

// startOnOwnThread ties a command to the test process, so that it dies even if the test is killed.
// Linux sends that signal when the starting thread ends, and Go ends threads at any time, so one is kept for it.
func (s *Sandbox) startOnOwnThread(cmd *exec.Cmd) error {
	cmd.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	started := make(chan error)
	go func() {
		runtime.LockOSThread()
		defer runtime.UnlockOSThread()
		started <- cmd.Start()
		<-s.running.Done()
	}()
	return <-started
}

// StartServer returns once a server answers. It skips the test under -short or without PulseAudio, but fails it under CI.
func (s *Sandbox) StartServer() *os.Process {
	s.t.Helper()
	s.requirePulseAudio()
	server := s.Command("pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm=yes",
		"--realtime=no", "--high-priority=no",
		"-L", "module-null-sink sink_name=t format=float32le rate=48000 channels=2 norewinds=1",
		"-L", "module-native-protocol-unix auth-anonymous=1 socket="+s.socket)
	s.Start(server)
	const mostTries = 600
	for tries := 0; s.Command("pactl", "info").Run() != nil; tries++ {
		if tries == mostTries {
			s.t.Fatal("pulseaudio did not start")
		}
		time.Sleep(50 * time.Millisecond)
	}
	return server.Process
}

// Record returns what the server plays, as little-endian float32 samples at 48 kHz.
func (s *Sandbox) Record(channels int, latency time.Duration) *bufio.Reader {
	s.t.Helper()
	return s.Start(s.Command("parec", "-d", "t.monitor", "--format=float32le", "--rate=48000",
		fmt.Sprint("--channels=", channels), fmt.Sprint("--latency-msec=", latency.Milliseconds())))
}

func (s *Sandbox) requirePulseAudio() {
	s.t.Helper()
	if testing.Short() {
		s.t.Skip("a sound server is slow to start")
	}
	leave := s.t.Skip
	if os.Getenv("CI") != "" {
		leave = s.t.Fatal
	}
	for _, program := range []string{"pulseaudio", "pactl", "parec"} {
		if _, err := exec.LookPath(program); err != nil {
			leave("this test needs a sound server (on Debian or Ubuntu: apt-get install pulseaudio pulseaudio-utils):", err)
		}
	}
}
