package components

import (
	"bytes"
	"encoding/gob"
	"fmt"
	"slices"

	"github.com/yohamta/donburi"
)

// pageLength is how many consecutive IDs share a page of cards.
const pageLength = 512

// Page is a copy of the saved components of some entities. Page 0 holds all that is not a card, and changes with
// every tick. The others hold cards by ID, and change only through Set, Edit and Remove.
type Page struct {
	Number  uint64
	IDs     []ID // rising
	Columns []Column
	Foreign []*ForeignColumn // only in a page that was read from a save
}

// Column is one component of a Page. Any thread may use it, as what components point to never changes.
type Column interface {
	Name() string
	Encode() ([]byte, error)

	kind() Kind
	owners() []ID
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
func (c *column[T]) kind() Kind                    { return c.of }
func (c *column[T]) owners() []ID                  { return c.IDs }
func (c *column[T]) fill(at int, e *donburi.Entry) { *c.of.single.Get(e) = c.Values[at] }

func (c *column[T]) add(id ID, e *donburi.Entry) {
	c.IDs, c.Values = append(c.IDs, id), append(c.Values, *c.of.single.Get(e))
}

func (c *column[T]) Encode() ([]byte, error) {
	var data bytes.Buffer
	var saved any = c
	if c.of.mod != "" {
		saved = c.forMod()
	}
	if err := gob.NewEncoder(&data).Encode(saved); err != nil {
		return nil, fmt.Errorf("the component %s cannot be saved: %w", c.Name(), err)
	}
	return data.Bytes(), nil
}

// DecodeColumn undoes Column.Encode for this component.
func (t *Type[T]) DecodeColumn(data []byte) (Column, error) {
	c := &column[T]{of: t}
	if err := gob.NewDecoder(bytes.NewReader(data)).Decode(c); err != nil {
		return nil, fmt.Errorf("the component %s cannot be read: %w", t.name, err)
	}
	if len(c.IDs) != len(c.Values) {
		return nil, fmt.Errorf("the component %s has %d values for %d entities", t.name, len(c.Values), len(c.IDs))
	}
	return c, nil
}

func (w *World) soil(id ID) {
	if n := int(id/pageLength) + 1; !w.drawn {
		w.soiled = append(w.soiled, make([]bool, max(0, n+1-len(w.soiled)))...)
		w.soiled[n] = true
	}
}

// soilPage does nothing for page 0, which every save copies.
func (w *World) soilPage(number uint64) {
	if number > 0 {
		w.soil(ID(number-1) * pageLength)
	}
}

// Unsaved copies the pages that may have changed since the last call, and returns them with the highest ID so far.
func (w *World) Unsaved() (pages []Page, lastID ID) {
	if w.uncarded == nil {
		w.uncarded = w.Query()
	}
	w.notePending()
	pages = append(pages, w.page(0, slices.Clone(w.uncarded.Refresh())))
	for number, soiled := range w.soiled {
		if !soiled {
			continue
		}
		var cards []ID
		for id := ID(number-1) * pageLength; id < ID(number)*pageLength; id++ {
			if Cards.Get(w, id) != nil {
				cards = append(cards, id)
			}
		}
		pages = append(pages, w.page(uint64(number), cards))
	}
	clear(w.soiled)
	return pages, w.lastID
}

func (w *World) page(number uint64, ids []ID) Page {
	columns := map[donburi.IComponentType]Column{}
	for _, kind := range kinds {
		if kind.Spec().Saved {
			columns[kind.stored(w)] = kind.column()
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
	for _, kind := range kinds {
		if c := columns[kind.stored(w)]; c != nil && len(c.owners()) > 0 {
			p.Columns = append(p.Columns, c)
		}
	}
	return p
}

// Restored makes a world from every page of a save.
func Restored(pages []Page, lastID ID) *World {
	w := NewWorld()
	for _, p := range pages {
		w.restore(p)
	}
	clear(w.soiled)
	// While a mod is absent its columns stay as they were, so their entities may be on other pages by now.
	for _, p := range pages {
		for _, c := range p.Columns {
			for at, id := range c.owners() {
				if _, home := slices.BinarySearch(p.IDs, id); !home && w.entry(id) != nil {
					w.attach(id, c.kind().stored(w))
					c.fill(at, w.entry(id))
					w.soil(id)
					w.soilPage(p.Number)
				}
			}
		}
		for _, c := range p.Foreign {
			w.restoreForeign(c, p.Number)
		}
	}
	w.lastID = lastID
	return w
}

func (w *World) restore(p Page) {
	next := make([]int, len(p.Columns))
	for _, id := range p.IDs {
		layout := make([]donburi.IComponentType, 0, len(p.Columns)+1)
		has := func(i int) bool { return next[i] < len(p.Columns[i].owners()) && p.Columns[i].owners()[next[i]] == id }
		for i, c := range p.Columns {
			for owners := c.owners(); next[i] < len(owners) && owners[next[i]] < id; {
				next[i]++
			}
			if has(i) {
				layout = append(layout, c.kind().stored(w))
			}
		}
		e := w.create(id, layout)
		for i, c := range p.Columns {
			if has(i) {
				w.settle(e, c.kind().stored(w))
				c.fill(next[i], e)
			}
		}
	}
}
