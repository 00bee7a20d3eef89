package e2e

import (
	"bytes"
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"nishiki/internal/pixeltest"
)

func TestAmbientModeGivesTheOldWindowBack(t *testing.T) {
	w := launch(t, newGarden(t), append(dyes(), "--paused")...)
	hasSize := func(width, height int) func() bool {
		return func() bool {
			w.do("windowfocus", w.id)
			geometry, _ := w.xdotool("getwindowgeometry", w.id) // a failure is no size
			return strings.Contains(geometry, fmt.Sprintf("%dx%d", width, height))
		}
	}
	w.point(image.Pt(width/2, 4))
	school(w)
	w.do("key", "F9")
	w.until("the window shrinks", hasSize(480, 300))
	w.do("key", "Escape")
	w.until("the window grows", hasSize(width, height))
	w.quit()
}

func TestAPlayerWithNoTerminalAndNoOpenGLIsTold(t *testing.T) {
	game, home := exec.Command(program(t), "--mute"), t.TempDir()
	need(t, "xdotool", "xdotool")
	w := &window{TB: t, display: pixeltest.Display(t)}
	game.Env = append(os.Environ(), "DISPLAY="+w.display, "HOME="+home, "XDG_CONFIG_HOME="+home, "LANG=C", "LANGUAGE=", "LC_ALL=",
		"__GLX_VENDOR_LIBRARY_NAME=none", "__EGL_VENDOR_LIBRARY_FILENAMES=none")
	timer := time.AfterFunc(patience, func() { _ = game.Process.Kill() }) // a driver may ignore those variables
	defer timer.Stop()
	if err := game.Run(); game.ProcessState.ExitCode() != 1 {
		t.Fatal("the game ended with", err)
	}
	if log, _ := os.ReadFile(filepath.Join(home, "nishiki", "error.log")); !bytes.Contains(log, []byte("OpenGL")) {
		t.Errorf("the log is %q", log)
	}
	shows := func() bool {
		found, _ := w.xdotool("search", "--onlyvisible", "--name", "has stopped") // it fails while there is none
		w.id = strings.TrimSpace(found)
		return w.id != ""
	}
	w.until("a message shows", shows)
	w.do("windowfocus", w.id, "key", "Return")
	w.until("Enter closes it", func() bool { return !shows() })
}
