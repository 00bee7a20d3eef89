package plant

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
	"nishiki/procgen/model"
	"nishiki/procgen/season"
	"nishiki/procgen/variety"
)

// Pine is a pruned evergreen tree.
var Pine = Register(Definition{
	Number:   9,
	Name:     "pine",
	Build:    seasonal(season.Summer, (*grower).pine),
	Depths:   onLand,
	Rarity:   variety.Rare,
	Planting: Planting{RoomM: 0.5, Depths: Depths{LeastM: -20, MostM: -0.5}, HeightM: 2.3, CrownM: 1.6},
})

// pine is pruned into pads on a trunk that winds toward +x.
func (g *grower) pine() {
	const boughs = 7
	t := tree{grower: g, bark: g.PineBarkColor, swayM: 0.014}
	turn, bend := g.between(0, scalar.Tau), g.between(-0.35, 0.35)
	trunk := limb{
		path:  t.scaled(model.Curve{{}, {0.1, 0.75, 0}, {1.05, 1.1, bend}, {0.3, 2.1, -0.3 * bend}}),
		fromM: 0.11 * g.size, toM: 0.03,
	}
	t.trunk(trunk)
	for i := range boughs {
		g.restart(1 + i)
		high := float32(i) / (boughs - 1)
		from := 0.38 + 0.62*high
		heading := turn + float32(i)*golden + g.between(-0.3, 0.3)
		at := trunk.path.At(from).Add(outward(heading).Mul(g.size * g.between(0.85, 1.1) * scalar.Sqrt(1-high)))
		radiusM := g.size * g.between(0.46, 0.55) * (1.05 - 0.25*high)
		if i < boughs-1 {
			at[1] += 0.12 * g.size
			bough := t.fork(trunk, from-0.06, at, 0.68)
			bough.toM = 0.03 * g.size
			t.bough(bough)
		}
		// A smaller pad grows out of each, a step lower.
		beside := at.Add(outward(heading + g.between(-1.3, 1.3)).Mul(radiusM)).Sub(up.Mul(0.07 * g.size))
		if !g.coarse() {
			t.pad(beside, 0.68*radiusM, 0.3*radiusM, 0.66, 5, 0.8+0.15*high)
		}
		t.pad(at, radiusM, 0.34*radiusM, 0.48, 11, 0.88+0.12*high)
	}
}

// pad is a dome of needles with lit tips, over a dark underside that sets it off from the lawn.
func (t tree) pad(at mgl32.Vec3, radiusM, heightM float32, share float32, clumps int, lit float32) {
	tips := t.varied(t.evergreen(t.PineTipColor))
	d := dome{
		centre: at, radiusM: radiusM, heightM: heightM, swayM: t.sway(at), ragged: 0.22,
		deep: t.PineColor.Scale(0.85), middle: t.PineColor.Mix(tips, 0.6*lit), light: t.tones(tips).at(lit),
	}
	under := d
	under.centre, under.radiusM = at.Sub(up.Mul(0.12*radiusM)), 1.12*radiusM
	t.core(under, model.NeedleMass)
	d.lean = mgl32.Vec3{at[0], 0, at[2]}.Mul(0.5 / t.size)
	d.stretch = outward(t.between(0, scalar.Tau)).Mul(0.65)
	t.cover(d, model.NeedleMass, [...]int{clumps, clumps / 4, 0}, [...]float32{1.2 * share, 0.9, 0}, nil)
}
