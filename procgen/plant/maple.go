package plant

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/model"
	"nishiki/procgen/season"
	"nishiki/procgen/variety"
)

// Maple is a small tree that is grown for its leaves.
var Maple = Register(Definition{
	Number:   6,
	Name:     "maple",
	Build:    bredBuilder((*cultivar).maple),
	Depths:   onLand,
	Rarity:   variety.Rare,
	Colors:   mapleStock.colors(),
	Variant:  mapleVariant,
	Planting: Planting{RoomM: 0.3, Depths: Depths{LeastM: -20, MostM: -0.5}, HeightM: 2.6, CrownM: 2.2},
	stock:    mapleStock,
})

var mapleStock = &stock{
	hues:  []hue{{"green", "silver"}, {"red", "black"}, {"gold", "pink"}},
	forms: [TraitCount]string{Double: "laceleaf", "weeping", "pink-edged", "coral bark", "variegated"},
	wild: func(seed uint32) (hue, tone uint8) {
		if Red(seed) {
			return 1, usualDoses
		}
		return 0, usualDoses
	},
}

// Red reports whether a wild maple with this seed has red leaves.
func Red(seed uint32) bool { return seed%5 < 2 }

func mapleVariant(seed uint32) string {
	if Red(seed) {
		return "red maple"
	}
	return ""
}

// mapleColors are those of the shaded and of the sunlit leaves.
func (c *cultivar) mapleColors() (deep, light assets.Color) {
	p := c.paints
	fallDeep, fall := p.AutumnMaple, p.AutumnMapleTip.Mix(p.ScarletMapleTip, scalar.Hash(1, 6, c.seed))
	switch c.looks.Color() {
	case "red":
		deep, light, fall = c.RedMapleColor, c.RedMapleTipColor, p.ScarletMapleTip
	case "black":
		deep, light, fall = p.Black.Mix(p.CoolShade, 0.4).Scale(0.7), p.Wine.Mix(p.Bronze, 0.4).Mix(p.SilverMapleTip, 0.1), p.Red
	case "gold":
		deep, light, fallDeep, fall = p.GoldMaple, p.GoldMapleTip, p.Bronze, p.GoldMapleTip.Mix(p.Orange, 0.4)
	case "pink":
		deep, light, fall = p.Wine.Mix(p.Bronze, 0.3), p.Pink.Mix(p.Cream, 0.25), p.Apricot
	case "silver":
		deep, light, fall = c.GreenMapleColor.Mix(p.SkyBlue, 0.25), p.SilverMapleTip, p.Yellow
	default:
		deep, light = c.GreenMapleColor, c.GreenMapleTipColor
	}
	switch c.specimen.Season {
	case season.Spring:
		deep = deep.Mix(light, 0.1)
	case season.Summer:
		light = light.Mix(deep, 0.22)
	case season.Autumn:
		deep, light = fallDeep, fall
	default:
	}
	tone := float32(c.looks.Doses[Tone]) - usualDoses
	return deep.Mix(light, max(0, -0.14*tone)), light.Mix(p.Cream, max(0, -0.2*tone)).Mix(deepened(light), max(0, 0.35*tone))
}

// maple leans toward +x. Its boughs part low, and hold flat sprays of leaves in tiers with gaps that show the limbs.
func (c *cultivar) maple() {
	const boughs, tiers = 4, 3
	deep, light := c.mapleColors()
	t := tree{grower: c.grower, bark: c.BarkColor, swayM: 0.04}
	if c.looks.Shows(Stripe) {
		t.bark = c.paints.CoralBark
	}
	spread := float32(1)
	if c.looks.Shows(Ruffle) { // a weeping tree is a low, close dome
		c.size *= 0.78
		spread = 0.95
	}
	bend, turn := c.between(-0.16, 0.16), c.between(0, scalar.Tau)
	trunk := limb{
		path:  t.scaled(model.Curve{{}, {0, 0.6, 0}, {0.55, 1.1, 2 * bend}, {0.35, 2.62, -bend}}),
		fromM: 0.125 * c.size, toM: 0.012,
	}
	t.trunk(trunk)
	spray := func(from limb, end mgl32.Vec3, heading, length float32) {
		high := scalar.Clamp((end[1]/c.size-1.5)/1.05, 0, 1)
		lit := deep.Mix(light, min(1, c.between(0.4, 0.65)+0.6*high))
		if c.during(season.Winter) {
			c.mapleTwigs(t, from, heading, length*c.size)
		} else {
			c.mapleSpray(t, end, heading, length*c.size, deep.Mix(light, 0.15+0.3*high).Scale(0.9+0.1*high), lit)
		}
	}
	for i := range 3 {
		heading := turn + float32(i)*scalar.Tau/3
		spray(trunk, trunk.path[3].Add(outward(heading).Mul(0.4*c.size)).Sub(up.Mul(0.04*float32(i))), heading, 0.75)
	}
	for i := range boughs {
		c.restart(1 + i)
		angle := turn + (float32(i)+c.between(-0.12, 0.12))*scalar.Tau/boughs
		// place is out from the crown's middle. The crown is short and high toward the lean, which shows the trunk.
		place := func(aside, out, y float32) mgl32.Vec3 {
			at := outward(angle + aside + c.between(-0.12, 0.12)).Mul(out * spread * c.between(0.9, 1.1))
			at[0] = min(at[0], 0.5*at[0])
			return at.Add(mgl32.Vec3{0.35, y + (2.6-y)*0.75*max(0, at[0]) + c.between(-0.1, 0.1), 0}).Mul(c.size)
		}
		ends := [tiers]mgl32.Vec3{place(0, 1.25, 1.9), place(0.78, 1.45, 1.58), place(-0.4, 0.68, 2.3)}
		bough := t.fork(trunk, 0.2+0.06*float32(i*3%boughs), ends[0], 0.74)
		limbs := [tiers]limb{bough, t.fork(bough, 0.36, ends[1], 0.7), t.fork(bough, 0.46, ends[2], 0.7)}
		t.bough(limbs[0])
		t.branch(limbs[1])
		t.branch(limbs[2])
		for tier, l := range limbs {
			c.restart(10 + tiers*i + tier)
			spray(l, l.path[3], l.heading(), c.between(1.05, 1.3)-0.14*float32(tier))
		}
	}
}

