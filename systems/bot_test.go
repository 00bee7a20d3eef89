package systems_test

import (
	"cmp"
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	c "nishiki/components"
	"nishiki/internal/game/challenge"
	"nishiki/procgen/koicode"
	"nishiki/procgen/variety"
)

var botSeeds = flag.Uint64("bot-seeds", 1, "how many gardens the bot plays")

// bot plays the book with the commands of a player. It sees the faces of its cards and the pictures in the book,
// and never a gene.
type bot struct {
	*pond
	rng     *rand.Rand
	deedS   float32 // what each click or drag takes
	atOnce  int     // pairs
	stock   []*beast
	known   map[c.ID]bool
	broods  int
	cardsAt *c.Query
}

// beast is a koi that the bot has made a card of.
type beast struct {
	id    c.ID
	face  *c.Face
	hunch hunch
	tried int // pairings for the present goal

	descent []ancestry
}

func newBot(p *pond, seed uint64, deedS float32, atOnce int) *bot {
	p.Settle()
	// Nobody watches, so nothing need be made for pictures.
	for _, system := range []string{"snapshot", "koi bodies", "koi patterns", "plants", "items"} {
		p.Send(c.Switch{System: system, Off: true})
	}
	return &bot{
		pond:    p,
		rng:     rand.New(rand.NewPCG(seed, 9)),
		deedS:   deedS,
		atOnce:  atOnce,
		known:   map[c.ID]bool{},
		cardsAt: p.World.Query(c.Has(c.Cards)),
	}
}

func (b *bot) wait(seconds float32) {
	for range 1 + int(seconds/b.TickS()) {
		b.Tick()
	}
}

func (b *bot) do(command c.Command) {
	b.Send(command)
	b.wait(b.deedS)
}

func (b *bot) progress() *c.Progress { return c.Progresses.Get(b.World, c.Garden) }

// net makes cards of some koi, and looks at every card that is new. Some may be the young of the pairs.
func (b *bot) net(koi []c.ID, pairs [][2]*beast) {
	b.do(c.Stow{Things: koi, To: c.Storage})
	for _, id := range b.cardsAt.Refresh() {
		if face := *c.Faces.Get(b.World, id); !b.known[id] && face.Kind == c.KoiCard {
			b.known[id] = true
			b.stock = append(b.stock, newBeast(id, face, pairs))
		}
	}
	for _, one := range b.stock {
		if face := c.Faces.Get(b.World, one.id); face != nil {
			one.face = *face
		}
	}
}

func newBeast(id c.ID, face *c.Face, pairs [][2]*beast) *beast {
	a, b := face.Pedigree.Parents[0].Name, face.Pedigree.Parents[1].Name
	for _, pair := range pairs {
		if x, y := pair[0].face.Name, pair[1].face.Name; x == a && y == b || x == b && y == a {
			return &beast{id: id, face: face, hunch: guess(&face.Looks, [2]*hunch{&pair[0].hunch, &pair[1].hunch}), descent: descentOf(pair)}
		}
	}
	return &beast{id: id, face: face, hunch: guess(&face.Looks, strangers(face)), descent: []ancestry{{id, 1}}}
}

func strangers(face *c.Face) [2]*hunch {
	if family := face.Pedigree.Parents; family[0].Known {
		return [2]*hunch{likeA(family[0].Variety), likeA(family[1].Variety)}
	}
	return [2]*hunch{wildHunch(), wildHunch()}
}

// present shows the book every card that fits, and returns the first challenge that is still open.
func (b *bot) present(among []*challenge.Challenge) *challenge.Challenge {
	for {
		open := slices.DeleteFunc(slices.Clone(among), func(asked *challenge.Challenge) bool { return !b.progress().Open(asked) })
		before := len(b.progress().Feats)
		for _, asked := range open {
			if at := slices.IndexFunc(b.stock, func(one *beast) bool { return asked.Fits(one.face.Entrant()) && b.holds(one) }); at >= 0 {
				b.do(c.Present{Challenge: asked.Name, Card: b.stock[at].id})
			}
		}
		if len(b.progress().Feats) == before {
			return append(open, nil)[0]
		}
	}
}

func (b *bot) holds(one *beast) bool { return c.Cards.Get(b.World, one.id) != nil }

// goal is a challenge as the bot understands it.
type goal struct {
	*challenge.Challenge
	picture variety.Phenotype
	wants   sight
}

