package ledger

import (
	"strings"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/cardsort"
	"nishiki/render/ui/internal/filter"
)

// Scope is some of the cards: those in a folder, or of those outside the bin all, the favourites or those with a tag.
type Scope struct {
	Folder          c.FolderID
	All, Favourites bool
	Tag             string
}

// Collects reports whether its cards come from many folders.
func (s Scope) Collects() bool { return s.All || s.Favourites || s.Tag != "" }

func (s Scope) collected(e *Entry) bool {
	return e.Folder != c.Bin && (s.All || s.Favourites && e.Favourite || e.Tags.Has(s.Tag))
}

// View is a scope of the ledger, sorted and narrowed down. Change its fields at will.
type View struct {
	Scope    Scope
	Property c.Property
	Falling  bool
	Search   string

	rules     filter.Filter
	sortedFor sorting
	sorted    []*Entry
	searched  string
	fresh     bool // shown is what the search and the filter leave of sorted
	shown     []*Entry

	surveyedFor surveying
	choices     filter.Choices
}

// sorting is all that the sorted list depends on.
type sorting struct {
	version  int
	scope    Scope
	deep     bool
	property string
	falling  bool
	edition  int64 // of the words
}

// surveying is all that the filter's choices depend on.
type surveying struct {
	version int
	scope   Scope
	topic   filter.Topic
	search  string
}

// Filter keeps only the cards that some rules take.
func (v *View) Filter(rules filter.Filter) { v.rules, v.fresh = rules, false }

// Forget lets go of the lists, which are made again when they are needed.
func (v *View) Forget() {
	*v = View{Scope: v.Scope, Property: v.Property, Falling: v.Falling, Search: v.Search, rules: v.rules}
}

// Narrowed reports whether there is a search or a filter. Those reach into the folders in a folder as well.
func (v *View) Narrowed() bool { return len(v.rules) > 0 || strings.TrimSpace(v.Search) != "" }

// Cards is what the view shows.
func (v *View) Cards(l *Ledger) []*Entry {
	if now := (sorting{l.Version, v.Scope, v.Narrowed(), v.Property.Key, v.Falling, assets.Edition()}); now != v.sortedFor {
		v.sortedFor, v.fresh = now, false
		v.sort(l)
	}
	if !v.Narrowed() {
		return v.sorted
	}
	if !v.fresh || v.searched != v.Search {
		v.fresh = true
		v.searched = v.Search
		v.narrow()
	}
	return v.shown
}

func (v *View) narrow() {
	v.shown = v.shown[:0]
	search := newSearch(v.Search)
	var subject filter.Subject
	for _, e := range v.sorted {
		subject = e.subject()
		if v.rules.Takes(&subject) && search.finds(e) {
			v.shown = append(v.shown, e)
		}
	}
}

func (e *Entry) subject() filter.Subject { return filter.OfFace(e.Face, e.Tags, e.Parents) }

// each visits the cards in the scope.
func (v *View) each(l *Ledger, deep bool, visit func(*Entry)) {
	inside := map[c.FolderID]bool{v.Scope.Folder: true}
	for _, f := range l.Library.Folders {
		if deep && l.Library.Within(f.ID, v.Scope.Folder) {
			inside[f.ID] = true
		}
	}
	collects := v.Scope.Collects()
	for at := range l.all {
		if e := &l.all[at]; collects && v.Scope.collected(e) || !collects && inside[e.Folder] {
			visit(e)
		}
	}
}

func (v *View) sort(l *Ledger) {
	entries := make([]*Entry, 0, len(l.all))
	cards := make([]c.Listed, 0, len(l.all))
	v.each(l, v.sortedFor.deep, func(e *Entry) {
		entries = append(entries, e)
		cards = append(cards, c.Listed{ID: e.ID, Card: e.Card, Face: e.Face})
	})
	v.sorted = v.sorted[:0]
	for _, at := range cardsort.Order(v.Property, cards, v.Falling) {
		v.sorted = append(v.sorted, entries[at])
	}
}

// Choices is what a filter could ask for on a topic. There may be thousands of parents, so the search narrows those.
func (v *View) Choices(l *Ledger, topic filter.Topic) filter.Choices {
	now := surveying{version: l.Version, scope: v.Scope, topic: topic}
	if topic == filter.ByParent {
		now.search = v.Search
	}
	if now == v.surveyedFor || !topic.Surveyed() {
		return v.choices
	}
	v.surveyedFor = now
	survey := filter.NewSurvey(topic)
	search := newSearch(now.search)
	v.each(l, true, func(e *Entry) {
		if search.finds(e) {
			survey.Add(e.subject())
		}
	})
	if found := survey.Choices(); !found.SameAs(v.choices) { // or buttons would move under the cursor
		v.choices = found
	}
	return v.choices
}
