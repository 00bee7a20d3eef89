package systems_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	c "nishiki/components"
	"nishiki/procgen/item"
)

func TestBroodsNeverOverfillAPond(t *testing.T) {
	skipIfShort(t)
	for seed := range uint64(4) {
		p := start(t, seed, 40, nil, "life.court_time=1", "life.hatch_time=1", "life.rest_time=1")
		p.Settle()
		pair := slices.Clone(p.living(p.Shore.BreedingPond))
		p.run(20)
		p.run(4, c.Mate{First: pair[0], Second: pair[1]})
		pond, _ := p.Shore.PondAt(p.Shore.BreedingPond)
		if count := c.Censuses.Get(p.World, c.Garden).Ponds[pond]; count.Koi != count.Capacity {
			t.Errorf("seed %d: %d of %d koi", seed, count.Koi, count.Capacity)
		}
	}
}

func TestAPairLeftAloneWaitsForRoomForAWholeBrood(t *testing.T) {
	p := settled(t, "life.court_time=1", "life.hatch_time=1", "life.rest_time=1", "life.fewest_fry=12", "life.most_fry=12")
	pair := slices.Clone(p.living(p.Shore.BreedingPond))
	pond, _ := p.Shore.PondAt(p.Shore.BreedingPond)
	p.run(10)
	count := c.Censuses.Get(p.World, c.Garden).Ponds[pond]
	if count.Koi != 14 || count.Full() {
		t.Fatalf("left alone, there are %d of %d koi, want the pair and one brood", count.Koi, count.Capacity)
	}
	p.run(4, c.Mate{First: pair[0], Second: pair[1]})
	if count = c.Censuses.Get(p.World, c.Garden).Ponds[pond]; !count.Full() {
		t.Errorf("paired by the player, there are %d of %d koi", count.Koi, count.Capacity)
	}
}

func TestEggsStayOutOfAPondThatIsTooSmallForThem(t *testing.T) {
	p := settled(t, "life.court_time=600")
	p.run(0, p.post(someEggs(1, 60)))
	eggs := slices.Clone(p.all(c.Has(c.Cards)))
	p.run(0, c.Place{Cards: eggs, At: p.Shore.BreedingPond})
	p.wantNotice("room for 60 fry")
	if c.Cards.Get(p.World, eggs[0]) == nil {
		t.Error("they were put in")
	}
}

// The place is where the two ponds come closest, so that the nearest water is often the other pond's.
func TestKoiThatLoseTheirPlaceStayInTheirOwnPond(t *testing.T) {
	skipIfShort(t)
	rng := rand.New(rand.NewPCG(1, 2))
	for try := range 16 {
		p := settled(t, "life.court_time=600")
		p.run(0, c.Pause{On: true})
		main, at := p.Shore.MainPond, p.Shore.MainPond
		for step := p.Shore.BreedingPond.Sub(main).Normalize().Mul(0.1); p.Shore.Distance(at.Add(step)) > 0.5; {
			at = at.Add(step)
		}
		koi := slices.Clone(p.living(main))
		p.run(2, c.PickUp{Koi: koi, At: at}, c.Drop{At: at})
		p.run(0, c.PickUp{Koi: koi[:4], At: at})
		at = at.Add(mgl32.Vec2{-rng.Float32(), rng.Float32() - 0.5})
		if try%2 == 0 {
			p.run(0, p.post(c.Thing{Kind: c.ItemCard, Item: item.Item{Kind: item.Rock, Seed: rng.Uint32(), Size: 2}}))
			p.Send(c.Place{Cards: p.all(c.Has(c.Cards)), At: at})
		} else {
			p.Send(c.Reshape{From: at, To: at, RadiusM: 2.5, Fill: true})
		}
		p.run(0.5)
		p.run(3, c.PutBack{})
		if got := p.living(p.Shore.BreedingPond); len(got) != 2 {
			t.Errorf("try %d: the other pond has %d koi", try, len(got))
		}
	}
}