func newGoal(asked *challenge.Challenge) goal {
	picture := variety.Of(asked.Example())
	return goal{asked, picture, see(&picture).needed(asked)}
}

// promise is how good a parent a koi seems. One that has been tried gives way to others.
func (g *goal) promise(one *beast) float64 { return g.merit(one) - 0.5*float64(one.tried) }

// merit judges a koi by its likely genes, and by how near its own numbers are.
func (g *goal) merit(one *beast) (score float64) {
	for gene, want := range g.wants {
		if want != unseen {
			score += 0.3 * math.Log(0.01+one.hunch.trust(gene, want))
		}
	}
	for _, need := range g.Needs {
		gap := math.Max(0, float64(need.Miss(one.face.Entrant()))-0.2)
		switch {
		case need.Kind.Judged():
			score -= 40 * gap
		case need.Kind >= challenge.RedAtLeast && need.Kind <= challenge.Steps && !g.comparable(&one.face.Looks):
			score -= 14 * 0.3
		case need.Kind >= challenge.RedAtLeast && need.Kind <= challenge.LengthAtLeast && need.Kind != challenge.Rarity:
			score -= 14 * gap
		}
	}
	return score
}

// comparable reports whether a koi has the markings of the picture. A Kohaku's lack of black says nothing of the bands
// that its young would have.
func (g *goal) comparable(looks *variety.Phenotype) bool {
	return looks.Sumi == g.picture.Sumi && looks.Patches == g.picture.Patches && looks.Spotted == g.picture.Spotted
}

// allows reports whether the young of a pair would have the family that is asked for.
func (g *goal) allows(a, b *beast) bool {
	parent := func(f *c.Face) koicode.Parent { return koicode.Parent{Variety: f.Looks.Name(), Pedigree: *f.Pedigree} }
	child := challenge.Koi{Pedigree: new(koicode.PedigreeOf(parent(a.face), parent(b.face)))}
	return !slices.ContainsFunc(g.Needs, func(need challenge.Need) bool { return need.Kind.Lineal() && !need.Met(child) })
}

// choose finds the most promising pairs: those that have between them every gene that is wanted.
func (b *bot) choose(g goal, adults []*beast) (pairs [][2]*beast) {
	scores := map[*beast]float64{}
	for _, one := range adults {
		scores[one] = g.promise(one) + 0.1*b.rng.Float64()
	}
	slices.SortStableFunc(adults, func(x, y *beast) int { return cmp.Compare(scores[y], scores[x]) })
	// The best in all, the best of each variety, and the best three that show or may carry each gene.
	var short []*beast
	varieties, carriers := map[string]int{}, map[int]int{}
	for n, one := range adults {
		varieties[one.face.Looks.Variety]++
		keep := n < 12 ||
			varieties[one.face.Looks.Variety] <= 2 &&
				slices.ContainsFunc(g.Needs, func(n challenge.Need) bool { return n.Kind == challenge.Parents || n.Kind == challenge.NoParent })
		for gene, want := range g.wants {
			if want != unseen && one.hunch[gene][want] > 0.4 && carriers[gene] < 3 {
				keep, carriers[gene] = true, carriers[gene]+1
			}
		}
		if keep {
			short = append(short, one)
		}
	}
	for range b.atOnce {
		best, bestScore := [2]*beast{}, math.Inf(-1)
		for n, x := range short {
			for _, y := range short[:n] {
				score := (scores[x] + scores[y]) / 4
				for gene, want := range g.wants {
					if want != unseen {
						score += math.Log(0.0001 + (x.hunch.trust(gene, want)+y.hunch.trust(gene, want))/2)
					}
				}
				if score > bestScore && g.allows(x, y) {
					best, bestScore = [2]*beast{x, y}, score
				}
			}
		}
		if best[0] != nil {
			pairs, short = append(pairs, best), slices.DeleteFunc(short, func(one *beast) bool { return one == best[0] || one == best[1] })
		}
	}
	return pairs
}

