package landscape

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
	"nishiki/procgen/terrain"
)

// The sizes of a meadow's grass, and of the sedge that hangs over the water.
const meadowTuft, tallestTuft = 1.6, 2.2

// growth is how blades grow at a place.
type growth struct {
	share     float32 // of the places that have a tuft
	size      float32
	flowering float32 // the share of the tufts with a flower
	flower    uint8   // as in tuft
	hanging   bool    // over the water
}

// How far inland sedge grows, and the fringe of blades that hangs over the water.
const sedgeM, fringeM = 0.42, 0.17

// sedgeAt is how thickly it grows at a place, from 0 to 1.
func sedgeAt(at mgl32.Vec2, inlandM float32) float32 {
	if inlandM >= sedgeM {
		return 0
	}
	patches := scalar.Smoothstep(0.35, 0.65, scalar.Noise(at[0]*1.1, at[1]*1.1, 29))
	clumps := scalar.Smoothstep(0.3, 0.7, scalar.Noise(at[0]*4.3, at[1]*4.3, 30))
	return patches * scalar.Smoothstep(sedgeM, 0.1, inlandM) * clumps
}

// growthAt follows the patches that land.kage paints, by the same noise.
func growthAt(shore *terrain.Shore, look *Ground, at mgl32.Vec2) growth {
	inlandM, beyondM := -shore.Distance(at), shore.Beyond(at)
	if inlandM < 0.03 || beyondM > 3 {
		return growth{}
	}
	clump := scalar.Smoothstep(0.45, 0.75, scalar.Noise(at[0]*2.3, at[1]*2.3, 25))
	sedge := sedgeAt(at, inlandM)
	orSedge := func(g growth) growth {
		g.share = scalar.Mix(g.share, 1, sedge)
		g.size = scalar.Mix(g.size, tallestTuft, sedge)
		if inlandM < fringeM && scalar.Noise(at[0]*1.6, at[1]*1.6, 32) > 0.3 {
			g.share, g.size, g.hanging = 1, max(g.size, 1+0.6*clump), true
		}
		return g
	}
	if shore.Within(at, terrain.Grass) > 0 {
		return orSedge(growth{share: 0.8, size: 0.8})
	}
	if shore.Within(at, terrain.Moss) > 0.1 { // short blades come up through it
		return orSedge(growth{share: 0.7, size: 0.34 + 0.55*clump*clump})
	}
	wildM := shore.Within(at, terrain.NoCover)
	if wildM < 0.04 {
		return growth{}
	}
	turned := mgl32.Vec2{at[0]*0.8 - at[1]*0.6, at[0]*0.6 + at[1]*0.8}
	if inlandM < 0.7 {
		kind := scalar.Noise(turned[0]*0.27+17, turned[1]*0.27+17, 3)
		if inlandM < 0.65*scalar.Smoothstep(0.08, -0.12, kind-0.2-0.6*look.Beaches) {
			return growth{}
		}
	}
	patch := func(seed uint32) float32 {
		return 0.55*scalar.Noise(at[0]*0.22, at[1]*0.22, seed) + 0.45*scalar.Noise(turned[0]*0.7, turned[1]*0.7, seed) - 0.8
	}
	meadow := patch(1) + 0.6*look.Meadows + 0.3*scalar.Smoothstep(-2.2, -0.2, beyondM) - 0.2*scalar.Smoothstep(2.5, 0.5, inlandM)
	if meadow > 0 {
		deep := scalar.Smoothstep(0, 0.08, meadow) * scalar.Smoothstep(0, 0.5, wildM)
		g := growth{share: 0.6, size: scalar.Mix(1, meadowTuft, deep), flower: 1}
		g.flowering = 0.6 * scalar.Smoothstep(0.35, 0.75, scalar.Noise(turned[0]*0.7, turned[1]*0.7, 0))
		if scalar.Noise(at[0]*0.22, at[1]*0.22, 3) > 0.5 {
			g.flower = 2
		}
		if scalar.Noise(at[0]*3, at[1]*3, 24) > 0.6 {
			g.flower = 3
		}
		return orSedge(g)
	}
	if inlandM < sedgeM {
		return orSedge(growth{share: 0.6 * clump, size: 1})
	}
	if patch(0)+0.6*look.Cushions+0.2*scalar.Smoothstep(1.4, 0.2, inlandM) > 0 {
		return growth{share: 0.6, size: 0.32 + 0.4*clump*clump}
	}
	return growth{share: 0.3 + 0.5*clump, size: 0.65 + 0.35*clump}
}
