package landscape

import (
	"nishiki/assets"
	"nishiki/internal/scalar"
)

// Veil is light that multiplies the whole picture as it is joined: cloud shadows, lightning, and the little that the
// hour has moved on. It is worked out at the grid's vertices, so pixels pay almost nothing.
type Veil struct {
	Clear, Shaded assets.Color // between clouds, and under one
	Cloud         float32      // about the share of the sky that they cover
	SizeM, DriftM float32      // of a cloud, and how far they have come with the wind
}

// shade is how deep in a cloud's shadow a place lies.
func (v *Veil) shade(x, z float32) float32 {
	x, z = (x-v.DriftM)/v.SizeM, (z-0.4*v.DriftM)/v.SizeM
	thickness := 0.7*scalar.Noise(0.8*x+0.6*z, 0.8*z-0.6*x, 11) + 0.3*scalar.Noise(2.7*x, 2.7*z, 12)
	edge := 0.74 - 0.45*v.Cloud
	return scalar.Smoothstep(edge-0.07, edge+0.07, thickness) * min(1, 10*v.Cloud)
}

// SetVeil takes up the veil for DrawWater.
func (p *Painter) SetVeil(v Veil) {
	if v == p.grid.veil {
		return
	}
	p.grid.veil = v
	for i := range p.grid.water.Vertices {
		vertex, light := &p.grid.water.Vertices[i], v.Clear
		if v.Shaded != v.Clear {
			light = light.Mix(v.Shaded, v.shade(vertex.Custom0/vertex.Custom2, vertex.Custom1/vertex.Custom2))
		}
		vertex.ColorB, vertex.ColorA, vertex.Custom3 = light[0], light[1], light[2]
	}
	p.water.Uniforms["Cloud"], p.water.Uniforms["CloudDrift"] = v.Cloud, v.DriftM/v.SizeM
}
