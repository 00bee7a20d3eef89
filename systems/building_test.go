package systems_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	c "nishiki/components"
	"nishiki/internal/game/catalogue"
	"nishiki/internal/lib/ecs"
	"nishiki/procgen/item"
	"nishiki/procgen/plant"
)

var (
	aFern  = c.Choice{Species: catalogue.Plant(plant.Fern), Seed: 1, Size: 1}
	aRock  = c.Choice{Species: catalogue.Item(item.Rock), Seed: 2, Size: 0.5}
	aFence = c.Choice{Species: catalogue.Item(item.BambooFence), Seed: 3, Size: 1}
	lawn   = mgl32.Vec2{-6, -7}
)

// builder is a paused garden in which the species of these tests are unlocked.
func builder(t *testing.T, settings ...string) *pond {
	p := settled(t, settings...)
	c.Unlockings.Set(p.World, c.Garden, c.Unlocks{Species: []c.Species{aFern.Species, aRock.Species, aFence.Species}, Counted: true})
	p.run(0.5, c.Pause{On: true}, c.Reshape{From: lawn, To: lawn.Add(mgl32.Vec2{4, 0}), RadiusM: 1.5, Fill: true})
	return p
}

// added sends some commands, and returns the things that they have added to the garden.
func (p *pond) added(commands ...c.Command) []c.ID {
	last := ecs.LastID(p.World)
	p.run(0, commands...)
	return slices.DeleteFunc(slices.Clone(p.all(c.Has(c.Placements))), func(id c.ID) bool { return id <= last })
}

// scenery describes the land and every plant and item, whatever their IDs.
func (p *pond) scenery() []string {
	lines := []string{fmt.Sprintf("%p", p.Shore.Map)}
	for _, id := range slices.Concat(p.World.Holders(c.Plants), p.World.Holders(c.Items)) {
		thing, _ := c.ThingOf(p.World, id)
		lines = append(lines, fmt.Sprint(thing.Plant, thing.Item, c.Placements.Get(p.World, id), c.Strokes.Get(p.World, id) != nil))
	}
	slices.Sort(lines)
	return lines
}

func TestEveryEditIsOneStepToUndoAndRedo(t *testing.T) {
	p := builder(t)
	beside := func(eastM float32) c.Placement { return c.Placement{At: lawn.Add(mgl32.Vec2{eastM, 0}), Turn: eastM} }
	states := [][]string{p.scenery()}
	step := func(commands ...c.Command) []c.ID {
		t.Helper()
		added := p.added(commands...)
		p.run(0.3)
		if slices.Equal(p.scenery(), states[len(states)-1]) {
			t.Fatalf("%+v changed nothing", commands)
		}
		states = append(states, p.scenery())
		return added
	}
	ferns := step(c.Furnish{Choice: aFern, At: beside(0)}, c.Furnish{Choice: aFern, At: beside(1), Continues: true})
	rock := step(c.Furnish{Choice: aRock, At: beside(2)})
	fence := step(c.DrawAlong{Choice: aFence, Points: []mgl32.Vec2{lawn, beside(4).At}})
	step(c.MoveAll{Things: ferns, To: []c.Placement{beside(3), beside(4)}})
	step(c.Duplicate{Things: []c.ID{ferns[0], fence[0]}, To: []c.Placement{beside(0), beside(1)}})
	step(c.Resize{Things: slices.Concat(ferns, rock), By: 1.2})
	step(c.Recolor{Things: fence, Color: "green"})
	step(c.Roll{Things: slices.Concat(ferns, fence), Seed: 9})
	step(c.Stow{Things: fence[:2], To: c.Hand})
	step(c.Place{Cards: fence[:1], At: lawn})
	step(c.Reshape{From: beside(3).At, To: beside(4).At, RadiusM: 0.6})
	step(c.PaintLand{Stroke: c.Stroke{From: lawn, To: lawn, RadiusM: 1}, Cover: 1})
	step(c.Remove{Things: slices.Concat(ferns, rock, fence)})

	for range 2 {
		for n := len(states) - 2; n >= 0; n-- {
			p.run(0.3, c.Undo{})
			if !slices.Equal(p.scenery(), states[n]) {
				t.Fatalf("undoing step %d did not give the garden back", n+1)
			}
		}
		for n := 1; n < len(states); n++ {
			p.run(0.3, c.Redo{})
			if !slices.Equal(p.scenery(), states[n]) {
				t.Fatalf("redoing step %d gave another garden", n)
			}
		}
	}
	p.run(0, c.Undo{}, c.Furnish{Choice: aFern, At: beside(0)}, c.Redo{})
	p.wantNotice("nothing to redo")
}