// mapleTwigs are what is left of a spray in winter.
func (c *cultivar) mapleTwigs(t tree, from limb, heading, lengthM float32) {
	rise := float32(0.22)
	if c.looks.Shows(Ruffle) {
		rise = -0.8
	}
	count := c.byLevel(4, 1, 0)
	for i := range count {
		along := (float32(i) + 0.5) / float32(count)
		way := outward(heading + float32(i%2*2-1)*(1-0.8*along)*c.between(0.7, 1.2)).Add(up.Mul(rise * c.between(0.4, 1.3)))
		twig := t.fork(from, 0.55+0.44*along, from.path.At(0.55+0.44*along).Add(way.Mul(lengthM*c.between(0.4, 0.62))), 0.6)
		twig.toM = 0.003
		t.add(twig, 3, c.byLevel(3, 2))
		t.leaves(foliage{
			sprite: model.Twigs, from: twig.path.At(0.4), reach: way.Mul(lengthM * [...]float32{0.5, 0.8}[c.Level()]), width: 0.9,
			root: t.bark.Scale(0.8), tip: t.bark.Mix(c.paints.Wine, 0.35),
		})
	}
}

// mapleSpray is one tier: a flat frond of twigs to either side of a limb, which narrows and dips to a point past its end.
// On a weeping tree the twigs hang from it like a curtain.
func (c *cultivar) mapleSpray(t tree, end mgl32.Vec3, heading, lengthM float32, deep, light assets.Color) {
	way := outward(heading)
	base := end.Sub(way.Mul(0.62 * lengthM))
	weeps := c.looks.Shows(Ruffle)
	sprite, mass := model.MapleSpray, model.MapleMass
	if c.looks.Shows(Double) {
		sprite, mass = model.LaceSpray, model.Needles
	}
	depths := foliage{
		sprite: mass, from: base.Sub(up.Mul(0.03)), reach: way.Mul(0.85 * lengthM), width: 0.62, droopM: 0.06,
		root: deep.Scale(0.8), tip: deep.Mix(light, 0.25),
	}
	if !c.fine() {
		depths.reach, depths.width, depths.tip = way.Mul(1.15*lengthM), 0.9, c.mapleMarked(light, 0.35)
	}
	if c.looks.Shows(Double) && c.fine() { // the light comes through lace
		depths.reach = depths.reach.Mul(0.7)
	}
	t.leaves(depths)
	twigs := c.byLevel(10, 2, 0)
	if weeps {
		twigs *= 2
	}
	for i := range twigs {
		along := (float32(i) + 0.5) / float32(twigs)
		aside := float32(i%2*2-1) * (1.2 - 0.7*along*along) * c.between(0.75, 1.1)
		reach := outward(heading + aside).Sub(up.Mul(c.between(0.02, 0.2))).Mul(lengthM * (0.56 - 0.1*along) * c.between(0.85, 1.15))
		twig := foliage{
			sprite: sprite, from: base.Add(way.Mul(0.6 * along * lengthM)).Add(up.Mul(0.1 * c.size)), reach: reach,
			width: 0.85, droopM: 0.05, root: deep.Mix(light, 0.25+0.3*along),
			tip: c.mapleMarked(deep.Mix(light, c.between(0.8, 1.1)), scalar.Hash(i, int(lengthM*999), c.seed)),
		}
		if weeps {
			drop := float32(i / 2 % 3)
			twig.from = twig.from.Add(reach.Mul(0.42 * drop)).Sub(up.Mul(0.12 * drop * drop * lengthM))
			twig.reach = reach.Mul(0.85 - 0.24*drop).Sub(up.Mul((0.2 + 0.16*drop) * lengthM))
			twig.width = 0.85 + 0.5*drop
		}
		t.leaves(twig)
	}
}

// mapleMarked is the colour of a twig's tips, with the share of any pink or cream that a number from 0 to 1 gives it.
func (c *cultivar) mapleMarked(tip assets.Color, vary float32) assets.Color {
	if c.looks.Shows(Picotee) {
		tip = tip.Mix(c.paints.Pink, 0.55+0.45*vary)
	}
	if c.looks.Shows(Variegation) {
		tip = tip.Mix(c.paints.White, scalar.Smoothstep(0.2, 0.6, vary))
	}
	return tip
}
