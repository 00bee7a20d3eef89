package challenge

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"nishiki/assets"
	"nishiki/internal/lib/origin"
	"nishiki/procgen/genome"
	"nishiki/procgen/item"
	"nishiki/procgen/plant"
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
		c.Title, err = prose(values)
	case "about":
		c.About, err = prose(values)
	default:
		return fmt.Errorf("a chapter has a title and an about, and no %q; a challenge's keys go under a heading such as [red_koi]", key)
	}
	return about(key, err)
}

func (c *Challenge) set(key string, values []string) (err error) {
	known := []string{"title", "story", "hint", "after", "picture", "gives.koi", "gives.plants", "gives.items", "gives.guests", "gives.land"}
	for _, need := range keys {
		known = append(known, "needs."+need)
	}
	switch key {
	case "title":
		c.Title, err = prose(values)
	case "story":
		c.Story, err = prose(values)
	case "hint":
		c.Hint, err = prose(values)
	case "after":
		c.After = values
	case "picture":
		var text string
		if text, err = prose(values); err == nil {
			c.Picture, err = parseRecipe(text)
		}
	case "gives.koi":
		c.Gives.Koi, err = each(values, parseRecipe)
	case "gives.plants":
		c.Gives.Plants, err = each(values, oneOf(plant.AllSpecies()))
	case "gives.items":
		c.Gives.Items, err = each(values, oneOf(item.AllKinds()))
	case "gives.guests":
		c.Gives.Guests, err = each(values, func(kind string) (string, error) {
			if !origin.Claimed("card kind", kind) {
				return "", fmt.Errorf("neither the game nor a mod has registered a card kind called %q", kind)
			}
			return kind, nil
		})
	case "gives.land":
		c.Gives.LandM, err = number(values, mostLandM)
	default:
		if !slices.Contains(known, key) {
			return fmt.Errorf("a challenge has no key %q; the nearest is %s", key, assets.Nearest(key, known))
		}
		err = c.require(Kind(slices.Index(keys[:], strings.TrimPrefix(key, "needs."))), values)
	}
	if len(c.Needs) > mostNeeds || len(c.Gives.Koi)+len(c.Gives.Plants)+len(c.Gives.Items)+len(c.Gives.Guests) > mostGifts {
		return fmt.Errorf("a challenge has at most %d needs and gives at most %d cards", mostNeeds, mostGifts)
	}
	return about(key, err)
}

func (c *Challenge) require(kind Kind, values []string) error {
	switch several := kind == Variety || kind == NoParent || kind == Pigment || kind == Shows || kind == Without; {
	case kind == Parents && len(values) != 2:
		return fmt.Errorf(`takes two varieties, such as ["Kohaku", "Sanke"]`)
	case len(values) == 0 || len(values) > 1 && !several && kind != Parents:
		return fmt.Errorf("takes one value, not %d", len(values))
	case kind == Variety || kind == Parents || kind == NoParent:
		all := variety.Kinds()
		names, err := each(values, func(text string) (string, error) {
			at, err := choose(text, all)
			return all[at], err
		})
		c.Needs = append(c.Needs, Need{Kind: kind, Names: names})
		return err
	}
	numbers, err := each(values, kind.parse)
	for _, n := range numbers {
		c.Needs = append(c.Needs, Need{Kind: kind, Number: n})
	}
	return err
}

// parse reads a need's Number.
func (k Kind) parse(text string) (int, error) {
	switch k {
	case Ground, Pigment:
		at, err := choose(text, wordsUpTo(genome.PigmentCount - 1)[genome.White:])
		return int(genome.White) + at, err
	case Shows, Without:
		names := make([]string, len(traits))
		for n, t := range traits {
			names[n] = t.name
		}
		return choose(text, names)
	case Rarity:
		return choose(text, wordsUpTo(variety.Legendary))
	case Age:
		return choose(text, ages)
	case Family:
		return choose(text, families)
	}
	most, unit := 100, " (per cent)"
	switch k {
	case LengthAtLeast:
		most, unit = 120, " (centimetres)"
	case Steps:
		most, unit = 12, ""
	}
	n, err := strconv.Atoi(text)
	if err != nil || n < 0 || n > most {
		return 0, fmt.Errorf("must be a whole number from 0 to %d%s, not %q", most, unit, text)
	}
	return n, nil
}

func about(key string, err error) error {
	if err != nil {
		return fmt.Errorf("%s: %w", key, err)
	}
	return nil
}

// prose reads one text value, and replaces its line breaks with spaces.
func prose(values []string) (string, error) {
	if len(values) != 1 {
		return "", fmt.Errorf("takes one text in quotes, not a list")
	}
	return strings.Join(strings.Fields(values[0]), " "), nil
}

func number(values []string, most float64) (float32, error) {
	text := strings.Join(values, ", ")
	if n, err := strconv.ParseFloat(text, 32); err == nil && n >= 0 && n <= most {
		return float32(n), nil
	}
	return 0, fmt.Errorf("must be a number from 0 to %g, not %q", most, text)
}

func each[T any](values []string, parse func(string) (T, error)) (all []T, err error) {
	all = make([]T, len(values))
	for n := 0; n < len(values) && err == nil; n++ {
		all[n], err = parse(values[n])
	}
	return all, err
}

// choose finds a word in a list, whatever its case, and with underscores for spaces or not.
func choose(text string, words []string) (int, error) {
	spaced := func(word string) string { return strings.ReplaceAll(word, "_", " ") }
	typed := spaced(strings.TrimSpace(text))
	if at := slices.IndexFunc(words, func(word string) bool { return strings.EqualFold(spaced(word), typed) }); at >= 0 {
		return at, nil
	}
	return 0, fmt.Errorf("%q is not one of %s", text, strings.Join(words, ", "))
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
		at, err := choose(text, names)
		return values[at], err
	}
}
