package item

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	"nishiki/procgen/model"
)

// stuff is what a part is made of.
type stuff struct {
	skin        model.Sprite
	skinM       mgl32.Vec2
	color, aged assets.Color // it wanders between the two
	mottle      float32      // how many times in a metre
	moss        float32      // from 0 to 1
	rough       float32      // the height of its lumps, in metres
	glows       bool
	swayM       float32
	// facing is the way that a small part stands out from a large one. It is then hidden from behind.
	facing mgl32.Vec3
}

// shaded is the same stuff, darker or lighter.
func (s stuff) shaded(by float32) stuff {
	s.color, s.aged = s.color.Scale(by), s.aged.Scale(by)
	return s
}

// standingOut is the same stuff, for a small part on one side of a large one.
func (s stuff) standingOut(way mgl32.Vec3) stuff {
	s.facing = way
	return s
}

// plain is paint, cloth or paper.
func plain(color assets.Color) stuff {
	return stuff{skin: model.Smooth, skinM: mgl32.Vec2{1.5, 1.5}, color: color, aged: color.Scale(0.9), mottle: 3}
}

// stoneColors are the Colors of what is carved from granite.
var stoneColors = []string{"grey", "sandy", "slate"}

// granite is the stone of an item that has stoneColors.
func (c *carver) granite() stuff {
	color := c.GraniteColor
	if c.Color > 0 {
		color = [...]assets.Color{color, c.look.SandstoneColor, c.look.BasaltColor}[int(c.Color-1)%len(stoneColors)]
	}
	return c.stoneOf(color)
}

func (c *carver) stoneOf(color assets.Color) stuff {
	color = color.Mix(c.WarmColor, c.between(0, 0.3)).Scale(c.between(0.95, 1.06))
	return stuff{
		skin: model.Lichened, skinM: mgl32.Vec2{1.5, 1.5}, color: color, aged: color.Mix(c.look.LichenColor, 0.6).Scale(0.8),
		mottle: 5, moss: 0.35 + float32(c.Seed>>8%8)/12, rough: 0.014,
	}
}

// woodColors are the Colors of what is built of bare wood.
var woodColors = []string{"cedar", "weathered", "black"}

// chosenWood is the wood of an item that has woodColors.
func (c *carver) chosenWood() stuff {
	return c.wood(c.chosen(c.look.CedarColor, c.look.DriftwoodColor, c.look.CharColor.Mix(c.look.TimberColor, 0.35)))
}

func (c *carver) wood(color assets.Color) stuff {
	return stuff{
		skin: model.Timber, skinM: mgl32.Vec2{0.6, 1.8}, color: color, aged: color.Mix(c.look.DriftwoodColor, 0.3).Scale(0.86),
		mottle: 2.5, moss: 0.12,
	}
}

func (c *carver) bamboo() stuff {
	return stuff{
		skin: model.Timber, skinM: mgl32.Vec2{1, 3}, color: c.DryBambooColor.Scale(0.92),
		aged: c.DryBambooColor.Mix(c.GreenBambooColor, 0.5).Scale(0.8), mottle: 11,
	}
}

// roofColors are the Colors of what has a roof.
var roofColors = []string{"thatch", "cypress bark", "copper"}

// roofing is the roof of an item that has roofColors, and how thick it is.
func (c *carver) roofing() (s stuff, thick float32) {
	choice := c.choice(len(roofColors))
	color := [...]assets.Color{c.look.ThatchColor, c.look.ShingleColor, c.look.VerdigrisColor}[choice].Scale(c.between(0.92, 1.05))
	s = stuff{
		skin: model.Shingles, skinM: mgl32.Vec2{1.7, 1.2}, color: color, aged: color.Mix(c.look.TimberColor, 0.3).Scale(0.86),
		mottle: 1.8, moss: c.between(0.15, 0.7), rough: 0.012,
	}
	if choice == 0 {
		s.skin, s.rough = model.Thatch, 0.035
		return s, 0.17
	}
	return s, 0.08
}

func (c *carver) snow() stuff {
	s := plain(c.look.SnowColor)
	s.aged, s.rough = s.color.Scale(0.97), 0.02
	return s
}

// lit is paper with a flame behind it.
func lit(color assets.Color) stuff {
	s := plain(color)
	s.glows = true
	return s
}
