package systems_test

import (
	"cmp"
	"flag"
	"math/rand/v2"
	"slices"
	"testing"

	c "nishiki/components"
	"nishiki/internal/game/show"
	"nishiki/procgen/appraisal"
	"nishiki/procgen/genome"
	"nishiki/procgen/variety"
)

var (
	showSeeds     = flag.Uint64("show-seeds", 1, "how many gardens the exhibitor plays")
	firstShowSeed = flag.Uint64("show-from", 1, "the seed of the exhibitor's first garden")
	showVariety   = flag.String("show-variety", "Kohaku", `what the exhibitor breeds for the National show, or "" for points alone`)
)

// exhibitor breeds for the shows with the commands of a player. It goes by the points on its cards and by what the
// ladder says of each show, and sees only the genes that the inspector names.
type exhibitor struct {
	*pond
	deedS      float32 // what each click or drag takes
	generation int
	stock      []c.ID           // the parents of its next generation, the best first
	star       c.ID             // the best that it has had
	prizes     []c.ID           // koi that it has won, and not yet bred from
	reached    map[c.Ribbon]int // the generation in which it first won each

	goal  string     // the variety that it breeds and shows; empty for any
	model genome.Koi // a koi of that variety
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

func (e *exhibitor) specialize(t *testing.T, goal string) {
	if goal == "" {
		return
	}
	model, err := variety.Specimen(goal, rand.New(rand.NewPCG(1, 1)))
	if err != nil {
		t.Fatal(err)
	}
	e.goal, e.model = variety.Of(model).Variety, model
}

func (e *exhibitor) isOfGoal(id c.ID) bool { return e.goal == "" || e.face(id).Looks.Variety == e.goal }

// worth is what a koi is worth as a parent, in half points. A breeder of one variety counts pattern by half, as much
// of it is luck, and takes some off for each way in which the koi is not of that variety.
func (e *exhibitor) worth(id c.ID) int {
	const otherVariety, noCopy, hiddenCopy = 8, 24, 8
	worth := 2 * e.points(id)
	if e.goal != "" {
		worth -= int(e.face(id).Score.Parts[appraisal.Pattern])
	}
	if e.isOfGoal(id) {
		return worth
	}
	genes := &e.face(id).Genes
	for gene := range genome.GeneCount {
		switch want := e.model.Shown(gene); {
		case gene == genome.Accent || genes.Shown(gene) == want: // no variety shows its accent
		case genes.Sets[0].Alleles[gene] == want || genes.Sets[1].Alleles[gene] == want:
			worth -= hiddenCopy
		default:
			worth -= noCopy
		}
	}
	return worth - otherVariety
}

// total is what a koi would have at a show.
func (e *exhibitor) total(id c.ID, held *show.Show) int {
	return e.points(id) + c.LadderOf(e.World).AllowanceAt(held, &e.face(id).Looks)
}

func (e *exhibitor) circuit() *c.Circuit { return c.Circuits.Get(e.World, c.Garden) }

// net makes cards of some koi, and returns the adults, the best first.
func (e *exhibitor) net(koi []c.ID) []c.ID {
	koi = slices.Clone(koi)
	e.do(c.Stow{Things: koi, To: c.Storage})
	return e.rank(slices.DeleteFunc(koi, func(id c.ID) bool { return c.Faces.Get(e.World, id) == nil || !e.face(id).Adult }))
}

func (e *exhibitor) rank(cards []c.ID) []c.ID {
	slices.SortFunc(cards, func(a, b c.ID) int { return cmp.Or(cmp.Compare(e.worth(b), e.worth(a)), cmp.Compare(b, a)) })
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
		e.admire(id)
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
	e.admire(ranked[0])
}

// admire makes a koi its star, if it has never had a better.
func (e *exhibitor) admire(id c.ID) {
	if e.isOfGoal(id) && (e.star == c.Nobody || e.points(id) >= e.points(e.star)) {
		e.star = id
	}
}

// exhibit enters its best koi wherever that might do better than it has, and watches the judging.
func (e *exhibitor) exhibit() {
	if e.star == c.Nobody {
		return
	}
	for _, held := range c.LadderOf(e.World).Shows {
		best := e.circuit().At(held.Name).Best
		needed := held.Rivals.Low + (held.Rivals.High-held.Rivals.Low)/3
		if best > 0 {
			needed = held.Rivals.High - 1
		}
		if best >= c.FirstPlace {
			needed = held.Finalists.High
		}
		if !e.circuit().Open(held) || best == c.BestInShow || e.total(e.star, held) < needed {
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
	for seed := *firstShowSeed; seed < *firstShowSeed+*showSeeds; seed++ {
		e := newExhibitor(start(t, seed, 40, nil, "loop.tick_hz=10", "life.court_time=1", "life.hatch_time=3", "life.adult_age=1",
			"life.full_grown_age=3", "life.wild_every=2"), 0)
		e.do(c.ReloadShows{Ladder: heldOften()})
		e.specialize(t, *showVariety)
		e.catchWild(24)
		e.do(c.Tune{Key: "life.wild_every", Value: "3600"})
		for e.reached[grand] == 0 && e.generation < patience {
			e.breed()
			e.exhibit()
		}
		if e.star == c.Nobody {
			t.Logf("seed %d bred no %s", seed, e.goal)
			continue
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
	for seed := *firstShowSeed; seed < *firstShowSeed+*showSeeds; seed++ {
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