// breed pairs koi in the main pond, waits for the fry, and makes cards of all. It returns the fry.
func (b *bot) breed(pairs [][2]*beast) []*beast {
	life := c.LifeTuning.Of(b.Tuning)
	for _, pair := range pairs {
		b.Send(c.Place{Cards: []c.ID{pair[0].id, pair[1].id}, At: b.Shore.MainPond})
		b.wait(max(1, b.deedS))
		b.do(c.Mate{First: pair[0].id, Second: pair[1].id})
		pair[0].tried, pair[1].tried, b.broods = pair[0].tried+1, pair[1].tried+1, b.broods+1
	}
	b.wait(life.CourtTime + life.HatchTime + life.AdultAge/6) // until their patterns can be read
	before := len(b.stock)
	b.net(b.all(c.Has(c.Poses)), pairs)
	return b.stock[before:]
}

// rear puts fry back in the water until they are some seconds older.
func (b *bot) rear(fry []*beast, seconds float32) {
	var ids []c.ID
	for _, one := range fry {
		ids = append(ids, one.id)
	}
	b.do(c.Place{Cards: ids, At: b.Shore.MainPond})
	b.wait(seconds)
	b.net(b.all(c.Has(c.Poses)), nil)
}

// play completes some challenges, or fails.
func (b *bot) play(all []*challenge.Challenge) {
	b.net(b.all(c.Has(c.Poses)), nil)
	for asked := b.present(all); asked != nil; asked = b.present(all) {
		b.pursue(asked, func() bool {
			b.present(all)
			return !b.progress().Open(asked)
		})
	}
	for _, asked := range all {
		if b.progress().Feat(asked.Name) == nil {
			b.t.Errorf("%s never opened", asked.Name)
		}
	}
}

// meet completes the open request of some effort, or fails.
func (b *bot) meet(effort challenge.Effort) {
	board := func() *c.RequestBoard { return c.RequestBoards.Get(b.World, c.Garden) }
	request := board().Open[effort]
	asked := challenge.Default().Ask(request)
	asked.Name = fmt.Sprint(request.Patron, " ", request.Variety, " ", request.Bar)
	b.pursue(asked, func() bool {
		if at := slices.IndexFunc(b.stock, func(one *beast) bool { return asked.Fits(board().Entrant(one.face)) && b.holds(one) }); at >= 0 {
			b.do(c.MeetRequest{Number: request.Number, Card: b.stock[at].id})
		}
		return board().Last == request
	})
}

func adultsOf(stock []*beast) []*beast {
	return slices.DeleteFunc(slices.Clone(stock), func(one *beast) bool { return !one.face.Adult })
}

// pursue breeds for a challenge until try, which shows the cards that fit, reports success.
func (b *bot) pursue(asked *challenge.Challenge, try func() bool) {
	const patience = 80 // generations
	life := c.LifeTuning.Of(b.Tuning)
	g, began := newGoal(asked), b.broods
	for _, one := range b.stock {
		one.tried = 0
	}
	growS := life.AdultAge
	if slices.ContainsFunc(g.Needs, func(n challenge.Need) bool { return n.Kind == challenge.LengthAtLeast }) {
		growS = life.FullGrownAge
	}
	family := line{best: math.Inf(-1)}
	for generation := 0; !try(); generation++ {
		if generation == patience {
			b.t.Fatalf("%s is not complete after %d generations", asked.Name, patience)
		}
		fry := b.breed(b.nextPairs(g, &family))
		if try() {
			break
		}
		fry = slices.DeleteFunc(slices.Clone(b.stock[max(0, len(b.stock)-len(fry)-60):]), func(one *beast) bool { return one.face.Adult })
		b.rear(fry, growS)
	}
	b.t.Logf("%-28s %3d broods, at %.0f s", asked.Name, b.broods-began, b.Clock.Seconds)
}

// line is the family in which the bot is choosing.
type line struct {
	from    int // its first koi in the stock
	best    float64
	stalled int // generations since its best was bettered
}

// nextPairs chooses within a line while that improves. A small family soon runs out of genes, and then the bot outcrosses,
// as the book advises. It goes on with the young of the outcross alone, which at first are worse than the old line.
func (b *bot) nextPairs(g goal, family *line) [][2]*beast {
	const mostStalled = 5
	adults := adultsOf(b.stock[family.from:])
	family.stalled++
	for _, one := range adults {
		if merit := g.merit(one); merit > family.best+0.1 {
			family.best, family.stalled = merit, 0
		}
	}
	if pairs := b.choose(g, adults); pairs != nil && family.stalled < mostStalled {
		return pairs
	}
	if !slices.ContainsFunc(adults, g.resembles) { // what is missing is a hidden gene, which an outcross would only thin out
		*family = line{best: math.Inf(-1)}
		return b.choose(g, adultsOf(b.stock))
	}
	*family = line{from: len(b.stock), best: math.Inf(-1)}
	return b.outcross(g)
}

