package render

import (
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/render/internal/paint"
)

// Fingerprint sums up some drawing. Drawing that gives another picture has another fingerprint.
type Fingerprint = paint.Fingerprint

// Counts is an amount of drawing.
type Counts = paint.Counts

// Trace calls draw, and returns the fingerprint of what the renderer and the interface drew meanwhile.
// Nothing is really drawn on the stand-in, which may be nil.
func Trace(standIn *ebiten.Image, draw func()) Fingerprint { return paint.Trace(standIn, draw) }
