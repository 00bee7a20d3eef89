package fish

import (
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/internal/lib/scalar"
	"nishiki/procgen/body"
)

// edgePx is how far a mesh reaches past the true outline. There is no multisampling, so the shaders fade the edge over
// twice that width.
const edgePx = 0.55

// trunk appends the skin that faces the camera: an arc of each ring. A vertex holds the normal as the camera sees it
// in ColorR and ColorG, and in ColorB how far inside the outline it lies, in fades.
func (m *mesh) trunk() {
	var away [body.RingCount]float32 // each ring's distance from the camera, squared
	first, rings, row := m.next(), 0, m.arcPoints
	v := m.stamp(trunkPart)
	var last float32
	for i := 0; i < body.RingCount; i += m.ringStride {
		place := body.RingPlace(i)
		s := section{m.body.Rings[i], m.spine.at(place * body.Trunk)}
		middle, half := s.arc(m.eye)
		if i > 0 { // the short way round, or the skin between two rings would twist
			middle -= float32(scalar.Floor(middle - last + 0.5))
		}
		last = middle
		v.SrcX = place
		m.ring(&v, &s, middle, half)
		toEye := m.eye.minus(vec{s.x, 0, s.z})
		away[rings] = toEye.dot(toEye)
		rings++
	}
	m.halo(first, rings)
	for front, back := 0, rings-1; front < back; {
		i := front
		if away[front] > away[back] {
			front++
		} else {
			back--
			i = back
		}
		band(m.batch, first+uint32(i*row), first+uint32((i+1)*row), row)
	}
}

func (m *mesh) ring(v *ebiten.Vertex, s *section, middle, half float32) {
	first := m.next()
	for j := range m.arcPoints {
		x := 2*float32(j)/float32(m.arcPoints-1) - 1
		around := middle + half*x*(1.12-0.12*x*x) // closer near the outline, where the skin turns away fastest
		p, normal := s.skin(around)
		n := m.view.in(normal)
		v.SrcY = 0.5 + around
		v.ColorR = n.x
		v.ColorG = n.y
		m.put(v, p.step(normal, edgePx/m.lengthPx))
	}
	arc := m.batch.Vertices[first:]
	left, right := &arc[0], &arc[len(arc)-1]
	for j := range arc {
		at := &arc[j]
		insidePx := min(within(left, at), within(right, at))
		if half > 0.499 { // the whole ring shows, so the outline is as far off as it would be on a ball
			insidePx = edgePx + m.body.HalfWidth*m.lengthPx*(1-scalar.Hypot(at.ColorR, at.ColorG))
		}
		at.ColorB = insidePx / (2 * edgePx)
	}
}

// within is how many pixels a vertex lies inside the outline's tangent at the end of its arc.
func within(end, v *ebiten.Vertex) float32 {
	return scalar.Abs((end.DstX-v.DstX)*end.ColorR - (end.DstY-v.DstY)*end.ColorG)
}

// halo appends a soft strip along each side of the rings that start at first. Under water it is a faint shade, without
// which look-alikes that cross would merge. A highlight turns it into a glow. ColorB falls from 1 to 0 across it.
func (m *mesh) halo(first uint32, rings int) {
	shade := m.shade * m.unlikeRibbon()
	strength := scalar.Mix(shade, 1, m.koi.Highlight)
	if strength == 0 {
		return
	}
	const leastPx = 3
	widthPx := leastPx + m.lengthPx*scalar.Mix(m.look.HaloWidth, m.look.GlowWidth, m.koi.Highlight)
	stride := 3
	if m.koi.Highlight > 0 {
		stride = 1
	}
	marks := m.stamp(haloPart).Custom1
	for _, edge := range [...]int{0, m.arcPoints - 1} {
		start := m.next()
		for i := 0; i < rings; i += stride {
			in := m.batch.Vertices[int(first)+i*m.arcPoints+edge]
			in.Custom1, in.ColorB = marks, 1
			in.ColorA *= strength * scalar.Smoothstep(1, 0.8, in.SrcX)
			out := in
			out.DstX = in.DstX + in.ColorR*widthPx
			out.DstY = in.DstY - in.ColorG*widthPx
			out.ColorB = 0
			in.DstX -= in.ColorR * 3 * edgePx
			in.DstY += in.ColorG * 3 * edgePx
			m.batch.Vertices = append(m.batch.Vertices, in, out)
		}
		sheet(m.batch, start, 2)
	}
}
