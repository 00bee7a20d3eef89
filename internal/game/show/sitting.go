package show

import (
	"cmp"
	"fmt"
	"hash/fnv"
	"math/rand/v2"
	"slices"

	"nishiki/internal/lib/names"
	"nishiki/procgen/appraisal"
	"nishiki/procgen/koicode"
	"nishiki/procgen/variety"
)

// How many koi the player's meets in its class, and how many other classes send their winner to the final.
const (
	RivalCount    = 5
	FinalistCount = 3
)

// rivalsOfALine keeps a class from being one family.
const rivalsOfALine = 2

// Koi is one that is being shown.
type Koi struct {
	koicode.Record
	Class    string // by name
	Variety  string
	LengthCM int
	Score    appraisal.Score
	Own      bool // it is the player's
	Award    Award

	Allowance int // added to its points
	Bonus     int // added in its class, for a mod's property

	Extras koicode.Extras // the mods' genes
}

// Total is the points that a koi is ranked by.
func (k *Koi) Total() int { return int(k.Score.Points) + k.Allowance + k.Bonus }

// Sitting is one holding of a show in one garden. Its rivals follow from these alone, so nothing that the player
// does can draw others.
type Sitting struct {
	Seed   uint64 // the garden's
	Show   string
	Number int
}

// Result is how a sitting was judged.
type Result struct {
	Sitting
	Bracket        Bracket
	ChampionFromCM int
	Class          []Koi // in the order of their vats, the player's last
	Final          []Koi // the winners of some other classes, and last that of Class if it is long enough
}

// Hold breeds the rivals of a sitting, and judges the player's koi among them. It is a job for a worker.
func (l *Ladder) Hold(sitting Sitting, own Koi, life Husbandry) *Result {
	show := l.Find(sitting.Show)
	result := &Result{Sitting: sitting, Bracket: l.BracketOf(own.LengthCM), ChampionFromCM: show.ChampionFromCM}
	hall := hall{ladder: l, show: show, sitting: sitting, life: life}
	looks := variety.Of(own.Koi)
	own.Own = true
	own.Allowance = l.AllowanceAt(show, &looks)
	result.Class = append(hall.rivals(own.Class, result.Bracket), own)
	result.Final = hall.finalists(own.Class)
	result.nameApart(sitting.rng("names"))
	result.judge()
	return result
}

// rng is a random source for one purpose at a sitting.
func (s Sitting) rng(purpose ...any) *rand.Rand {
	sum := fnv.New64a()
	fmt.Fprintln(sum, s.Show, s.Number, purpose)
	return rand.New(rand.NewPCG(s.Seed, sum.Sum64()))
}

// hall gathers the koi of a sitting.
type hall struct {
	ladder  *Ladder
	show    *Show
	sitting Sitting
	life    Husbandry
}

func (h *hall) farm(class *Class, bracket Bracket, round string) *farm {
	rng := h.sitting.rng(round, class.Name, bracket.FromCM)
	return &farm{Husbandry: h.life, ladder: h.ladder, show: h.show, class: class, bracket: bracket, rng: rng}
}

func (h *hall) rivals(class string, bracket Bracket) []Koi {
	at := slices.IndexFunc(h.ladder.Classes, func(c *Class) bool { return c.Name == class })
	farm := h.farm(h.ladder.Classes[at], bracket, "class")
	var rivals []Koi
	for wanted := range slices.Chunk(h.show.Rivals.spread(RivalCount, farm.rng), rivalsOfALine) {
		rivals = append(rivals, farm.send(h.show.Stock, wanted)...)
	}
	for n := range rivals {
		rivals[n].Bonus = farm.class.drawBonus(farm.rng)
	}
	farm.rng.Shuffle(len(rivals), func(a, b int) { rivals[a], rivals[b] = rivals[b], rivals[a] })
	return rivals
}

// finalists are the winners of some classes other than the player's.
func (h *hall) finalists(except string) (finalists []Koi) {
	rng := h.sitting.rng("final")
	wanted := h.show.Finalists.spread(FinalistCount, rng)
	rng.Shuffle(len(wanted), func(a, b int) { wanted[a], wanted[b] = wanted[b], wanted[a] })
	for _, n := range rng.Perm(len(h.ladder.Classes)) {
		if class := h.ladder.Classes[n]; class.Name != except && len(finalists) < FinalistCount {
			farm := h.farm(class, Bracket{FromCM: h.show.ChampionFromCM}, "final")
			finalists = append(finalists, farm.send(h.show.Stock, wanted[len(finalists):][:1])...)
		}
	}
	return finalists
}

// spread draws points from each of some equal parts of the span, the highest first. So no field is all weak or all strong.
func (s Span) spread(count int, rng *rand.Rand) (points []int) {
	width := s.High - s.Low + 1
	for part := range count {
		points = append(points, s.High-(part*width+rng.IntN(width))/count)
	}
	return points
}

// nameApart renames rivals that share a name with another koi, as a verdict speaks of them by name.
func (r *Result) nameApart(rng *rand.Rand) {
	taken := []string{r.Own().Name}
	for _, round := range [...][]Koi{r.Class[:len(r.Class)-1], r.Final} {
		for n := range round {
			for slices.Contains(taken, round[n].Name) {
				round[n].Name = names.Pick(rng)
			}
			taken = append(taken, round[n].Name)
		}
	}
}

func (r *Result) judge() {
	ranked := Ranked(r.Class)
	for place, award := range [...]Award{FirstPlace, SecondPlace, ThirdPlace} {
		ranked[place].Award = award
	}
	for n := range r.Final {
		r.Final[n].Award = FirstPlace
	}
	winner := ranked[0]
	if winner.LengthCM >= r.ChampionFromCM {
		r.Final = append(r.Final, *winner)
		r.Final[len(r.Final)-1].Bonus = 0
	}
	if len(r.Final) == 0 { // a mod has left only one class
		return
	}
	champion := Ranked(r.Final)[0]
	champion.Award = BestInShow
	if champion.Name == winner.Name {
		winner.Award = BestInShow
	}
}

// Ranked lists koi from the best down: by points with any allowance, then by length, and then by their parts in a judge's order.
// Of koi that are equal in all of that, the one in the later vat is first, and that is the player's.
func Ranked(koi []Koi) (ranked []*Koi) {
	for n := range slices.Backward(koi) {
		ranked = append(ranked, &koi[n])
	}
	slices.SortStableFunc(ranked, func(a, b *Koi) int {
		return cmp.Or(
			cmp.Compare(b.Total(), a.Total()),
			cmp.Compare(b.LengthCM, a.LengthCM),
			slices.Compare(b.Score.Parts[:], a.Score.Parts[:]),
		)
	})
	return ranked
}

// Own is the player's koi.
func (r *Result) Own() *Koi { return &r.Class[len(r.Class)-1] }