func TestABredPlantIsNeverLostAndItsCopyIsACutting(t *testing.T) {
	p := builder(t)
	wild := plant.Plant{Species: plant.Azalea, Seed: 1, Size: 1}
	bred := plant.Cross(wild, wild, 0, rand.New(rand.NewPCG(1, 1)))
	bred.Stage = plant.Grown
	things := []c.ID{p.World.Create(c.Plants.With(bred), c.Placements.With(c.Placement{At: lawn}))}

	p.run(0, c.Roll{Things: things, Seed: 5}, c.Recolor{Things: things, Color: plant.Azalea.Colors()[0]})
	p.wantNotice("could not replace")
	copies := p.added(c.Duplicate{Things: things, To: []c.Placement{{At: lawn}}})
	if len(copies) != 1 || *c.Plants.Get(p.World, copies[0]) != bred.Cut() {
		t.Errorf("the copies are %v", copies)
	}
	p.run(0, c.Remove{Things: things})
	if card := c.Cards.Get(p.World, things[0]); card == nil || card.Folder != c.Storage || *c.Plants.Get(p.World, things[0]) != bred {
		t.Errorf("it is %+v on the card %+v", c.Plants.Get(p.World, things[0]), card)
	}
}

func TestBuildingChecksLocksThePlotAndNumbers(t *testing.T) {
	p := builder(t)
	fern := p.added(c.Furnish{Choice: aFern, At: c.Placement{At: lawn}})
	before := p.scenery()
	nan, here := float32(math.NaN()), c.Placement{At: lawn}
	outside := p.Shore.Plot(0).Half.Add(mgl32.Vec2{0.5, 0.5})
	for notice, command := range map[string]c.Command{
		"not in your catalogue": c.Furnish{Choice: c.Choice{Species: catalogue.Plant(plant.Lotus), Size: 1}, At: c.Placement{At: p.Shore.MainPond}},
		"cannot grow":           c.MoveAll{Things: fern, To: []c.Placement{{At: p.Shore.MainPond}}},
		"dry land":              c.DrawAlong{Choice: aFence, Points: []mgl32.Vec2{p.Shore.MainPond, p.Shore.MainPond.Add(mgl32.Vec2{1, 0})}},
	} {
		p.run(0, command)
		p.wantNotice(notice)
	}
	p.run(0,
		c.Furnish{Choice: aRock, At: c.Placement{At: outside}},
		c.Furnish{Choice: aRock, At: c.Placement{At: mgl32.Vec2{nan, 0}}},
		c.Furnish{Choice: aRock, At: c.Placement{At: lawn, Turn: nan}},
		c.Furnish{Choice: c.Choice{Species: aRock.Species, Size: nan}, At: here},
		c.Furnish{Choice: c.Choice{Species: catalogue.Item(250), Size: 1}, At: here},
		c.Furnish{Choice: c.Choice{Species: c.Species{Kind: "koi"}, Size: 1}, At: here},
		c.DrawAlong{Choice: aFern, Points: []mgl32.Vec2{lawn}},
		c.DrawAlong{Choice: aFence},
		c.DrawAlong{Choice: aFence, Points: []mgl32.Vec2{lawn, {nan, nan}}},
		c.MoveAll{Things: fern},
		c.Duplicate{Things: fern, To: []c.Placement{{At: outside}}},
		c.Resize{Things: fern, By: nan},
		c.Recolor{Things: fern, Color: "plaid"},
		c.Remove{Things: append(slices.Clone(p.residents()), c.Garden, c.Nobody)},
	)
	if !slices.Equal(p.scenery(), before) || len(p.residents()) != 40 {
		t.Error("a bad command changed the garden")
	}
}

func TestBuildingKeepsToTheLimits(t *testing.T) {
	p := builder(t, "limits.plants=16")
	for notice, choice := range map[string]c.Choice{"16 plants": aFern, "16 items": aRock} {
		if added := p.added(c.Furnish{Choice: choice, At: c.Placement{At: lawn}}); len(added) > 0 {
			t.Errorf("%v went past the limit", choice.Species)
		}
		p.wantNotice(notice)
	}
}

func TestTheSpadeStopsAtTheEdgeOfThePlot(t *testing.T) {
	p := settled(t)
	edge := mgl32.Vec2{-6, -p.Shore.Plot(0).Half[1]}
	p.run(0.5, c.Reshape{From: edge, To: edge, RadiusM: 3})
	if inM, outM := p.Shore.Distance(edge.Add(mgl32.Vec2{0, 0.3})), p.Shore.Distance(edge.Sub(mgl32.Vec2{0, 0.1})); inM <= 0 || outM > 0 {
		t.Errorf("the water is %.2f m from its bank inside the line, and %.2f m outside", inM, outM)
	}
}

func TestThePlayerIsToldWhenSteppingStonesDivideAPond(t *testing.T) {
	p := builder(t)
	stones := c.Choice{Species: catalogue.Item(item.SteppingStone), Seed: 1, Size: 1}
	c.Unlockings.Set(p.World, c.Garden, c.Unlocks{Species: []c.Species{stones.Species}, Counted: true})
	middle, across := p.Shore.MainPond, mgl32.Vec2{0, 6}
	open := p.Shore
	p.run(0, c.DrawAlong{Choice: stones, Points: []mgl32.Vec2{middle.Sub(across), middle}})
	if p.Shore == open || p.Shore.IsMoreDivided(open) {
		t.Fatal("stones that go halfway were not laid, or divide the pond")
	}
	p.run(0, c.Undo{}, c.DrawAlong{Choice: stones, Points: []mgl32.Vec2{middle.Sub(across), middle.Add(across)}})
	p.wantNotice("That divides a pond")
}
