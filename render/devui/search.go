package devui

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/lib/ecs"
)

// label is an entity's number with its name, if it has one.
func label(w *c.World, id c.ID) string {
	if id == c.Nobody {
		return assets.Say("panels.nobody")
	}
	return strings.TrimSpace(fmt.Sprint(id, " ", nameOf(w, id)))
}

func nameOf(w *c.World, id c.ID) string {
	switch {
	case !w.Alive(id):
		return assets.Say("panels.gone")
	case id == c.Garden:
		return assets.Say("panels.garden")
	case ecs.Holds(w, id, c.Pellets):
		return assets.Say("panels.pellet")
	}
	if thing, is := c.ThingWithoutMods(w, id); is {
		return thing.Called()
	}
	return ""
}

const searchExample = "koi -courtship pose.LengthM>0.9"

// search lists the entities that match every word, among those with a component or else all. A word matches an entity's
// number, a part of its name, one of its components, or a comparison of a field. With a minus before it, it must not match.
func search(w *c.World, among c.Component, text string) []c.ID {
	var ids []c.ID
	if among == nil {
		ids = ecs.All(w)
	} else {
		ids = w.Holders(among)
		slices.Sort(ids)
	}
	for word := range strings.FieldsSeq(strings.ToLower(text)) {
		word, negated := strings.CutPrefix(word, "-")
		if word != "" {
			matches := matcher(w, word)
			ids = slices.DeleteFunc(ids, func(id c.ID) bool { return matches(id) == negated })
		}
	}
	return ids
}

func matcher(w *c.World, word string) func(c.ID) bool {
	if wanted, is := parseComparison(word); is {
		return func(id c.ID) bool { return wanted.holds(w, id) }
	}
	var named []c.Component
	for _, component := range ecs.Components() {
		if name := strings.ToLower(component.Name()); name == word || name == "nishiki."+word {
			named = append(named, component)
		}
	}
	if word == string(c.KoiCard) {
		named = append(named, c.Genes)
	}
	number, err := strconv.ParseUint(word, 10, 64)
	return func(id c.ID) bool {
		if err == nil {
			return id == c.ID(number)
		}
		holds := func(component c.Component) bool { return ecs.Holds(w, id, component) }
		return slices.ContainsFunc(named, holds) || strings.Contains(strings.ToLower(nameOf(w, id)), word)
	}
}
