package scenery

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/internal/lib/scalar"
)

// DrawSunken draws the parts of solid things that are under water onto the bed.
func (p *Painter) DrawSunken(onto *ebiten.Image) {
	b := &p.scratch
	b.Reset()
	for i := range p.seen {
		s := &p.seen[i]
		if !s.wading || !s.Model.Solid || s.LiftM > 0 {
			continue
		}
		first := uint32(len(b.Vertices))
		for v := range s.mesh.Points {
			vertex := p.batch.Vertices[int(s.first)+v]
			at := p.points[int(s.first)+v].at
			vertex.DstX, vertex.DstY, _ = p.lens.Project(at[0], max(at[1], at[1]*p.light.Flattening), at[2])
			vertex.Custom1 = at[1] - p.shore.Height(mgl32.Vec2{at[0], at[2]})
			vertex.Custom2 = -at[1]
			b.Vertices = append(b.Vertices, vertex)
		}
		sunken := s.mesh.Indices[:s.mesh.BandEnds[1]]
		if s.RiseM < 0 {
			sunken = s.mesh.Indices
		}
		b.Indices = appendShowing(b.Indices, sunken, b.Vertices, first)
	}
	b.Draw(onto, p.sunken)
}

// DrawRelief adds the things near water to the relief; see relief.kage.
func (p *Painter) DrawRelief(onto *ebiten.Image) {
	b := &p.scratch
	b.Reset()
	for i := range p.seen {
		s := &p.seen[i]
		// Other things matter only where they hide a source of reflections, which takes height.
		if !s.wading && (!p.water.Reflections || !s.mirrors && s.Model.HeightM < 1.2) {
			continue
		}
		first := uint32(len(b.Vertices))
		for v := range s.mesh.Points {
			vertex := p.batch.Vertices[int(s.first)+v]
			point := &p.points[int(s.first)+v]
			vertex.DstX = point.x
			vertex.DstY = point.y
			vertex.ColorR = 0
			vertex.ColorA = point.at[1]
			if s.Model.Solid {
				vertex.ColorR = 1
			}
			b.Vertices = append(b.Vertices, vertex)
		}
		b.Indices = appendShowing(b.Indices, s.mesh.Indices, b.Vertices, first)
	}
	b.Draw(onto, p.relief)

	b.Reset()
	for i := range p.seen {
		if s := &p.seen[i]; s.wading && s.LiftM == 0 && p.water.Meniscus {
			for triangle := range slices.Chunk(s.mesh.Indices[:s.mesh.BandEnds[1]], 3) {
				p.addContactLine(s, triangle)
			}
		}
	}
	b.Draw(onto, p.contact)
}

// addContactLine adds the line along which a triangle meets the water: where a solid cuts it, a pad lies on it or a stem leaves it.
func (p *Painter) addContactLine(s *visibleThing, triangle []uint16) {
	const skinM = 0.025
	var corners [3]mgl32.Vec3
	for i, index := range triangle {
		corners[i] = p.points[s.first+uint32(index)].at
	}
	slices.SortFunc(corners[:], func(a, b mgl32.Vec3) int { return cmp.Compare(a[1], b[1]) })
	low := corners[0]
	middle := corners[1]
	high := corners[2]
	between := func(a, b mgl32.Vec3, t float32) mgl32.Vec2 {
		return mgl32.Vec2{scalar.Mix(a[0], b[0], t), scalar.Mix(a[2], b[2], t)}
	}
	cut := func(a, b mgl32.Vec3) mgl32.Vec2 { return between(a, b, a[1]/(a[1]-b[1])) }
	switch {
	case s.Model.Solid && low[1] <= 0 && middle[1] > 0:
		p.capsule(cut(low, high), cut(low, middle), 0)
	case s.Model.Solid && middle[1] <= 0 && high[1] > 0:
		p.capsule(cut(low, high), cut(middle, high), 0)
	case s.Model.Solid:
	case high[1] < skinM: // half of a pad's square, whose diagonal is the longest side
		all := corners
		slices.SortFunc(corners[:], func(a, b mgl32.Vec3) int { return cmp.Compare(reach(all, b), reach(all, a)) })
		centre := between(corners[0], corners[1], 0.5)
		p.capsule(centre, centre, 0.3*corners[1].Sub(corners[0]).Len())
	case middle[1] < skinM && !s.Model.Floats:
		root := between(low, middle, 0.5)
		p.capsule(root, root, -p.water.MeniscusWidth/3)
	}
}

// reach is how far a corner lies from the other two.
func reach(corners [3]mgl32.Vec3, from mgl32.Vec3) float32 {
	return from.Sub(corners[0]).Len() + from.Sub(corners[1]).Len() + from.Sub(corners[2]).Len()
}

func (p *Painter) capsule(from, to mgl32.Vec2, radiusM float32) {
	middle := from.Add(to).Mul(0.5)
	along := to.Sub(from).Add(mgl32.Vec2{1e-4, 0})
	if p.shore.Distance(middle) < -0.1 {
		return
	}
	halfM, reachM := along.Len()/2, radiusM+p.water.MeniscusWidth
	along = along.Normalize()
	first := uint32(len(p.scratch.Vertices))
	for _, corner := range [...]mgl32.Vec2{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}} {
		u, v := corner[0]*(halfM+reachM), corner[1]*reachM
		px, py, _ := p.lens.Project(middle[0]+along[0]*u-along[1]*v, 0, middle[1]+along[1]*u+along[0]*v)
		p.scratch.Vertices = append(
			p.scratch.Vertices,
			ebiten.Vertex{DstX: px, DstY: py, Custom0: u, Custom1: v, Custom2: halfM, Custom3: radiusM},
		)
	}
	p.scratch.Quad(first, first+1, first+2, first+3)
}
