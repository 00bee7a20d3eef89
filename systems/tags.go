package systems

import (
	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/lib/names"
)

// tagged is the tags that a thing had.
type tagged struct {
	id   c.ID
	tags c.TagList
}

var _ = handle(handleTag)

func handleTag(g *Game, command c.Tag) {
	tag, err := names.CleanUpTo(command.Name, c.LongestTag)
	if err != nil {
		g.Notify(c.Notice{Text: assets.Complaint(err)})
		return
	}
	var before []tagged
	full := 0
	for _, id := range command.Things {
		was := c.TagsOf(g.World, id)
		switch {
		case was.Has(tag) != command.Off || !canBeTagged(g, id):
		case command.Off:
			setTags(g, id, was.Without(tag))
			before = append(before, tagged{id, was})
		case len(was.All()) >= c.MostTags:
			full++
		default:
			setTags(g, id, was.With(tag))
			before = append(before, tagged{id, was})
		}
	}
	if full > 0 {
		tell(g, assets.CountedMessage("roster.tag.full", full, number(c.MostTags)))
	}
	if before == nil {
		return
	}
	editLibrary(g) // the interface gathers the tags again, also those in the water
	undoable(g, "roster.tag.undone", func() {
		for _, was := range before {
			setTags(g, was.id, was.tags)
		}
		editLibrary(g)
	})
}

func canBeTagged(g *Game, id c.ID) bool {
	return c.Cards.Get(g.World, id) != nil || c.Poses.Get(g.World, id) != nil && c.Passers.Get(g.World, id) == nil
}

func setTags(g *Game, id c.ID, tags c.TagList) {
	if tags == "" {
		c.Tags.Remove(g.World, id)
	} else {
		c.Tags.Set(g.World, id, tags)
	}
}

var _ = on(func(g *Game, e c.Spawned) {
	setTags(g, e.Eggs, inheritedTags(c.TagsOf(g.World, e.First), c.TagsOf(g.World, e.Second)))
})

// inheritedTags is the tags that two parents share, or else the first of each. So tags do not pile up over generations.
func inheritedTags(a, b c.TagList) (tags c.TagList) {
	for _, tag := range a.All() {
		if b.Has(tag) {
			tags = tags.With(tag)
		}
	}
	if tags != "" {
		return tags
	}
	for _, parent := range [...]c.TagList{a, b} {
		if parent != "" {
			tags = tags.With(parent.All()[0])
		}
	}
	return tags
}
