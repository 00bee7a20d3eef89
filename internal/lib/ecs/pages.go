package ecs

import (
	"bytes"
	"encoding/gob"
	"fmt"
	"iter"
	"slices"

	"github.com/yohamta/donburi"

	"nishiki/internal/lib/origin"
)

// pageLength is how many consecutive IDs share a page of parked entities.
const pageLength = 512

// Page is a copy of the saved components of some entities. Page 0 holds all that is active, and changes with
// every tick. The others hold parked entities by ID.
type Page struct {
	Number  uint64
	IDs     []ID // rising
	Columns []Column
}

// Column is one component of a Page. Any thread may use it, as what components point to never changes.
type Column interface {
	Name() string
	Encode() ([]byte, error)

	component() Component
	entityIDs() []ID
	add(id ID, e *donburi.Entry)
	fill(at int, e *donburi.Entry)
}

type column[T any] struct {
	IDs    []ID
	Values []T
	of     *Type[T]
}

func (t *Type[T]) column() Column { return &column[T]{of: t} }

func (c *column[T]) Name() string                  { return c.of.name }
func (c *column[T]) component() Component          { return c.of }
func (c *column[T]) entityIDs() []ID               { return c.IDs }
func (c *column[T]) fill(at int, e *donburi.Entry) { *c.of.single.Get(e) = c.Values[at] }

func (c *column[T]) add(id ID, e *donburi.Entry) {
	c.IDs = append(c.IDs, id)
	c.Values = append(c.Values, *c.of.single.Get(e))
}

func (c *column[T]) Encode() ([]byte, error) {
	var data bytes.Buffer
	var saved any = c
	if c.of.owner != "" {
		saved = c.forMod()
	}
	if err := gob.NewEncoder(&data).Encode(saved); err != nil {
		return nil, fmt.Errorf("the component %s cannot be saved: %w", c.Name(), err)
	}
	return data.Bytes(), nil
}

// Values are those in a column, or nil if the column is another component's.
func Values[T any](t *Type[T], in Column) []T {
	if c, is := in.(*column[T]); is && c.of == t {
		return c.Values
	}
	return nil
}

// DecodeColumn undoes Column.Encode for a component.
func DecodeColumn(component Component, data []byte) (Column, error) {
	return component.decodeColumn(data)
}

func (t *Type[T]) decodeColumn(data []byte) (Column, error) {
	if t.owner != origin.Game {
		if err := checkEdition(t, data); err != nil {
			return nil, fmt.Errorf("the component %s cannot be read: %w", t.name, err)
		}
	}
	c := &column[T]{of: t}
	if err := gob.NewDecoder(bytes.NewReader(data)).Decode(c); err != nil {
		return nil, fmt.Errorf("the component %s cannot be read: %w", t.name, err)
	}
	if len(c.IDs) != len(c.Values) {
		return nil, fmt.Errorf("the component %s has %d values for %d entities", t.name, len(c.Values), len(c.IDs))
	}
	return c, nil
}

func (w *World) dirtyForSave(id ID) {
	if n := int(id/pageLength) + 1; !w.isRenderWorld {
		w.dirtyPages = append(w.dirtyPages, make([]bool, max(0, n+1-len(w.dirtyPages)))...)
		w.dirtyPages[n] = true
	}
	if n := int(id / pageLength); w.unsummedPages != nil {
		w.unsummedPages = append(w.unsummedPages, make([]bool, max(0, n+1-len(w.unsummedPages)))...)
		w.unsummedPages[n] = true
	}
}

// DirtyPage has the next save write a page. It does nothing for page 0, which every save writes.
func DirtyPage(w *World, number uint64) {
	if number > 0 {
		w.dirtyForSave(ID(number-1) * pageLength)
	}
}

// IsPageDirty reports whether the next save will write a page of parked entities.
func IsPageDirty(w *World, number uint64) bool {
	return number < uint64(len(w.dirtyPages)) && w.dirtyPages[number]
}

// BeforeSave has Unsaved call prepare first.
func BeforeSave(w *World, prepare func()) { w.beforeSave = prepare }

