package ui

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/shell"
)

// diary is a whole screen, as a new file would have it.
type diary struct{}

func (diary) Title() string                      { return assets.Say("book.album") }
func (diary) Size(*shell.Context) (w, h float32) { return 400, 200 }

func (diary) Draw(ctx *shell.Context, r widget.Rect) {
	if ctx.Kit.Column(r).Buttons(widget.ButtonHeight, widget.Gap, widget.Button{
		ID: "journal.undo", Label: assets.Say("garden.undo"),
	}) == 0 {
		ctx.Send(c.Undo{})
	}
}

func TestOneRegistrationGivesAScreenItsKeyButtonFocusAndHelpLine(t *testing.T) {
	tb := newSmallTable(t)
	tb.ui.shell.AddScreen(shell.Screen{
		Control: shell.Control{Action: "journal", Icon: widget.Star, Label: "book.album", Tip: "book.album_other"},
		Key:     "F9", Sheet: diary{},
	})
	tb.keys(ebiten.KeyF9, ebiten.KeyArrowDown, ebiten.KeyEnter, ebiten.KeyF9)
	tb.expect(c.Undo{})
	tb.pushID("journal")
	if tb.sheet() != "Album" {
		t.Errorf("its button opened %q", tb.sheet())
	}
	tb.keys(ebiten.KeyF1)
	tb.look()
	tb.keys(ebiten.KeyPageDown)
	tb.expectInSight(tb.look(), "F9", "Of no variety")
}

func TestHelpAndTipsShowTheKeysThatThePlayerHas(t *testing.T) {
	tb := newSmallTable(t)
	tb.tune(c.Tune{Key: "keys.right", Value: "L"}, c.Tune{Key: "keys.food", Value: "F7"})
	tb.pointAtID("food")
	tb.expectInSight(tb.look(), "F7")
	tb.keys(ebiten.KeyF1)
	tb.expectInSight(tb.look(), "W A S L", "F7")
}
