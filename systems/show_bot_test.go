package systems_test

import (
	"cmp"
	"flag"
	"slices"
	"testing"

	c "nishiki/components"
	"nishiki/internal/game/show"
)

var showSeeds = flag.Uint64("show-seeds", 1, "how many gardens the exhibitor plays")

// exhibitor breeds for the shows with the commands of a player. It goes by the points on its cards and by what the
// ladder says of each show, and never sees a gene.
type exhibitor struct {
	*pond
	deedS      float32 // what each click or drag takes
	generation int
	stock      []c.ID           // the parents of its next generation, the best first
	star       c.ID             // the best that it has had
	prizes     []c.ID           // koi that it has won, and not yet bred from
	reached    map[c.Ribbon]int // the generation in which it first won each
}

func newExhibitor(p *pond, deedS float32) *exhibitor {
	p.Settle()
	return &exhibitor{pond: p, deedS: deedS, reached: map[c.Ribbon]int{}}
}

func (e *exhibitor) wait(seconds float32) {
	for range 1 + int(seconds/e.TickS()) {
		e.Tick()
	}
}

func (e *exhibitor) do(command c.Command) {
	e.Send(command)
	e.wait(e.deedS)
}

func (e *exhibitor) face(id c.ID) *c.Face { return *c.Faces.Get(e.World, id) }

func (e *exhibitor) points(id c.ID) int { return int(e.face(id).Promise.Low) }

func (e *exhibitor) circuit() *c.Circuit { return c.Circuits.Get(e.World, c.Garden) }

// net makes cards of some koi, and returns the adults, the best first.
func (e *exhibitor) net(koi []c.ID) []c.ID {
	koi = slices.Clone(koi)
	e.do(c.Stow{Things: koi, To: c.Storage})
	return e.rank(slices.DeleteFunc(koi, func(id c.ID) bool { return c.Faces.Get(e.World, id) == nil || !e.face(id).Adult }))
}

func (e *exhibitor) rank(cards []c.ID) []c.ID {
	slices.SortFunc(cards, func(a, b c.ID) int { return cmp.Or(cmp.Compare(e.points(b), e.points(a)), cmp.Compare(b, a)) })
	return cards
}

// pairUp pairs its stock from the best down, never two of one brood while there is another. A prize koi takes the place
// of the poorest, and gets the best for a mate.
func (e *exhibitor) pairUp() (pairs [][2]c.ID) {
	rest := slices.Clone(e.stock)
	if len(e.prizes) > 0 {
		pairs = append(pairs, [2]c.ID{rest[0], e.prizes[0]})
		rest, e.prizes = rest[1:len(rest)-1], e.prizes[1:]
	}
	for len(rest) > 1 {
		mate := 1 + max(slices.IndexFunc(rest[1:], func(id c.ID) bool { return e.family(id) != e.family(rest[0]) }), 0)
		pairs = append(pairs, [2]c.ID{rest[0], rest[mate]})
		rest = slices.Delete(rest, mate, mate+1)[1:]
	}
	return pairs
}

func (e *exhibitor) family(id c.ID) c.Parentage {
	if parents := c.Parentages.Get(e.World, id); parents != nil {
		return *parents
	}
	return c.Parentage{}
}

// breed raises a generation of four broods, and keeps the best two of each. To keep only the best of all would lose
// rare alleles, and leave the line stuck.
func (e *exhibitor) breed() {
	var parents []c.ID
	for _, pair := range e.pairUp() {
		e.Send(c.Place{Cards: pair[:], At: e.Shore.MainPond})
		e.wait(max(1, e.deedS))
		e.do(c.Mate{First: pair[0], Second: pair[1]})
		parents = append(parents, pair[:]...)
	}
	life := c.LifeTuning.Of(e.Tuning)
	e.wait(life.CourtTime + 1)
	e.net(parents)
	e.wait(life.HatchTime + life.AdultAge + 2)
	kept := map[c.Parentage]int{}
	var stock []c.ID
	for _, id := range e.net(e.residents()) {
		kept[e.family(id)]++
		if kept[e.family(id)] <= 2 {
			stock = append(stock, id)
		}
	}
	e.keep(stock)
	e.generation++
}

// keep takes the best of some ranked koi as its breeding stock.
func (e *exhibitor) keep(ranked []c.ID) {
	e.stock = ranked[:min(len(ranked), 8)]
	if e.star == c.Nobody || e.points(ranked[0]) >= e.points(e.star) {
		e.star = ranked[0]
	}
}

