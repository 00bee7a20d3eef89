package show

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"nishiki/assets"
	"nishiki/internal/game/challenge"
	"nishiki/internal/lib/datafile"
	"nishiki/procgen/variety"
)

const (
	longestWaitMinutes = 24 * 60
	longestKoiCM       = 120
)

var showKeys = []string{"title", "about", "after", "every", "stock", "rivals", "finalists", "champion_from", "allowances"}

// prizeKeys begin the keys of the prizes, as in first.gives.land.
var prizeKeys = []string{"ribbon", "first", "champion", "again"}

func (s *Show) set(key string, values []string) (err error) {
	if prize, rest, _ := strings.Cut(key, "."); slices.Contains(prizeKeys, prize) && slices.Contains(challenge.RewardKeys, rest) {
		rewards := [...]*challenge.Reward{&s.Prizes[ThirdPlace], &s.Prizes[FirstPlace], &s.Prizes[BestInShow], &s.Again}
		return rewards[slices.Index(prizeKeys, prize)].Set(rest, values)
	}
	switch key {
	case "title":
		s.Title, err = datafile.Prose(values)
	case "about":
		s.About, err = datafile.Prose(values)
	case "after":
		s.After, err = datafile.Prose(values)
	case "every":
		var minutes int
		minutes, err = datafile.Whole(values, 1, longestWaitMinutes)
		s.EveryS = 60 * minutes
	case "stock":
		s.Stock, err = datafile.Whole(values, 0, 100)
	case "rivals":
		s.Rivals, err = readSpan(values, 100)
	case "finalists":
		s.Finalists, err = readSpan(values, 100)
	case "champion_from":
		s.ChampionFromCM, err = datafile.Whole(values, 0, longestKoiCM)
	case "allowances":
		s.GivesAllowances, err = readSwitch(values)
	default:
		known := slices.Clone(showKeys)
		for _, prize := range prizeKeys {
			for _, gift := range challenge.RewardKeys {
				known = append(known, prize+"."+gift)
			}
		}
		err = noSuchKey("a show", key, known)
	}
	return err
}

func readSwitch(values []string) (bool, error) {
	if len(values) != 1 || values[0] != "true" && values[0] != "false" {
		return false, errors.New("must be true or false")
	}
	return values[0] == "true", nil
}

func readSpan(values []string, most int) (span Span, err error) {
	if len(values) != 2 {
		return span, errors.New("takes the least and the most points, such as [60, 70]")
	}
	if span.Low, err = datafile.Whole(values[:1], 0, most); err != nil {
		return span, err
	}
	span.High, err = datafile.Whole(values[1:], span.Low, most)
	return span, err
}

// traits are those that Phenotype.Traits names, but for motifs.
var traits = []string{"ginrin", "doitsu", "spotted", "butterfly", "metallic", "netted", "striped", "fantasy"}

func (c *Class) set(key string, values []string) (err error) {
	if slices.Contains(modKeys, key) {
		return c.ModRules.set(key, values)
	}
	switch key {
	case "title":
		c.Title, err = datafile.Prose(values)
	case "variety":
		c.Varieties, err = datafile.Each(values, datafile.WordOf(variety.Kinds()))
	case "traits":
		c.Traits, err = datafile.Each(values, datafile.WordOf(traits))
	case "rivals":
		if len(values) == 0 {
			return errors.New(`takes at least one koi, such as "Doitsu Kohaku"`)
		}
		c.Rivals, err = datafile.Each(values, challenge.ParseRecipe)
	default:
		err = noSuchKey("a class", key, append([]string{"title", "variety", "traits", "rivals"}, modKeys...))
	}
	return err
}

func (s *Size) set(key string, values []string) (err error) {
	if key != "from" {
		return noSuchKey("a size", key, []string{"from"})
	}
	s.FromCM, err = datafile.Whole(values, 0, longestKoiCM)
	return err
}

func noSuchKey(what, key string, known []string) error {
	return fmt.Errorf("%s has no such key; the nearest is %s", what, assets.Nearest(key, known))
}
