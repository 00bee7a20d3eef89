package shell

import (
	"fmt"

	"nishiki/render/internal/input"
	"nishiki/render/internal/widget"
)

// The sizes of bars.
const (
	TopBarHeight = 50 // the tools, and the room that all the upper bars take
	BarHeight    = 40
	BarPad       = widget.GapTight
)

// Bars are the buttons around the window. The bottom middle is left to the cards.
type Bars struct {
	ctx       *Context
	controls  [barCount][]Control
	buttons   [barCount][]widget.Button // in this frame
	shown     [barCount][]*Control      // one for each button
	screens   map[input.Action]Sheet
	pageTurns map[string]func() // by the Screen of a notice
	docked    widget.Rect       // the panel at the left side in the last frame, if there was one
	corner    float32
}

// Add puts controls at the end of their bars.
func (b *Bars) Add(controls ...Control) {
	for _, control := range controls {
		b.controls[control.Bar] = append(b.controls[control.Bar], control)
	}
}

// Controls lists those of a bar.
func (b *Bars) Controls(bar Bar) []Control { return b.controls[bar] }

// Control is the one with an action, for a sheet that shows it again.
func (b *Bars) Control(action input.Action) *Control {
	for _, controls := range b.controls {
		for n := range controls {
			if controls[n].Action == action {
				return &controls[n]
			}
		}
	}
	panic(fmt.Sprintf("shell: no control has the action %q", action))
}

// PanelTop is the y at which panels begin, under the upper bars.
func (b *Bars) PanelTop() float32 { return b.ctx.Kit.Margin + TopBarHeight + widget.Gap }

// CornerWidth is the room that the lower bars take from each side of the window, with its margin.
func (b *Bars) CornerWidth() float32 { return b.corner }

// Dock tells the bars of a panel at the left side, so that mods' buttons move out of its way.
func (b *Bars) Dock(panel widget.Rect) { b.docked = panel }

// Layer hears the keys of the controls, and draws their buttons.
func (b *Bars) Layer() Layer {
	return Layer{Input: b.listen, Arrange: b.arrange, Draw: b.draw, WithoutGarden: true}
}

func (b *Bars) listen() {
	ctx := b.ctx
	if !ctx.In.AnyKey() || ctx.Popup.IsOpen() {
		return
	}
	for _, controls := range b.controls {
		for _, control := range controls {
			inGarden := ctx.HasGarden() && !ctx.Sheets.AnyOpen()
			usable := inGarden || ctx.In.Keymap.WorksIn(control.Action, input.InSheet)
			if usable && !control.Held && ctx.In.Take(control.Action) {
				ctx.Kit.Sounds(control.Button())
				control.Do()
			}
		}
	}
}

func (b *Bars) arrange() {
	for bar, controls := range b.controls {
		b.buttons[bar] = b.buttons[bar][:0]
		b.shown[bar] = b.shown[bar][:0]
		for n := range controls {
			if !controls[n].Hidden {
				b.buttons[bar] = append(b.buttons[bar], controls[n].Button())
				b.shown[bar] = append(b.shown[bar], &controls[n])
			}
		}
	}
	b.corner = b.ctx.Kit.Margin + max(b.width(CardBar, BarHeight), b.width(CameraBar, BarHeight)) + widget.GapLarge
}

func (b *Bars) width(bar Bar, height float32) float32 {
	return BarWidth(b.ctx.Kit, height, b.buttons[bar]...)
}

func (b *Bars) draw() {
	k := b.ctx.Kit
	k.Faded("bars", b.ctx.HasGarden() && b.ctx.Playing(), func(float32) {
		safe := k.Safe()
		top := k.Row(safe.CutTop(TopBarHeight), widget.Gap)
		bottom := k.Row(safe.CutBottom(BarHeight), widget.Gap)
		b.drawMods(safe.Inset(0, widget.Gap))
		b.drawBar(ToolBar, top.Left(b.width(ToolBar, TopBarHeight)))
		top.Rect = top.Centred(top.W, BarHeight)
		b.drawBar(UndoBar, top.Left(b.width(UndoBar, BarHeight)))
		b.drawBar(GameBar, top.Right(b.width(GameBar, BarHeight)))
		if b.width(ScreenBar, BarHeight) > top.W { // the icons must do
			for n := range b.buttons[ScreenBar] {
				b.buttons[ScreenBar][n].Label = ""
			}
		}
		b.drawBar(ScreenBar, top.Right(b.width(ScreenBar, BarHeight)))
		b.drawBar(CameraBar, bottom.Right(b.width(CameraBar, BarHeight)))
		b.drawBar(CardBar, bottom.Left(b.width(CardBar, BarHeight)))
	})
	b.docked = widget.Rect{}
}

func (b *Bars) drawBar(bar Bar, r widget.Rect) {
	if pressed := DrawBar(b.ctx.Kit, r, b.buttons[bar]...); pressed >= 0 {
		b.shown[bar][pressed].Do()
	}
}

// BarWidth is the width of a bar of some height that holds some buttons.
func BarWidth(k *widget.Kit, height float32, buttons ...widget.Button) float32 {
	return k.RowWidth(height-2*BarPad, widget.GapHair, buttons...) + 2*BarPad
}

// DrawBar draws buttons side by side on a strip of paper. It returns the index of the one that was pressed, or -1.
func DrawBar(k *widget.Kit, r widget.Rect, buttons ...widget.Button) (pressed int) {
	k.Slip(r, widget.Round)
	k.Cover(r)
	pressed = -1
	row := k.Row(r.Inset(BarPad, BarPad), widget.GapHair)
	for n, button := range buttons {
		if row.Button(button) {
			pressed = n
		}
	}
	return pressed
}
