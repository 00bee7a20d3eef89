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
	kept       []c.ID // its best adults, the best first
	fresh      []c.ID // prize koi and their young, which are being crossed into the line
	crosses    map[c.ID]int
	reached    map[c.Ribbon]int // the generation in which it first won each
}

func newExhibitor(p *pond, deedS float32) *exhibitor {
	p.Settle()
	return &exhibitor{pond: p, deedS: deedS, crosses: map[c.ID]int{}, reached: map[c.Ribbon]int{}}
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
	return slices.Compact(cards)
}

// breed raises a generation: three broods of its best six, and one more of those or of fresh blood.
func (e *exhibitor) breed() {
	best := e.kept
	pairs := [][2]c.ID{{best[0], best[3]}, {best[1], best[4]}, {best[2], best[5]}, {best[6], best[7]}}
	outsider := c.Nobody
	if len(e.fresh) > 0 {
		outsider, e.fresh = e.fresh[0], e.fresh[1:]
		if !slices.Contains(best[:7], outsider) {
			pairs[3] = [2]c.ID{best[6], outsider}
		}
	}
	var parents []c.ID
	for _, pair := range pairs {
		e.Send(c.Place{Cards: pair[:], At: e.Shore.MainPond})
		e.wait(max(1, e.deedS))
		e.do(c.Mate{First: pair[0], Second: pair[1]})
		parents = append(parents, pair[:]...)
	}
	life := c.LifeTuning.Of(e.Tuning)
	e.wait(life.CourtTime + 1)
	e.net(parents)
	e.wait(life.HatchTime + life.AdultAge + 2)
	young := e.net(e.residents())
	e.generation++
	e.kept = e.rank(slices.Concat(best, young))[:8]
	if outsider != c.Nobody && e.crosses[outsider] < 2 {
		mark := e.face(outsider).Print
		ofOutsider := func(id c.ID) bool {
			parents := c.Parentages.Get(e.World, id)
			return parents != nil && (parents.First == mark || parents.Second == mark)
		}
		if at := slices.IndexFunc(young, ofOutsider); at >= 0 {
			e.crosses[young[at]] = e.crosses[outsider] + 1
			e.fresh = append(e.fresh, young[at])
		}
	}
}

// exhibit enters its best koi wherever that might do better than it has, and watches the judging.
func (e *exhibitor) exhibit() {
	for _, held := range c.LadderOf(e.World).Shows {
		best := e.circuit().At(held.Name).Best
		needed := held.Rivals.Low + (held.Rivals.High-held.Rivals.Low)/3
		if best > 0 {
			needed = held.Rivals.High - 2
		}
		if best >= c.FirstPlace {
			needed = held.Finalists.Low
		}
		if !e.circuit().Open(held) || best == c.BestInShow || e.points(e.kept[0]) < needed {
			continue
		}
		e.do(c.EnterShow{Show: held.Name, Card: e.kept[0]})
		e.wait(float32(e.circuit().At(held.Name).Entry.HeldS - e.Clock.Seconds))
		e.wait(4 * e.deedS) // it watches
		e.do(c.CollectRibbon{Show: held.Name})
		standing := e.circuit().At(held.Name)
		for award := best + 1; award <= standing.Best; award++ {
			e.reached[c.Ribbon{Show: held.Name, Award: award}] = e.generation
		}
		for _, gift := range standing.Gifts {
			if gift.Kind == c.KoiCard {
				e.fresh = append(e.fresh, c.Owned(e.World)[gift.Fingerprint()])
			}
		}
	}
}

// catchWild sends away the koi that a garden begins with, and keeps the best of some that the stream brings.
func (e *exhibitor) catchWild(count int) {
	e.do(c.Stow{Things: slices.Clone(e.residents()), To: c.Bin})
	for len(e.kept) < count {
		e.wait(2)
		e.kept = append(e.kept, e.net(e.all(c.Has(c.Poses), c.Has(c.Passers)))...)
	}
	e.kept = e.rank(e.kept)
}

// Lives and the calendar are sped up, which changes no koi's points.
func TestAGrandChampionTakesABotManyGenerationsFromWildStock(t *testing.T) {
	skipIfShort(t)
	const leastGenerations, patience = 25, 100
	grand := c.Ribbon{Show: show.National, Award: c.BestInShow}
	champions := uint64(0)
	for seed := uint64(1); seed <= *showSeeds; seed++ {
		e := newExhibitor(start(t, seed, 40, nil, "loop.tick_hz=10", "life.court_time=1", "life.hatch_time=3", "life.adult_age=1",
			"life.full_grown_age=3", "life.wild_every=2"), 0)
		e.do(c.ReloadShows{Ladder: heldOften()})
		e.catchWild(24)
		e.do(c.Tune{Key: "life.wild_every", Value: "3600"})
		var bests []int
		for e.reached[grand] == 0 && e.generation < patience {
			e.breed()
			e.exhibit()
			bests = append(bests, e.points(e.kept[0]))
		}
		var ribbons, titles []int
		for _, held := range show.Default().Shows {
			ribbons = append(ribbons, e.reached[c.Ribbon{Show: held.Name, Award: c.ThirdPlace}])
			titles = append(titles, e.reached[c.Ribbon{Show: held.Name, Award: c.BestInShow}])
		}
		t.Logf("seed %d: ribbons in generations %v, champions in %v, with a %s; points %v",
			seed, ribbons, titles, e.face(e.kept[0]).Looks.Name(), bests)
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
		e.kept = e.net(e.residents())
		first := e.points(e.kept[0])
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
