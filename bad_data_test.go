package nishiki_test

import (
	"math"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/archetypes"
	"nishiki/assets"
	c "nishiki/components"
	"nishiki/procgen/item"
	"nishiki/procgen/model"
	"nishiki/procgen/plant"
	"nishiki/systems"
)

var (
	nan     = float32(math.NaN())
	nowhere = c.Placement{At: mgl32.Vec2{nan, 1}}
)

func first(g *systems.Game, kind c.Component) c.ID { return g.World.Query(c.Has(kind)).Refresh()[0] }

// blunders holds a way to spoil a garden, and what the player must read of it.
var blunders = []struct {
	want  string
	spoil func(*systems.Game)
}{
	{
		"no plant species 99 (bad_data_test.go:",
		func(g *systems.Game) { archetypes.Plant(g.World, plant.Plant{Species: 99, Size: 1}, c.Placement{}) },
	},
	{"no item kind 99", func(g *systems.Game) { archetypes.Item(g.World, item.Item{Kind: 99, Size: 1}, c.Placement{}) }},
	{"not finite", func(g *systems.Game) { archetypes.Item(g.World, item.Item{Size: 1}, nowhere) }},
	{"Size is NaN", func(g *systems.Game) { archetypes.Guest(g.World, c.Guest{Kind: "heron", Size: nan}, c.Placement{}) }},
	{`own kind "egg"`, func(g *systems.Game) { archetypes.Guest(g.World, c.Guest{Kind: c.EggCard}, c.Placement{}) }},
	{"no known species", func(g *systems.Game) { g.World.Create(c.Plants.With(plant.Plant{Species: 99, Size: 1})) }},
	{"no known kind", func(g *systems.Game) {
		g.Grant(c.Thing{Kind: c.ItemCard, Item: item.Item{Kind: 99, Size: 1}}, c.Hand)
	}},
	{"a size", func(g *systems.Game) { c.Items.Get(g.World, first(g, c.Items)).Size = nan }},
	{"no real place", func(g *systems.Game) { *c.Placements.Get(g.World, first(g, c.Plants)) = nowhere }},
	{"a koi whose", func(g *systems.Game) { c.Poses.Get(g.World, first(g, c.Poses)).At[2] = nan }},
	{"a koi whose", func(g *systems.Game) { c.Poses.Get(g.World, first(g, c.Poses)).At[0] = 5000 }},
	{"a koi whose", func(g *systems.Game) { c.Poses.Get(g.World, first(g, c.Poses)).LengthM = nan }},
	{"a koi whose", func(g *systems.Game) { c.Lives.Get(g.World, first(g, c.Poses)).Size.Share = nan }},
	{"a koi whose", func(g *systems.Game) { c.Lives.Get(g.World, first(g, c.Poses)).BornS = math.NaN() }},
	{"a koi whose", func(g *systems.Game) { c.Swims.Get(g.World, first(g, c.Swims)).SpeedMps = nan }},
	{"a koi whose", func(g *systems.Game) { c.Flights.Set(g.World, first(g, c.Poses), c.Flight{To: nowhere.At}) }},
}

type blunder struct{ Number int }

func (blunder) CommandName() string { return "blunder" }

var _ = systems.Handle(func(g *systems.Game, b blunder) { blunders[b.Number].spoil(g) })

func TestBadValuesFromAModNameItAndTheGardenGoesOn(t *testing.T) {
	var spoil func(*systems.Game)
	calls := 0
	g, _ := garden(t, 1, systems.System{Name: "clumsy", Before: []string{"shore"}, Start: func(g *systems.Game) func() {
		return func() {
			if spoil != nil {
				calls++
				spoil(g)
			}
		}
	}})
	g.Forgiving = true
	for n, b := range blunders {
		spoil, calls, g.Notices = b.spoil, 0, nil
		g.Run(0.2, c.Switch{System: "clumsy"})
		g.Run(0.2, blunder{n})
		g.Settle()
		told := troubles(g)
		if calls != 1 || len(told) != 2 || !strings.Contains(told[0], "mod trial") || !strings.Contains(told[0], b.want) ||
			!strings.Contains(told[1], b.want) {
			t.Errorf("it ran %d times, and the player read %q, want %q twice", calls, told, b.want)
		}
		if _, err := g.World.Hash(); err != nil {
			t.Errorf("after %q: %v", b.want, err)
		}
	}
}

