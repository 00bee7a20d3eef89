package ui

import (
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	c "nishiki/components"
	"nishiki/render/internal/widget"
)

// focused is the id of the control that has the focus, or empty. All the ids in sight come with it.
func (tb *table) focused() (id string, all []string) {
	tb.ui.shell.Kit.Watch = func(mark widget.Mark) {
		if mark.Kind == widget.ControlMark {
			all = append(all, mark.Text)
		}
		if mark.Focused {
			id = mark.Text
		}
	}
	tb.hands(up)
	tb.ui.shell.Kit.Watch = nil
	return id, all
}

func TestTheFocusOrderReachesEveryControl(t *testing.T) {
	if testing.Short() {
		t.Skip("it walks through many screens")
	}
	for _, name := range []string{
		"gardens", "graphics", "sound", "comfort", "storage", "book", "inspect", "compare", "forecast",
		"name question", "delete question", "unsaved question", "filter question", "folder question",
	} {
		tb := newSmallTable(t)
		screens[name](tb)
		tb.hands(up)
		_, missed := tb.focused()
		for range 5 * len(missed) { // a list has more than show at first
			tb.keys(ebiten.KeyF6)
			id, _ := tb.focused()
			missed = slices.DeleteFunc(missed, func(other string) bool { return other == id })
			if len(missed) == 0 {
				break
			}
		}
		if len(missed) > 0 {
			t.Errorf("in %s, the focus never came to %q", name, missed)
		}
	}
}

func TestArrowsAndEnterWorkTheMenu(t *testing.T) {
	tb := newSmallTable(t)
	tb.keys(
		ebiten.KeyEscape,
		ebiten.KeyArrowDown,
		ebiten.KeyArrowDown,
		ebiten.KeyArrowDown,
		ebiten.KeyArrowDown,
		ebiten.KeyArrowDown,
		ebiten.KeyEnter,
	)
	tb.keys(ebiten.KeyArrowUp, ebiten.KeyArrowUp, ebiten.KeyArrowUp, ebiten.KeyArrowUp, ebiten.KeyArrowRight, ebiten.KeyArrowRight)
	// The mixer is not part of this test, so the volume starts at 0.
	tb.expect(c.Pause{On: true}, c.Tune{Key: "sound.master", Value: "0.05"})
	tb.keys(ebiten.KeyTab)
	if tb.sheet() != "Storage" || tb.panned != 0 {
		t.Errorf("Tab opened %q, and the arrows moved the view by %g", tb.sheet(), tb.panned)
	}
}

func TestEnterAnswersAConfirmationOnlyWithTheFocus(t *testing.T) {
	tb := newSmallTable(t)
	host := tb.ui.Host.(*savedGardens)
	screens["delete question"](tb)
	tb.keys(ebiten.KeyEnter)
	if len(host.deleted) > 0 {
		t.Fatal("Enter alone deleted a garden")
	}
	tb.keys(ebiten.KeyTab, ebiten.KeyEnter)
	if !slices.Equal(host.deleted, []string{"b"}) || tb.sheet() != "Menu" {
		t.Errorf("%q were deleted, and %q is open", host.deleted, tb.sheet())
	}
}

func TestTabLeavesATextFieldOfAQuestion(t *testing.T) {
	tb := newSmallTable(t)
	tb.keys(ebiten.KeyTab, ebiten.KeyN)
	tb.play(Input{Typed: "Best"})
	tb.keys(ebiten.KeyTab, ebiten.KeyArrowRight, ebiten.KeyArrowRight, ebiten.KeyEnter, ebiten.KeyArrowDown, ebiten.KeyEnter)
	tb.expect(c.MakeFolder{Parent: c.Storage, Name: "Best", Color: 2})
}

func TestInStorageTheArrowsStillMoveTheChoice(t *testing.T) {
	tb := newSmallTable(t)
	dealt := tb.deal(c.Storage, "Kohaku", "Hana", 3)
	tb.tune(c.Tune{Key: "keys.right", Value: "L"})
	tb.keys(ebiten.KeyTab, ebiten.KeyD, ebiten.KeyArrowRight, ebiten.KeyArrowRight, ebiten.KeyArrowRight, ebiten.KeyF)
	tb.expect(c.Favour{Cards: dealt[2:], On: true}) // D still reverses the order, so the newest is last
}
