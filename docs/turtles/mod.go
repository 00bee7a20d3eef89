// Package turtles is a mod for Nishiki: turtles that swim, bask, plop back into the water, and become cards.
package turtles

import (
	"embed"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki"
	"nishiki/archetypes"
	"nishiki/assets"
	c "nishiki/components"
	"nishiki/procgen/variety"
	"nishiki/systems"
)

//go:embed assets
var files embed.FS

// Mod is what to hand to nishiki.Main.
func Mod() nishiki.Mod {
	return nishiki.Mod{
		Name: "turtles", Assets: files,
		Systems: []systems.System{
			systems.Extend(c.Clocks, welcomes, welcome), systems.ExtendKind(Kind, Turtles, hatch), live,
			turtlePanel, koiPanel, register,
		},
		Actions: []nishiki.Action{
			{Phrase: "turtles.call", Key: "G", Command: func(at mgl32.Vec2) c.Command { return Call{at} }},
			{Phrase: "turtles.register", Key: "Y", Screen: register.Name},
		},
	}
}

// Kind is the turtles' kind of card. Each is a guest, which has a Placement, and gets a Turtle.
var Kind = c.RegisterSort("turtle", c.Sort{Build: build, Stance: stance, LeastM: -1, MostM: 100, Rarity: variety.Rare, Seal: "亀"})

// Turtles is saved, travels with a turtle's card, and is interpolated for its Stance.
var Turtles = c.Register[Turtle]("turtle", c.Spec{Saved: true, Snapshot: c.EveryTick})

// Turtle is what one is doing.
type Turtle struct {
	Strokes float64 // of its flippers, so far
	Resting float32 // 1 while it lies still with its neck out
	DepthM  float32
	RestS   float32 // left of its rest
	SwimS   float32 // left before it makes for the bank
	BaskedS float32 // in all its life
}

var _ = c.RegisterProperty(c.Property{Key: "basked", Number: func(card *c.Listed) float32 {
	turtle, _ := Turtles.Of(&card.Face.Thing)
	return turtle.BaskedS / 60
}})

// tunables are explained in assets/tuning/turtles.toml.
type tunables struct {
	Count                int     `range:"0,50" shows:"in a garden that has not had turtles"`
	Speed                float32 `range:"0.05,1" unit:"m/s"`
	SwimTime, BaskTime   float32 `range:"1,600" unit:"s"`
	Shell, Scute         assets.Color
	Skin, Cheek, EyeTint assets.Color
}

var tuning = assets.Register[tunables]("turtles")

// welcomes marks a garden that has had its turtles, so that each gets them once.
var welcomes = c.Register[bool]("turtle_welcome", c.Spec{Saved: true})

func welcome(g *systems.Game, _ c.ID) bool {
	for n := range tuning.Of(g.Tuning).Count {
		guest := c.Guest{Kind: Kind, Seed: g.Rand.Uint32(), Size: 0.85 + 0.3*g.Rand.Float32()}
		place := c.Placement{At: g.Shore.MainPond, Turn: 2.4 * float32(n)}
		place.At = place.Place(mgl32.Vec2{0.5, 0}) // each sets out its own way
		archetypes.Guest(g.World, guest, place)
	}
	return true
}

func hatch(g *systems.Game, _ c.ID) Turtle {
	return Turtle{SwimS: tuning.Of(g.Tuning).SwimTime * g.Rand.Float32()}
}
