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
}

func newBot(p *pond, seed uint64, deedS float32, atOnce int) *bot {
	p.Settle()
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

// net makes cards of some koi, and looks at every card that is new. parentsOf gives what it supposes of their parents.
func (b *bot) net(koi []c.ID, parentsOf func(*c.Face) [2]*hunch) {
	b.do(c.Stow{Things: koi, To: c.Storage})
	for _, id := range b.cardsAt.Refresh() {
		if face := *c.Faces.Get(b.World, id); !b.known[id] && face.Kind == c.KoiCard {
			b.known[id], b.stock = true, append(b.stock, &beast{id: id, face: face, hunch: guess(&face.Looks, parentsOf(face))})
		}
	}
	for _, one := range b.stock {
		if face := c.Faces.Get(b.World, one.id); face != nil {
			one.face = *face
		}
	}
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
			if at := slices.IndexFunc(b.stock, func(one *beast) bool { return b.holds(one) && asked.Fits(one.face.Entrant()) }); at >= 0 {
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
	wants sight
}

func newGoal(asked *challenge.Challenge) goal {
	picture := variety.Of(asked.Example())
	return goal{asked, see(&picture).needed(asked)}
}

// promise is how good a parent a koi seems: by its likely genes, and by how near its own numbers are.
func (g *goal) promise(one *beast) float64 {
	score := -0.5 * float64(one.tried)
	for gene, want := range g.wants {
		if want != unseen {
			score += 0.3 * math.Log(0.01+one.hunch.trust(gene, want))
		}
	}
	for _, need := range g.Needs {
		if need.Kind >= challenge.RedAtLeast && need.Kind <= challenge.LengthAtLeast && need.Kind != challenge.Rarity {
			score -= 14 * math.Max(0, float64(need.Miss(one.face.Entrant()))-0.2)
		}
	}
	return score
}

// allows reports whether the young of a pair would have the family that is asked for.
func (g *goal) allows(a, b *beast) bool {
	parent := func(f *c.Face) koicode.Parent { return koicode.Parent{Variety: f.Looks.Name(), Pedigree: *f.Pedigree} }
	child := challenge.Koi{Pedigree: new(koicode.PedigreeOf(parent(a.face), parent(b.face)))}
	return !slices.ContainsFunc(g.Needs, func(need challenge.Need) bool { return need.Kind >= challenge.Family && !need.Met(child) })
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
				slices.ContainsFunc(g.Needs, func(n challenge.Need) bool { return n.Kind >= challenge.Parents })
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
	life, parents := c.LifeTuning.Of(b.Tuning), map[[2]string][2]*hunch{}
	for _, pair := range pairs {
		b.Send(c.Place{Cards: []c.ID{pair[0].id, pair[1].id}, At: b.Shore.MainPond})
		b.wait(max(1, b.deedS))
		b.do(c.Mate{First: pair[0].id, Second: pair[1].id})
		pair[0].tried, pair[1].tried, b.broods = pair[0].tried+1, pair[1].tried+1, b.broods+1
		hunches := [2]*hunch{&pair[0].hunch, &pair[1].hunch}
		parents[[2]string{pair[0].face.Name, pair[1].face.Name}] = hunches
		parents[[2]string{pair[1].face.Name, pair[0].face.Name}] = hunches
	}
	b.wait(life.CourtTime + life.HatchTime + life.AdultAge/6) // until their patterns can be read
	before := len(b.stock)
	b.net(b.all(c.Has(c.Poses)), func(face *c.Face) [2]*hunch {
		if hunches, ours := parents[[2]string{face.Pedigree.Parents[0].Name, face.Pedigree.Parents[1].Name}]; ours {
			return hunches
		}
		return strangers(face)
	})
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
	b.net(b.all(c.Has(c.Poses)), strangers)
}

// play completes some challenges, or fails.
func (b *bot) play(all []*challenge.Challenge) {
	const patience = 60 // generations for one challenge
	life := c.LifeTuning.Of(b.Tuning)
	b.net(b.all(c.Has(c.Poses)), strangers)
	for asked := b.present(all); asked != nil; asked = b.present(all) {
		g, began := newGoal(asked), b.broods
		for _, one := range b.stock {
			one.tried = 0
		}
		growS := life.AdultAge
		if slices.ContainsFunc(g.Needs, func(n challenge.Need) bool { return n.Kind == challenge.LengthAtLeast }) {
			growS = life.FullGrownAge
		}
		for generation := 0; b.progress().Open(asked); generation++ {
			if generation == patience {
				b.t.Fatalf("%s is not complete after %d generations", asked.Name, patience)
			}
			fry := b.breed(b.choose(g, slices.DeleteFunc(slices.Clone(b.stock), func(one *beast) bool { return !one.face.Adult })))
			b.present(all)
			if b.progress().Open(asked) {
				fry = slices.DeleteFunc(slices.Clone(b.stock[max(0, len(b.stock)-len(fry)-60):]), func(one *beast) bool { return one.face.Adult })
				b.rear(fry, growS)
				b.present(all)
			}
		}
		b.t.Logf("%-20s %3d broods, at %.0f s", asked.Name, b.broods-began, b.Clock.Seconds)
	}
	for _, asked := range all {
		if b.progress().Feat(asked.Name) == nil {
			b.t.Errorf("%s never opened", asked.Name)
		}
	}
}

func TestABotCompletesTheWholeBookBySight(t *testing.T) {
	skipIfShort(t)
	for seed := range *botSeeds {
		t.Run(fmt.Sprint("seed ", seed+1), func(t *testing.T) {
			b := newBot(start(t, seed+1, 40, nil, "loop.tick_hz=10", "life.court_time=1", "life.hatch_time=1", "life.adult_age=1",
				"life.full_grown_age=3", "life.wild_every=1"), seed, 0, 3)
			b.play(challenge.Default().All())
			t.Logf("seed %d: %d broods and %d cards in all", seed+1, b.broods, len(b.stock))
			if land := b.Shore.Map; land.Plot(b.progress().LandM).Half.Sub(land.Tended()).Len() > 0.2 {
				t.Errorf("the whole book gives %v of %v", land.Plot(b.progress().LandM).Half, land.Tended())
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
