package nishiki_test

import (
	"fmt"
	"log"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki"
	"nishiki/archetypes"
	"nishiki/assets"
	c "nishiki/components"
	"nishiki/systems"
)

var lucks = c.Register[int]("luck", c.Spec{Saved: true})

// A component that is given to every koi stays with one on its card, and through a trade.
func Example_component() {
	mod := nishiki.Mod{Name: "luck", Systems: []systems.System{
		systems.Extend(c.Genes, lucks, func(*systems.Game, c.ID) int { return 7 }),
	}}
	mine, err := nishiki.NewGarden(1, 4, mod)
	if err != nil {
		log.Panic(err)
	}
	defer mine.Close()
	mine.Run(1)
	koi := mine.World.Query(c.Has(lucks)).Refresh()[0]
	*lucks.Edit(mine.World, koi) = 88

	theirs, _ := nishiki.NewGarden(2, 4, mod)
	defer theirs.Close()
	card, _ := theirs.Receive(mine.Code(koi))
	fmt.Println(*lucks.Get(theirs.World, card))
	// Output: 88
}

// Gong is a command: plain data with a name.
type Gong struct{ At mgl32.Vec2 }

func (Gong) CommandName() string { return "gong" }

var gongTuning = assets.RegisterWith[struct {
	Strikes int `range:"1,9"`
}]("gong", "# How often it is struck.\nstrikes = 1")

var _ = systems.Handle(func(g *systems.Game, gong Gong) {
	g.Ripple(c.Ripple{At: gong.At, RadiusM: 1, DepthM: 0.05})
	g.Notify(c.Notice{Text: fmt.Sprint(gongTuning.Of(g.Tuning).Strikes, " strikes")})
})

// A command reads a tunable, stirs the water and tells the player.
func Example_command() {
	garden, err := nishiki.NewGarden(1, 4)
	if err != nil {
		log.Panic(err)
	}
	defer garden.Close()
	garden.Run(0, c.Tune{Key: "gong.strikes", Value: "3"}, Gong{garden.Shore.MainPond})
	fmt.Println(garden.Notices[0].Text)
	// Output: 3 strikes
}

var song = c.RegisterGene("song", c.Allele{Name: "silent", Wild: 9}, c.Allele{Name: "singing", Wild: 1})

// A recessive allele shows only in a koi with two copies.
func Example_gene() {
	garden, err := nishiki.NewGarden(1, 4)
	if err != nil {
		log.Panic(err)
	}
	defer garden.Close()
	koi := garden.World.Query(c.Has(c.Genes)).Refresh()
	song.Set(garden.World, koi[0], 0, 1)
	song.Set(garden.World, koi[1], 1, 1)
	fmt.Println(song.Shows(garden.World, koi[0]), song.Shows(garden.World, koi[1]))
	// Output: silent singing
}

var lantern = c.RegisterGene("lantern",
	c.Allele{Name: "dark", Wild: 9},
	c.Allele{Name: "lit", Look: &c.Look{Glow: 0.8, Pigments: map[string]string{"ground": "jade #30c890"}, Fins: 0.5}},
)

// An allele with a look changes its koi in the pond, on cards and in pictures.
func Example_look() {
	garden, err := nishiki.NewGarden(1, 4)
	if err != nil {
		log.Panic(err)
	}
	defer garden.Close()
	koi := garden.World.Query(c.Has(c.Genes)).Refresh()[0]
	lantern.Set(garden.World, koi, 1, 1)
	thing, _ := c.ThingOf(garden.World, koi)
	fmt.Println(thing.GeneLook().Alleles(), thing.GeneLook().Sum().Glow)
	fmt.Println(lantern.SetLook("lit", &c.Look{Glow: 3}))
	// Output:
	// [lit] 0.8
	// the look of the allele "lit" of the gene "lantern": its glow is 3, and must be from 0 to 1
}

type temper struct{ Anger float32 }

var tempers = c.Register[temper]("temper", c.Spec{Saved: true})

