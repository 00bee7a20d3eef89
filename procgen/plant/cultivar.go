package plant

import (
	"math/rand/v2"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/model"
	"nishiki/procgen/season"
)

// cultivarPalette is the colours in tuning/cultivars.toml.
type cultivarPalette struct {
	Blue, Wine, Red, Pink, Purple, Yellow, White       assets.Color
	Black, SkyBlue, Apricot, Violet, Orange, Lime      assets.Color
	CoolShade, WarmLight, Cream, Bronze, Straw, Soil   assets.Color
	CamelliaLeaf, CamelliaSheen, CamelliaBark          assets.Color
	GoldMaple, GoldMapleTip, SilverMapleTip, CoralBark assets.Color
	AutumnMaple, AutumnMapleTip, ScarletMapleTip       assets.Color
}

var cultivarTuning = assets.Register[cultivarPalette]("cultivars")

// cultivar builds one level of detail of a plant that has genes.
type cultivar struct {
	*grower
	paints *cultivarPalette
	looks  Looks
	stage  Stage
}

// bredBuilder is builder for a species that Breeds. The grower's size includes the plant's stature and its youth.
func bredBuilder(grow func(*cultivar)) func(Specimen, *assets.Tuning) *model.Model {
	return builder(func(g *grower) {
		p := g.specimen
		c := &cultivar{grower: g, paints: cultivarTuning.Of(g.tuning), stage: p.Stage}
		looks, known := p.Looks()
		if !known {
			looks = Genome{}.With(Tone, usualDoses).With(Stature, usualDoses).Looks(p.Species)
		}
		c.looks = looks
		if p.Stage != Grown {
			g.specimen.Season = season.Best
		}
		if p.Stage == Seed || p.Stage == Sprout {
			c.seedling()
			return
		}
		g.size *= looks.Scale() * [StageCount]float32{Grown: 1, Young: 0.5, Budding: 0.78, FirstFlower: 1}[p.Stage]
		grow(c)
	})
}

// firstDraws are the first random numbers of a seed's model, from which the first release took its colours.
func firstDraws(seed uint32) (draws [4]float32) {
	rng := rand.New(rand.NewPCG(uint64(seed), 0))
	for i := range draws {
		draws[i] = rng.Float32()
	}
	return draws
}

// toneOf is the doses of Tone that come nearest to some paleness, of those that a wild plant can have.
func toneOf(paleness float32) uint8 {
	switch {
	case paleness < 0.12:
		return 3
	case paleness < 0.34:
		return 2
	default:
		return 1
	}
}

// inheritedColor is the colour that the genes give the flowers. own is the species' first colour.
func (c *cultivar) inheritedColor(own assets.Color) assets.Color {
	p := c.paints
	color := map[string]assets.Color{
		"blue": p.Blue, "wine": p.Wine, "red": p.Red, "pink": p.Pink, "purple": p.Purple, "yellow": p.Yellow, "white": p.White,
		"black": p.Black, "sky blue": p.SkyBlue, "apricot": p.Apricot, "violet": p.Violet, "orange": p.Orange, "lime": p.Lime,
	}[c.looks.Color()]
	if c.looks.Hue == 0 && !c.looks.Shows(Sport) {
		color = own
	}
	paleness := [MostDoses + 1]float32{0.66, 0.42, 0.2, 0, 0}[c.looks.Doses[Tone]]
	switch c.looks.Color() {
	case "black":
		paleness *= 0.15
	case "red", "wine": // which would soon be pink
		paleness *= paleness
	}
	if c.looks.Shows(Tone) {
		color = color.Mix(deepened(color), 0.7)
	}
	return color.Mix(c.PaleFlowerColor, paleness)
}

// petalColors are a flower's ground colour and that of its markings. A white flower is marked with red.
func (c *cultivar) petalColors(own assets.Color) (ground, mark assets.Color) {
	if c.looks.Color() == "white" {
		return c.paints.White, c.paints.Red.Mix(own, 0.5)
	}
	return c.inheritedColor(own), c.paints.White
}

// deepened is a colour as it is seen through two layers of itself.
func deepened(color assets.Color) assets.Color {
	for i := range color {
		color[i] *= color[i]
	}
	return color
}

