package challenge

import (
	"strconv"
	"strings"

	"nishiki/assets"
	"nishiki/internal/lib/names"
	"nishiki/procgen/genome"
	"nishiki/procgen/variety"
)

// Words says what the need asks for.
func (n *Need) Words() string {
	key := "needs.ask." + keys[n.Kind]
	switch n.Kind {
	case Species, PlantColour, Form, GenerationAtLeast:
		return n.plantWords()
	case Variety, NoParent:
		return assets.Say(key, strings.Join(n.varieties(), assets.Say("needs.or")))
	case Parents:
		return assets.Say(key, n.varieties()...)
	case Age:
		return assets.Say(key + "." + ages[n.Number])
	case Family:
		return assets.Say(key + "." + families[n.Number])
	case Steps, PointsAtLeast:
		return assets.Count(key, n.Number)
	case BodyAtLeast, ColourAtLeast, EdgesAtLeast, PatternAtLeast, SizeAtLeast:
		return assets.Say("needs.ask.part", n.Kind.part().Name(), strconv.Itoa(n.Number), strconv.Itoa(n.Kind.mostPoints()))
	case Unshown:
		return assets.Say(key)
	case LengthAtLeast:
		return assets.SayLength(key, assets.Centimetres(n.Number))
	case Shows:
		return names.Capital(n.word(n.Number))
	default:
		return names.Capital(assets.Say(key, n.word(n.Number)))
	}
}

// Lack says what a koi that does not meet the need has instead.
func (n *Need) Lack(koi Koi) string {
	if n.Kind.Judged() && !koi.Adult {
		return assets.Say("needs.lack.too_young", koi.Promise.String())
	} else if n.Kind.Judged() {
		return assets.Count("needs.lack.points", n.measure(koi))
	}
	key := "needs.lack." + keys[n.Kind]
	switch n.Kind {
	case Species, PlantColour, Form, GenerationAtLeast:
		return n.plantLack(koi.Plant)
	case Unshown:
		return assets.Say(key)
	case Variety:
		return assets.Say(key, variety.Called(koi.Looks.Variety))
	case Ground:
		return assets.Say(key, n.word(int(ground(koi.Looks))))
	case Pigment, Shows, Without:
		return assets.Say(key, n.word(n.Number))
	case Parents, NoParent:
		parents := koi.Pedigree.Parents
		if !parents[0].Known || !parents[1].Known {
			return assets.Say("needs.lack.family.wild")
		}
		return assets.Say("needs.lack.parents", variety.Called(parents[0].Variety), variety.Called(parents[1].Variety))
	case Age:
		return assets.Say(key + "." + ages[n.measure(koi)])
	case Family:
		return assets.Say(key + "." + families[n.measure(koi)])
	case Steps:
		return assets.Count(key, n.measure(koi))
	case LengthAtLeast:
		return assets.SayLength(key, assets.Centimetres(n.measure(koi)))
	default:
		return assets.Say(key, n.word(n.measure(koi)))
	}
}

func (n *Need) varieties() (words []string) {
	for _, name := range n.Names {
		words = append(words, variety.Called(name))
	}
	return words
}

// word formats a value of Number for the player.
func (n *Need) word(number int) string {
	switch n.Kind {
	case Ground, Pigment:
		return assets.Say("needs.pigment." + genome.Pigment(number).String())
	case Shows, Without:
		return assets.Say("needs.trait." + traits[number].name)
	case Rarity:
		return variety.Rarity(number).Label()
	default:
		return strconv.Itoa(number)
	}
}
