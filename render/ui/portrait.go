package ui

import (
	"nishiki/internal/lib/scalar"
	"nishiki/render"
	"nishiki/render/internal/widget"
)

// The ways that a koi may face in a portrait, in radians anticlockwise from the right.
const facingRight, facingUp, facingLeft = 0.08, 1.0, scalar.Tau/2 - 0.08

// drawPortrait shows a koi swimming in a pool of its own.
func (i *Interface) drawPortrait(r widget.Rect, who render.Sitter, facing float32) {
	const loopS = 3600 // keeps the time small enough for a float32
	k := i.kit
	seconds := float32(k.Seconds - loopS*float64(int(k.Seconds/loopS)))
	seconds += float32(who.Figure.Genes.Seed % 64) // no two swim in step
	k.Pool(r, 9, 34, seconds)
	how := render.Sitting{
		Beats: seconds * k.PortraitBeat, Curl: 0.3 * scalar.Sin(0.5*seconds), TurnRad: facing + 0.05*scalar.Sin(0.31*seconds),
		TiltRad: 0.3, Closer: -0.04, Fade: 1 - k.Alpha,
	}
	i.garden.DrawPortrait(k.Canvas(r), who, how)
}
