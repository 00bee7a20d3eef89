package outskirts

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
	"nishiki/procgen/model"
)

const (
	terraceHalfX, terraceHalfZ = 5.4, 4
	terraceM                   = 0.8
	floorM                     = 1.25
	lintelM                    = 3.25
	// The eaves are high and short, or the camera, which looks down, would never see the screens.
	houseEavesM = 3.95
)

// house faces south, toward +z. Its parts are added from the bottom up, as each hides the one before.
func (m *mason) house() {
	body := box{mgl32.Vec2{0, -0.7}, mgl32.Vec2{4, 2.3}, floorM, houseEavesM + 0.3}
	m.terrace()
	if !m.coarse() {
		m.veranda(box{body.middle.Add(mgl32.Vec2{0, 0.3}), body.half.Add(mgl32.Vec2{0.7, 0.65}), terraceM, floorM})
	}
	for i, s := range body.sides() {
		m.houseWall(s, [...]string{"########", ".##.", "..#..#..", ".##."}[i])
	}
	for post := range m.byLevel(5, 0, 0) {
		at := mgl32.Vec2{2*float32(post) - 4, body.middle[1] + body.half[1] + 0.85}
		for _, s := range (box{at, mgl32.Vec2{0.06, 0.06}, floorM, houseEavesM}).sides() {
			m.board(s, model.Lacquer, m.TimberColor)
		}
	}
	m.roof(roof{
		middle: mgl32.Vec3{0, houseEavesM, body.middle[1]}, halfX: body.half[0] + 1.1, halfZ: body.half[1] + 1.1,
		riseM: 2.3, hipM: 1.7, liftM: 0.3, ridgesM: 0.17,
	})
}

// terrace is walled with stone, and has steps down to the garden.
func (m *mason) terrace() {
	const repeatM, steps = 1.9, 3
	b := box{half: mgl32.Vec2{terraceHalfX, terraceHalfZ}, lowM: -footingM, highM: terraceM}
	for _, s := range b.sides() {
		repeats := int(s.widthM()/repeatM + 0.5)
		m.cover(s, model.Masonry, m.byLevel(repeats, repeats, 1), m.mossyStone(), m.StoneColor)
	}
	for step := range m.byLevel(steps, steps, 0) {
		depthM := 0.22 * float32(steps-step)
		tread := box{mgl32.Vec2{0, terraceHalfZ + depthM/2}, mgl32.Vec2{1, depthM / 2}, 0.2*float32(step) - footingM, 0.2 * float32(step+1)}
		if step > 0 {
			tread.lowM = 0.2 * float32(step)
		}
		m.block(tread, model.Rock, m.StoneColor.Scale(1.1))
	}
	m.lid(b, model.Rock, m.StoneColor)
	if m.coarse() {
		return
	}
	// Paving lies inside a kerb, and moss has crept into it.
	const columns, rows = 6, 4
	m.Hull(columns, rows, func(column, row int) model.Vertex {
		at := mgl32.Vec3{(terraceHalfX - 0.3) * (2*float32(column)/columns - 1), terraceM, (terraceHalfZ - 0.3) * (2*float32(row)/rows - 1)}
		color := m.GravelColor.Mix(m.MossColor, 0.5*scalar.Hash(column, row, 1)*scalar.Abs(at[0])/terraceHalfX)
		return model.Vertex{At: at, Normal: up, Sheet: model.Masonry.At(float32(column%2), float32(row%2)), Color: color.Scale(0.92)}
	})
}

// veranda is the raised floor that runs round the house.
func (m *mason) veranda(b box) {
	for _, s := range (box{b.middle, b.half.Sub(mgl32.Vec2{0.1, 0.1}), b.lowM, b.highM - 0.1}).sides() {
		m.cover(s, model.Palings, m.byLevel(3, 1), m.TimberColor.Scale(0.7), m.TimberColor.Scale(0.4))
	}
	for _, s := range b.sides() {
		m.board(s.part(0, 1, b.highM-0.13, b.highM), model.Lacquer, m.TimberColor.Scale(1.2))
	}
	planks := m.byLevel(36, 6)
	for i := range planks {
		plank := b
		plank.half[0] /= float32(planks)
		plank.middle[0] += plank.half[0] * float32(2*i+1-planks)
		m.lid(plank, model.Plank, m.DeckColor.Scale(0.92+0.16*scalar.Hash(i, 0, 2)))
	}
}

// houseWall is plaster between posts. bays has a # for each paper screen, and a dot for each bay without one.
func (m *mason) houseWall(s side, bays string) {
	m.cover(s, model.Plaster, 1, m.PlasterColor, m.StainColor.Scale(0.8))
	if m.coarse() {
		return
	}
	width := 1 / float32(len(bays))
	for i, bay := range bays {
		if bay == '#' {
			m.cover(s.part(float32(i)*width, float32(i+1)*width, floorM, lintelM), model.Screen, 1, m.PaperColor, m.PaperColor.Scale(0.88))
		}
	}
	if !m.fine() {
		return
	}
	half := 0.07 / s.widthM()
	for i := 0; i <= len(bays); i += 2 {
		u := scalar.Clamp(float32(i)*width, half, 1-half)
		m.board(s.part(u-half, u+half, s.lowM, s.highM), model.Lacquer, m.TimberColor)
	}
	m.board(s.part(0, 1, lintelM, lintelM+0.14), model.Lacquer, m.TimberColor)
	m.board(s.part(0, 1, floorM, floorM+0.1), model.Lacquer, m.TimberColor)
}
