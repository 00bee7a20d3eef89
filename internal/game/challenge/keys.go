package challenge

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"nishiki/assets"
	"nishiki/internal/lib/datafile"
	"nishiki/procgen/genome"
	"nishiki/procgen/variety"
)

// The limits of a challenge, which are what its page has room for.
const (
	mostNeeds = 5
	mostGifts = 8
	mostLandM = 100
)

func (c *Chapter) set(key string, values []string) (err error) {
	switch key {
	case "title":
		c.Says.Title, err = readWords(values)
	case "about":
		c.Says.About, err = readWords(values)
	default:
		return fmt.Errorf("a chapter has a title and an about, and no %q; a challenge's keys go under a heading such as [red_koi]", key)
	}
	return datafile.About(key, err)
}

func (c *Challenge) set(key string, values []string) (err error) {
	known := slices.Concat([]string{"title", "story", "hint", "after", "picture"}, RewardKeys, needKeys(), needKeysOf(keys[Species:]))
	switch key {
	case "title":
		c.Says.Title, err = readWords(values)
	case "story":
		c.Says.Story, err = readWords(values)
	case "hint":
		c.Says.Hint, err = readWords(values)
	case "after":
		c.After = values
	case "picture":
		var text string
		if text, err = datafile.Prose(values); err == nil {
			c.Picture, err = ParseRecipe(text)
		}
	case "gives.koi", "gives.plants", "gives.items", "gives.guests", "gives.land":
		err = c.Gives.Set(key, values)
	default:
		if !slices.Contains(known, key) {
			return fmt.Errorf("a challenge has no key %q; the nearest is %s", key, assets.Nearest(key, known))
		}
		err = c.require(Kind(slices.Index(keys[:], strings.TrimPrefix(key, "needs."))), values)
	}
	if len(c.Needs) > mostNeeds || c.Gives.Cards() > mostGifts {
		return fmt.Errorf("a challenge has at most %d needs and gives at most %d cards", mostNeeds, mostGifts)
	}
	return datafile.About(key, err)
}

// needKeys are those of the needs of a koi.
func needKeys() []string { return needKeysOf(keys[:Unshown]) }

func needKeysOf(needs []string) (all []string) {
	for _, need := range needs {
		all = append(all, "needs."+need)
	}
	return all
}

func (c *Challenge) require(kind Kind, values []string) error {
	switch several := kind == Variety || kind == NoParent || kind == Pigment || kind == Shows || kind == Without; {
	case kind == Species || kind == PlantColour || kind == Form:
		return c.requirePlant(kind, values)
	case kind == Parents && len(values) != 2:
		return fmt.Errorf(`takes two varieties, such as ["Kohaku", "Sanke"]`)
	case len(values) == 0 || len(values) > 1 && !several && kind != Parents:
		return fmt.Errorf("takes one value, not %d", len(values))
	case kind == Variety || kind == Parents || kind == NoParent:
		names, err := datafile.Each(values, datafile.WordOf(variety.Kinds()))
		c.Needs = append(c.Needs, Need{Kind: kind, Names: names})
		return err
	}
	numbers, err := datafile.Each(values, kind.parse)
	for _, n := range numbers {
		c.Needs = append(c.Needs, Need{Kind: kind, Number: n})
	}
	return err
}

// parse reads a need's Number.
func (k Kind) parse(text string) (int, error) {
	switch k {
	case Ground, Pigment:
		at, err := datafile.Choose(text, wordsUpTo(genome.PigmentCount - 1)[genome.White:])
		return int(genome.White) + at, err
	case Shows, Without:
		names := make([]string, len(traits))
		for n, t := range traits {
			names[n] = t.name
		}
		return datafile.Choose(text, names)
	case Rarity:
		return datafile.Choose(text, wordsUpTo(variety.Legendary))
	case Age:
		return datafile.Choose(text, ages)
	case Family:
		return datafile.Choose(text, families)
	}
	most, unit := 100, " (per cent)"
	switch k {
	case LengthAtLeast:
		most, unit = 120, " (centimetres)"
	case Steps, GenerationAtLeast:
		most, unit = 12, ""
	case PointsAtLeast, BodyAtLeast, ColourAtLeast, EdgesAtLeast, PatternAtLeast, SizeAtLeast:
		most, unit = k.mostPoints(), " (points)"
	}
	n, err := strconv.Atoi(text)
	if err != nil || n < 0 || n > most {
		return 0, fmt.Errorf("must be a whole number from 0 to %d%s, not %q", most, unit, text)
	}
	return n, nil
}

type enum interface {
	~uint8
	fmt.Stringer
}

func wordsUpTo[T enum](last T) (words []string) {
	for value := range last + 1 {
		words = append(words, value.String())
	}
	return words
}

// oneOf returns a function that finds a value by its name.
func oneOf[T fmt.Stringer](values []T) func(string) (T, error) {
	names := make([]string, len(values))
	for n, value := range values {
		names[n] = value.String()
	}
	return func(text string) (T, error) {
		at, err := datafile.Choose(text, names)
		return values[at], err
	}
}
