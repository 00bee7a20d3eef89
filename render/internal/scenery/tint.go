package scenery

import (
	"nishiki/assets"
	"nishiki/internal/lib/scalar"
)

// Tint mixes a colour into the picture that Project has prepared. It is for a painter that has no impostors.
func (p *Painter) Tint(color assets.Color, share float32) {
	for i := range p.picture.Vertices {
		v := &p.picture.Vertices[i]
		v.ColorR = scalar.Mix(v.ColorR, color[0], share)
		v.ColorG = scalar.Mix(v.ColorG, color[1], share)
		v.ColorB = scalar.Mix(v.ColorB, color[2], share)
	}
}
