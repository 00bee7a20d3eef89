package outskirts

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
	"nishiki/procgen/model"
)

const archHalfM = 2.1

// arch carries the wall over the stream, which flows along z. Its origin is on the water.
func (m *mason) arch() {
	const spanM, riseM, bedM, stoneM, topM, halfThickM = 1.05, 0.85, -1.2, 1.2, 2.15, 0.22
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
	m.coping(archHalfM+0.12, topM, m.byLevel(3, 2))
}