// resembles reports whether a koi shows every gene that is wanted. None does if certain parents are asked for.
func (g *goal) resembles(one *beast) bool {
	for gene, shown := range see(&one.face.Looks) {
		if g.wants[gene] != unseen && g.wants[gene] != shown {
			return false
		}
	}
	return !slices.ContainsFunc(g.Needs, func(n challenge.Need) bool { return n.Kind == challenge.Parents })
}

// outcross pairs each of the best koi with the best that is of another family, and has not been tried.
func (b *bot) outcross(g goal) (pairs [][2]*beast) {
	adults, merits := adultsOf(b.stock), map[*beast]float64{}
	for _, one := range adults {
		merits[one] = g.merit(one)
	}
	slices.SortStableFunc(adults, func(x, y *beast) int { return cmp.Compare(merits[y], merits[x]) })
	taken := slices.Clone(adults[:b.atOnce])
	for _, one := range adults[:b.atOnce] {
		at := slices.IndexFunc(adults, func(other *beast) bool {
			return other.tried == 0 && !slices.Contains(taken, other) && one.kinship(other) < 0.3
		})
		if at >= 0 {
			pairs, taken = append(pairs, [2]*beast{one, adults[at]}), append(taken, adults[at])
		}
	}
	return pairs
}

// kinship is the share of their descent that two koi have in common, by the bot's own records of its pairings.
func (one *beast) kinship(other *beast) (shared float64) {
	for _, part := range one.descent {
		if at := slices.IndexFunc(other.descent, func(p ancestry) bool { return p.founder == part.founder }); at >= 0 {
			shared += min(part.share, other.descent[at].share)
		}
	}
	return shared
}

// ancestry is how much of a koi comes from one that the bot did not breed.
type ancestry struct {
	founder c.ID
	share   float64
}

func descentOf(parents [2]*beast) (descent []ancestry) {
	for _, part := range slices.Concat(parents[0].descent, parents[1].descent) {
		if at := slices.IndexFunc(descent, func(p ancestry) bool { return p.founder == part.founder }); at >= 0 {
			descent[at].share += part.share / 2
		} else {
			descent = append(descent, ancestry{part.founder, part.share / 2})
		}
	}
	return descent
}

func TestABotCompletesTheWholeBookBySight(t *testing.T) {
	skipIfShort(t)
	for seed := range *botSeeds {
		t.Run(fmt.Sprint("seed ", seed+1), func(t *testing.T) {
			b := newBot(start(t, seed+1, 40, nil, "loop.tick_hz=10", "life.court_time=1", "life.hatch_time=1", "life.adult_age=1",
				"life.full_grown_age=3", "life.wild_every=1"), seed, 0, 3)
			b.play(slices.DeleteFunc(challenge.Default().All(), (*challenge.Challenge).ForPlant))
			t.Logf("seed %d: %d broods and %d cards for the book", seed+1, b.broods, len(b.stock))
			// The first three have waited since early in the book. Those that follow are for a master.
			for n := range 2 * challenge.EffortCount {
				b.meet(n % challenge.EffortCount)
			}
			const forShowsM = 1.6
			land, wonM := b.Shore.Map, b.progress().LandM
			if land.Plot(wonM+forShowsM).Half.Sub(land.Tended()).Len() > 0.2 || land.Plot(wonM+forShowsM/2).Half == land.Tended() {
				t.Errorf("the whole book gives %v of %v", land.Plot(wonM).Half, land.Tended())
			}
		})
	}
}

// The bot takes 12 s for a drag or a click, as someone might who is reading the book for the first time.
func TestTheFirstChapterTakesAboutTenMinutes(t *testing.T) {
	for seed := range *botSeeds {
		b := newBot(start(t, seed+1, 40, nil, "loop.tick_hz=10"), seed, 12, 1)
		b.play(challenge.Default().Chapters[0].Challenges)
		t.Logf("seed %d: %.1f minutes", seed+1, b.Clock.Seconds/60)
		if minutes := b.Clock.Seconds / 60; minutes < 6 || minutes > 15 {
			t.Errorf("seed %d took %.1f minutes", seed+1, minutes)
		}
	}
}