// Unsaved copies the pages that may have changed since the last call, and returns them with the highest ID so far.
func Unsaved(w *World) (pages []Page, lastID ID) {
	if w.active == nil {
		w.active = w.newQuery()
	}
	if w.beforeSave != nil {
		w.beforeSave()
	}
	pages = append(pages, w.page(0, slices.Clone(w.active.Refresh())))
	for number, dirty := range w.dirtyPages {
		if !dirty {
			continue
		}
		var parked []ID
		for id := ID(number-1) * pageLength; id < ID(number)*pageLength; id++ {
			if IsParked(w, id) {
				parked = append(parked, id)
			}
		}
		pages = append(pages, w.page(uint64(number), parked))
	}
	clear(w.dirtyPages)
	return pages, w.lastID
}

func (w *World) page(number uint64, ids []ID) Page {
	columns := map[donburi.IComponentType]Column{}
	for _, component := range registry {
		if component.Spec().Saved {
			columns[component.stored(w)] = component.column()
		}
	}
	layouts := map[*donburi.IComponentType][]Column{}
	for _, id := range ids {
		e := w.entry(id)
		layout := e.Archetype().ComponentTypes()
		has, known := layouts[&layout[0]]
		if !known {
			for _, stored := range layout {
				if c := columns[stored]; c != nil {
					has = append(has, c)
				}
			}
			layouts[&layout[0]] = has
		}
		for _, c := range has {
			c.add(id, e)
		}
	}
	p := Page{Number: number, IDs: ids}
	for _, component := range registry {
		if c := columns[component.stored(w)]; c != nil && len(c.entityIDs()) > 0 {
			p.Columns = append(p.Columns, c)
		}
	}
	return p
}

// Restored makes a world from the pages of a save.
func Restored(pages []Page, lastID ID) *World { return RestoredFrom(slices.Values(pages), lastID) }

// RestoredFrom is Restored for pages that are decoded one by one, so that they need not all be in memory.
func RestoredFrom(pages iter.Seq[Page], lastID ID) *World {
	w := NewWorld()
	// While a mod is absent its columns stay as they were, so their entities may be on other pages by now.
	var withStrays []Page
	for p := range pages {
		allHome := w.restore(p)
		if !allHome {
			withStrays = append(withStrays, p)
		}
	}
	clear(w.dirtyPages)
	for _, p := range withStrays {
		w.restoreStrays(p)
	}
	w.lastID = lastID
	return w
}

// RestorePage adds a page that was left out when the world was restored.
func RestorePage(w *World, p Page) { w.restore(p) }

func (w *World) restoreStrays(p Page) {
	for _, c := range p.Columns {
		for at, id := range c.entityIDs() {
			if _, home := slices.BinarySearch(p.IDs, id); !home && w.entry(id) != nil {
				w.attach(id, c.component().stored(w))
				c.fill(at, w.entry(id))
				w.dirtyForSave(id)
				DirtyPage(w, p.Number)
			}
		}
	}
}

// restore makes a page's entities, and reports whether every value in its columns belonged to one of them.
func (w *World) restore(p Page) (allHome bool) {
	unused := 0
	for _, c := range p.Columns {
		unused += len(c.entityIDs())
	}
	next := make([]int, len(p.Columns))
	for _, id := range p.IDs {
		layout := make([]donburi.IComponentType, 0, len(p.Columns)+1)
		has := func(i int) bool {
			return next[i] < len(p.Columns[i].entityIDs()) && p.Columns[i].entityIDs()[next[i]] == id
		}
		for i, c := range p.Columns {
			for entityIDs := c.entityIDs(); next[i] < len(entityIDs) && entityIDs[next[i]] < id; {
				next[i]++
			}
			if has(i) {
				layout = append(layout, c.component().stored(w))
			}
		}
		e := w.create(id, layout)
		for i, c := range p.Columns {
			if has(i) {
				w.settle(e, c.component().stored(w))
				c.fill(next[i], e)
				unused--
			}
		}
	}
	return unused == 0
}
