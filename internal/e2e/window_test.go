package e2e

import (
	"context"
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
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
	*testing.T
	display string
	id      string
	ended   chan struct{}
	eye     *eye
}

func launch(t *testing.T, flags ...string) *window {
	t.Helper()
	if _, err := exec.LookPath("xdotool"); err != nil {
		const message = "this test needs xdotool (on Debian or Ubuntu: apt-get install xdotool)"
		if os.Getenv("CI") != "" {
			t.Fatal(message)
		}
		t.Skip(message)
	}
	w := &window{T: t, display: pixeltest.Display(t), ended: make(chan struct{})}
	home, binary := t.TempDir(), filepath.Join(t.TempDir(), "nishiki")
	if out, err := exec.Command("go", "build", "-o", binary, "nishiki/cmd/nishiki").CombinedOutput(); err != nil {
		t.Fatalf("building the game: %v\n%s", err, out)
	}
	running, stop := context.WithCancel(context.Background())
	game := exec.CommandContext(running, binary, append([]string{"--mute", "--seed=1", "--quality=low", fmt.Sprintf("--size=%dx%d", width, height)}, flags...)...)
	game.Env, game.Stderr = append(os.Environ(), "DISPLAY="+w.display, "HOME="+home, "XDG_CONFIG_HOME="+home), os.Stderr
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
		found, _ := w.xdotool("search", "--onlyvisible", "--name", "^Nishiki$") // it fails until there is one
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
