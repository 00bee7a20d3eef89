package ui

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	"nishiki/internal/lib/scalar"
	"nishiki/render/internal/widget"
)

// welcome is the title that covers the garden until there is one.
type welcome struct {
	openS float32 // since the garden first showed
}

func (w *welcome) drawVeil(i *Interface) {
	k := i.kit
	if i.garden.Shore() != nil {
		w.openS += k.Dt
	}
	lifted := scalar.Smoothstep(0, k.VeilTime, w.openS)
	if lifted >= 1 {
		return
	}
	k.Alpha = 1 - lifted
	k.Box(k.Screen, 0, k.Paper, 1)
	k.Alpha *= k.Alpha
	r := widget.Around(k.Screen.Middle().Sub(mgl32.Vec2{0, 10 + 30*lifted}), 300, 170)
	i.drawSeal(r.CutTop(64).Middle(), 56)
	k.Text(r.CutTop(72), "Nishiki", k.Body().Sized(42).Centred())
	k.Rule(r.CutTop(4).Inset(110, 0))
	k.Text(r, assets.Say("garden.subtitle"), k.Small().Sized(14).Centred())
}

// drawSeal stamps the character for brocade, which the game is named after.
func (i *Interface) drawSeal(middle mgl32.Vec2, size float32) {
	k, r := i.kit, widget.Around(middle, size, size)
	k.Box(r, size/7, k.Seal, 1)
	k.Text(r, "錦", k.Title().Sized(0.66*size).In(k.Paper).Centred())
}
