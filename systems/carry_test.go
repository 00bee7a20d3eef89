package systems_test

import (
	"math"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	c "nishiki/components"
)

func (p *pond) carry(koi []c.ID, to mgl32.Vec2) {
	p.t.Helper()
	p.run(0.1, c.PickUp{Koi: koi, At: p.at(koi[0])})
	p.run(0.5, c.Carry{To: to})
	p.run(1.3, c.Drop{At: to})
}

func (p *pond) streamAt() mgl32.Vec2 {
	course := p.Shore.Stream
	return course.Points[(course.Source+course.Mouth)/2]
}

func TestAKoiIsCarriedToAnotherPondAndSplashes(t *testing.T) {
	p := settled(t)
	koi, to := p.living(p.Shore.MainPond)[0], p.Shore.BreedingPond
	p.run(0.5, c.PickUp{Koi: []c.ID{koi}, At: p.at(koi)}, c.Carry{To: to})
	if pose := c.Poses.Get(p.World, koi); pose.At[1] < 0.8 || pose.Ground().Sub(to).Len() > 0.4 {
		t.Errorf("the koi is at %v, and the hand over %v", pose.At, to)
	}
	p.run(1, c.Drop{At: to})
	if c.Poses.Get(p.World, koi).At[1] > 0 || !p.sameWater(p.at(koi), to) || !slices.Contains(p.sounds, "splash") {
		t.Errorf("the koi is at %v after the sounds %v", p.at(koi), p.sounds)
	}
}

func TestAKoiDroppedAnywhereElseReturnsToTheWater(t *testing.T) {
	p := settled(t)
	koi, nan := p.living(p.Shore.MainPond)[0], float32(math.NaN())
	for _, to := range []mgl32.Vec2{{-15, 14}, {1e9, 0}, {nan, nan}} {
		p.carry([]c.ID{koi}, to)
		if !p.sameWater(p.at(koi), p.Shore.MainPond) || c.Flights.Get(p.World, koi) != nil {
			t.Errorf("dropped at %v, the koi is at %v", to, p.at(koi))
		}
	}
}

func TestADragCanBeFinishedInAPause(t *testing.T) {
	p := settled(t)
	koi := p.living(p.Shore.MainPond)[0]
	p.run(0.2, c.PickUp{Koi: []c.ID{koi}, At: p.at(koi)})
	p.run(0.2, c.Pause{On: true}, c.Carry{To: p.Shore.BreedingPond})
	ticks := p.Clock.Ticks
	p.run(1.5, c.Drop{At: p.Shore.BreedingPond})
	if !p.sameWater(p.at(koi), p.Shore.BreedingPond) || p.Clock.Ticks != ticks {
		t.Errorf("the koi is at %v, and %d ticks passed", p.at(koi), p.Clock.Ticks-ticks)
	}
}

func TestANetfulLandsInOnePond(t *testing.T) {
	p := settled(t)
	p.carry(p.living(p.Shore.MainPond), p.Shore.BreedingPond)
	if got := len(p.living(p.Shore.BreedingPond)); got != 40 {
		t.Errorf("%d of 40 koi are there", got)
	}
}

func TestAReleaseCanBeUndoneEvenAfterTheKoiHasGone(t *testing.T) {
	p := settled(t, "life.court_time=600")
	koi := p.living(p.Shore.MainPond)[:3]
	p.run(0, c.Rename{Koi: koi[0], Name: "  Hana 花 "})
	p.carry(koi[:2], p.streamAt())
	p.wantNotice("Released 2 koi")
	p.run(160, c.Release{Koi: koi[2:]})
	if got := len(p.residents()); got != 37 || c.Poses.Get(p.World, koi[0]) != nil || c.Poses.Get(p.World, koi[2]) != nil {
		t.Fatalf("%d koi are left, want 37 and the released ones gone", got)
	}
	for _, want := range []int{38, 40, 40} {
		p.run(2, c.Recall{})
		if len(p.residents()) != want {
			t.Errorf("%d koi, want %d", len(p.residents()), want)
		}
	}
	if name := c.Identities.Get(p.World, koi[0]).Name; name != "Hana 花" || !p.sameWater(p.at(koi[0]), p.Shore.MainPond) {
		t.Errorf("%q came back to %v", name, p.at(koi[0]))
	}
}

func TestWildKoiPassDownTheStreamUnlessCaught(t *testing.T) {
	p := settled(t, "life.court_time=600")
	p.run(40)
	wild := p.all(c.Has(c.Passers))
	if len(wild) < 2 {
		t.Fatalf("%d wild koi in 40 s", len(wild))
	}
	p.carry(wild[:1], p.Shore.MainPond)
	p.run(125)
	if !slices.Contains(p.living(p.Shore.MainPond), wild[0]) || c.Genes.Get(p.World, wild[1]) != nil {
		t.Error("want the caught koi to stay, and the other to swim out of the garden")
	}
}
