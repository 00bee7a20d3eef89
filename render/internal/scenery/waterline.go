package scenery

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"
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
		for v := range s.mesh.Vertices {
			vertex, at := p.batch.Vertices[int(s.first)+v], p.points[int(s.first)+v].at
			vertex.DstX, vertex.DstY, _ = p.lens.Project(at[0], max(at[1], at[1]*p.light.Flattening), at[2])
			vertex.Custom1, vertex.Custom2 = at[1]-p.shore.Height(mgl32.Vec2{at[0], at[2]}), -at[1]
			b.Vertices = append(b.Vertices, vertex)
		}
		b.Indices = appendShowing(b.Indices, slices.Concat(s.band(0), s.band(1)), b.Vertices, first)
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
		for v := range s.mesh.Vertices {
			vertex, point := p.batch.Vertices[int(s.first)+v], &p.points[int(s.first)+v]
			if vertex.DstX, vertex.DstY, vertex.ColorR, vertex.ColorA = point.x, point.y, 0, point.at[1]; s.Model.Solid {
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
			for quad := range slices.Chunk(s.mesh.Indices, 6) {
				p.touch(s, quad)
			}
		}
	}
	b.Draw(onto, p.contact)
}

// touch adds the line along which one quad meets the water: where a solid cuts it, a pad lies on it or a stem leaves it.
func (p *Painter) touch(s *seen, quad []uint16) {
	const skinM = 0.025
	var corners [4]mgl32.Vec3
	for i, index := range [...]uint16{quad[0], quad[1], quad[2], quad[5]} {
		corners[i] = p.points[s.first+uint32(index)].at
	}
	flat := func(v mgl32.Vec3) mgl32.Vec2 { return mgl32.Vec2{v[0], v[2]} }
	low, high := min(corners[0][1], corners[1][1], corners[2][1], corners[3][1]), max(corners[0][1], corners[1][1], corners[2][1], corners[3][1])
	switch {
	case s.Model.Solid && low <= 0 && high > 0:
		cuts := make([]mgl32.Vec2, 0, 4)
		for i, a := range corners {
			if b := corners[(i+1)%4]; (a[1] > 0) != (b[1] > 0) {
				cuts = append(cuts, flat(a.Add(b.Sub(a).Mul(a[1]/(a[1]-b[1])))))
			}
		}
		p.capsule(cuts[0], cuts[1], 0)
	case s.Model.Solid || low > skinM:
	case high < skinM:
		middle := flat(corners[0].Add(corners[2]).Mul(0.5))
		p.capsule(middle, middle, 0.42*corners[1].Sub(corners[0]).Len())
	case !s.Model.Floats:
		root := flat(corners[0].Add(corners[1]).Mul(0.5))
		p.capsule(root, root, -p.water.MeniscusWidth/3)
	}
}

func (p *Painter) capsule(from, to mgl32.Vec2, radiusM float32) {
	middle, along := from.Add(to).Mul(0.5), to.Sub(from).Add(mgl32.Vec2{1e-4, 0})
	if p.shore.Distance(middle) < -0.1 {
		return
	}
	halfM, reachM := along.Len()/2, radiusM+p.water.MeniscusWidth
	along = along.Normalize()
	first := uint32(len(p.scratch.Vertices))
	for _, corner := range [...]mgl32.Vec2{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}} {
		u, v := corner[0]*(halfM+reachM), corner[1]*reachM
		px, py, _ := p.lens.Project(middle[0]+along[0]*u-along[1]*v, 0, middle[1]+along[1]*u+along[0]*v)
		p.scratch.Vertices = append(p.scratch.Vertices, ebiten.Vertex{DstX: px, DstY: py, Custom0: u, Custom1: v, Custom2: halfM, Custom3: radiusM})
	}
	p.scratch.Quad(first, first+1, first+2, first+3)
}
