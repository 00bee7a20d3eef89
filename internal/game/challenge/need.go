package challenge

import (
	"math"
	"slices"
	"strings"

	"nishiki/procgen/appraisal"
	"nishiki/procgen/genome"
	"nishiki/procgen/koicode"
	"nishiki/procgen/plant"
	"nishiki/procgen/variety"
)

// Koi is what a challenge can see of a koi's card.
type Koi struct {
	Points   uint8
	Parts    [appraisal.PartCount]uint8
	Promise  appraisal.Range // all that may be told of a fry's points
	Shown    bool            // it has met a request already
	Looks    *variety.Phenotype
	LengthM  float32
	Adult    bool
	Pedigree *koicode.Pedigree
	Plant    *plant.Plant // set, and nothing else, for a plant's card
}

// Need is one requirement of a challenge.
type Need struct {
	Kind   Kind
	Names  []string // of varieties, families, species, colours or forms
	Number int      // a bound, or the place of a word in the list that the kind takes
}

// Kind is a sort of need.
type Kind uint8

// The kinds of need. The five after PointsAtLeast are in the order of a score's parts.
const (
	Variety Kind = iota
	Ground
	Pigment
	Shows
	Without
	RedAtLeast
	RedAtMost
	BlackAtLeast
	BlackAtMost
	Steps
	Rarity
	LengthAtLeast
	Age
	Family
	Parents
	NoParent
	PointsAtLeast
	BodyAtLeast
	ColourAtLeast
	EdgesAtLeast
	PatternAtLeast
	SizeAtLeast
	Unshown // every request has it, and no file can ask for it
	Species
	PlantColour
	Form
	GenerationAtLeast
	kindCount
)

// keys name the kinds in files and in the catalogue.
var keys = [kindCount]string{
	"variety", "ground", "pigments", "shows", "without", "red_at_least", "red_at_most", "black_at_least", "black_at_most",
	"steps", "rarity", "length_at_least", "age", "family", "parents", "no_parent",
	"points_at_least", "body_at_least", "colour_at_least", "edges_at_least", "pattern_at_least", "size_at_least", "unshown",
	"species", "colour", "form", "generation_at_least",
}

// Visible reports whether the kind asks only about a koi's colours and markings.
func (k Kind) Visible() bool { return k < LengthAtLeast }

// Lineal reports whether the kind asks about a koi's ancestors.
func (k Kind) Lineal() bool { return k >= Family && k <= NoParent }

// Judged reports whether the kind asks for points, in all or in one part.
func (k Kind) Judged() bool { return k >= PointsAtLeast && k <= SizeAtLeast }

func (k Kind) part() appraisal.Part { return appraisal.Part(k - BodyAtLeast) }

// mostPoints is what a perfect koi has of a Judged kind.
func (k Kind) mostPoints() int {
	if k == PointsAtLeast {
		return 100
	}
	return k.part().Most()
}

// The words that some kinds take.
var (
	ages     = []string{"fry", "adult"}
	families = []string{"wild", "parents", "grandparents"} // by the generations that are known
)

// Met reports whether a koi meets the need.
func (n *Need) Met(koi Koi) bool {
	switch looks := koi.Looks; n.Kind {
	case Species, PlantColour, Form, GenerationAtLeast:
		return n.metByPlant(koi.Plant)
	case Variety:
		return among(looks.Variety, n.Names)
	case Ground:
		return ground(looks) == genome.Pigment(n.Number)
	case Pigment:
		return slices.Contains(looks.Colors[:], genome.Pigment(n.Number))
	case Shows, Without:
		return traits[n.Number].shown(looks) == (n.Kind == Shows)
	case RedAtLeast, BlackAtLeast, LengthAtLeast, Rarity:
		return n.measure(koi) >= n.Number
	case RedAtMost, BlackAtMost:
		return n.measure(koi) <= n.Number
	case PointsAtLeast, BodyAtLeast, ColourAtLeast, EdgesAtLeast, PatternAtLeast, SizeAtLeast:
		return koi.Adult && n.measure(koi) >= n.Number
	case Unshown:
		return !koi.Shown
	case Family:
		return n.measure(koi) == n.Number || n.Number > 0 && n.measure(koi) > n.Number
	case Parents:
		a, b := koi.Pedigree.Parents[0].Variety, koi.Pedigree.Parents[1].Variety
		return among(a, n.Names[:1]) && among(b, n.Names[1:]) || among(b, n.Names[:1]) && among(a, n.Names[1:])
	case NoParent:
		a, b := &koi.Pedigree.Parents[0], &koi.Pedigree.Parents[1]
		return a.Known && b.Known && !among(a.Variety, n.Names) && !among(b.Variety, n.Names)
	default:
		return n.measure(koi) == n.Number
	}
}

// Miss is 0 where the need is met, and else at most 1: less where a number is nearly right.
func (n *Need) Miss(koi Koi) float32 {
	switch {
	case n.Met(koi):
		return 0
	case n.Kind.Judged() && !koi.Adult: // the order of the cards must not give a fry's points away
		return missBy(max(n.Number*100/n.Kind.mostPoints()-int(koi.Promise.Low), 0), 100)
	case n.Kind.Judged() || n.Kind >= RedAtLeast && n.Kind <= LengthAtLeast:
		return missBy(n.measure(koi)-n.Number, n.Number)
	default:
		return 1
	}
}

func missBy(gap, of int) float32 {
	return 0.2 + 0.8*min(1, float32(max(gap, -gap))/float32(max(of, 1)))
}

// measure returns the koi's value to compare with Number. It is rounded as it is displayed, so that "65%" never fails
// "at least 65%".
func (n *Need) measure(koi Koi) int {
	hundredths := func(x float32) int { return int(math.Round(100 * float64(x))) }
	switch family := koi.Pedigree; n.Kind {
	case RedAtLeast, RedAtMost:
		return hundredths(koi.Looks.RedCover)
	case BlackAtLeast, BlackAtMost:
		return hundredths(koi.Looks.BlackCover)
	case LengthAtLeast:
		return hundredths(koi.LengthM)
	case Steps:
		return int(koi.Looks.Steps)
	case PointsAtLeast:
		return int(koi.Points)
	case BodyAtLeast, ColourAtLeast, EdgesAtLeast, PatternAtLeast, SizeAtLeast:
		return int(koi.Parts[n.Kind.part()])
	case Rarity:
		return int(koi.Looks.Rarity)
	case Age:
		if koi.Adult {
			return 1
		}
	case Family:
		if slices.ContainsFunc(family.Grandparents[:], known) {
			return 2
		} else if slices.ContainsFunc(family.Parents[:], known) {
			return 1
		}
	}
	return 0
}

func known(a koicode.Ancestor) bool { return a.Known }

func among(name string, varieties []string) bool {
	return slices.ContainsFunc(varieties, func(v string) bool { return strings.Contains(name, v) })
}

// ground is the colour of the skin, which on a banded koi lies between the bands.
func ground(looks *variety.Phenotype) genome.Pigment {
	if looks.Sumi != variety.NoSumi {
		return looks.Colors[1]
	}
	return looks.Colors[0]
}
