package landscape

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	"nishiki/internal/lib/scalar"
	"nishiki/render/internal/paint"
)

// turf is the look of the land at one time of year.
type turf struct {
	Ground
	leafSize float32 // petals are smaller than leaves
}

// seasonal names the tunables that inSeason changes.
var seasonal = []string{
	"BrightMossColor", "DryColor", "MeadowTipColor", "MossColor", "MeadowColor", "DeepMossColor", "CushionColor", "GoldenMossColor",
	"CloverColor", "ForestColor", "LeafColor", "RedLeafColor", "FallenLeaves", "Flowers", "Snow",
}

// inSeason takes the shares of spring, summer, autumn and winter.
func (g *Ground) inSeason(shares mgl32.Vec4) turf {
	spring, summer, autumn, winter := shares.Elem()
	t := turf{Ground: *g, leafSize: 1}
	// A colour keeps its brightness, so that the land keeps its form.
	turn := func(color *assets.Color, readiness float32) {
		for i, season := range [...]assets.Color{g.SpringColor, g.SummerColor, g.AutumnColor, g.WinterColor} {
			strength := [...]float32{0.3, 0.35, 0.72, 0.8}[i]
			lift := [...]float32{1.02, 0.96, 1.04, 0.95}[i]
			*color = color.Mix(season.Scale(brightness(*color)/brightness(season)), min(shares[i]*strength*readiness*g.Seasoning, 1))
			*color = color.Scale(scalar.Mix(1, lift, shares[i]*g.Seasoning))
		}
	}
	for _, grass := range [...]*assets.Color{&t.BrightMossColor, &t.DryColor, &t.MeadowTipColor} {
		turn(grass, 1.15)
	}
	for _, grass := range [...]*assets.Color{&t.MossColor, &t.MeadowColor} {
		turn(grass, 0.85)
	}
	for _, moss := range [...]*assets.Color{&t.DeepMossColor, &t.CushionColor, &t.GoldenMossColor, &t.CloverColor, &t.ForestColor} {
		turn(moss, 0.45)
	}
	t.LeafColor = g.LeafColor.Mix(g.WhiteFlowerColor, spring).Mix(g.NeedleColor, winter)
	t.RedLeafColor = g.RedLeafColor.Mix(g.PetalColor, spring).Mix(g.AutumnLeafColor, autumn).Mix(g.MeadowTipColor, summer)
	t.FallenLeaves *= 1.3*spring + 0.3*summer + g.AutumnLeaves*autumn + 0.5*winter
	t.Flowers *= spring + 0.7*summer + 0.15*autumn
	t.Snow *= winter
	if spring > 0.5 {
		t.leafSize = 0.6
	}
	return t
}

func brightness(color assets.Color) float32 { return max((color[0]+2*color[1]+color[2])/4, 0.01) }

// bladeLook is the uniforms that colour a tuft. The shader multiplies each colour by the ground's brightness.
type bladeLook struct {
	BladeLight, FlowerLight, OtherFlowerLight, WhiteFlowerLight assets.Color
	BladeHue                                                    float32 // how much of BladeLight a blade takes
}

func (t *turf) blades(light *paint.Light) bladeLook {
	const sun = 0.8
	ground := brightness(light.Shine(t.MossColor.Mix(t.SnowColor, t.Snow), sun, 0))
	lit := func(color assets.Color) assets.Color { return light.Shine(color, sun, 0).Scale(1 / ground) }
	return bladeLook{
		BladeLight:       lit(t.MossColor.Mix(t.WinterColor, t.Snow)),
		FlowerLight:      lit(t.FlowerColor),
		OtherFlowerLight: lit(t.OtherFlowerColor),
		WhiteFlowerLight: lit(t.WhiteFlowerColor),
		BladeHue:         scalar.Mix(0.55, 1, t.Snow),
	}
}
