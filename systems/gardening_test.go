package systems_test

import (
	"flag"
	"maps"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"pgregory.net/rapid"

	c "nishiki/components"
	"nishiki/procgen/item"
	"nishiki/procgen/plant"
)

func TestRandomDiggingStrandsAndLosesNoKoi(t *testing.T) {
	skipIfShort(t)
	for name, value := range map[string]string{"rapid.checks": "6", "rapid.seed": "1"} {
		if err := flag.Set(name, value); err != nil {
			t.Fatal(err)
		}
	}
	place := rapid.Custom(func(t *rapid.T) mgl32.Vec2 {
		return mgl32.Vec2{float32(rapid.IntRange(-100, 100).Draw(t, "x")) / 10, float32(rapid.IntRange(-70, 70).Draw(t, "z")) / 10}
	})
	stroke := rapid.Custom(func(t *rapid.T) c.Command {
		if rapid.IntRange(0, 7).Draw(t, "undo") == 7 {
			return c.Restore{}
		}
		return c.Reshape{
			From:    place.Draw(t, "from"),
			To:      place.Draw(t, "to"),
			RadiusM: rapid.Float32Range(0.3, 4).Draw(t, "radius"),
			Fill:    rapid.Bool().Draw(t, "fill"),
		}
	})
	rapid.Check(t, func(rt *rapid.T) {
		strokes := rapid.SliceOfN(stroke, 10, 30).Draw(rt, "strokes")
		dig := func(beforeJob func()) string {
			p := start(t, 1, 40, beforeJob, "life.court_time=600")
			p.run(0.6)
			koi := p.residents()
			for i, s := range strokes {
				p.run(float32(i%4)*0.1, s)
			}
			p.run(4)
			for _, id := range koi {
				if c.Poses.Get(p.World, id) == nil || c.Passers.Get(p.World, id) != nil {
					rt.Fatalf("koi %d is lost", id)
				}
				if c.Flights.Get(p.World, id) == nil && p.Shore.Room(p.at(id)) <= 0 {
					rt.Fatalf("koi %d is stranded at %v", id, p.at(id))
				}
			}
			if aloft := len(p.all(c.Has(c.Flights))); aloft > len(koi)/4 {
				rt.Fatalf("%d koi cannot find water", aloft)
			}
			return p.hash()
		}
		if quick, slow := dig(nil), dig(slowly); quick != slow {
			rt.Fatalf("slow workers changed the hash from %s to %s", quick, slow)
		}
	})
}

func (p *pond) placements() map[c.ID]c.Placement {
	all := map[c.ID]c.Placement{}
	for _, id := range p.all(c.Has(c.Placements)) {
		all[id] = *c.Placements.Get(p.World, id)
	}
	return all
}

func TestUndoRestoresAWholeStrokeAndThePlantsItDisplaced(t *testing.T) {
	p := settled(t)
	c.Progresses.Edit(p.World, c.Garden).LandM = 20
	land := p.Shore.Map
	places := p.placements()
	displaced := len(p.all(c.Has(c.Displacements)))
	p.run(0.5, c.Reshape{From: mgl32.Vec2{-9, -7}, To: mgl32.Vec2{-4, -7}, RadiusM: 1.5})
	p.run(0.5, c.Reshape{From: mgl32.Vec2{-4, -7}, To: mgl32.Vec2{-4, 0}, RadiusM: 1.5, Continues: true})
	if p.Shore.Distance(mgl32.Vec2{-6, -7}) < 1 || len(p.all(c.Has(c.Displacements))) == displaced {
		t.Fatal("nothing was dug, or no plant made way")
	}
	p.run(0.5, c.Restore{})
	if p.Shore.Map != land || !maps.Equal(p.placements(), places) || len(p.all(c.Has(c.Displacements))) != displaced {
		t.Error("the garden is not as it was")
	}
}

func TestTheLastPondCannotBeFilled(t *testing.T) {
	p := settled(t)
	c.Progresses.Edit(p.World, c.Garden).LandM = 20
	p.run(3, c.Reshape{From: mgl32.Vec2{-8, 0}, To: mgl32.Vec2{8, 0}, RadiusM: 8})
	p.run(3, c.Reshape{From: mgl32.Vec2{-10, -5}, To: mgl32.Vec2{10, -5}, RadiusM: 8, Fill: true})
	p.run(3, c.Reshape{From: mgl32.Vec2{-10, 5}, To: mgl32.Vec2{10, 5}, RadiusM: 8, Fill: true})
	p.wantNotice("at least one pond")
	if len(p.residents()) < 40 {
		t.Errorf("%d koi are left", len(p.residents()))
	}
}

func TestKoiSwimAroundARockMovedIntoThePond(t *testing.T) {
	p := settled(t)
	rocks := p.all(c.Has(c.Items))
	rock := rocks[slices.IndexFunc(rocks, func(id c.ID) bool {
		i := c.Items.Get(p.World, id)
		return i.Kind == item.Rock && i.Size > 0.4
	})]
	was := *c.Placements.Get(p.World, rock)
	to := c.Placement{At: p.Shore.MainPond, Turn: 2}
	p.run(2, c.Move{Thing: rock, To: to})
	for range 600 {
		p.run(0.1)
		if p.countNear(to.At, 0.45) > 0 {
			t.Fatal("a koi is inside the rock")
		}
	}
	p.run(0, c.Restore{})
	if *c.Placements.Get(p.World, rock) != was || p.Shore.Room(to.At) < 0 {
		t.Error("the move was not undone")
	}
}

func TestAMapleIsNotPlantedInThePond(t *testing.T) {
	p := settled(t)
	plants := p.all(c.Has(c.Plants))
	maple := plants[slices.IndexFunc(plants, func(id c.ID) bool { return c.Plants.Get(p.World, id).Species == plant.Maple })]
	was := *c.Placements.Get(p.World, maple)
	p.run(0, c.Move{Thing: maple, To: c.Placement{At: p.Shore.MainPond}})
	p.wantNotice("Maple cannot grow")
	if *c.Placements.Get(p.World, maple) != was {
		t.Error("it moved")
	}
}

func TestUndoTakesBackReleasesAndStrokesInTurn(t *testing.T) {
	p := settled(t)
	at := mgl32.Vec2{-9, 7}
	p.run(2, c.Release{Koi: p.residents()[5:6]})
	p.run(1, c.Reshape{From: at, To: at, RadiusM: 1})
	p.run(2, c.Release{Koi: p.residents()[5:7]})
	for _, want := range []struct {
		koi int
		dug bool
	}{{39, true}, {39, false}, {40, false}} {
		p.run(2, c.Undo{})
		if len(p.residents()) != want.koi || (p.Shore.Distance(at) > 0) != want.dug {
			t.Errorf("%d koi and a bank distance of %.1f, want %+v", len(p.residents()), p.Shore.Distance(at), want)
		}
	}
}
