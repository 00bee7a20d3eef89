package plant

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/model"
)

// stem adds a thin stem as crossed ribbons, so that it shows from every side. middle gives its vertex from 0 at the foot to 1.
func (g *grower) stem(ribbons, joints int, widthM float32, middle func(along float32) model.Vertex) {
	for side := range ribbons {
		across := outward(float32(side) * scalar.Tau / 4).Mul(widthM)
		g.Grid(model.Bark, 1, joints, func(u, v float32) model.Vertex {
			vertex := middle(v)
			vertex.At = vertex.At.Add(across.Mul(u - 0.5))
			vertex.Normal = up
			return vertex
		})
	}
}

// straightStem is darker at its foot. Only the first level has it.
func (g *grower) straightStem(from, to mgl32.Vec3, widthM float32, color assets.Color) {
	g.stem(g.byLevel(2, 0, 0), 1, widthM, func(along float32) model.Vertex {
		return model.Vertex{At: from.Add(to.Sub(from).Mul(along)), Color: color.Scale(0.65 + 0.45*along), SwayM: along * sway(to)}
	})
}

// bowedStem rises before it leans. The first two levels have it.
func (g *grower) bowedStem(from, to mgl32.Vec3, widthM float32, foot, top assets.Color) {
	g.stem(g.byLevel(2, 1, 0), g.joints(2), widthM, func(along float32) model.Vertex {
		at := from.Add(to.Sub(from).Mul(along * (0.6 + 0.4*along)))
		at[1] = scalar.Mix(from[1], to[1], along)
		return model.Vertex{At: at, Color: foot.Mix(top, along), SwayM: sway(at)}
	})
}
