// The PulseAudio client under oto reports a lost server through a field that it does not lock.
//go:build !race

package audio

import (
	"bufio"
	"context"
	"encoding/binary"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

// A process opens the device only once, so each test runs this binary again as a little game. It splashes until
// its standard input closes, and prints what it is notified of.
func TestMain(m *testing.M) {
	if os.Getenv("NISHIKI_TEST_GAME") == "" {
		os.Exit(m.Run())
	}
	mixer := newMixer(shipped())
	stop := Play(mixer, func(message string) { fmt.Println(message) })
	go func() {
		for range time.Tick(100 * time.Millisecond) {
			mixer.Post(bigSplash)
		}
	}()
	_, _ = io.Copy(io.Discard, os.Stdin)
	stop()
}

// room is a folder with the only sound server and ALSA configuration that its commands know of.
type room struct {
	*testing.T
	dir, socket string
}

func newRoom(t *testing.T) room {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "alsa.conf"), nil, 0o600); err != nil {
		t.Fatal(err)
	}
	return room{t, dir, filepath.Join(dir, "socket")}
}

func (r room) command(name string, args ...string) *exec.Cmd {
	patience, cancel := context.WithTimeout(r.Context(), time.Minute)
	r.Cleanup(cancel)
	cmd := exec.CommandContext(patience, name, args...)
	cmd.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	noBus := "_BUS_ADDRESS=unix:path=" + filepath.Join(r.dir, "bus")
	cmd.Env = []string{
		"HOME=" + r.dir, "XDG_RUNTIME_DIR=" + r.dir, "DBUS_SESSION" + noBus, "DBUS_SYSTEM" + noBus,
		"PULSE_SERVER=unix:" + r.socket, "ALSA_CONFIG_PATH=" + filepath.Join(r.dir, "alsa.conf"), "NISHIKI_TEST_GAME=1",
	}
	return cmd
}

// start returns a command's output. The command ends with the test.
func (r room) start(cmd *exec.Cmd) *bufio.Reader {
	out, err := cmd.StdoutPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		r.Fatal(err)
	}
	r.Cleanup(func() { _ = cmd.Wait() })
	return bufio.NewReader(out)
}

// play starts the game. Its result waits for a notice, and checks that the game says nothing else and quits cleanly.
func (r room) play() (expect func(notice string)) {
	game := r.command(os.Args[0])
	var stderr strings.Builder
	game.Stderr = &stderr
	stdin, err := game.StdinPipe()
	if err != nil {
		r.Fatal(err)
	}
	out := r.start(game)
	return func(notice string) {
		first, _ := out.ReadString('\n')
		time.Sleep(2 * checkEvery) // long enough to repeat itself
		stdin.Close()
		rest, _ := io.ReadAll(out)
		if err := game.Wait(); err != nil || !strings.Contains(first, notice) || len(rest) > 0 || stderr.Len() > 0 {
			r.Errorf("want only %q, got %q, then %q, with %v and stderr %q", notice, first, rest, err, stderr.String())
		}
	}
}

func TestNoDevice(t *testing.T) {
	newRoom(t).play()("no sound device")
}

func TestHeardUntilLost(t *testing.T) {
	for _, program := range []string{"pulseaudio", "pactl", "parec"} {
		if _, err := exec.LookPath(program); err != nil {
			leave := t.Skip
			if os.Getenv("CI") != "" {
				leave = t.Fatal
			}
			leave("this test needs a sound server (on Debian or Ubuntu: apt-get install pulseaudio pulseaudio-utils):", err)
		}
	}
	r := newRoom(t)
	server := r.command("pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm=yes",
		"--realtime=no", "--high-priority=no",
		"-L", "module-null-sink sink_name=t format=float32le rate=48000 channels=2 norewinds=1",
		"-L", "module-native-protocol-unix auth-anonymous=1 socket="+r.socket)
	r.start(server)
	for tries := 0; r.command("pactl", "info").Run() != nil; tries++ {
		if tries == 600 {
			t.Fatal("pulseaudio did not start")
		}
		time.Sleep(50 * time.Millisecond)
	}

	monitor := r.start(r.command("parec", "-d", "t.monitor", "--format=float32le", "--rate=48000", "--latency-msec=20"))
	expect := r.play()
	for heard := make(recording, blockFrames); heard.peak() < 0.1; {
		if err := binary.Read(monitor, binary.LittleEndian, heard); err != nil {
			t.Fatal("no splash was heard:", err)
		}
	}
	if err := server.Process.Kill(); err != nil {
		t.Fatal(err)
	}
	expect("was lost")
}
