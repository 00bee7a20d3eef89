package pixeltest

import "testing"

// Display starts an Xvfb that lasts as long as the test, and returns its name for a child process's DISPLAY.
// Where there is no Xvfb it skips or fails as Require does. It does not need Main.
func Display(t testing.TB) string {
	t.Helper()
	display, stop, err := startXvfb()
	if err != nil {
		unavailable(t, err)
	}
	t.Cleanup(stop)
	return display
}
