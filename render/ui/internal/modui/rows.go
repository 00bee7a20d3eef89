// Package modui has what mods add to the interface: their buttons and keys, their screens, and their rows in panels.
// It only draws plain data. The mods' own code runs on the update thread.
package modui

import (
	"slices"
	"strconv"

	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/shell"
)

// Look is how rows are set in one place.
type Look struct {
	id           string // begins the ids of its controls
	text, label  widget.Style
	pad          float32 // over and under a row
	buttonHeight float32
}

// InPanel is the look of a koi's own facts.
func InPanel(k *widget.Kit) Look {
	return Look{id: "panel.mod ", text: k.Cell(), label: k.Small(), pad: 1, buttonHeight: widget.ChipHeight}
}

func inSheet(k *widget.Kit) Look {
	return Look{id: "screen.mod ", text: k.Body(), label: k.Body(), pad: widget.GapTight, buttonHeight: widget.ButtonHeight}
}

// DrawRows sets rows down a column.
func DrawRows(ctx *shell.Context, column *widget.Column, look Look, rows []c.Row) {
	labelWidth := labelWidthOf(ctx.Kit, column.W, look, rows)
	for n := 0; n < len(rows); n++ {
		row, top := &rows[n], column.Rect
		column.Space(look.pad)
		switch row.Kind {
		case c.AsHeading:
			if n > 0 {
				column.Space(widget.Gap)
			}
			column.Line(row.Label, ctx.Kit.Subheading())
		case c.AsText:
			column.Text(row.Label, look.text)
		case c.AsButton:
			count := slices.IndexFunc(rows[n:], func(next c.Row) bool { return next.Kind != c.AsButton })
			if count < 0 {
				count = len(rows) - n
			}
			drawButtons(ctx, column, look, n, rows[n:n+count])
			n += count - 1
			continue
		default:
			drawPair(ctx, column, look, labelWidth, n, row)
		}
		column.Space(look.pad)
		top.H = column.Y - top.Y
		if row.Tip != "" && ctx.Kit.Hot(top) {
			ctx.Kit.Tip(top, row.Tip)
		}
	}
}

// labelWidthOf lines up all values, and leaves them at least half of the width.
func labelWidthOf(k *widget.Kit, width float32, look Look, rows []c.Row) float32 {
	labelWidth := float32(70)
	for _, row := range rows {
		switch row.Kind {
		case c.AsValue, c.AsBar:
			labelWidth = max(labelWidth, k.Width(row.Label, look.label)+widget.GapLarge)
		case c.AsLink:
			labelWidth = max(labelWidth, k.Width(row.Label, look.text)+widget.LinkArrow+widget.GapLarge)
		default:
		}
	}
	return min(labelWidth, width/2)
}

// drawPair sets a label or a link at the left, and a value or a bar at the right.
func drawPair(ctx *shell.Context, column *widget.Column, look Look, labelWidth float32, n int, row *c.Row) {
	const barHeight = 5
	k := ctx.Kit
	right := k.Column(column.Rect)
	left := k.Column(right.CutLeft(labelWidth))
	left.CutRight(widget.GapTight)
	if row.Kind == c.AsLink {
		drawLink(ctx, left.CutTop(look.text.Line()), look, n, row)
	} else {
		left.Space((look.text.Line() - look.label.Line()) / 2)
		left.Line(row.Label, look.label)
	}
	if row.Kind == c.AsBar {
		line := right.CutTop(look.text.Line())
		if row.Value != "" {
			k.TextOrTip(line.CutRight(min(k.Width(row.Value, look.text)+widget.Gap, line.W/2)), row.Value, look.text.Flush())
		}
		k.Meter(line.Centred(line.W, barHeight), row.Share)
	} else {
		right.Line(row.Value, look.text)
	}
	column.Space(max(left.Y, right.Y) - column.Y)
}

func drawLink(ctx *shell.Context, r widget.Rect, look Look, n int, row *c.Row) {
	k, id := ctx.Kit, look.id+strconv.Itoa(n)
	r.W = min(r.W, k.Width(row.Label, look.text)+widget.LinkArrow)
	around := r.Inset(-widget.GapHair, 0)
	k.Highlight(id, around, widget.RowCorner, k.Hot(around))
	if k.Hot(around) {
		k.CursorShape = ebiten.CursorShapePointer
		k.Tip(around, assets.Say("profile.go_to", row.Label))
	}
	k.Icon(widget.Forward, r.CutRight(widget.LinkArrow).Middle(), 13, k.Gold)
	k.Text(r, row.Label, look.text)
	k.Underline(r, row.Label, look.text)
	if k.Pressed(id, row.Label, around) {
		k.Sound("click")
		ctx.Reveal(row.Thing)
	}
}

func drawButtons(ctx *shell.Context, column *widget.Column, look Look, first int, rows []c.Row) {
	buttons := make([]widget.Button, len(rows))
	for n, row := range rows {
		buttons[n] = widget.Button{ID: look.id + strconv.Itoa(first+n), Label: row.Label, Tip: row.Tip, Disabled: row.Command == nil}
		if row.Tip == "" {
			buttons[n].Tip = row.Label
		}
	}
	column.Space(widget.GapTight)
	if pressed := column.Buttons(look.buttonHeight, widget.GapSmall, buttons...); pressed >= 0 {
		ctx.Send(rows[pressed].Command)
	}
	column.Space(widget.GapTight + look.pad)
}