// lit turns a colour deep and cool where light is 0, and warm where it is 1.
func (c *cultivar) lit(color assets.Color, light float32) assets.Color {
	const plain = 0.6
	if light > plain {
		return color.Mix(c.paints.WarmLight, 0.4*(min(light, 1)-plain)*(0.3+color[1]))
	}
	shade := color.Mix(deepened(color), 0.5).Mix(c.paints.CoolShade, 0.34)
	return shade.Mix(color, max(light, 0)/plain)
}

// leafHue is a leaf's colour, bluer or yellower by a number from 0 to 1.
func (c *cultivar) leafHue(color assets.Color, warmth float32) assets.Color {
	if warmth < 0.5 {
		return color.Mix(c.paints.CoolShade, 0.5*(0.5-warmth))
	}
	return color.Mix(c.OldLilyPadColor, 0.5*(warmth-0.5))
}

// blot adds a flat, round patch.
func (c *cultivar) blot(sprite model.Sprite, at mgl32.Vec3, radiusM, turn float32, middle, rim assets.Color) {
	along := outward(turn).Mul(radiusM)
	c.Clump(model.Clump{
		Sprite: sprite, At: at, Along: along, Across: along.Cross(up),
		Paint: func(v *model.Vertex, out float32) { v.Normal, v.Color, v.SwayM = up, middle.Mix(rim, out), sway(at) },
	})
}

// seedling is a seed where it was sown, or its first leaves. A cane marks it, so that it can be found.
func (c *cultivar) seedling() {
	afloat := c.specimen.Species.WaterOnCard()
	fresh := c.GrassColor.Mix(c.FernColor, 0.4)
	if afloat {
		for i := range c.byLevel(3, 2, 1) {
			at := outward(float32(i)*golden + c.between(0, 1)).Mul(0.13).Add(up.Mul(0.004))
			radiusM := c.between(0.03, 0.04) * float32(1+c.stage)
			c.blot(model.LilyPad, at, radiusM, c.between(0, scalar.Tau), fresh, fresh.Mix(c.paints.Bronze, 0.6))
		}
	} else {
		for i := range c.byLevel(4, 2, 1) {
			at := outward(float32(i)*golden + c.between(0, 1)).Mul(0.02 * float32(i)).Add(up.Mul(0.004 + 0.006*float32(i)))
			soil := c.lit(c.paints.Soil, 0.5+0.16*float32(i))
			c.blot(model.FineMass, at, 0.24-0.045*float32(i), c.between(0, scalar.Tau), soil, soil.Scale(0.8))
		}
	}
	if c.coarse() {
		return
	}
	c.restart(1)
	foot := outward(c.between(0, scalar.Tau)).Mul(0.12)
	top := foot.Mul(1.25).Add(up.Mul(0.3))
	c.bowedStem(foot, top, 0.016, c.paints.Straw.Scale(0.7), c.paints.Straw)
	c.AsOne(top[1], func() {
		c.strap(strap{
			sprite: model.Petal, root: top, angle: c.between(0, scalar.Tau), lean: 1.7, arch: 1, lengthM: 0.11, widthM: 0.05,
			from: c.paints.Red, to: c.paints.Orange, joints: 2,
		})
	})
	leaves, heightM, lengthM := 2, float32(0.08), float32(0.08)
	if c.stage == Sprout {
		leaves, heightM, lengthM = 6, 0.22, 0.14
	}
	c.bowedStem(mgl32.Vec3{}, up.Mul(heightM), 0.012, c.RootColor, fresh)
	turn := c.between(0, scalar.Tau)
	for i := range c.byLevel(leaves, 2) {
		high := float32(i/2+1) / float32(leaves/2)
		c.strap(strap{
			sprite: model.Petal, root: up.Mul(heightM * high), angle: turn + float32(i)*scalar.Tau/2 + 1.3*float32(i/2),
			lean: c.between(0.7, 1.1), arch: 0.9, lengthM: lengthM * c.between(0.85, 1.15), widthM: 0.6 * lengthM,
			from: c.RootColor, to: c.lit(fresh, 0.3+0.6*high), joints: 2,
		})
	}
}
