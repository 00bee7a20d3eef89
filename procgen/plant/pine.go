package plant

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/model"
	"nishiki/procgen/variety"
)

// Pine is a pruned evergreen tree.
var Pine = Register(Definition{
	Number:   9,
	Name:     "pine",
	Build:    builder((*grower).pine),
	Depths:   onLand,
	Rarity:   variety.Rare,
	Planting: Planting{RoomM: 0.5, Depths: Depths{LeastM: -20, MostM: -0.5}, HeightM: 2.3, CrownM: 1.6},
})

// pine is pruned into shelves on a trunk that winds toward +x.
func (g *grower) pine() {
	const clouds = 7
	t := tree{grower: g, bark: g.PineBarkColor, swayM: 0.014}
	turn, bend := g.between(0, scalar.Tau), g.between(-0.35, 0.35)
	trunk := limb{
		path:  t.scaled(model.Curve{{}, {0.1, 0.75, 0}, {1.05, 1.1, bend}, {0.3, 2.1, -0.3 * bend}}),
		fromM: 0.135 * g.size, toM: 0.03,
	}
	t.trunk(trunk)
	for cloud := range clouds {
		g.restart(1 + cloud)
		high := float32(cloud) / (clouds - 1)
		from := 0.38 + 0.62*high
		heading := turn + float32(cloud)*golden + g.between(-0.3, 0.3)
		at := trunk.path.At(from).Add(outward(heading).Mul(g.size * g.between(0.85, 1.05) * scalar.Sqrt(1-high)))
		lengthM := g.size * g.between(0.62, 0.74) * (1.08 - 0.4*high)
		if cloud < clouds-1 {
			at[1] += 0.12 * g.size
			bough := t.fork(trunk, from-0.06, at, 0.68)
			bough.toM = 0.03 * g.size
			t.bough(bough)
		}
		t.shelf(at, heading, lengthM, g.PineColor.Mix(g.PineTipColor, 0.7+0.3*high))
	}
}

// shelf is a flat plate of needles that lies along its bough: a dark underside, and a level top of bright shoots.
func (t tree) shelf(at mgl32.Vec3, heading, halfM float32, light assets.Color) {
	way := outward(heading)
	aside := way.Cross(up)
	// plate is centred some way along the shelf, to its side and above it, in shares of halfM.
	plate := func(sprite model.Sprite, off, reach mgl32.Vec3, width float32, color assets.Color) {
		middle := at.Add(way.Mul(off[0]).Add(up.Mul(off[1])).Add(aside.Mul(off[2])).Mul(halfM))
		t.leaves(foliage{
			sprite: sprite, from: middle.Sub(reach.Mul(0.5)), reach: reach, width: width, droopM: 0.03, root: color.Scale(0.88), tip: color,
		})
	}
	if t.coarse() {
		plate(model.NeedleMass, mgl32.Vec3{}, way.Mul(2.2*halfM), 0.7, t.PineColor.Mix(light, 0.7))
		return
	}
	plate(model.NeedleMass, mgl32.Vec3{-0.1, 0.02, 0}, way.Mul(2.1*halfM), 0.62, t.PineColor)
	plate(model.NeedleMass, mgl32.Vec3{-0.1, 0.16, 0}, way.Mul(1.8*halfM), 0.6, t.PineColor.Mix(light, 0.55))
	shoots, wider := t.thin(14, 4)
	for i := range shoots {
		out := scalar.Sqrt(1 - (float32(i)+0.5)/float32(shoots))
		round := outward(float32(i)*golden + t.between(0, 0.5)).Mul(out * t.between(0.8, 1.15))
		// The shelf is widest near the trunk, and comes to a point.
		off := mgl32.Vec3{0.85*round[0] - 0.1, 0.26 - 0.06*out, round[2] * (0.46 - 0.22*round[0])}
		reach := outward(t.between(0, scalar.Tau)).Mul(0.66 * halfM * wider)
		plate(model.Needles, off, reach, 1, t.PineColor.Mix(light, t.between(0.65, 1.05)))
	}
}
