package shell

import (
	"nishiki/assets"
	c "nishiki/components"
	"nishiki/render/internal/input"
	"nishiki/render/internal/widget"
)

const signHeight = 38

// Sign tells of a state that the game is in, with a button that ends it.
type Sign struct {
	Icon         widget.Icon
	Phrase, Name string // the key of its words, and what goes in their {0}
	Button       widget.Button
}

// SignLayer draws the sign of the pause. Other layers above it may draw more signs.
func (n *Notices) SignLayer() Layer {
	return Layer{Draw: func() {
		resume := widget.Button{
			ID: "sign.paused", Label: assets.Say("garden.bar.resume"), Tip: assets.Say("garden.sign.resume"), Hint: input.Pause,
		}
		if n.DrawSign(n.ctx.State.Clock.Paused, Sign{Icon: widget.Pause, Phrase: "garden.sign.paused", Button: resume}) {
			n.ctx.Send(c.Pause{})
		}
	}}
}

// DrawSign draws a sign under those before it, while on is true. It reports whether its button was pressed.
func (n *Notices) DrawSign(on bool, sign Sign) (pressed bool) {
	const iconRoom, widestText = 36, 260
	k := n.ctx.Kit
	k.Faded(sign.Button.ID, on && n.ctx.Playing(), func(shown float32) {
		words := assets.Say(sign.Phrase, sign.Name)
		style := k.PanelTitle().In(k.Paper)
		lane := n.lane()
		buttonWidth := k.ButtonWidth(sign.Button, toastButtonHeight)
		extra := iconRoom + widget.GapWide + buttonWidth + toastButtonInset
		widest := min(widestText, lane.W-extra)
		lines := k.Wrap(words, widest, style)
		textHeight := float32(len(lines)) * style.Line()
		r := n.centreIn(lane, k.WrappedWidth(words, widest, style)+extra, signHeight+textHeight-style.Line())
		r.Y = n.y
		n.y += shown * (r.H + widget.Gap)

		k.Porous(sign.Button.ID, r, func() {
			k.Shadow(r, signHeight/2, 6)
			k.Box(r, signHeight/2, k.Ink, 1)
			k.Cover(r)
			r = r.Inset(toastButtonInset, 0)
			k.Icon(sign.Icon, r.CutLeft(iconRoom).Middle(), 19, k.PaleGold)
			pressed = k.Button(r.CutRight(buttonWidth).Centred(buttonWidth, toastButtonHeight), sign.Button)
			r = r.Centred(r.W, textHeight)
			for _, line := range lines {
				k.Text(r.CutTop(style.Line()), line, style)
			}
		})
	})
	return pressed
}

// TakeSignRoom is the place for a sign of some width, under those before it, that the caller draws.
func (n *Notices) TakeSignRoom(width float32) widget.Rect {
	r := n.centreIn(n.lane(), width, signHeight)
	r.Y = n.y
	n.y += r.H + widget.Gap
	return r
}

// lane is the room for the next sign or toast, between the panels at the two sides of the window.
func (n *Notices) lane() widget.Rect {
	const narrowest = 250
	k := n.ctx.Kit
	lane := k.Between(widget.Rect{X: k.Safe().X, Y: n.y, W: k.Safe().W, H: 2 * signHeight})
	return lane.Centred(max(lane.W, narrowest), lane.H)
}

// centreIn is a place in a lane that is as near to the middle of the window as it can be.
func (n *Notices) centreIn(lane widget.Rect, w, h float32) widget.Rect {
	r := n.ctx.Kit.Screen.Centred(w, h)
	r.X = r.Within(lane).X
	return r
}
