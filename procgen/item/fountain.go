package item

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	"nishiki/procgen/model"
	"nishiki/procgen/variety"
)

// Fountain is a bamboo pipe that pours water.
var Fountain = Register(Definition{
	Number:    4,
	Name:      "bamboo fountain",
	Build:     builder((*maker).fountain),
	Footprint: fixedFootprint(Disc{RadiusM: fountainFootM}),
	Rarity:    variety.Rare,
	Spout:     spoutLip,
	Sound:     "fountain",
})

const fountainFootM = 0.27

var spoutLip = mgl32.Vec3{0.95, 0.53, 0}

// fountain is a bamboo pipe lashed in a crutch, fed from a taller cane behind it. All stand on one stone.
func (m *maker) fountain() {
	const pipeRadius, foot = 0.048, plinthHeightM
	green := m.GreenBambooColor.Mix(m.DryBambooColor, m.between(0.1, 0.55))
	tall := m.between(0.92, 1.02)
	dry := m.DryBambooColor.Scale(m.between(0.95, 1.05))
	splay := m.between(0.13, 0.17)
	m.plinth(fountainFootM)

	tip := spoutLip.Add(up.Mul(pipeRadius))
	tail := mgl32.Vec3{-0.07, 0.72, 0}
	crutch := tail.Add(tip.Sub(tail).Mul(0.27)).Sub(up.Mul(0.09))
	m.cane(mgl32.Vec3{-0.13, foot, 0}, mgl32.Vec3{-0.13, 0.66, 0}, 0.07, green, false)
	for leg := range m.byLevel(2, 2, 0) {
		from := mgl32.Vec3{0.12, foot, float32(2*leg-1) * splay}
		m.cane(from, from.Add(crutch.Sub(from).Mul(1.38)), 0.024, green, true)
	}
	rope := turning{sprite: model.Rock, from: crutch, axis: up, sides: m.roundSides(), color: m.RopeColor}
	if m.fine() {
		m.turn(rope, ring{-0.04, 0.045}, ring{0.03, 0.045})
	}
	m.cane(tail, tip, pipeRadius, dry, true)
	m.cane(mgl32.Vec3{-0.13, 0.66, 0}, mgl32.Vec3{-0.13, tall, 0}, 0.07, green, true)
}

// cane is a length of bamboo with raised joints. An open one shows its hollow at the far end.
func (m *maker) cane(from, to mgl32.Vec3, radius float32, color assets.Color, open bool) {
	const jointM = 0.27
	length := to.Sub(from).Len()
	t := turning{sprite: model.Lacquer, from: from, axis: to.Sub(from).Normalize(), sides: m.roundSides(), color: color}
	m.turn(t, ring{0, radius}, ring{length, radius})
	t.color = color.Scale(0.62)
	for along := float32(0.6 * jointM); m.fine() && radius > 0.03 && along < length-0.05; along += jointM {
		m.turn(t, ring{along, radius * 1.08}, ring{along + 0.01, radius * 1.08})
	}
	if open && (m.fine() || !m.coarse() && radius > 0.03) {
		m.disc(to, t.axis, radius*1.05, m.DryBambooColor.Scale(1.15))
		m.disc(to, t.axis, radius*0.7, m.RopeColor)
	}
}