// Version 1 counted anger up to 100, and version 2 counts it up to 1. A migration converts older saves and codes.
func Example_migration() {
	first := nishiki.Mod{Name: "temper", Systems: []systems.System{
		systems.Extend(c.Genes, tempers, func(*systems.Game, c.ID) temper { return temper{Anger: 40} }),
	}}
	old, err := nishiki.NewGarden(1, 4, first)
	if err != nil {
		log.Panic(err)
	}
	old.Run(0)
	code := old.Code(old.World.Query(c.Has(tempers)).Refresh()[0])
	old.Close()

	second := nishiki.Mod{Name: "temper", Version: 2, Migrations: []c.Migration{
		{To: 2, Component: "temper", Change: func(old any) (any, error) {
			fields := old.(map[string]any)
			fields["Anger"] = fields["Anger"].(float64) / 100
			return fields, nil
		}},
	}}
	garden, _ := nishiki.NewGarden(2, 4, second)
	defer garden.Close()
	card, _ := garden.Receive(code)
	fmt.Println(tempers.Get(garden.World, card).Anger)
	// Output: 0.4
}

var (
	sizes   = c.Register[int]("size", c.Spec{Saved: true})
	squares = c.Register[c.Generated[int]]("square", c.Spec{Snapshot: c.OnChange})
)

// A generator works off the update thread, and frames see its result when it is ready.
func Example_generator() {
	garden, err := nishiki.NewGarden(1, 4, nishiki.Mod{Name: "squares", Systems: []systems.System{
		systems.Generate("squares", sizes, squares, func(size int, _ *assets.Tuning) int { return size * size }),
	}})
	if err != nil {
		log.Panic(err)
	}
	defer garden.Close()
	id := garden.World.Create(sizes.With(12))
	garden.Settle()
	garden.Drawn(1, func(now c.Moment) {
		square, _ := squares.At(now, id)
		fmt.Println(square.Value)
	})
	// Output: 144
}

// A guest whose mod is absent stays what it is, as a card too.
func Example_absentMod() {
	garden, err := nishiki.NewGarden(1, 4)
	if err != nil {
		log.Panic(err)
	}
	defer garden.Close()
	heron := archetypes.Guest(garden.World, c.Guest{Kind: "heron", Size: 1}, c.Placement{At: garden.Shore.MainPond})
	garden.Run(1, c.Stow{Things: []c.ID{heron}, To: c.Hand})
	if err := garden.Reopen(); err != nil {
		log.Panic(err)
	}
	thing, _ := c.ThingOf(garden.World, heron)
	fmt.Println(thing.Called(), garden.Code(heron)[:6])
	// Output: Heron GUEST-
}

var hatchings = c.Register[int]("hatchings", c.Spec{Saved: true, Stays: true})

// The garden counts its broods. Only gardens that have the component do, as a subscriber hears every garden.
var _ = systems.On(func(g *systems.Game, _ c.Hatched) {
	if count := hatchings.Get(g.World, c.Garden); count != nil {
		*count++
	}
})

// A subscriber hears of an event in the tick in which it happens.
func Example_event() {
	garden, err := nishiki.NewGarden(1, 40, nishiki.Mod{Name: "hatchings", Systems: []systems.System{
		systems.Extend(c.Clocks, hatchings, nil),
	}})
	if err != nil {
		log.Panic(err)
	}
	defer garden.Close()
	garden.Run(35) // the pair in the small pond spawns unasked
	fmt.Println(*hatchings.Get(garden.World, c.Garden))
	// Output: 1
}

// Each is the plain way to visit every entity that has some components.
func Example_each() {
	garden, err := nishiki.NewGarden(1, 4)
	if err != nil {
		log.Panic(err)
	}
	defer garden.Close()
	adults := 0
	c.Each2(garden.World, c.Lives, c.Poses, func(_ c.ID, life *c.Life, pose *c.Pose) {
		if life.Adult && pose.LengthM > 0.5 {
			adults++
		}
	})
	fmt.Println(adults)
	// Output: 4
}
