package ui

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/render/internal/widget"
)

const signHeight, signGap = 38, 8

// drawSigns stacks the states that the game is in at the top of the window, and returns the y below them.
func (i *Interface) drawSigns() float32 {
	k := i.kit
	y := k.Margin + barHeight + signGap
	sign := func(name string, on bool, icon widget.Icon, words string, end widget.Button, do func()) {
		k.Faded(name, on && i.sheets.open == nil && !i.photographing(), func(shown float32) {
			if i.drawSign(y, icon, words, end) {
				do()
			}
			y += shown * (signHeight + signGap)
		})
	}
	sign("paused", i.almanac.clock.Paused, widget.Pause, assets.Say("garden.sign.paused"), widget.Button{Label: assets.Say("garden.bar.resume"), Tip: assets.Say("garden.sign.resume"), Key: "Space"},
		func() { i.send(c.Pause{}) })
	suitor, choosing := i.tool.(*matchmaker)
	if choosing {
		sign("pairing", true, widget.Heart, assets.Say("garden.sign.pairing", suitor.first.name), widget.Button{Label: assets.Say("deck.cancel"), Tip: assets.Say("garden.sign.stop_pairing"), Key: "Esc"},
			func() { i.choose(i.tools[0]) })
	}
	sign("following", i.view.followed.id != c.Nobody, widget.Eye, assets.Say("garden.sign.following", i.view.followed.name),
		widget.Button{Label: assets.Say("garden.sign.stop"), Tip: assets.Say("garden.sign.stop_following"), Key: "Esc"}, i.view.unfollow)
	return y
}

// drawSign is ink where notices are paper, as it stays until its button is pressed.
func (i *Interface) drawSign(y float32, icon widget.Icon, words string, end widget.Button) (pressed bool) {
	const buttonHeight = 28
	k := i.kit
	style, buttonWidth := k.Heading().Sized(15).In(k.Paper), k.ButtonWidth(end, buttonHeight)
	r := widget.Around(mgl32.Vec2{k.Screen.W / 2, y + signHeight/2}, min(k.Width(words, style), 260)+buttonWidth+61, signHeight)
	k.Shadow(r, widget.Round, 6)
	k.Box(r, widget.Round, k.Ink, 1)
	k.Cover(r)
	r = r.Inset(5, 5)
	k.Icon(icon, r.CutLeft(36).Middle(), 19, k.PaleGold)
	pressed = k.Button(r.CutRight(buttonWidth), end)
	r.CutRight(14)
	k.Text(r, words, style)
	return pressed
}
