package ui

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/scalar"
	"nishiki/render/ui/internal/widget"
)

// welcome is the title that covers the garden until there is one, and the first hint.
type welcome struct {
	openS  float32 // since the garden first showed
	heeded bool    // the player needs the hint no longer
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
	k.Text(r, "a garden of koi", k.Small().Sized(14).Centred())
}

// drawSeal stamps the character for brocade, which the game is named after.
func (i *Interface) drawSeal(middle mgl32.Vec2, size float32) {
	k, r := i.kit, widget.Around(middle, size, size)
	k.Box(r, size/7, k.Seal, 1)
	k.Text(r, "錦", k.Title().Sized(0.66*size).In(k.Paper).Centred())
}

func (w *welcome) drawHint(i *Interface) {
	k := i.kit
	w.heeded = w.heeded || i.tool != i.tools[0] || i.sheets.open != nil
	k.Faded("hint", !w.heeded && w.openS > k.VeilTime && w.openS < k.HintTime, func(shown float32) {
		const first, second = "Drag a koi to carry it to another pond.", "Click one to name it or find it a mate."
		r := widget.Rect{X: k.Margin, Y: k.Safe().Bottom() - 62 + 12*(1-shown), W: k.Width(first, k.Body()) + 94, H: 62}
		k.Slip(r, k.Corner)
		k.Cover(r)
		k.Icon(widget.Hand, r.CutLeft(52).Middle(), 28, k.Gold)
		if k.Button(widget.Around(r.CutRight(40).Middle(), 26, 26), widget.Button{ID: "hint", Icon: widget.Close, Tip: "Dismiss", Plain: true}) {
			w.heeded = true
		}
		r = r.Inset(0, 11)
		k.Text(r.CutTop(20), first, k.Body())
		k.Text(r, second, k.Body().In(k.FaintInk))
	})
}
