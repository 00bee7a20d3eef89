package placement

import (
	"os"
	"path/filepath"
	"testing"

	"pgregory.net/rapid"
)

var laptop, desk = Monitor{"eDP-1", 1280, 720}, Monitor{"DP-2", 2560, 1440}

func TestAWindowKeepsItsPlaceWhileItsMonitorIsThere(t *testing.T) {
	w := Window{Monitor: desk.Name, MonitorIndex: 1, X: 700, Y: 300, Width: 1800, Height: 1100, Fullscreen: true}
	if got := w.Fit([]Monitor{laptop, desk}); got != w {
		t.Errorf("it became %+v", got)
	}
	if got := w.Fit([]Monitor{desk, laptop}); got.MonitorIndex != 0 || got.X != w.X || got.Width != w.Width {
		t.Errorf("with the monitors in another order it became %+v", got)
	}
	twin := Monitor{desk.Name, 1920, 1080}
	if got := w.Fit([]Monitor{twin, desk}); got != w {
		t.Errorf("beside a monitor of the same name it became %+v", got)
	}
	want := Window{Monitor: laptop.Name, X: 16, Y: 32, Width: 1248, Height: 632, Fullscreen: true}
	if got := w.Fit([]Monitor{laptop}); got != want {
		t.Errorf("without its monitor it became %+v", got)
	}
}

func TestAnyWindowEndsWhollyOnAMonitorAndThenStays(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		number := func(name string) int { return rapid.IntRange(-9000, 9000).Draw(t, name) }
		monitors := []Monitor{laptop, {desk.Name, rapid.IntRange(400, 4000).Draw(t, "wide"), rapid.IntRange(300, 2200).Draw(t, "high")}}
		w := Window{
			Monitor: rapid.SampledFrom([]string{"", "gone", laptop.Name, desk.Name}).Draw(t, "monitor"), MonitorIndex: number("index"),
			X: number("x"), Y: number("y"), Width: number("width"), Height: number("height"),
		}.Fit(monitors)
		on := monitors[w.MonitorIndex]
		if w.X < 0 || w.Y < titleBarHeight || w.X+w.Width > on.Width || w.Y+w.Height > on.Height || min(w.Width, w.Height) < MinSide {
			t.Fatalf("%+v is not on %+v", w, on)
		}
		if again := w.Fit(monitors); again != w {
			t.Fatalf("%+v moved on to %+v", w, again)
		}
	})
}

func TestTheMemoryComesBackUnlessItsFileIsDamaged(t *testing.T) {
	path := filepath.Join(t.TempDir(), "new", "window.json")
	normal := Window{Monitor: desk.Name, MonitorIndex: 1, X: 5, Y: 40, Width: 900, Height: 600, Maximised: true}
	m := Memory{Normal: normal, Ambient: normal.Corner([]Monitor{laptop, desk}, 480, 300)}
	if err := m.Save(path); err != nil || Load(path) != m || m.Ambient.Monitor != desk.Name {
		t.Errorf("%+v came back as %+v: %v", m, Load(path), err)
	}
	if err := os.WriteFile(path, []byte(`{"normal": {"width": 900, "x": "left"}}`), 0o644); err != nil || Load(path) != (Memory{}) {
		t.Errorf("a damaged file gave %+v: %v", Load(path), err)
	}
}