func TestAGardenThatWasSavedWithBadValuesOpens(t *testing.T) {
	g, koi := garden(t, 1)
	g.Forgiving = true
	bad := g.World.Create(c.Items.With(item.Item{Kind: 99, Size: nan}), c.Placements.With(nowhere))
	c.Poses.Get(g.World, koi[0]).At[0] = nan
	if err := g.Reopen(); err != nil {
		t.Fatal(err)
	}
	g.Run(1)
	_, err := g.World.Hash()
	if err != nil || len(troubles(g)) != 2 || c.Models.Get(g.World, bad) == nil || !g.Shore.Contains(c.Poses.Get(g.World, koi[0]).Ground()) {
		t.Errorf("the player read %q: %v", troubles(g), err)
	}
}

func TestCommandsWithNaNDoNoHarm(t *testing.T) {
	g, koi := garden(t, 1)
	at := nowhere.At
	for _, command := range []c.Command{
		c.Feed{At: at}, c.Startle{At: at}, c.PickUp{Koi: koi[:1], At: at}, c.PickUp{Koi: koi[:1], At: g.Shore.MainPond}, c.Carry{To: at}, c.Drop{At: at},
		c.Reshape{From: at, To: at, RadiusM: 1}, c.Move{Thing: first(g.Game, c.Plants), To: nowhere}, c.Stow{Things: koi[1:2]}, c.Place{Cards: koi[1:2], At: at},
	} {
		g.Run(0.3, command)
		if _, err := g.World.Hash(); err != nil {
			t.Fatalf("after %+v: %v", command, err)
		}
	}
}

var widths = c.Register[float32]("width", c.Spec{})

func TestAGeneratorsModelIsCheckedAndAnInputWithNaNIsMadeOnce(t *testing.T) {
	g, koi := garden(t, 1,
		systems.Generate("naming", widths, granted, func(float32, *assets.Tuning) int { return 7 }),
		systems.Generate("shaping", widths, c.Models, func(width float32, _ *assets.Tuning) *model.Model {
			return model.Build(func(mesh *model.Mesh, _ float32) { mesh.Blob(mgl32.Vec3{}, mgl32.Vec3{width, 1, 1}, 0, assets.Color{}) })
		}))
	g.Forgiving = true
	widths.Set(g.World, koi[0], nan)
	g.Settle()
	told := troubles(g)
	if granted.Get(g.World, koi[0]) == nil || c.Models.Get(g.World, koi[0]) != nil || len(told) != 1 ||
		!strings.Contains(told[0], "generator shaping: the model's size is NaN") {
		t.Errorf("the player read %q", told)
	}
}

func TestTicksGoOnWhileAFrameIsStuckAndThePictureCatchesUp(t *testing.T) {
	g, koi := garden(t, 1)
	g.Drawn(1, func(c.Moment) { g.Run(1, c.Stow{Things: koi[:1], To: c.Hand}) })
	g.Run(0)
	g.Drawn(1, func(now c.Moment) {
		drawn, _ := c.Poses.At(now, koi[1])
		if c.Cards.Get(now.World, koi[0]) == nil || drawn.At.Sub(c.Poses.Get(g.World, koi[1]).At).Len() > 1e-4 {
			t.Errorf("frames see a koi at %v, and the card as %v", drawn.At, c.Cards.Get(now.World, koi[0]))
		}
	})
}

func TestReopenKeepsTheCommandsThatWait(t *testing.T) {
	g, koi := garden(t, 1)
	g.Send(c.Rename{Koi: koi[0], Name: "Later"})
	if err := g.Reopen(); err != nil {
		t.Fatal(err)
	}
	g.Run(1)
	if name := c.Identities.Get(g.World, koi[0]).Name; name != "Later" || g.Clock.Paused {
		t.Errorf("the koi is called %s, and the clock is %+v", name, g.Clock)
	}
}
