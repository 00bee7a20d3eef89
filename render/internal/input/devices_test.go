package input

import (
	"slices"
	"testing"
)

func TestPressesAndReleasesAlternateHoweverSlowTheFrames(t *testing.T) {
	type raw struct{ down, wentDown, wentUp bool }
	press := Button{Pressed: true, Down: true}
	hold := Button{Down: true}
	release := Button{Released: true}
	click := Button{Pressed: true, Released: true}
	for name, test := range map[string]struct {
		frames []raw
		want   []Button
	}{
		"a drag": {
			[]raw{{true, true, false}, {true, false, false}, {false, false, true}}, []Button{press, hold, release},
		},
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
