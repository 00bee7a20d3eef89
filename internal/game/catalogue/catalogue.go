// Package catalogue reads which group each species stands in, and what unlocks it.
package catalogue

import (
	"slices"
	"strings"

	"nishiki/assets"
	"nishiki/internal/lib/names"
)

// Catalogue is the groups and the locks. It never changes, so threads share it freely.
type Catalogue struct {
	groups []Group
	locks  map[Species]Lock
}

// Group is the species under one heading.
type Group struct {
	Name    string
	Title   string // empty where the phrase catalogue.group.NAME has the words
	Species []Species
}

// Lock is what unlocks a species: a challenge, or else a prize at a show. The zero value is no lock.
type Lock struct {
	Challenge string
	Show      string
	Prize     string // "ribbon", "first" or "champion"
}

// Prizes are those that a Lock can name, from the lowest up.
var Prizes = []string{"ribbon", "first", "champion"}

// Called is the group's heading in the player's language.
func (g *Group) Called() string {
	key := "catalogue.group." + g.Name
	phrase := assets.Say(key)
	switch {
	case g.Title != "":
		return g.Title
	case phrase != key:
		return phrase
	default:
		return names.Capital(strings.ReplaceAll(g.Name, "_", " "))
	}
}

// LockOf is what the files say unlocks a species.
func (c *Catalogue) LockOf(species Species) Lock { return c.locks[species] }

// Behind lists the species that a lock holds, in the order of the groups.
func (c *Catalogue) Behind(lock Lock) []Species {
	var all []Species
	for _, group := range c.groups {
		all = append(all, group.Species...)
	}
	return slices.DeleteFunc(all, func(species Species) bool { return c.locks[species] != lock })
}

// Guest is a kind of guest that asks to be listed. Its Group may be empty, and a file may name another.
type Guest struct{ Kind, Group string }

// Groups lists each plant and item once, and those kinds of guest that ask to be listed. No group is empty.
func (c *Catalogue) Groups(askingGuests []Guest) []Group {
	wanted := slices.Concat(registered(PlantKind), registered(ItemKind))
	for _, guest := range askingGuests {
		wanted = append(wanted, Species{Kind: guest.Kind})
	}
	var all Catalogue
	for _, group := range c.groups {
		group.Species = slices.DeleteFunc(slices.Clone(group.Species), func(s Species) bool { return !slices.Contains(wanted, s) })
		all.groups = append(all.groups, group)
	}
	for _, species := range wanted {
		all.list(species)
	}
	for _, guest := range askingGuests {
		species := Species{Kind: guest.Kind}
		if guest.Group != "" && slices.Contains(all.group(species.usualGroup()).Species, species) {
			all.regroup(guest.Group, []Species{species})
		}
	}
	return slices.DeleteFunc(all.groups, func(group Group) bool { return len(group.Species) == 0 })
}

// list puts a species in its usual group, unless it is in one already.
func (c *Catalogue) list(species Species) {
	if !slices.ContainsFunc(c.groups, func(group Group) bool { return slices.Contains(group.Species, species) }) {
		group := c.group(species.usualGroup())
		group.Species = append(group.Species, species)
	}
}

// group finds a group, or adds it at the end.
func (c *Catalogue) group(name string) *Group {
	at := slices.IndexFunc(c.groups, func(group Group) bool { return group.Name == name })
	if at < 0 {
		at = len(c.groups)
		c.groups = append(c.groups, Group{Name: name})
	}
	return &c.groups[at]
}
