package moddata

import (
	"slices"
	"strings"

	"nishiki/internal/lib/ecs"
	"nishiki/procgen/koicode"
)

// modData is one entity's value of a mod's component, in the form in which it travels.
type modData struct {
	Name  string
	Data  []byte
	Stays bool

	// These are of an entry that is set aside.
	State uint8
	Read  []string // the fields that went into the value in use
}

func listExtras(extras koicode.Extras) (entries []modData) {
	for name, data := range extras.All() {
		entries = append(entries, modData{Name: name, Data: data})
	}
	return entries
}

// tradedData is all that an entity has from mods, present or not, to take into a trade. Genes come first.
func tradedData(w *ecs.World, id ecs.ID) (entries []modData) {
	add := func(more ...modData) {
		for _, entry := range more {
			if !entry.Stays && !slices.ContainsFunc(entries, func(e modData) bool { return e.Name == entry.Name }) {
				entries = append(entries, entry)
			}
		}
	}
	for _, t := range storedGenotypes(w, id) {
		add(t.pack())
	}
	for _, component := range ecs.Components() {
		if !ecs.Travels(component) {
			continue
		}
		if data, has := ecs.Pack(component, w, id); has {
			add(modData{Name: component.Name(), Data: data})
		}
	}
	if absent := ecs.Peek(absentData, w, id); absent != nil {
		add(*absent...)
	}
	if extras := ecs.Peek(Extras, w, id); extras != nil {
		add(listExtras(*extras)...)
	}
	if aside := ecs.Peek(asideData, w, id); aside != nil {
		for _, entry := range *aside {
			if slices.ContainsFunc(entries, func(e modData) bool { return e.Name == entry.Name }) {
				entry.Name = asidePrefix + entry.Name
			}
			if entry.State != replaced {
				add(entry)
			}
		}
	}
	return entries
}

// fitExtras packs each entry that a code still has room for, and names the others.
func fitExtras(entries []modData) (packed koicode.Extras, left []string) {
	fitted := map[string][]byte{}
	for _, entry := range entries {
		fitted[entry.Name] = entry.Data
		more, err := koicode.NewExtras(fitted)
		if err == nil && len(more) <= koicode.MostModBytes {
			packed = more
			continue
		}
		delete(fitted, entry.Name)
		left = append(left, strings.TrimPrefix(strings.TrimPrefix(entry.Name, genePrefix), asidePrefix))
	}
	return packed, left
}

// Pack is an entity's Extras for a trade, and the names of what a code has no room for.
func Pack(w *ecs.World, id ecs.ID) (packed koicode.Extras, left []string) {
	entries := tradedData(w, id)
	if entries == nil {
		return "", nil
	}
	packed, left = fitExtras(entries)
	if arrived := ecs.Peek(Extras, w, id); left != nil && arrived != nil && len(listExtras(*arrived)) == len(entries) {
		return *arrived, nil // it came in a code, so it fits one
	}
	return packed, left
}

// Keeps reports whether a component is one of the game's that hold mods' data. Pack covers those.
func Keeps(component ecs.Component) bool {
	return slices.Contains([]ecs.Component{Extras, modGenes, asideData}, component)
}

// OversizedComponents names the components of an entity that are too large to be traded with it.
func OversizedComponents(w *ecs.World, id ecs.ID) []string {
	_, left := Pack(w, id)
	return left
}

// Unpack turns what an entity has in Extras into genes, and into components as far as their mods are here.
// What such a mod cannot read is set aside.
func Unpack(w *ecs.World, id ecs.ID) {
	extras := ecs.Peek(Extras, w, id)
	if extras == nil {
		return
	}
	rest := map[string][]byte{}
	for name, data := range extras.All() {
		taken := unpackEntry(w, id, modData{Name: name, Data: data})
		if !taken {
			rest[name] = data
		}
	}
	TakeBack(w, id)
	packed, _ := koicode.NewExtras(rest) // less always fits
	if packed == "" {
		Extras.Remove(w, id)
	} else if packed != *extras {
		Extras.Set(w, id, packed)
	}
}

func unpackEntry(w *ecs.World, id ecs.ID, entry modData) (taken bool) {
	marked := strings.HasPrefix(entry.Name, genePrefix)
	if marked || geneCalled(entry.Name) != nil {
		copies := koiCopies * len(SeedsOf(w, id))
		t, is := unpackGenotype(entry.Name, entry.Data, copies)
		if !is || copies == 0 {
			return false
		}
		if has := storedGenotypes(w, id); marked || has.find(t.Gene).Copies == nil {
			modGenes.Set(w, id, has.with(t))
		}
		return true
	}
	name, wasAside := strings.CutPrefix(entry.Name, asidePrefix)
	if !ecs.Travels(ecs.Called(name)) {
		return false
	}
	entry.Name, entry.State = name, wasInUse
	if wasAside {
		entry.State = arrived
	}
	admit(w, id, entry)
	return true
}
