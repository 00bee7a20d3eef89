package view

import "github.com/go-gl/mathgl/mgl32"

// Projection takes the points of one model straight to pixels.
type Projection struct{ X, Y, W mgl32.Vec4 }

// Placed is the projection of a model that stands at origin. sin and cos are those of its turn, times its scale, and
// rise multiplies its heights. A negative rise mirrors it.
func (l *Lens) Placed(origin mgl32.Vec3, sin, cos, rise float32) Projection {
	row := func(r *mgl32.Vec4) mgl32.Vec4 {
		return mgl32.Vec4{r[0]*cos + r[2]*sin, r[1] * rise, r[2]*cos - r[0]*sin, r[0]*origin[0] + r[1]*origin[1] + r[2]*origin[2] + r[3]}
	}
	return Projection{row(&l.x), row(&l.y), row(&l.w)}
}

// Sheared is the projection of a model that is pressed flat onto its origin's height, as its shadow is. Each point moves
// by shift for each unit of its height.
func (l *Lens) Sheared(origin mgl32.Vec3, sin, cos float32, shift mgl32.Vec2) Projection {
	p := l.Placed(origin, sin, cos, 0)
	p.X[1] = l.x[0]*shift[0] + l.x[2]*shift[1]
	p.Y[1] = l.y[0]*shift[0] + l.y[2]*shift[1]
	p.W[1] = l.w[0]*shift[0] + l.w[2]*shift[1]
	return p
}

// Project is like Lens.Project, for a point of the model.
func (p *Projection) Project(x, y, z float32) (px, py, nearness float32) {
	depth := p.W[0]*x + p.W[1]*y + p.W[2]*z + p.W[3]
	if depth < NearM {
		depth = NearM
	}
	nearness = 1 / depth
	return (p.X[0]*x + p.X[1]*y + p.X[2]*z + p.X[3]) * nearness, (p.Y[0]*x + p.Y[1]*y + p.Y[2]*z + p.Y[3]) * nearness, nearness
}

// Scaled is the same view in a picture of another size.
func (l *Lens) Scaled(by float32) Lens {
	scaled := *l
	scaled.x = l.x.Mul(by)
	scaled.y = l.y.Mul(by)
	scaled.Width *= by
	scaled.Height *= by
	scaled.FocalPx *= by
	return scaled
}

// Overhead looks straight down with no perspective, on a square picture with north at its top. corner is the x and z
// of the picture's top left corner.
func Overhead(corner mgl32.Vec2, perMetre, sidePx float32) Lens {
	return Lens{
		Width: sidePx, Height: sidePx, FocalPx: perMetre,
		x: mgl32.Vec4{perMetre, 0, 0, -corner[0] * perMetre},
		y: mgl32.Vec4{0, 0, perMetre, -corner[1] * perMetre},
		w: mgl32.Vec4{0, 0, 0, 1},
	}
}

// MovedPx is about how far the picture has moved since another lens: the mean of some places around its middle.
func (l *Lens) MovedPx(before *Lens) float32 {
	if *l == *before {
		return 0
	}
	var moved [4]float32
	for i := range moved {
		pixel := mgl32.Vec2{l.Width * (0.3 + 0.4*float32(i%2)), l.Height * (0.3 + 0.4*float32(i/2))}
		at := l.Under(pixel[0], pixel[1], 0)
		x, y, _ := before.Project(at[0], 0, at[1])
		moved[i] = pixel.Sub(mgl32.Vec2{x, y}).Len()
	}
	return (moved[0] + moved[1] + moved[2] + moved[3]) / 4
}
