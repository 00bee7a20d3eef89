package tools

import (
	"slices"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/snapshot"
	"nishiki/render/internal/widget"
)

// selection is the things that the arranging tool works on, and what can be done with them.
type selection struct {
	things group

	canShrink, canGrow, canRoll bool
	cannotCopy                  *assets.Message
	colors                      []string // those that any of the things can have

	all    *c.Query
	places []*c.Placement
}

func (s *selection) has(id c.ID) bool {
	return slices.ContainsFunc(s.things, func(thing scenery) bool { return thing.id == id })
}

// toggle adds some things, or takes them out if the first is selected.
func (s *selection) toggle(things group) {
	adds := !s.has(things[0].id)
	ids := things.ids()
	s.things = slices.DeleteFunc(s.things, func(thing scenery) bool { return slices.Contains(ids, thing.id) })
	if adds {
		s.things = append(s.things, things...)
	}
}

// addInside adds the plants, items and guests that stand in a part of the screen.
func (s *selection) addInside(t *Tools, scene *snapshot.Scene, box widget.Rect) {
	if s.all == nil {
		s.all = scene.World.Query(c.Placements.Into(&s.places), c.Lacks(c.Clutches))
	}
	had := map[c.ID]bool{}
	for n := range s.things {
		had[s.things[n].id] = true
	}
	for n, id := range s.all.Refresh() {
		at, perMetre := t.OnScreen(s.places[n].At)
		if perMetre <= 0 || !box.Has(at) || had[id] {
			continue
		}
		if displaced := c.Displacements.Get(scene.World, id); displaced == nil || !displaced.Dormant {
			s.things = append(s.things, scenery{id: id})
		}
	}
}

func (s *selection) read(scene *snapshot.Scene) {
	s.canShrink, s.canGrow, s.canRoll, s.cannotCopy, s.colors = false, false, false, nil, s.colors[:0]
	for n := range s.things {
		one := &s.things[n]
		one.read(scene)
		if one.thing.Guest.IsWild() {
			one.id = c.Nobody
		}
		if one.id != c.Nobody {
			s.allow(scene.World, one.id, &one.thing)
		}
	}
	s.things = slices.DeleteFunc(s.things, func(thing scenery) bool { return thing.id == c.Nobody })
}

// allow notes what can be done with one of the things.
func (s *selection) allow(w *c.World, id c.ID, thing *c.Thing) {
	if s.cannotCopy == nil {
		_, s.cannotCopy = c.Copied(w, thing)
	}
	if !thing.Stylable() {
		return
	}
	least, most := thing.Sizes()
	s.canShrink = s.canShrink || sizeOf(thing) > least
	s.canGrow = s.canGrow || sizeOf(thing) < most
	s.canRoll = s.canRoll || !c.Irreplaceable(w, id, thing)
	const mostColors = 12
	for _, name := range thing.Colors() {
		if len(s.colors) < mostColors && !slices.Contains(s.colors, name) {
			s.colors = append(s.colors, name)
		}
	}
}

// color is the chosen colour of the first thing that has one.
func (s *selection) color() string {
	for n := range s.things {
		if name := colorName(&s.things[n].thing); name != "" {
			return name
		}
	}
	return ""
}

// title is the name that all the things share, or else their count.
func (s *selection) title() string {
	if slices.ContainsFunc(s.things, func(thing scenery) bool { return thing.name != s.things[0].name }) {
		return assets.Count("building.things", len(s.things))
	}
	return s.things[0].name
}
