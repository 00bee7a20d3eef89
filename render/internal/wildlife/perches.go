package wildlife

import (
	"github.com/go-gl/mathgl/mgl32"

	c "nishiki/components"
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/model"
	"nishiki/procgen/terrain"
)

// host is a plant or an item that a visitor sits on. Its model is nil if there is none.
type host struct {
	c.Placement
	model *model.Model
}

// perchesOn picks places on the models of some hosts, in the order in which a visitor goes round them.
func perchesOn(hosts []host, move movement, seed uint32, shore *terrain.Shore) (perches []vec) {
	const each = 2
	chance := c.Chance{State: uint64(seed)}
	for _, h := range hosts {
		if h.model == nil || len(h.model.Meshes[0].Indices) == 0 {
			continue
		}
		for range each {
			at := bestPerch(h.model, move, &chance)
			perches = append(perches, over(h.Place(under(at)), floorM(shore, h.At)+at[1]))
		}
	}
	return perches
}

// bestPerch tries some places on a model. Stones are sat on near their middle, and plants on a leaf or a flower that shows.
func bestPerch(m *model.Model, move movement, chance *c.Chance) (best vec) {
	const tries = 24
	mesh := &m.Meshes[0]
	if m.Solid {
		at := mgl32.Vec2{chance.Between(-1, 1), chance.Between(-1, 1)}.Mul(0.22 * min(m.RadiusM, 0.6))
		return over(at, topM(mesh, at))
	}
	bestScore := float32(-100)
	for range tries {
		corners := mesh.Indices[3*(chance.Uint64()%uint64(len(mesh.Indices)/3)):]
		at, flatM2 := middleOf(mesh.Points[corners[0]].At, mesh.Points[corners[1]].At, mesh.Points[corners[2]].At)
		r, g, b := mesh.Points[corners[0]].RGB()
		flower := scalar.Clamp(4*(max(r, b)-0.9*g), 0, 1) * scalar.Smoothstep(0.4, 0.7, max(r, b))
		score := at[1] / max(m.HeightM, 0.01)
		switch move {
		case hop:
			score = min(flatM2*50, 1) - 2*flower + chance.Between(0, 0.5) - 10*max(topM(mesh, under(at))-at[1]-0.02, 0)
		case flutter:
			score += flower
		}
		if score > bestScore {
			best, bestScore = at, score
		}
	}
	return best
}

// middleOf is the middle of a triangle's longest side, which for half of a card is the middle of its sprite.
// flatM2 is the triangle's area seen from above.
func middleOf(a, b, c vec) (middle vec, flatM2 float32) {
	flatM2 = scalar.Abs(b.Sub(a).Cross(c.Sub(a))[1]) / 2
	switch ab, bc, ca := a.Sub(b).LenSqr(), b.Sub(c).LenSqr(), c.Sub(a).LenSqr(); max(ab, bc, ca) {
	case ab:
		return between(a, b, 0.5), flatM2
	case bc:
		return between(b, c, 0.5), flatM2
	default:
		return between(c, a, 0.5), flatM2
	}
}

// topM is the height of a mesh over a place, or 0 if it has nothing there.
func topM(mesh *model.Mesh, at mgl32.Vec2) (heightM float32) {
	cross := func(p, q vec) float32 { return (p[0]-at[0])*(q[2]-at[1]) - (p[2]-at[1])*(q[0]-at[0]) }
	for corners := mesh.Indices; len(corners) >= 3; corners = corners[3:] {
		a, b, c := mesh.Points[corners[0]].At, mesh.Points[corners[1]].At, mesh.Points[corners[2]].At
		u, v, w := cross(b, c), cross(c, a), cross(a, b)
		if sum := u + v + w; sum != 0 && u*sum >= 0 && v*sum >= 0 && w*sum >= 0 {
			heightM = max(heightM, (u*a[1]+v*b[1]+w*c[1])/sum)
		}
	}
	return heightM
}