// exhibit enters its best koi wherever that might do better than it has, and watches the judging.
func (e *exhibitor) exhibit() {
	for _, held := range c.LadderOf(e.World).Shows {
		best := e.circuit().At(held.Name).Best
		needed := held.Rivals.Low + (held.Rivals.High-held.Rivals.Low)/3
		if best > 0 {
			needed = held.Rivals.High - 1
		}
		if best >= c.FirstPlace {
			needed = held.Finalists.High - 2
		}
		if !e.circuit().Open(held) || best == c.BestInShow || e.points(e.star) < needed {
			continue
		}
		e.do(c.EnterShow{Show: held.Name, Card: e.star})
		e.wait(float32(e.circuit().At(held.Name).Entry.HeldS - e.Clock.Seconds))
		e.wait(4 * e.deedS) // it watches
		e.do(c.CollectRibbon{Show: held.Name})
		standing := e.circuit().At(held.Name)
		for award := best + 1; award <= standing.Best; award++ {
			e.reached[c.Ribbon{Show: held.Name, Award: award}] = e.generation
		}
		for _, gift := range standing.Gifts {
			if gift.Kind == c.KoiCard {
				e.prizes = append(e.prizes, c.Owned(e.World)[gift.Fingerprint()])
			}
		}
	}
}

// catchWild sends away the koi that a garden begins with, and keeps the best of some that the stream brings.
func (e *exhibitor) catchWild(count int) {
	e.do(c.Stow{Things: slices.Clone(e.residents()), To: c.Bin})
	var wild []c.ID
	for len(wild) < count {
		e.wait(2)
		wild = append(wild, e.net(e.all(c.Has(c.Poses), c.Has(c.Passers)))...)
	}
	e.keep(e.rank(wild))
}

// Lives and the calendar are sped up, which changes no koi's points.
func TestAGrandChampionTakesABotManyGenerationsFromWildStock(t *testing.T) {
	skipIfShort(t)
	const leastGenerations, patience = 25, 120
	grand := c.Ribbon{Show: show.National, Award: c.BestInShow}
	champions := uint64(0)
	for seed := uint64(1); seed <= *showSeeds; seed++ {
		e := newExhibitor(start(t, seed, 40, nil, "loop.tick_hz=10", "life.court_time=1", "life.hatch_time=3", "life.adult_age=1",
			"life.full_grown_age=3", "life.wild_every=2"), 0)
		e.do(c.ReloadShows{Ladder: heldOften()})
		e.catchWild(24)
		e.do(c.Tune{Key: "life.wild_every", Value: "3600"})
		for e.reached[grand] == 0 && e.generation < patience {
			e.breed()
			e.exhibit()
		}
		var ribbons, titles []int
		for _, held := range show.Default().Shows {
			ribbons = append(ribbons, e.reached[c.Ribbon{Show: held.Name, Award: c.ThirdPlace}])
			titles = append(titles, e.reached[c.Ribbon{Show: held.Name, Award: c.BestInShow}])
		}
		t.Logf("seed %d: ribbons in generations %v, champions in %v, with a %s of %d points",
			seed, ribbons, titles, e.face(e.star).Looks.Name(), e.points(e.star))
		if e.reached[grand] > 0 {
			champions++
		}
		if e.generation < leastGenerations {
			t.Errorf("seed %d took only %d generations", seed, e.generation)
		}
	}
	if 10*champions < 9**showSeeds {
		t.Errorf("%d of %d seeds bred a Grand Champion in %d generations", champions, *showSeeds, patience)
	}
}

// heldOften is the game's ladder with a sitting every half minute.
func heldOften() *show.Ladder {
	ladder := *show.Default()
	ladder.Shows = slices.Clone(ladder.Shows)
	for n, held := range ladder.Shows {
		often := *held
		often.EveryS = 30
		ladder.Shows[n] = &often
	}
	return &ladder
}

// The bot takes 12 s for a drag or a click. The slower tick changes no duration.
func TestABotWinsAVillageRibbonWithinAnHour(t *testing.T) {
	skipIfShort(t)
	const hourS = 3600
	for seed := uint64(1); seed <= *showSeeds; seed++ {
		e := newExhibitor(start(t, seed, 40, nil, "loop.tick_hz=10"), 12)
		e.keep(e.net(e.residents()))
		first := e.points(e.star)
		e.exhibit()
		for e.circuit().At("village").Best == 0 && e.Clock.Seconds < hourS {
			e.breed()
			e.exhibit()
		}
		won := e.circuit().At("village").Best
		t.Logf("seed %d: %s after %.1f minutes and %d generations, from a best of %d", seed, won, e.Clock.Seconds/60, e.generation, first)
		if won == 0 || e.Clock.Seconds > hourS {
			t.Errorf("seed %d has no ribbon after an hour", seed)
		}
	}
}
