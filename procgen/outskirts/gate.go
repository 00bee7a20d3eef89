package outskirts

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/procgen/model"
)

const gateHalfM = 1.2

// gate is a pair of shut doors under a roof. It lies along x.
func (m *mason) gate() {
	const postM, eavesM = 0.12, 2.5
	// posts adds two opposite sides of each post. The doors hide part of the inner sides, and lie behind the others.
	posts := func(first int) {
		for _, end := range sides[:m.byLevel(2, 0, 0)] {
			post := box{mgl32.Vec2{end * (gateHalfM - postM), 0}, mgl32.Vec2{postM, 0.16}, -footingM, eavesM}.sides()
			m.board(post[first], model.Lacquer, m.TimberColor)
			m.board(post[first+2], model.Lacquer, m.TimberColor)
		}
	}
	if m.coarse() {
		m.tent(gateHalfM, postM, eavesM)
	} else {
		m.block(box{half: mgl32.Vec2{gateHalfM - 0.1, 0.6}, lowM: -footingM, highM: 0.09}, model.Rock, m.StoneColor)
		posts(1)
		doors := box{half: mgl32.Vec2{gateHalfM - float32(m.byLevel(2, 0))*postM, 0.04}, lowM: 0.09, highM: eavesM}.sides()
		m.doors(doors[0])
		m.doors(doors[2])
		posts(0)
	}
	m.roof(roof{middle: up.Mul(eavesM), halfX: gateHalfM + 0.5, halfZ: 0.85, riseM: 0.55, liftM: 0.08, ridgesM: 0.09})
}

func (m *mason) doors(s side) {
	m.cover(s, model.Palings, 1, m.DeckColor, m.DeckColor.Scale(0.75))
	if !m.fine() {
		return
	}
	for _, heightM := range [...]float32{0.3, 1.1, 1.95} {
		m.board(s.part(0, 1, heightM, heightM+0.1), model.Lacquer, m.TimberColor)
	}
	m.board(s.part(0.485, 0.515, s.lowM, s.highM), model.Lacquer, m.TimberColor.Scale(0.7))
}
