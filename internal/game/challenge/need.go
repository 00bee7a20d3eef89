package challenge

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"nishiki/assets"
	"nishiki/internal/lib/names"
	"nishiki/procgen/genome"
	"nishiki/procgen/koicode"
	"nishiki/procgen/variety"
)

// Koi is what a challenge can see of a koi's card.
type Koi struct {
	Points   uint8
	Looks    *variety.Phenotype
	LengthM  float32
	Adult    bool
	Pedigree *koicode.Pedigree
}

// Need is one requirement of a challenge.
type Need struct {
	Kind   Kind
	Names  []string // of varieties or families
	Number int      // a bound, or the place of a word in the list that the kind takes
}

// Kind is a sort of need.
type Kind uint8

// The kinds of need. Those from LengthAtLeast on ask for what a picture does not show.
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
	kindCount
)

// keys name the kinds in files and in the catalogue.
var keys = [kindCount]string{
	"variety", "ground", "pigments", "shows", "without", "red_at_least", "red_at_most", "black_at_least", "black_at_most",
	"steps", "rarity", "length_at_least", "age", "family", "parents", "no_parent",
}

// The words that some kinds take.
var (
	ages     = []string{"fry", "adult"}
	families = []string{"wild", "parents", "grandparents"} // by the generations that are known
)

// Met reports whether a koi meets the need.
func (n *Need) Met(koi Koi) bool {
	switch looks := koi.Looks; n.Kind {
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
	case n.Kind >= RedAtLeast && n.Kind <= LengthAtLeast:
		return 0.2 + 0.8*min(1, float32(math.Abs(float64(n.measure(koi)-n.Number)))/float32(max(n.Number, 1)))
	default:
		return 1
	}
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

// Words says what the need asks for.
func (n *Need) Words() string {
	key := "needs.ask." + keys[n.Kind]
	switch n.Kind {
	case Variety, NoParent:
		return assets.Say(key, strings.Join(n.Names, assets.Say("needs.or")))
	case Parents:
		return assets.Say(key, n.Names...)
	case Age:
		return assets.Say(key + "." + ages[n.Number])
	case Family:
		return assets.Say(key + "." + families[n.Number])
	case Steps:
		return assets.Count(key, n.Number)
	case Shows:
		return names.Capital(n.word(n.Number))
	default:
		return names.Capital(assets.Say(key, n.word(n.Number)))
	}
}

// Lack says what a koi that does not meet the need has instead.
func (n *Need) Lack(koi Koi) string {
	key := "needs.lack." + keys[n.Kind]
	switch n.Kind {
	case Variety:
		return assets.Say(key, koi.Looks.Variety)
	case Ground:
		return assets.Say(key, n.word(int(ground(koi.Looks))))
	case Pigment, Shows, Without:
		return assets.Say(key, n.word(n.Number))
	case Parents, NoParent:
		parents := koi.Pedigree.Parents
		if !parents[0].Known || !parents[1].Known {
			return assets.Say("needs.lack.family.wild")
		}
		return assets.Say("needs.lack.parents", parents[0].Variety, parents[1].Variety)
	case Age:
		return assets.Say(key + "." + ages[n.measure(koi)])
	case Family:
		return assets.Say(key + "." + families[n.measure(koi)])
	case Steps:
		return assets.Count(key, n.measure(koi))
	default:
		return assets.Say(key, n.word(n.measure(koi)))
	}
}

// word formats a value of Number for the player.
func (n *Need) word(number int) string {
	switch n.Kind {
	case Ground, Pigment:
		return assets.Say("needs.pigment." + genome.Pigment(number).String())
	case Shows, Without:
		return assets.Say("needs.trait." + traits[number].name)
	case Rarity:
		return assets.Say("things.rarity." + variety.Rarity(number).String())
	default:
		return strconv.Itoa(number)
	}
}
