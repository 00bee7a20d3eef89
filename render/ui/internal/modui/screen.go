package modui

import (
	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/snapshot"
	"nishiki/render/internal/input"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/shell"
)

// Screen is a mod's sheet of rows.
type Screen struct {
	Name   string // of the mod's systems.Screen
	Phrase string // of its title
	Action input.Action

	rows     []c.Row
	answered bool
	scroll   widget.Scroll
}

// Title implements shell.Sheet.
func (s *Screen) Title() string { return assets.Say(s.Phrase) }

// Opened implements shell.SheetOpener.
func (s *Screen) Opened(*shell.Context) { s.scroll.Top() }

// Read asks for the rows, and keeps the last that came.
func (s *Screen) Read(_ *shell.Context, scene *snapshot.Scene) {
	scene.Asked.Screen = s.Name
	if scene.Shown.Screen == s.Name {
		s.rows, s.answered = scene.Shown.ScreenRows, true
	}
}

// Size implements shell.Sheet.
func (s *Screen) Size(ctx *shell.Context) (width, height float32) {
	const usualWidth, leastHeight = 480, 150
	width = ctx.Sheets.Width(usualWidth)
	return width, max(leastHeight, ctx.Kit.Measure(width, s.filler(ctx)))
}

// Draw implements shell.Sheet.
func (s *Screen) Draw(ctx *shell.Context, r widget.Rect) {
	k := ctx.Kit
	if s.answered && len(s.rows) == 0 {
		shell.DrawEmptiness(k, r, widget.Lines, 40, assets.Say("mod_rows.empty"))
	}
	k.Scrolled("screen.mod", r, &s.scroll, s.filler(ctx))
	if k.Take(s.Action) {
		ctx.Sheets.Close()
	}
}

func (s *Screen) filler(ctx *shell.Context) func(*widget.Column) {
	return func(column *widget.Column) { DrawRows(ctx, column, inSheet(ctx.Kit), s.rows) }
}
