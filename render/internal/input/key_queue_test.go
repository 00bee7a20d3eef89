package input

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
)

// slowFrame lists its keys by their codes, as Ebitengine does. The last few of them are still down.
func slowFrame(typed string, stillDown int, keys ...ebiten.Key) Frame {
	sorted := slices.Sorted(slices.Values(keys))
	return Frame{Typed: typed, Pressed: sorted, Held: slices.Clone(sorted), Released: keys[:len(keys)-stillDown]}
}

func TestTheKeysOfASlowFrameComeOneByOneInTheirOrder(t *testing.T) {
	german := americanLabels
	german[ebiten.KeyY], german[ebiten.KeyZ] = "z", "y"
	inGerman := slowFrame("yz", 0, ebiten.KeyZ, ebiten.KeyY)
	inGerman.Layout = &german
	withCtrl := slowFrame("", 1, ebiten.KeyZ, ebiten.KeyY)
	withCtrl.Ctrl = true
	const never = 99
	for _, test := range []struct {
		frame      Frame
		typingFrom int // the frame in which a field has the keyboard
		want       string
	}{
		{slowFrame("n", 1, ebiten.KeyN), never, "[N]n"},
		{slowFrame("5 2", 0, ebiten.KeyDigit5, ebiten.KeySpace, ebiten.KeyDigit2), never, "[Digit5]5|[Space] |[Digit2]2"},
		{slowFrame("", 1, ebiten.KeyEnter, ebiten.KeyArrowDown), never, "[Enter]|[ArrowDown]"},
		{slowFrame("", 1, ebiten.KeyArrowDown, ebiten.KeyEnter), never, "[ArrowDown]|[Enter]"},
		{slowFrame("b", 0, ebiten.KeyEscape, ebiten.KeyB), never, "[Escape]|[B]b"},
		{slowFrame("b", 1, ebiten.KeyB, ebiten.KeyEscape), never, "[B]b|[Escape]"},
		{slowFrame("?b", 0, ebiten.KeyShiftLeft, ebiten.KeySlash, ebiten.KeyB), never, "[ShiftLeft Slash]?|[B]b"},
		{inGerman, never, "[Z]y|[Y]z"},
		{withCtrl, never, "^[Z]|^[Y]"},
		{slowFrame("Noa", 0, ebiten.KeyF2, ebiten.KeyN, ebiten.KeyO, ebiten.KeyA, ebiten.KeyEnter), 1, "[F2]|[N O A]Noa|[Enter]"},
		{slowFrame("rr", 0, ebiten.KeyR, ebiten.KeyEscape), 0, "[R]rr|[Escape]"},
		{slowFrame("x", 1, ebiten.KeyX, ebiten.KeyBackspace), 0, "[X]x|[Backspace]"},
		{slowFrame("錦", 1, ebiten.KeyBackspace), 0, "[]錦|[Backspace]"},
	} {
		var q keyQueue
		var got []string
		for f := test.frame; ; f = (Frame{Layout: f.Layout}) {
			q.pass(&f, len(got) >= test.typingFrom)
			if len(f.Pressed) == 0 && f.Typed == "" {
				break
			}
			got = append(got, map[bool]string{true: "^"}[f.Ctrl]+fmt.Sprint(f.Pressed)+f.Typed)
		}
		if strings.Join(got, "|") != test.want {
			t.Errorf("got %q, want %s", got, test.want)
		}
	}
}

func TestAKeyThatWaitsIsNotHeldYetAndNoLaterKeyOvertakesIt(t *testing.T) {
	var q keyQueue
	frames := []Frame{slowFrame("", 1, ebiten.KeyArrowUp, ebiten.KeyArrowDown), slowFrame("", 0, ebiten.KeyEnter), {}}
	for n, want := range []ebiten.Key{ebiten.KeyArrowUp, ebiten.KeyArrowDown, ebiten.KeyEnter} {
		f := frames[n]
		q.pass(&f, false)
		if !slices.Equal(f.Pressed, []ebiten.Key{want}) || !slices.Equal(f.Held, f.Pressed) {
			t.Errorf("in frame %d, %v are pressed and %v held", n, f.Pressed, f.Held)
		}
	}
}
