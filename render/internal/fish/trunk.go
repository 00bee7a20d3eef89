package fish

import (
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/internal/scalar"
	"nishiki/procgen/body"
)

// fringePx is the width of the strip outside the outline over which a trunk fades, for want of multisampling.
const fringePx = 1.1

// trunk appends the skin that faces the camera: an arc of each ring with a fringe vertex at either end.
// A vertex holds the normal as the camera sees it.
func (m *mesh) trunk() {
	var away [body.RingCount]float32 // each ring's distance from the camera, squared
	first, rings, row := m.next(), 0, m.arcPoints+2
	v := m.stamp(trunkPart)
	var last float32
	for i := 0; i < body.RingCount; i += m.ringStride {
		place := body.RingPlace(i)
		s := section{m.koi.Body.Rings[i], m.spine.at(place * body.Trunk)}
		middle, half := s.arc(m.eye)
		if i > 0 { // the short way round, or the skin between two rings would twist
			middle -= float32(scalar.Floor(middle - last + 0.5))
		}
		last = middle
		v.SrcX = place
		m.ring(&v, &s, middle, half, m.koi.Opacity*scalar.Smoothstep(1, body.TailRoot, place))
		toEye := m.eye.minus(vec{s.x, 0, s.z})
		away[rings] = toEye.dot(toEye)
		rings++
	}
	if m.koi.Highlight > 0 {
		m.glow(first, rings, row)
	}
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

func (m *mesh) ring(v *ebiten.Vertex, s *section, middle, half, opacity float32) {
	inset := fringePx / 2 / m.lengthPx // so that the fringe straddles the true outline
	for j := range m.arcPoints {
		around := middle + half*(2*float32(j)/float32(m.arcPoints-1)-1)
		p, normal := s.skin(around)
		n := m.view.in(normal)
		v.DstX, v.DstY = m.pixel(p.step(normal, -inset))
		v.SrcY, v.ColorR, v.ColorG, v.ColorA = 0.5+around, n.x, n.y, opacity
		if j == 0 {
			m.batch.Vertices = append(m.batch.Vertices, outward(v, fringePx))
		}
		m.batch.Vertices = append(m.batch.Vertices, *v)
	}
	m.batch.Vertices = append(m.batch.Vertices, outward(v, fringePx))
}

// outward is a clear copy of a trunk vertex, moved along its normal on the screen.
func outward(v *ebiten.Vertex, px float32) ebiten.Vertex {
	out := *v
	out.DstX, out.DstY, out.ColorA = v.DstX+v.ColorR*px, v.DstY-v.ColorG*px, 0
	return out
}

// glow appends a soft strip along each side of the rings that start at first.
func (m *mesh) glow(first uint32, rings, row int) {
	const leastPx = 3
	widthPx := leastPx + m.look.GlowWidth*m.lengthPx
	for _, edge := range [...]int{1, row - 2} {
		start := m.next()
		for i := range rings {
			v := m.batch.Vertices[int(first)+i*row+edge]
			v.Custom1, v.ColorB = m.stamp(glowPart).Custom1, 1
			v.ColorA *= m.koi.Highlight
			out := outward(&v, widthPx)
			out.ColorA, out.ColorB = v.ColorA, 0
			m.batch.Vertices = append(m.batch.Vertices, v, out)
		}
		sheet(m.batch, start, 2)
	}
}
