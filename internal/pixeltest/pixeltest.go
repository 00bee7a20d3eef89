// Package pixeltest gives tests a display, so that they can read the pixels that Ebitengine draws.
package pixeltest

import (
	"errors"
	"fmt"
	"os"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
)

// errNoWindow says why pixels cannot be read. It is nil while the tests run inside a window.
var errNoWindow = errors.New("TestMain does not call pixeltest.Main")

// Main is a package's whole TestMain. It runs the tests inside an Ebitengine Update, where images can be read,
// on the desktop's display or else on an Xvfb of its own. With neither, they run with no window.
func Main(m *testing.M) { os.Exit(run(m)) }

// Require starts each test that reads pixels. With no display or no OpenGL it skips the test, or fails it under CI.
func Require(t testing.TB) {
	t.Helper()
	if errNoWindow != nil {
		unavailable(t, errNoWindow)
	}
}

// EndFrame waits for the window's next Update. A test that draws for long must call it: Ebitengine keeps every
// uniform and upload until its frame ends. Parallel tests must not draw meanwhile.
func EndFrame() {
	frameEnds <- struct{}{}
	<-frameBegins
}

var frameEnds, frameBegins = make(chan struct{}), make(chan struct{})

func unavailable(t testing.TB, cause error) {
	t.Helper()
	message := fmt.Sprintf("this test needs a display with OpenGL (on Debian or Ubuntu: "+
		"apt-get install xvfb libgl1 libgl1-mesa-dri libxcursor1 libxi6 libxinerama1 libxrandr2): %v", cause)
	if os.Getenv("CI") != "" {
		t.Fatal(message)
	}
	t.Skip(message)
}

func run(m *testing.M) int {
	if usesX11 && os.Getenv("DISPLAY") == "" {
		display, stop, err := startXvfb()
		if err == nil {
			defer stop()
			err = os.Setenv("DISPLAY", display) // Ebitengine reads it no sooner than RunGame
		}
		if err != nil {
			errNoWindow = err
			return m.Run()
		}
	}
	w := &window{tests: m, done: make(chan int)}
	ebiten.SetTPS(ebiten.SyncWithFPS) // or a slow frame is followed by several Updates in one
	ebiten.SetWindowSize(windowSide, windowSide)
	ebiten.SetWindowTitle("Nishiki tests")
	err := ebiten.RunGameWithOptions(w, &ebiten.RunGameOptions{InitUnfocused: true})
	if !w.opened {
		errNoWindow = err
		return m.Run()
	}
	if err != nil { // drawing is deferred, so a test's mistake may only show now
		fmt.Fprintln(os.Stderr, err)
		return 1
	}
	return w.exitCode
}

const windowSide = 128

// window is a game that stays in Update while the tests run, except for EndFrame.
type window struct {
	tests    *testing.M
	opened   bool
	done     chan int
	exitCode int
}

func (w *window) Update() error {
	if w.opened {
		frameBegins <- struct{}{}
	} else {
		w.opened, errNoWindow = true, nil
		go func() { w.done <- w.tests.Run() }()
	}
	select {
	case <-frameEnds:
		return nil
	case w.exitCode = <-w.done:
		return ebiten.Termination
	}
}

func (*window) Draw(*ebiten.Image) {}

func (*window) Layout(int, int) (int, int) { return windowSide, windowSide }
