package scenery

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/components"
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/model"
)

// At is the thing whose triangles lie topmost at a pixel, or Nobody.
func (p *Painter) At(pixel mgl32.Vec2) components.ID {
	side := func(a, b *point) float32 { return (b.x-a.x)*(pixel[1]-a.y) - (b.y-a.y)*(pixel[0]-a.x) }
	for i := len(p.batch.Indices) - 3; i >= 0; i -= 3 {
		corners := p.batch.Indices[i : i+3]
		a := &p.points[corners[0]]
		b := &p.points[corners[1]]
		c := &p.points[corners[2]]
		// Each is the weight of the corner opposite.
		u, v, w := side(b, c), side(c, a), side(a, b)
		if u*v < 0 || u*w < 0 || v*w < 0 || u+v+w == 0 {
			continue
		}
		var sheetX, sheetY, outline, standing float32
		for n, weight := range [...]float32{u, v, w} {
			vertex, share := &p.batch.Vertices[corners[n]], weight/(u+v+w)
			sheetX, sheetY = sheetX+vertex.SrcX*share, sheetY+vertex.SrcY*share
			outline += vertex.Custom0 * share
			standing += vertex.Custom1 * share
		}
		// A little outside a leaf still counts, or thin ones could not be caught.
		if outline > 0 && (standing > 0 || p.Sunken) && sheet()[4*(int(sheetY)*model.SheetPx+int(sheetX))] > 64 {
			after, _ := slices.BinarySearchFunc(
				p.seen,
				corners[0]+1,
				func(s visibleThing, vertex uint32) int { return cmp.Compare(s.first, vertex) },
			)
			return p.seen[after-1].ID
		}
	}
	for i := range slices.Backward(p.impostors.seen) {
		if s := &p.impostors.seen[i]; s.shows && scalar.Hypot(pixel[0]-s.middleX, pixel[1]-s.middleY) < 0.65*s.radiusPx {
			return s.ID
		}
	}
	return components.Nobody
}
