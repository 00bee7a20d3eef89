// Package ambient is the interface of ambient mode: nothing, until the mouse moves. The program around the interface
// makes the window small, and lets the camera drift.
package ambient

import (
	"strconv"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/render"
	"nishiki/render/internal/input"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/shell"
)

// Control turns ambient mode on.
func Control(ctx *shell.Context) shell.Control {
	return shell.Control{Action: input.AmbientMode, Bar: shell.CameraBar, Icon: widget.SmallWindow, Tip: "ambient.tip", Do: func() {
		ctx.Interrupt()
		ctx.Ambient = true
	}}
}

type bar struct {
	*shell.Context
	stillS float32 // since the mouse last moved in the window
}

// Layer is the bar of buttons. It belongs near the top of the stack.
func Layer(ctx *shell.Context) shell.Layer {
	b := &bar{Context: ctx}
	return shell.Layer{Input: b.listen, Draw: b.draw, Cancel: b.leave, InAmbient: true}
}

func (b *bar) leave() (was bool) {
	was = b.Ambient
	b.Ambient = false
	return was
}

func (b *bar) listen() {
	if !b.Ambient {
		b.stillS = 0
		return
	}
	b.stillS += b.Dt
	if b.In.Moved().Len() > 0 && b.Kit.Screen.Has(b.Kit.Cursor()) || b.In.Primary().Pressed || b.In.AnyKey() {
		b.stillS = 0
	}
	if b.In.Take(input.Pause) {
		b.Bars.Control(input.Pause).Do()
	}
	// A sheet or a question can still come, as when a garden cannot be saved. It needs the large window.
	if b.In.Take(input.AmbientMode) || b.Sheets.AnyOpen() || b.Popup.IsOpen() {
		b.leave()
	}
}

func (b *bar) draw() {
	if !b.Ambient {
		return
	}
	k, tuning := b.Kit, render.AmbientTuning.Of(b.State.Tuning)
	pause := b.Bars.Control(input.Pause).Button()
	pause.ID = "ambient.pause"
	pin := widget.Button{ID: "ambient.on_top", Icon: widget.Pin, Tip: assets.Say("ambient.on_top"), Plain: true, On: tuning.OnTop}
	if tuning.OnTop {
		pin.Tip = assets.Say("ambient.not_on_top")
	}
	leave := widget.Button{
		ID: "ambient.leave", Icon: widget.Expand, Label: assets.Say("ambient.leave"), Tip: assets.Say("ambient.leave_tip"),
		Hint: input.AmbientMode, Plain: true,
	}
	grave := b.Notices.AnyGrave()
	if grave {
		leave.Label = assets.Say("ambient.attention")
		leave.On = true
	}
	room := k.Safe()
	if shell.BarWidth(k, shell.BarHeight, pause, pin, leave) > room.W {
		leave.Label = ""
	}
	place := room.CutBottom(shell.BarHeight).Centred(shell.BarWidth(k, shell.BarHeight, pause, pin, leave), shell.BarHeight)
	k.Faded("ambient", b.stillS < tuning.ButtonsTime || grave, func(float32) {
		switch shell.DrawBar(k, place, pause, pin, leave) {
		case 0:
			b.Bars.Control(input.Pause).Do()
		case 1:
			b.Send(c.Tune{Key: "ambient.on_top", Value: strconv.FormatBool(!tuning.OnTop)})
		case 2:
			b.leave()
		}
	})
}
