package moddata

import (
	"slices"
	"strconv"
	"strings"

	"nishiki/assets"
	"nishiki/internal/lib/ecs"
	"nishiki/internal/lib/names"
	"nishiki/internal/lib/origin"
)

// asideData is what a mod that is here could not read whole, oldest first. It waits for a version that can.
var asideData = ecs.Register[[]modData](origin.Game, "nishiki.aside", ecs.Spec{Saved: true, Snapshot: ecs.OnChange})

// asidePrefix and a component's name make the name of a card's entry that is set aside, beside the value in use.
const asidePrefix = "_aside."

// The states of an entry of asideData.
const (
	waiting  = iota // the player knows of it. It replaces the value in use once it can be read.
	wasInUse        // it has just come from a save or a code
	arrived         // it has just come in a code, and was aside there too
	replaced        // it stood in for one that has come back, and is used only if there is no other
)

// FirstValue gives the value that an entity's component would start with, or nil if nothing says. It reports false
// if it cannot tell yet.
type FirstValue func(ecs.Component, ecs.ID) (value any, known bool)

// SetFirstValues says where the fields that a mod has added get their values. Call it before Reconcile.
func SetFirstValues(w *ecs.World, first FirstValue) { statuses.Of(w).first = first }

// admit gives an entity a stored value if that fits as it is. Any other is left to TakeBack.
func admit(w *ecs.World, id ecs.ID, entry modData) {
	if entry.State == wasInUse {
		r := ecs.Read(ecs.Called(entry.Name), entry.Data, ecs.Base{Value: func() (any, bool) { return nil, false }})
		if r.Fit == ecs.Whole {
			r.Give(w, id)
			return
		}
	}
	appendData(w, asideData, id, entry)
}

// TakeBack gives an entity those of its values aside that their mods can read now.
func TakeBack(w *ecs.World, id ecs.ID) {
	stored := ecs.Peek(asideData, w, id)
	if stored == nil {
		return
	}
	t := taking{w: w, id: id, aside: slices.Clone(*stored)}
	for _, states := range [...][]uint8{{wasInUse}, {waiting, arrived}, {replaced}} {
		for i := range t.aside {
			if entry := &t.aside[i]; slices.Contains(states, entry.State) && isSaved(ecs.Called(entry.Name)) {
				t.try(entry)
			}
		}
	}
	if !t.changed {
		return
	}
	rest := slices.DeleteFunc(t.aside, func(e modData) bool { return e.Name == "" || e.State == replaced && t.cameBack(e.Name) })
	rest = append(rest, t.replaced...)
	if len(rest) == 0 {
		asideData.Remove(w, id)
	} else {
		asideData.Set(w, id, rest)
	}
}

// taking is one call of TakeBack. An entry that has been taken loses its name.
type taking struct {
	w               *ecs.World
	id              ecs.ID
	aside, replaced []modData
	back            []string // the components whose waiting value has come back
	changed         bool
}

func (t *taking) cameBack(name string) bool { return slices.Contains(t.back, name) }

func (t *taking) try(entry *modData) {
	component := ecs.Called(entry.Name)
	holds := ecs.Holds(t.w, t.id, component)
	if holds && entry.State == replaced {
		return
	}
	r := ecs.Read(component, entry.Data, t.base(component, entry, holds))
	switch {
	case r.Fit == ecs.Incomplete:
		return
	case r.Fit == ecs.Whole && t.cameBack(entry.Name): // an older one was first, and this stood in for it
		t.keepReplaced(*entry)
		*entry, t.changed = modData{}, true
		return
	case r.Fit == ecs.Whole:
		t.take(component, entry, &r)
		return
	case r.Fit == ecs.Partial && !holds:
		r.Give(t.w, t.id)
		entry.Read, t.changed = r.Read, true
	}
	if entry.State == wasInUse || entry.State == arrived {
		statuses.Of(t.w).complain(component, &r)
		entry.State, t.changed = waiting, true
	}
}

// base is the value in use if there is one, as the fields that were read into it may have moved on since.
func (t *taking) base(component ecs.Component, entry *modData, holds bool) ecs.Base {
	if holds {
		return ecs.Base{Value: func() (any, bool) { return ecs.ValueOf(component, t.w, t.id), true }, Wins: entry.Read}
	}
	return ecs.Base{Value: func() (any, bool) {
		if first := statuses.Of(t.w).first; first != nil {
			return first(component, t.id)
		}
		return nil, true
	}}
}

func (t *taking) take(component ecs.Component, entry *modData, r *ecs.Reading) {
	if data, holds := ecs.Pack(component, t.w, t.id); holds {
		t.keepReplaced(modData{Name: entry.Name, Data: data, Stays: component.Spec().Stays})
	}
	r.Give(t.w, t.id)
	if entry.State != wasInUse {
		t.back = append(t.back, entry.Name)
	}
	*entry, t.changed = modData{}, true
}

func (t *taking) keepReplaced(entry modData) {
	entry.State, entry.Read = replaced, nil
	t.replaced = append(t.replaced, entry)
}

// complaint is what the player must hear of a component's data. One is told for each way in which it does not fit.
type complaint struct {
	component string
	fit       ecs.Fit
	text      string
}

func (s *status) complain(component ecs.Component, r *ecs.Reading) {
	name, edition := component.Name(), ecs.EditionOf(component)
	if slices.ContainsFunc(s.complaints, func(c complaint) bool { return c.component == name && c.fit == r.Fit }) {
		return
	}
	text := assets.Say("mods.unread", edition.Mod, name)
	switch {
	case r.Fit == ecs.Newer:
		text = assets.Say("mods.newer", edition.Mod, name, strconv.Itoa(r.Version), strconv.Itoa(edition.Version))
	case r.Fit == ecs.Partial:
		text = assets.Say("mods.fields_lost", edition.Mod, name, listFields(r.Lost))
	case r.Failure != nil:
		text += " " + assets.Complaint(r.Failure)
	}
	s.complaints = append(s.complaints, complaint{name, r.Fit, text})
}

// listFields is short and printable, whatever a code has called them.
func listFields(fields []string) string {
	const mostRunes = 120
	list := []rune(names.Printable(strings.Join(fields, ", ")))
	if len(list) > mostRunes {
		list = append(list[:mostRunes], '…')
	}
	return string(list)
}

func takeComplaints(w *ecs.World) (warnings []string) {
	for _, c := range statuses.Of(w).complaints {
		warnings = append(warnings, c.text)
	}
	statuses.Of(w).complaints = nil
	return warnings
}
