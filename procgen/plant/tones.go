package plant

import (
	"nishiki/assets"
	"nishiki/internal/lib/scalar"
)

// tones are what a painter mixes from one colour: cool and rich for the depths, and warm for the sunlit top.
type tones struct{ deep, middle, light assets.Color }

func (g *grower) tones(color assets.Color) tones {
	t := tones{middle: color}
	pale := scalar.Smoothstep(0.5, 0.85, (color[0]+color[1]+color[2])/3) // blossom would only turn grey
	for i, channel := range color {
		rich := channel * channel * scalar.Mix(1, channel*channel, pale)
		t.deep[i] = scalar.Mix(rich, g.greens.ShadeColor[i], g.greens.ShadeDepth*(1-0.5*pale))
		t.light[i] = scalar.Mix(channel, 1, g.greens.SunlitColor[i])
	}
	return t
}

// at is the tone for a share of the light, from 0 to 1.
func (t tones) at(lit float32) assets.Color {
	if lit < 0.5 {
		return t.deep.Mix(t.middle, 2*max(lit, 0))
	}
	return t.middle.Mix(t.light, 2*min(lit, 1)-1)
}

// varied is a colour made a little warmer or cooler, by chance.
func (g *grower) varied(color assets.Color) assets.Color {
	warmth := g.greens.HueVariety * g.between(-1, 1)
	color[0] += warmth * (1 - color[0]) * color[0] * 4
	color[1] += warmth * (1 - color[1]) * color[1] * 1.5
	color[2] -= warmth * (1 - color[2]) * color[2]
	return color
}

// colorName is the one that the player chose from the species' Colors, or else the seed's. Early names are likelier.
func (g *grower) colorName() string {
	names := g.specimen.Species.Colors()
	if chosen := int(g.specimen.Color); chosen > 0 && chosen <= len(names) {
		return names[chosen-1]
	}
	dice := scalar.Hash(0, 0, g.seed)
	return names[min(len(names)-1, int(dice*(0.5+0.5*dice)*float32(len(names))))]
}

// petalColor is the colour of the plant's flowers.
func (g *grower) petalColor() assets.Color {
	h := g.hues
	return map[string]assets.Color{
		"white": h.WhiteColor, "pale pink": h.PalePinkColor, "pink": h.PinkColor, "magenta": h.MagentaColor,
		"crimson": h.CrimsonColor, "red": h.RedColor, "orange": h.OrangeColor, "yellow": h.YellowColor,
		"lilac": h.LilacColor, "violet": h.VioletColor, "blue": h.BlueColor,
	}[g.colorName()]
}
