package input

import (
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
)

func TestPressesAndReleasesAlternateHoweverSlowTheFrames(t *testing.T) {
	type raw struct{ down, wentDown, wentUp bool }
	press, hold, release := Button{Pressed: true, Down: true}, Button{Down: true}, Button{Released: true}
	click := Button{Pressed: true, Released: true}
	for name, test := range map[string]struct {
		frames []raw
		want   []Button
	}{
		"a drag":                      {[]raw{{true, true, false}, {true, false, false}, {false, false, true}}, []Button{press, hold, release}},
		"a click in one frame":        {[]raw{{true, true, true}, {}}, []Button{click, {}}},
		"a click and a press":         {[]raw{{true, true, true}, {true, false, false}}, []Button{click, press}},
		"a release and a whole click": {[]raw{{true, true, false}, {true, true, true}, {}, {}}, []Button{press, release, click, {}}},
		"a release that was not told": {[]raw{{true, true, false}, {}}, []Button{press, release}},
	} {
		var b button
		var got []Button
		for _, f := range test.frames {
			got = append(got, b.next(f.down, f.wentDown, f.wentUp))
		}
		if !slices.Equal(got, test.want) {
			t.Errorf("%s gave %+v, want %+v", name, got, test.want)
		}
	}
}

func TestShortcutsAndPlainKeysAreToldApart(t *testing.T) {
	a := []ebiten.Key{ebiten.KeyA}
	plain, shortcut := Frame{Pressed: a, Held: a}, Frame{Pressed: a, Held: a, Ctrl: true}
	if !plain.Struck(Keys(a...)...) || shortcut.Struck(Keys(a...)...) || plain.Struck(Chord{Key: ebiten.KeyA, Ctrl: true}) {
		t.Error("A and Ctrl+A are mixed up")
	}
	if plain.Axis(a, nil) != -1 || shortcut.Axis(a, nil) != 0 || plain.Axis(a, a) != 0 {
		t.Error("A should steer only by itself")
	}
}
