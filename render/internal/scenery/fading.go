package scenery

import (
	"iter"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
	"nishiki/procgen/model"
	"nishiki/render/internal/view"
)

// tallM is the height from which a plant can hide the pond.
const tallM = 1.4

// fadeFrom is the share of the way from the eye to its target within which tall things fade. Someone who looks at the
// land may want to see the tree itself, and from afar a tree hides little, so then it is smaller.
func (p *Painter) fadeFrom() float32 {
	target := mgl32.Vec2{p.lens.Target[0], p.lens.Target[2]}
	watching := scalar.Smoothstep(-4, -1.5, p.sites.shore.Distance(target)) * scalar.Smoothstep(19, 13, p.lens.DistanceM)
	return scalar.Mix(0.55, 0.8, watching)
}

// mayBlockView reports whether some part of a thing may be near enough to fade.
func (p *Painter) mayBlockView(s *visibleThing) bool {
	if p.role != Standing || s.Model.HeightM < tallM || s.Model.Solid && s.Model.HeightM < 2*tallM || p.look.TreeFading == 0 {
		return false
	}
	return 1/s.nearness-0.8*s.Model.ReachM*s.Scale < p.fadeShare*p.lens.DistanceM
}

// thinOut opens a tall thing where it comes between the eye and what that looks at. Each spray of leaves shrinks away
// as a whole, as clear leaves would look like ghosts. Wood and walls turn clear.
func (p *Painter) thinOut(s *visibleThing, lens *view.Lens) {
	g := &p.picture
	mesh := &s.Model.Meshes[s.level]
	g.reaches = reaches(g.reaches, mesh)
	for from, to := range parts(g.reaches) {
		points, spots := mesh.Points[from:to], g.spots[from:to]
		if s.Model.Solid || points[0].Closed() {
			p.turnClear(s, points, spots, lens)
			continue
		}
		middle := middleOf(spots)
		own := 0.6 * scalar.Hash(from, 0, uint32(s.ID)) // makes the opening ragged
		hiding := p.inTheWay(&middle, lens) * p.fadingAt(points[0].At[1]*s.Scale)
		g.shrink(spots, &middle, scalar.Smoothstep(own, own+0.4, hiding))
	}
}

func (p *Painter) turnClear(s *visibleThing, points []model.Packed, spots []spot, lens *view.Lens) {
	for i, at := range spots {
		if at.vertex == 0 {
			continue
		}
		v := &p.picture.Vertices[at.vertex-1]
		hiding := inTheFace(&at, lens)
		if !s.Model.Solid { // half a building would look broken, so it stays for as long as it can
			hiding = scalar.Smoothstep(0.3, 0.9, p.inTheWay(&at, lens))
		}
		v.ColorA = scalar.Mix(v.ColorA, 1, hiding*p.fadingAt(points[i].At[1]*s.Scale))
	}
}

// shrink moves the vertices of a spray some share of the way to its middle. It turns clear before its leaves look tiny.
func (g *picture) shrink(spots []spot, middle *spot, share float32) {
	for _, at := range spots {
		if at.vertex == 0 {
			continue
		}
		v, rest := &g.Vertices[at.vertex-1], &g.rests[at.vertex-1]
		rest.x = scalar.Mix(rest.x, middle.x, share)
		rest.y = scalar.Mix(rest.y, middle.y, share)
		v.DstX, v.DstY = rest.x, rest.y
		v.ColorA = scalar.Smoothstep(0.35, 0.6, share)
	}
}

func middleOf(spots []spot) (middle spot) {
	each := 1 / float32(len(spots))
	for _, at := range spots {
		middle.x += at.x * each
		middle.y += at.y * each
		middle.nearness += at.nearness * each
	}
	return middle
}

// fadingAt is how fully a part at some height may fade. What is low stays, so that a tree keeps its foot.
func (p *Painter) fadingAt(heightM float32) float32 {
	return p.look.TreeFading * scalar.Smoothstep(0.5, 1, heightM)
}

// inTheWay is 1 for what is before the middle of the picture, or right before the eye. What is at its sides frames the view.
func (p *Painter) inTheWay(at *spot, lens *view.Lens) float32 {
	share := 1 / (at.nearness * lens.DistanceM)
	aside := scalar.Hypot(at.x/lens.Width-0.5, at.y/lens.Height-0.5)
	before := scalar.Smoothstep(p.fadeShare, p.fadeShare-0.12, share) * scalar.Smoothstep(0.62, 0.38, aside)
	return max(before, inTheFace(at, lens))
}

// inTheFace is 1 for what is right before the eye.
func inTheFace(at *spot, lens *view.Lens) float32 {
	return scalar.Smoothstep(0.4, 0.28, 1/(at.nearness*lens.DistanceM))
}

// reaches gives each point of a mesh the last point that a triangle which starts at it has.
func reaches(last []uint16, mesh *model.Mesh) []uint16 {
	last = slices.Grow(last[:0], len(mesh.Points))[:len(mesh.Points)]
	clear(last)
	for corners := range slices.Chunk(mesh.Indices, 3) {
		first := slices.Min(corners)
		last[first] = max(last[first], slices.Max(corners))
	}
	return last
}

// parts yields the start and the end of each run of points that triangles join: a spray, a limb or a board.
func parts(reaches []uint16) iter.Seq2[int, int] {
	return func(yield func(from, to int) bool) {
		from, last := 0, 0
		for point, reach := range reaches {
			last = max(last, int(reach))
			if last > point {
				continue
			}
			if !yield(from, point+1) {
				return
			}
			from = point + 1
		}
	}
}
