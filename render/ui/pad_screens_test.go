package ui

import (
	"regexp"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	"nishiki/render/internal/widget"
)

var mouseWords = regexp.MustCompile(`(?i)\b(click|drag|mouse|wheel)(s|ed|ging)?\b`)

func TestEveryScreenSuitsAGamepadOnTheSteamDeck(t *testing.T) {
	if testing.Short() {
		t.Skip("it opens every screen")
	}
	screen := ebiten.NewImage(1280, 800)
	for name, open := range screens {
		t.Run(name, func(t *testing.T) {
			tb := newSmallTable(t)
			tb.screen = screen
			open(tb)
			tb.takeUpPad()
			marks := tb.look()
			checkReach(t, marks)
			checkLegible(t, marks, tb.ui.shell.Kit.PerPt)
		})
	}
}

// checkReach follows the four directions from the control with the focus, or in the garden from the first.
func checkReach(t *testing.T, marks []widget.Mark) {
	controls := slices.DeleteFunc(slices.Clone(marks), func(m widget.Mark) bool { return m.Kind != widget.ControlMark })
	if len(controls) == 0 { // a list of answers has a choice of its own
		return
	}
	place := func(n int) (place, clip widget.Rect) { return controls[n].Rect, controls[n].Clip }
	reached := []int{max(slices.IndexFunc(controls, func(m widget.Mark) bool { return m.Focused }), 0)}
	for n := 0; n < len(reached); n++ {
		for _, way := range widget.Directions {
			if next := way.Neighbour(reached[n], len(controls), place); !slices.Contains(reached, next) {
				reached = append(reached, next)
			}
		}
	}
	for n, control := range controls {
		if !slices.Contains(reached, n) {
			t.Errorf("no direction leads to %q at %v", control.Text, control.Rect)
		}
	}
}

func checkLegible(t *testing.T, marks []widget.Mark, perPt float32) {
	const leastCapitalPx = 9
	for _, mark := range marks {
		if mark.Kind != widget.TextMark {
			continue
		}
		if px := mark.H * perPt * widget.CapitalShare; px < leastCapitalPx || mark.Cut {
			t.Errorf("%q is cut, or has capitals of only %.1f px", mark.Text, px)
		}
		if mouseWords.MatchString(mark.Text) {
			t.Errorf("%q speaks of a mouse", mark.Text)
		}
	}
}

func TestEveryPhraseThatSpeaksOfAMouseHasAnotherForPlayersWithNone(t *testing.T) {
	phrases, err := assets.Files{}.Catalogue(assets.English)
	if err != nil {
		t.Fatal(err)
	}
	neverShown := regexp.MustCompile(`^(panels\.|eyedropper\.|help\.|deck\.key\.|study\.turn_hint)`)
	for key, phrase := range phrases {
		if mouseWords.MatchString(phrase) && phrases["no_mouse."+key] == "" && !neverShown.MatchString(key) {
			t.Errorf("no_mouse.toml lacks %s: %s", key, phrase)
		}
	}
}
