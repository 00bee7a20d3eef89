package plant

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/model"
	"nishiki/procgen/variety"
)

// Azalea is a low shrub that covers itself with flowers in spring.
var Azalea = Register(Definition{
	Number:   5,
	Name:     "azalea",
	Build:    bredBuilder((*cultivar).azalea),
	Depths:   onLand,
	Rarity:   variety.Uncommon,
	Colors:   azaleaStock.colors(),
	Variant:  azaleaVariant,
	Planting: Planting{RoomM: 0.5, Depths: Depths{LeastM: -20, MostM: -0.5}},
	stock:    azaleaStock,
})

var azaleaStock = &stock{
	hues:  []hue{{"pink", "orange"}, {"red", "black"}, {"purple", "sky blue"}, {"white", "yellow"}},
	forms: [TraitCount]string{Double: "double", "large-flowered", "picotee", "striped", "variegated"},
	wild: func(seed uint32) (hue, tone uint8) {
		draws := firstDraws(seed)
		return 0, toneOf(scalar.Mix(0.1, 1, draws[2]) * scalar.Mix(0.1, 1, draws[3]))
	},
}

// Flowering reports whether a wild azalea with this seed flowers freely. The others have only a few flowers, in spring.
func Flowering(seed uint32) bool { return seed%2 == 0 }

func azaleaVariant(seed uint32) string {
	if Flowering(seed) {
		return "flowering azalea"
	}
	return ""
}

// azalea is a low mound with smaller ones grown into its sides.
func (c *cultivar) azalea() {
	top := c.AzaleaLeafColor.Mix(c.AzaleaTipColor, c.between(0.55, 1))
	top = top.Mix(c.paints.Bronze.Mix(c.paints.Red, bySeason[float32](c.grower, 0, 0, 0.4, 0)), bySeason[float32](c.grower, 0, 0, 0.6, 0.5))
	bloom := c.between(0.6, 0.85) * atBest(c.grower, 1, bySeason[float32](c.grower, 1, 0.62, 0, 0))
	if p := c.specimen; !p.Bred() && p.Color == 0 && !Flowering(c.seed) {
		bloom = bySeason[float32](c.grower, 0.28, 0, 0, 0)
	}
	heading := c.between(0, scalar.Tau)
	way := outward(heading).Mul(c.size)
	mounds := [...]dome{
		{centre: way.Mul(-0.16), radiusM: 0.54 * c.size, heightM: c.size * c.between(0.36, 0.46)},
		{centre: way.Mul(0.38), radiusM: c.between(0.32, 0.4) * c.size, heightM: c.size * c.between(0.22, 0.3)},
		{centre: outward(heading + c.between(1.2, 2)).Mul(0.44 * c.size), radiusM: 0.27 * c.size, heightM: 0.17 * c.size},
	}
	clumps := [...][model.Levels]int{{24, 8, 2}, {11, 3, 1}, {6, 1, 0}}
	for i, d := range mounds {
		c.restart(1 + i)
		d.centre[1], d.swayM, d.ragged = 0.08, 0.012, 0.16
		d.deep, d.light = c.AzaleaLeafColor, top
		count := clumps[i][c.Level()]
		c.leafyMass(d, model.LeafMass, count, c.size*[...]float32{0.2, 0.3, 0.38}[c.Level()])
		if !c.coarse() && c.stage != Young {
			c.restart(10 + i)
			c.azaleaFlowers(d, count, bloom)
		}
	}
}

// azaleaFlowers lie in drifts, with leaves between them. bloom is about the share that they cover.
func (c *cultivar) azaleaFlowers(d dome, count int, bloom float32) {
	ground, mark := c.petalColors(c.AzaleaColor)
	sprite, radiusM := model.Funnels, min(1.3, 0.3+0.7*c.size)*[...]float32{0.175, 0.25}[c.Level()]
	if c.fullness() > 0 {
		sprite = model.DoubleFunnels
		radiusM *= 0.9 + 0.1*float32(c.fullness())
	}
	if c.looks.Shows(Ruffle) {
		radiusM *= 1.45
		count = (count + 1) * 2 / 3
	}
	if c.stage == Budding {
		sprite, ground, bloom = model.FunnelHearts, c.budColor(), 0.5
	}
	d.centre[1] += 0.035
	d.radiusM *= 0.94
	c.overDome(d, count*c.byLevel(4, 3)/3, func(at, facing mgl32.Vec3, _ float32) {
		sprig := c.sprig(at, facing, radiusM)
		light := c.between(-0.18, 0.18)
		stray := c.paints.Purple.Mix(c.paints.Apricot, c.between(0, 1))
		if scalar.Noise(9+at[0]*3.4, 9+at[2]*3.4, c.seed) >= bloom {
			return
		}
		layer := func(sprite model.Sprite, color assets.Color) {
			sprig.Sprite = sprite
			sprig.Paint = func(v *model.Vertex, _ float32) {
				d.paint(v, 1)
				v.Color = c.lit(color.Mix(stray, 0.09), light+2*v.At[1]/(d.heightM+0.4*c.size+0.1))
			}
			c.Clump(sprig)
		}
		layer(sprite, ground)
		if c.looks.Shows(Picotee) && c.stage.Mature() {
			layer(model.FunnelHearts, mark)
		}
		if c.looks.Shows(Stripe) && c.stage.Mature() {
			layer(model.FunnelFlakes, mark)
		}
	})
}
