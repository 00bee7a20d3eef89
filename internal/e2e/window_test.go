package e2e

import (
	"context"
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"nishiki/internal/pixeltest"
)

const (
	width, height = 900, 600
	// patience only bounds a failure. A test goes on as soon as it sees what it waits for.
	patience = 45 * time.Second
)

// window is the game, running on a display of its own.
type window struct {
	testing.TB
	display string
	garden  string
	log     string
	game    *exec.Cmd
	id      string
	ended   chan struct{}
	eye     *eye
}

// need finds a program, or else skips the test. Under CI it fails.
func need(t testing.TB, debianPackage string, names ...string) (path string) {
	t.Helper()
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	leave := t.Skipf
	if os.Getenv("CI") != "" {
		leave = t.Fatalf
	}
	leave("this test needs %s (on Debian: apt-get install %s)", names[0], debianPackage)
	return ""
}

// launch plays the garden in a folder.
func launch(t testing.TB, garden string, flags ...string) *window {
	t.Helper()
	if testing.Short() {
		t.Skip("it plays the game in a window")
	}
	need(t, "xdotool", "xdotool")
	w := &window{TB: t, display: pixeltest.Display(t), garden: garden, ended: make(chan struct{})}
	home := t.TempDir()
	w.log = filepath.Join(home, "pace.log")
	running, stop := context.WithCancel(context.Background())
	game := exec.CommandContext(running, program(t), append([]string{
		"--mute", "--set=loop.tick_hz=240", "--pace-log=" + w.log,
		"--save=" + garden, "--quality=low", fmt.Sprintf("--size=%dx%d", width, height),
	}, flags...)...)
	game.Env = append(os.Environ(), "DISPLAY="+w.display, "HOME="+home, "XDG_CONFIG_HOME="+home)
	game.Stderr = os.Stderr
	w.game = game
	if err := game.Start(); err != nil {
		stop()
		t.Fatal(err)
	}
	go func() {
		_ = game.Wait() // until reports an early end, and the cleanup's kill is no failure
		close(w.ended)
	}()
	t.Cleanup(func() {
		stop()
		<-w.ended
	})
	w.until("the window opens", func() bool {
		found, _ := w.xdotool("search", "--onlyvisible", "--name", "^Nishiki") // it fails until there is one
		w.id = strings.TrimSpace(found)
		return w.id != ""
	})
	w.do("windowfocus", w.id)
	w.eye = openEye(t, w.display, w.id)
	return w
}

func (w *window) xdotool(words ...string) (string, error) {
	command := exec.Command("xdotool", words...)
	command.Env = append(os.Environ(), "DISPLAY="+w.display)
	out, err := command.Output()
	return string(out), err
}

func (w *window) do(words ...string) {
	w.Helper()
	if _, err := w.xdotool(words...); err != nil {
		w.Fatalf("xdotool %s: %v", strings.Join(words, " "), err)
	}
}

func (w *window) point(at image.Point) {
	w.Helper()
	w.do("mousemove", "--window", w.id, strconv.Itoa(at.X), strconv.Itoa(at.Y))
}

// until polls for an outcome.
func (w *window) until(outcome string, reached func() bool) {
	w.Helper()
	for deadline := time.After(patience); !reached(); {
		select {
		case <-w.ended:
			w.Fatalf("the game ended before %s", outcome)
		case <-deadline:
			w.Fatalf("gave up waiting until %s", outcome)
		case <-time.After(80 * time.Millisecond):
		}
	}
}

// see polls for an outcome in the picture.
func (w *window) see(outcome string, shows func(picture) bool) {
	w.Helper()
	w.until(outcome, func() bool { return shows(w.eye.look()) })
}

// quit ends the game as a system that shuts down does.
func (w *window) quit() { w.quitBy(syscall.SIGTERM) }

func (w *window) quitBy(signal os.Signal) {
	w.Helper()
	if err := w.game.Process.Signal(signal); err != nil {
		w.Fatal(err)
	}
	<-w.ended
	if !w.game.ProcessState.Success() {
		w.Fatal("the game ended with", w.game.ProcessState)
	}
}

// takenIn matches a pace log in which the game has read some input, has carried out its commands, and has drawn the result.
var takenIn = regexp.MustCompile(`(?s)(frame.*){4}(tick.*){2}(frame.*){2}`)

// frames waits until the game has taken in what was just done, and shows what came of it. Quick ticks fill the log's buffer soon.
func (w *window) frames() {
	w.Helper()
	const idleKey = "Pause" // it does nothing, but a paused game draws no frames unless it is touched
	w.do("keydown", idleKey)
	defer w.do("keyup", idleKey)
	log := func() []byte {
		text, _ := os.ReadFile(w.log)
		return text
	}
	old := len(log())
	w.until("the log is flushed", func() bool { return len(log()) > old })
	old = len(log())
	w.until("some frames are drawn", func() bool { return takenIn.Match(log()[old:]) })
}

// inOneFrame stops the game while the player acts, as a very slow frame would.
func (w *window) inOneFrame(act func()) {
	w.Helper()
	signal := func(name string) {
		if err := exec.Command("sh", "-c", fmt.Sprintf("kill -%s %d", name, w.game.Process.Pid)).Run(); err != nil {
			w.Fatal(err)
		}
	}
	signal("STOP")
	defer signal("CONT")
	act()
}
