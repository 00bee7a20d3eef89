package catalogue

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"nishiki/assets"
	"nishiki/internal/lib/datafile"
	"nishiki/internal/lib/origin"
)

// ownFile is read first, so that any other file can change what it says.
const ownFile = "catalogue/species.toml"

// Load reads the files of the catalogue folder. challenges names those of the book. An error names the file, the line and
// the cause.
func Load(files assets.Files, challenges []string) (Catalogue, error) {
	names, err := files.List("catalogue", ".toml")
	if err != nil {
		return Catalogue{}, err
	}
	names = slices.DeleteFunc(names, func(name string) bool { return name == ownFile })
	c := Catalogue{Locks: map[Species]Lock{}}
	for _, name := range slices.Insert(names, 0, ownFile) {
		text, err := files.Text(name)
		if err != nil {
			return Catalogue{}, err
		}
		entries, err := datafile.Scan(files.Where(name), text)
		if err != nil {
			return Catalogue{}, err
		}
		for _, e := range entries {
			err := c.take(e)
			if err == nil && name != ownFile { // a mod may have taken one of the game's challenges away
				err = checkChallenge(e, challenges)
			}
			if err != nil {
				return Catalogue{}, fmt.Errorf("%s: %s: %w", e.Where, strings.Join(e.Path, "."), err)
			}
		}
	}
	return c, nil
}

func checkChallenge(e datafile.Entry, challenges []string) error {
	if e.Table || e.Path[0] != "challenge" || slices.Contains(challenges, e.Path[1]) {
		return nil
	}
	return fmt.Errorf("no challenge is called %q; the nearest is %s", e.Path[1], assets.Nearest(e.Path[1], challenges))
}

var errNoSuchKey = errors.New(
	"the keys are group.NAME.plants, open.plants, challenge.NAME.plants and show.NAME.PRIZE.plants, " +
		"each also with items or guests, and group.NAME.title",
)

func (c *Catalogue) take(e datafile.Entry) (err error) {
	if e.Table {
		return nil
	}
	under, key := e.Path[:len(e.Path)-1], e.Path[len(e.Path)-1]
	isGroup := len(under) == 2 && under[0] == "group"
	if isGroup && key == "title" {
		c.group(under[1]).Title, err = datafile.Prose(e.Values)
		return err
	}
	listed, err := parseSpecies(key, e.Values)
	if err != nil {
		return err
	}
	if isGroup {
		c.regroup(under[1], listed)
		return nil
	}
	lock, err := parseLock(under)
	if err != nil {
		return err
	}
	for _, species := range listed {
		c.Locks[species] = lock
		c.list(species)
	}
	return nil
}

// regroup moves species to the end of a group.
func (c *Catalogue) regroup(name string, moved []Species) {
	group := c.group(name)
	for _, species := range moved {
		for n := range c.Listed {
			c.Listed[n].Species = slices.DeleteFunc(c.Listed[n].Species, func(other Species) bool { return other == species })
		}
		group.Species = append(group.Species, species)
	}
}

func parseLock(path []string) (Lock, error) {
	switch {
	case len(path) == 1 && path[0] == "open":
		return Lock{}, nil
	case len(path) == 2 && path[0] == "challenge":
		return Lock{Challenge: path[1]}, nil
	case len(path) == 3 && path[0] == "show":
		prize, err := datafile.Choose(path[2], Prizes)
		return Lock{Show: path[1], Prize: Prizes[prize]}, err
	default:
		return Lock{}, errNoSuchKey
	}
}

func parseSpecies(key string, values []string) ([]Species, error) {
	switch key {
	case "plants":
		return datafile.Each(values, oneOf(registered(PlantKind)))
	case "items":
		return datafile.Each(values, oneOf(registered(ItemKind)))
	case "guests":
		return datafile.Each(values, parseGuest)
	default:
		return nil, errNoSuchKey
	}
}

func oneOf(all []Species) func(string) (Species, error) {
	words := make([]string, len(all))
	for n, species := range all {
		words[n] = species.String()
	}
	return func(text string) (Species, error) {
		at, err := datafile.Choose(text, words)
		if err != nil {
			return Species{}, fmt.Errorf("nothing of this kind is called %q; the nearest is %s", text, assets.Nearest(text, words))
		}
		return all[at], nil
	}
}

func parseGuest(kind string) (Species, error) {
	if !origin.Claimed("card kind", kind) || slices.Contains([]string{"koi", "egg", PlantKind, ItemKind}, kind) {
		return Species{}, fmt.Errorf("no mod has registered a kind of guest called %q", kind)
	}
	return Species{Kind: kind}, nil
}
