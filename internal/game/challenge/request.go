package challenge

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"

	"nishiki/assets"
)

// Request is a visitor's wish for a koi. It is saved, so it only names its parts, and Book.Ask puts it into words.
type Request struct {
	Number  int // counts a garden's requests, from 1
	Effort  Effort
	Patron  string
	Variety string
	Gift    string // empty for none
	Bar     int    // how good the koi must be, from 0 to 100
}

// Effort is how much a request asks of a player. One of each is open at a time.
type Effort uint8

// The efforts.
const (
	Modest Effort = iota
	Fair
	Demanding
	EffortCount
)

// Name is what the player reads.
func (e Effort) Name() string {
	return assets.Say("book.effort." + [...]string{"modest", "fair", "demanding"}[min(e, Demanding)])
}

// patron is someone who asks for koi. Its Challenge has the words, the needs and the reward that all their requests share.
type patron struct {
	Challenge
	from      int      // the standing at which they first come
	varieties []string // empty for any
	genes     []string // for the picture
	judges    Kind     // the points that they care for
}

// breed is a variety that patrons may ask for.
type breed struct {
	name     string
	hint     Words
	from     int
	handicap int // points less are asked of it, as its line takes longer to improve
}

// gift is added to a patron's own reward, for a request that is more than Modest.
type gift struct {
	name  string
	from  int
	gives Reward
}

// The bar of a Demanding request starts at firstBar, and rises by half the standing until it is at lastBar.
const firstBar, lastBar, barPerEffort = 54, 86, 8

func barOf(standing int, effort Effort) int {
	return min(firstBar+standing/2, lastBar) - barPerEffort*int(Demanding-effort)
}

// RequestsFrom is the standing at which the first request comes. It reports false for a book that has none.
func (b *Book) RequestsFrom() (standing int, some bool) {
	for _, p := range b.patrons {
		for _, v := range b.breeds {
			if from := max(p.from, v.from); p.likes(v) && (!some || from < standing) {
				standing, some = from, true
			}
		}
	}
	return standing, some
}

func (p *patron) likes(v *breed) bool {
	return len(p.varieties) == 0 || slices.Contains(p.varieties, v.name)
}

// Draw makes up a request for a player of some standing, which is the challenges and requests that they have completed.
// Where it can, it avoids the patrons and the varieties of some recent ones. It reports false if nobody would ask yet.
func (b *Book) Draw(standing int, effort Effort, recent []Request, rng *rand.Rand) (Request, bool) {
	var best Request
	fewest := -1
	for _, n := range rng.Perm(len(b.patrons)) {
		p := b.patrons[n]
		for _, m := range rng.Perm(len(b.breeds)) {
			v := b.breeds[m]
			if max(p.from, v.from) > standing || !p.likes(v) {
				continue
			}
			if repeats := countRepeats(recent, p, v); fewest < 0 || repeats < fewest {
				fewest = repeats
				best = Request{Effort: effort, Patron: p.Name, Variety: v.name, Bar: barOf(standing, effort) - v.handicap}
			}
		}
	}
	if fewest < 0 {
		return Request{}, false
	}
	best.Bar -= rng.IntN(3)
	gifts := slices.DeleteFunc(slices.Clone(b.gifts), func(g *gift) bool { return g.from > standing })
	if effort > Modest && len(gifts) > 0 {
		best.Gift = gifts[rng.IntN(len(gifts))].name
	}
	return best, true
}

// countRepeats is larger the more often, and the more lately, a patron or a variety has come. The latest is last.
func countRepeats(recent []Request, p *patron, v *breed) (repeats int) {
	for n, r := range recent {
		if r.Patron == p.Name {
			repeats += 2 * (n + 1)
		}
		if r.Variety == v.name {
			repeats += n + 1
		}
	}
	return repeats
}

// Ask puts a request into words and needs. It returns nil if the book has lost its patron or its variety, as with a mod.
func (b *Book) Ask(r Request) *Challenge {
	who := slices.IndexFunc(b.patrons, func(p *patron) bool { return p.Name == r.Patron })
	what := slices.IndexFunc(b.breeds, func(v *breed) bool { return v.name == r.Variety })
	if who < 0 || what < 0 {
		return nil
	}
	p, v := b.patrons[who], b.breeds[what]
	asked := &Challenge{
		Name:    fmt.Sprintf("request %d of %s", r.Number, r.Patron),
		Says:    Wording{Who: p.Says.Who, Title: p.Says.Title, Story: p.storyOf(v.name), Hint: joined(v.hint, p.Says.Hint)},
		Picture: Recipe{Variety: v.name, Genes: p.genes},
		Needs:   slices.Concat([]Need{{Kind: Variety, Names: []string{v.name}}}, p.Needs, []Need{p.need(r.Bar), {Kind: Unshown}}),
		Gives:   p.Gives,
	}
	if at := slices.IndexFunc(b.gifts, func(g *gift) bool { return g.name == r.Gift }); at >= 0 {
		asked.Gives = asked.Gives.and(b.gifts[at].gives)
	}
	return asked
}

// need is the points that a patron asks for. One part is easier to breed for than all, so more is asked of it.
func (p *patron) need(bar int) Need {
	const lastShare = 88
	kind := cmp.Or(p.judges, PointsAtLeast)
	if kind != PointsAtLeast {
		bar = lastShare - (lastBar-bar)*2/3
	}
	return Need{Kind: kind, Number: max(bar*kind.mostPoints()/100, 1)}
}
