package plant

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/procgen/model"
	"nishiki/procgen/season"
)

// Grass is a low tuft.
var Grass = Register(Definition{
	Number:      0,
	Name:        "grass",
	Build:       seasonal(season.Summer, (*grower).grass),
	Depths:      onLand,
	Undergrowth: true,
	Planting:    Planting{RoomM: 0.17, Depths: Depths{LeastM: -20, MostM: -0.2}},
})

// grass is a soft fountain of blades, all combed toward +x, with a smaller one at its side.
func (g *grower) grass() {
	green := g.greens.GinkgoColor.Mix(g.GrassColor, g.between(0, 0.8))
	color := g.deciduous(green, green.Mix(g.greens.GoldColor, 0.5))
	if g.coarse() {
		g.rosette(model.Needles, mgl32.Vec3{0.1, 0.18, 0}, 0.75, color.Scale(0.8))
		return
	}
	tuft := fountain{
		sprite: model.Tuft, spreadM: 0.06, lengthM: 0.46, widthM: 0.28, lean: 0.5, joints: 3, arch: 1.8, comb: 0.75,
		color: color, odd: g.deciduous(g.DryGrassColor, g.greens.StrawColor),
	}
	beside := outward(g.between(1, 5)).Mul(0.17)
	g.heart(0.19, color)
	g.fountain(tuft, 7, 4, 0)
	tuft.at, tuft.lengthM, tuft.widthM = beside, 0.3, 0.22
	tuft.joints = 2
	g.fountain(tuft, 4, 2, 0)
}
