package systems_test

import (
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	c "nishiki/components"
)

func TestTheFirstBroodComesUnaskedAndGrowsUp(t *testing.T) {
	p := settled(t, "life.rest_time=3600")
	parents := p.living(p.Shore.BreedingPond)
	p.run(15)
	if len(p.all(c.Has(c.Clutches))) != 1 {
		t.Fatal("no eggs within 15 s")
	}
	p.run(20)
	p.wantNotice("hatched")
	fry := p.living(p.Shore.BreedingPond)[2:]
	if len(fry) < 8 || len(fry) > 20 {
		t.Fatalf("%d fry", len(fry))
	}
	if got, want := c.Identities.Get(p.World, fry[0]).Pedigree.Parents[0].Name, c.Identities.Get(p.World, parents[0]).Name; got != want {
		t.Errorf("a parent is called %q, want %q", got, want)
	}
	p.run(0, c.Mate{First: parents[0], Second: fry[0]})
	p.wantNotice("too young")
	p.run(180)
	adultM := c.Poses.Get(p.World, fry[0]).LengthM
	if !c.Lives.Get(p.World, fry[0]).Adult || adultM < 0.6 || adultM > 0.75 {
		t.Errorf("after three minutes it is %.2f m long", adultM)
	}
	p.run(30)
	if c.Poses.Get(p.World, fry[0]).LengthM <= adultM {
		t.Error("it has stopped growing")
	}
}

func TestFryNeverBlockTheirParentsUntilThePondIsFull(t *testing.T) {
	p := settled(t, "life.rest_time=1", "life.court_time=1", "life.hatch_time=1", "life.most_fry=8")
	pair := slices.Clone(p.living(p.Shore.BreedingPond))
	p.run(30)
	if koi := p.living(p.Shore.BreedingPond); len(koi) < 18 {
		t.Fatalf("left alone, the pair and its fry are %d koi", len(koi))
	}
	p.run(4, c.Mate{First: pair[0], Second: pair[1]}) // only the player fills the last places
	koi := p.living(p.Shore.BreedingPond)
	pond, _ := p.Shore.PondAt(p.Shore.BreedingPond)
	if count := c.Censuses.Get(p.World, c.Garden).Ponds[pond]; len(koi) < 18 || !count.Full() || len(koi) >= count.Capacity+8 {
		t.Fatalf("%d koi, and the census says %+v", len(koi), count)
	}
	p.run(3, c.Mate{First: koi[0], Second: koi[1]})
	p.wantNotice("full")
	if len(p.living(p.Shore.BreedingPond)) != len(koi) {
		t.Error("koi spawned in a full pond")
	}
}

func TestPairedKoiSpawnInACrowdAndKnowTheirGrandparents(t *testing.T) {
	p := settled(t)
	first := p.living(p.Shore.MainPond)[0]
	second := p.living(p.Shore.BreedingPond)[0]
	p.run(15, c.Mate{First: first, Second: second})
	eggs := p.all(c.Has(c.Clutches))
	if len(eggs) != 1 || !p.sameWater(c.Placements.Get(p.World, eggs[0]).At, p.Shore.MainPond) {
		t.Fatalf("%d clutches, want one in the first koi's pond", len(eggs))
	}
	got := c.Clutches.Get(p.World, eggs[0]).Pedigree.Grandparents
	want := c.Identities.Get(p.World, first).Pedigree.Parents[0]
	if !slices.Contains(got[:], want) || !want.Known {
		t.Errorf("the grandparents are %+v, want %+v among them", got, want)
	}
}

func TestNothingSpawnsInTheStream(t *testing.T) {
	p := settled(t, "life.wild_every=2", "life.court_time=1")
	p.run(6)
	wild := p.all(c.Has(c.Passers))
	p.run(0, c.Mate{First: wild[0], Second: wild[1]})
	p.wantNotice("stream")
	if c.Courtships.Get(p.World, wild[0]) != nil {
		t.Error("they court")
	}
}

func (p *pond) countNear(at mgl32.Vec2, reachM float32) (n int) {
	for _, id := range p.residents() {
		if p.at(id).Sub(at).Len() < reachM {
			n++
		}
	}
	return n
}

func TestFoodGathersKoiAndATapScattersThem(t *testing.T) {
	const gardens = 4 // how many are near at one moment is partly luck
	var p *pond
	var at mgl32.Vec2
	gathered := 0
	for seed := range uint64(gardens) {
		p = start(t, seed, 40, nil)
		p.Settle()
		at = p.Shore.MainPond
		before := p.countNear(at, 1.2)
		for range 6 {
			p.run(1.5, c.Feed{At: at})
		}
		gathered += p.countNear(at, 1.2) - before
		if left := len(p.all(c.Has(c.Pellets))); left > 40 {
			t.Errorf("seed %d: %d of 54 pellets are left", seed, left)
		}
	}
	if gathered < 5*gardens {
		t.Errorf("%d more koi came near in %d gardens", gathered, gardens)
	}
	p.run(15)
	if len(p.all(c.Has(c.Pellets))) > 3 {
		t.Errorf("%d pellets are uneaten", len(p.all(c.Has(c.Pellets))))
	}
	koi := p.living(at)[0]
	p.run(0.3, c.Startle{At: p.at(koi)})
	if c.Swims.Get(p.World, koi).SpeedMps < 0.6 {
		t.Errorf("a startled koi swims at %.2f m/s", c.Swims.Get(p.World, koi).SpeedMps)
	}
}
