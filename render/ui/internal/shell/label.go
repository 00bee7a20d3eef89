package shell

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	"nishiki/render/internal/widget"
)

// cursorRoom is how far around the cursor labels stay away, so that they do not hide what it points at.
const cursorRoom = 26

// DrawTag writes a few words on the garden around a point, and returns their place. icon may be empty.
func (ctx *Context) DrawTag(middle mgl32.Vec2, icon widget.Icon, words string, color assets.Color) widget.Rect {
	r := ctx.tagAround(middle, icon, words).Within(ctx.tagBounds())
	ctx.paintTag(r, icon, words, color)
	return r
}

// DrawCursorTag is DrawTag some way under the cursor. It goes elsewhere if it would hide a part of the interface there.
func (ctx *Context) DrawCursorTag(below float32, icon widget.Icon, words string, color assets.Color) {
	k := ctx.Kit
	r := ctx.tagAround(k.Cursor(), icon, words)
	cursor := widget.Around(k.Cursor(), cursorRoom, cursorRoom)
	ctx.paintTag(k.FreePlace(cursor, ctx.tagBounds(), r.Moved(0, below), r.Moved(0, -below)), icon, words, color)
}

const tagPad, tagIconRoom = 11, 18

func (ctx *Context) tagBounds() widget.Rect {
	return ctx.Kit.Screen.Inset(widget.GapTight, widget.GapTight)
}

func (ctx *Context) tagAround(middle mgl32.Vec2, icon widget.Icon, words string) widget.Rect {
	width := ctx.Kit.Width(words, ctx.Kit.Tag()) + 2*tagPad
	if icon != "" {
		width += tagIconRoom
	}
	return widget.Around(middle, width, widget.ChipHeight)
}

func (ctx *Context) paintTag(r widget.Rect, icon widget.Icon, words string, color assets.Color) {
	k := ctx.Kit
	k.Slip(r, widget.Round)
	r = r.Inset(tagPad, 0)
	if icon != "" {
		k.Icon(icon, r.CutLeft(tagIconRoom).Moved(-3, 0).Middle(), 15, color)
	}
	k.Text(r, words, k.Tag().In(color))
}

// DrawCursorLabel draws a label of several lines beside the cursor, where it hides no part of the interface.
func (ctx *Context) DrawCursorLabel(width float32, fill func(*widget.Column)) {
	const padX, padY, widest = 13, 9, 330
	k := ctx.Kit
	width = min(width, widest)
	cursor := widget.Around(k.Cursor(), 2*cursorRoom-1, 2*cursorRoom-1)
	r := widget.Around(k.Cursor(), width+2*padX, k.Measure(width, fill)+2*padY)
	x, y := r.W/2+cursorRoom, r.H/2+cursorRoom
	r = k.FreePlace(cursor, k.Safe(), r.Moved(x, y), r.Moved(-x, y), r.Moved(x, -y), r.Moved(-x, -y))
	k.Slip(r, widget.LabelCorner)
	fill(k.Column(r.Inset(padX, padY)))
}
