package landscape

import (
	"nishiki/assets"
	"nishiki/internal/lib/scalar"
)

// Veil is lighting that multiplies the finished picture: cloud shadows, lightning, mist, and the small change of the hour
// since the cached passes were drawn. It is computed at the cover's vertices, so it costs almost nothing per pixel.
type Veil struct {
	Clear, Shaded assets.Color // between clouds, and under one
	Cloud         float32      // about the share of the sky that they cover
	Gale          float32      // from 0 in a breeze to about 1 in a storm
	Mist, Squall  float32      // from 0 to 1
	SizeM, DriftM float32      // of a cloud, and how far they have come with the wind
}

// veilColors are the tunables of veil.kage.
var veilColors = []string{"HazeColor", "MistColor"}

// shade is how deep in a cloud's shadow a place lies.
func (v *Veil) shade(x, z float32) float32 {
	x, z = (x-v.DriftM)/v.SizeM, (z-0.4*v.DriftM)/v.SizeM
	thickness := 0.7*scalar.Noise(0.8*x+0.6*z, 0.8*z-0.6*x, 11) + 0.3*scalar.Noise(2.7*x, 2.7*z, 12)
	edge := 0.74 - 0.45*v.Cloud
	return scalar.Smoothstep(edge-0.07, edge+0.07, thickness) * min(1, 10*v.Cloud)
}

// mist is how much of it lies at a place. It is an even haze over land, and gathers over water in wisps that drift slowly.
func (v *Veil) mist(x, z, bankM float32) float32 {
	x -= 0.15 * v.DriftM
	wisps := 0.6*scalar.Noise(x/6+z/9, z/1.5, 13) + 0.4*scalar.Noise(x/2.4, z/0.7+x/4, 14)
	return v.Mist * (0.1 + scalar.Smoothstep(0.45, 0.9, wisps)*scalar.Mix(0.1, 0.6, scalar.Smoothstep(-1.6, 0.3, bankM)))
}

// squall is how thick the rain or the snow is at a place. It comes in long sheets that sweep across with the wind.
func (v *Veil) squall(x, z float32) float32 {
	along, across := 0.9*x+0.4*z-9*v.DriftM, 0.9*z-0.4*x
	return v.Squall * scalar.Smoothstep(0.4, 0.9, scalar.Noise(along/3.2+across/7, across/9, 15))
}

// SetVeil sets the veil for DrawWater.
func (p *Painter) SetVeil(v Veil) {
	c := &p.cover
	if v == c.veil {
		return
	}
	c.veil = v
	// Every other vertex is enough, and those between must lie on the edges of the larger cells anyway.
	row, halfRow := uint32(c.columns+1), uint32(c.columns/2+1)
	count := (c.rows/2 + 1) * int(halfRow)
	c.shades = append(c.shades[:0], make([]float32, count)...)
	c.mists = append(c.mists[:0], make([]float32, count)...)
	for i := range uint32(count) {
		at := &c.points[i/halfRow*2*row+i%halfRow*2]
		if v.Shaded != v.Clear {
			c.shades[i] = v.shade(at.x, at.z)
		}
		if v.Mist > 0 {
			c.mists[i] = v.mist(at.x, at.z, at.bankM)
		}
		if v.Squall > 0 {
			c.mists[i] += v.squall(at.x, at.z)
		}
	}
	sample := func(values []float32, x, y uint32) float32 {
		north, south := values[y/2*halfRow:], values[(y+1)/2*halfRow:]
		return (north[x/2] + north[(x+1)/2] + south[x/2] + south[(x+1)/2]) / 4
	}
	for _, cells := range [...]*coverPart{&c.water, &c.dry} {
		for i, source := range cells.points {
			shade := sample(c.shades, source%row, source/row)
			vertex := &cells.Vertices[i]
			vertex.SrcX = sample(c.mists, source%row, source/row)
			vertex.ColorB = scalar.Mix(v.Clear[0], v.Shaded[0], shade)
			vertex.ColorA = scalar.Mix(v.Clear[1], v.Shaded[1], shade)
			vertex.Custom3 = scalar.Mix(v.Clear[2], v.Shaded[2], shade)
		}
	}
	p.water.Uniforms["Gale"] = v.Gale
	p.water.Uniforms["Cloud"] = v.Cloud
	p.water.Uniforms["CloudDrift"] = v.DriftM / v.SizeM
}
