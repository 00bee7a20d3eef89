// Package controls draws what a player with no mouse needs: the cursor, the strip of hints, the wheel of tools and
// screens, and the keyboard on screen. shell.Pointer moves the cursor, and docs/controls.md lists what each button does.
package controls

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/render/internal/input"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/shell"
)

// StripLayer draws the cursor and the hints. It belongs over every layer that gives hints.
func StripLayer(ctx *shell.Context) shell.Layer {
	return shell.Layer{EndsFocus: true, Draw: func() {
		if !ctx.In.Mouseless() {
			return
		}
		drawCursor(ctx)
		addUsualHints(ctx)
		drawStrip(ctx.Kit)
	}}
}

// InvitationLayer tells a player who has not touched the mouse how to go on without it. It belongs with the signs.
func InvitationLayer(ctx *shell.Context) shell.Layer {
	return shell.Layer{Draw: func() {
		k := ctx.Kit
		k.Faded("invitation", ctx.Pointer.Invited() && ctx.Playing(), func(float32) {
			hint := widget.Hint{Words: assets.Say("controls.play_by_keyboard"), Actions: []input.Action{input.Confirm}}
			r := ctx.Notices.TakeSignRoom(k.HintWidth(hint) + 2*widget.Padding)
			k.Box(r, widget.Round, k.Ink, 1)
			k.KeepClear(r)
			k.DrawHint(r.Inset(widget.Padding, 0), hint, k.PaleGold, k.Paper)
		})
	}}
}

// drawCursor draws a dot in a ring, which gives way to the ring of a koi that it clings to.
func drawCursor(ctx *shell.Context) {
	const radius, aroundKoi, dot = 12, 6, 5
	const line, rim = 2.5, 1.5
	k := ctx.Kit
	k.Faded("cursor", ctx.Pointer.Aiming(), func(float32) {
		clings := k.Fade("cursor clings", ctx.Pointer.Koi() != c.Nobody)
		pressed := k.Fade("cursor pressed", ctx.In.Primary().Down)
		reach := radius + aroundKoi*clings - 3*pressed
		k.Ring(k.Cursor(), reach+rim, 1, line+2*rim, k.Ink, 0.8*(1-clings)) // so that it shows on white gravel
		k.Ring(k.Cursor(), reach, 1, line, k.Paper, 1-clings)
		k.Box(widget.Around(k.Cursor(), dot+2.5, dot+2.5), widget.Round, k.Ink, 0.6*(1-clings))
		k.Box(widget.Around(k.Cursor(), dot, dot), widget.Round, k.Paper, 1-clings)
	})
}

// addUsualHints tells of the buttons to which no layer has given a meaning of its own.
func addUsualHints(ctx *shell.Context) {
	k := ctx.Kit
	if ctx.In.Captured() {
		if !k.Caret.Empty() { // a page that waits for a key or a button gives its own hint
			k.Hint("controls.keyboard.done", input.AcceptText)
			k.Hint("controls.hint.cancel", input.CancelText)
		}
		return
	}
	if ctx.Dragging() {
		k.Hint("controls.hint.put_down", input.Confirm)
		k.Hint("controls.hint.put_back", input.Cancel)
		return
	}
	k.Hint("controls.hint.choose", input.Confirm)
	switch {
	case ctx.Popup.IsOpen() || ctx.Pointer.Suspended:
		k.Hint("controls.hint.back", input.Cancel)
	case ctx.Sheets.AnyOpen():
		k.Hint("controls.hint.back", input.Cancel)
		k.Hint("controls.hint.cursor", input.FreeCursor)
		k.Hint("controls.hint.screens", input.ScreenWheel)
	case ctx.Pointer.Focused() != "":
		k.Hint("controls.hint.back", input.Cancel)
		k.Hint("controls.hint.garden", input.MoveCursor)
	default:
		addGardenHints(ctx)
	}
}

func addGardenHints(ctx *shell.Context) {
	k := ctx.Kit
	k.Hint("controls.hint.tools", input.ToolWheel)
	k.Hint("controls.hint.screens", input.ScreenWheel)
	if ctx.In.Device == input.Gamepad {
		k.Hint("controls.hint.buttons", input.Up, input.Left, input.Right)
	} else {
		k.Hint("controls.hint.cursor", input.Left, input.Up, input.Down, input.Right)
		k.Hint("controls.hint.buttons", input.NextWidget)
		k.Hint("garden.bar.help", input.OpenHelp)
	}
	k.Hint("controls.hint.zoom", input.ZoomOut, input.ZoomIn)
	k.Hint("menu.title", input.OpenMenu)
}

// order puts the main button first. Going back stands alone at the right.
func order(h widget.Hint) int {
	switch h.Actions[0] {
	case input.Cancel, input.CancelText, input.KeepButton:
		return 0
	case input.Confirm, input.AcceptText:
		return 1
	case input.Grab:
		return 2
	default:
		return 3
	}
}

// drawStrip shows as many of the hints as there is room for.
func drawStrip(k *widget.Kit) {
	r := widget.Rect{Y: k.Screen.H, W: k.Screen.W, H: widget.StripHeight}
	k.Beyond(r, func() {
		k.Box(r.Inset(0, -1).Moved(0, 1), 0, k.Ink, 1)
		k.Box(widget.Rect{Y: r.Y, W: r.W, H: 1}, 0, k.Gold, 0.7)
		hints := k.Hints()
		slices.SortStableFunc(hints, func(a, b widget.Hint) int { return cmp.Compare(order(a), order(b)) })
		row := k.Row(widget.Around(r.Middle().Add(mgl32.Vec2{0, 0.5}), r.W-2*k.Margin, r.H), widget.GapWide)
		for _, h := range hints {
			switch width := k.HintWidth(h); {
			case width > row.W:
			case order(h) == 0:
				k.DrawHint(row.Right(width), h, k.PaleGold, k.Paper)
			default:
				k.DrawHint(row.Left(width), h, k.PaleGold, k.Paper)
			}
		}
	})
}
