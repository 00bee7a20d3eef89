package ui

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/render/internal/widget"
)

// trespass says why the player may not dig or plant in a place, or is empty.
func (i *Interface) trespass(at mgl32.Vec2) string {
	if why := i.almanac.progress.Trespass(i.garden.Shore().Map, at); why != nil {
		return why.String()
	}
	return ""
}

// drawPlot pegs out the land that is the player's.
func (i *Interface) drawPlot() {
	const pegsPerSide = 48
	k, half := i.kit, i.garden.Shore().Map.Plot(i.almanac.progress.LandM).Half
	for n := range pegsPerSide {
		along := 2*float32(n)/pegsPerSide - 1
		for _, peg := range [...]mgl32.Vec2{{along, -1}, {1, along}, {-along, 1}, {-1, -along}} {
			if at, perMetre := i.onScreen(mgl32.Vec2{peg[0] * half[0], peg[1] * half[1]}); perMetre > 0 && k.Exposed(at.Mul(k.PerPt)) {
				k.Box(widget.Around(at, 9, 9), widget.Round, k.Ink, 0.5)
				k.Box(widget.Around(at, 6, 6), widget.Round, k.PaleGold, 1)
			}
		}
	}
}
