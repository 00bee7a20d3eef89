package outskirts

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
	"nishiki/procgen/model"
)

const archHalfM = 2.1

// arch carries the wall over the stream, which flows along z. Its origin is on the water.
func (m *mason) arch() {
	const spanM, riseM, bedM, stoneM, topM, halfThickM = 1.05, 0.85, -1.2, 1.2, 1.97, 0.22
	if m.coarse() {
		m.tent(archHalfM, 2*halfThickM, topM+0.2)
		return
	}
	stones := m.byLevel(9, 4)
	// curve is a point of the opening's edge, or some way outside it.
	curve := func(stone int, out, z float32) mgl32.Vec3 {
		sin, cos := scalar.Sincos(float32(stone) * scalar.Tau / 2 / float32(stones))
		return mgl32.Vec3{-cos * (spanM + out), sin * (riseM + out), z}
	}
	m.Hull(stones, 1, func(stone, row int) model.Vertex {
		at := curve(stone, 0, halfThickM*sides[row])
		inward := mgl32.Vec3{-at[0], -at[1], 0}.Normalize()
		return model.Vertex{At: at, Normal: inward, Sheet: model.Dressed.At(0.5+0.4*at[0], float32(row)), Color: m.mossyStone()}
	})
	for _, end := range sides {
		pier := box{mgl32.Vec2{end * (archHalfM + spanM) / 2, 0}, mgl32.Vec2{(archHalfM - spanM) / 2, halfThickM}, bedM, 0}
		for i, s := range pier.sides() {
			m.cover(s, model.Masonry, m.byLevel(1, 1-i%2), m.mossyStone(), m.mossyStone())
		}
	}
	body := box{half: mgl32.Vec2{archHalfM, halfThickM}, lowM: stoneM, highM: topM}
	for i, s := range body.sides() {
		if i%2 == 1 {
			m.cover(s.part(0, 1, 0, topM), model.Plaster, m.byLevel(1, 0), m.mossyStone(), m.StainColor)
			continue
		}
		m.cover(s, model.Plaster, 1, m.PlasterColor, m.PlasterColor.Mix(m.StainColor, 0.7))
		z := s.left[1]
		masonry := func(at mgl32.Vec3) model.Vertex {
			sheet := model.Masonry.At(scalar.Abs(at[0])/archHalfM, scalar.Clamp(at[1]/stoneM, 0, 1))
			return model.Vertex{At: at, Normal: s.normal(), Sheet: sheet, Color: m.mossyStone().Mix(m.StoneColor, at[1]/stoneM)}
		}
		// strip fills from a stretch of the foot or the opening up to the plaster.
		strip := func(a, b mgl32.Vec3) {
			m.Face(masonry(a), masonry(b), masonry(mgl32.Vec3{b[0], stoneM, z}), masonry(mgl32.Vec3{a[0], stoneM, z}))
		}
		strip(mgl32.Vec3{-archHalfM, 0, z}, curve(0, 0, z))
		strip(curve(stones, 0, z), mgl32.Vec3{archHalfM, 0, z})
		for stone := range stones {
			strip(curve(stone, 0, z), curve(stone+1, 0, z))
		}
		for stone := range m.byLevel(stones, 0) {
			var corners [4]model.Vertex
			for j, at := range square {
				color := m.StoneColor.Scale(0.95 + 0.14*float32(stone%2) + 0.14*scalar.Hash(stone, i, 1))
				corners[j] = model.Vertex{At: curve(stone+int(at[0]), 0.26*at[1], z), Normal: s.normal(), Color: color}
			}
			m.Board(model.Rock, corners)
		}
	}
	m.coping(archHalfM-2*pierHalfM, topM, m.byLevel(3, 2))
	for _, end := range sides {
		m.pier(end*(archHalfM-pierHalfM), bedM, topM+0.36)
	}
}

const pierHalfM = 0.3

// pier is a pillar of masonry under a cap. The wall ends against it, so it does not show that the arch has other heights.
func (m *mason) pier(x, lowM, highM float32) {
	const depthM = 0.42
	ring := func(outM, y float32) (points []mgl32.Vec3) {
		w, d, worn := pierHalfM+outM, depthM+outM, min(0.04, pierHalfM+outM)
		outline := []mgl32.Vec2{
			{w, d - worn}, {w - worn, d}, {worn - w, d}, {-w, d - worn}, {-w, worn - d}, {worn - w, -d}, {w - worn, -d}, {w, worn - d},
		}
		for i := 0; i < len(outline); i += m.byLevel(1, 2) {
			points = append(points, mgl32.Vec3{x + outline[i][0], y, outline[i][1]})
		}
		return points
	}
	m.Loft(model.Loft{
		Rings: [][]mgl32.Vec3{ring(0.05, lowM), ring(0.05, 0), ring(0.02, highM/2), ring(0, highM)},
		Skin:  model.Masonry, SkinM: mgl32.Vec2{1.5, 1.4},
		Paint: func(v *model.Vertex, _ int) {
			v.Color = m.mossyStone().Mix(m.StoneColor.Scale(1.1), scalar.Smoothstep(-0.2, 1.3, v.At[1]))
		},
	})
	m.Loft(model.Loft{
		Rings: [][]mgl32.Vec3{ring(0.1, highM-0.03), ring(0.12, highM+0.07), ring(0.08, highM+0.11), ring(0.002-pierHalfM, highM+0.28)},
		Skin:  model.Lichened, SkinM: mgl32.Vec2{1.6, 1.6}, Draped: true,
		Paint: func(v *model.Vertex, ring int) {
			v.Color = m.StoneColor.Mix(m.MossColor, 0.1*float32(ring)).Scale(0.9 + 0.06*float32(ring))
		},
	})
}
