package save

import (
	"bytes"
	"encoding/binary"
	"iter"
	"maps"
	"runtime"
	"slices"
	"strings"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/moddata"
	"nishiki/internal/lib/ecs"
	"nishiki/procgen/terrain"
)

// decodedPage is a page of an image as values.
type decodedPage struct {
	ecs.Page
	foreign []*moddata.ForeignColumn
	err     error
}

// world decodes the image, but for the pages on a shelf.
func (im *image) world(leftOut shelf) (*c.World, error) {
	var err error
	var withForeign []decodedPage
	w := ecs.RestoredFrom(func(restore func(ecs.Page) bool) {
		for p := range im.decodePages(func(number uint64) bool { return !leftOut.has(number) }) {
			err = p.err
			if err != nil || !restore(p.Page) {
				return
			}
			if p.foreign != nil {
				withForeign = append(withForeign, decodedPage{Page: ecs.Page{Number: p.Number}, foreign: p.foreign})
			}
		}
	}, im.LastID)
	if err != nil {
		return nil, err
	}
	for _, p := range withForeign {
		for _, column := range p.foreign {
			column.Restore(w, p.Number)
		}
	}
	land := c.Terrains.Get(w, c.Garden)
	if land == nil || land.Map == nil {
		return nil, assets.Refusal("refusals.save.holds_no_garden")
	}
	for _, m := range [...]*terrain.Map{land.Map, land.InForce, land.Coming} {
		if m == nil {
			continue
		}
		if err := m.CheckSurface(); err != nil {
			return nil, err
		}
	}
	return w, nil
}

// decodePages gives the chosen pages in order. It decodes a few ahead, on all cores.
func (im *image) decodePages(chosen func(number uint64) bool) iter.Seq[decodedPage] {
	return func(yield func(decodedPage) bool) {
		kinds, slots := savedKinds(), map[uint64][]slot{}
		for _, s := range im.slots() {
			if chosen(s.page) {
				slots[s.page] = append(slots[s.page], s)
			}
		}
		numbers := slices.Sorted(maps.Keys(slots))
		ahead := min(2*runtime.GOMAXPROCS(0), 16)
		var started []chan decodedPage
		for n := range numbers {
			for len(started) < min(n+ahead, len(numbers)) {
				number, done := numbers[len(started)], make(chan decodedPage, 1)
				started = append(started, done)
				go func() { done <- im.decodePage(kinds, number, slots[number]) }()
			}
			if !yield(<-started[n]) {
				return
			}
		}
	}
}

func (im *image) decodePage(kinds map[string]c.Component, number uint64, slots []slot) decodedPage {
	p := decodedPage{Page: ecs.Page{Number: number}}
	for rest := bytes.NewReader(im.columns[slot{roster, number}]); rest.Len() > 0; {
		id, err := binary.ReadUvarint(rest)
		if err != nil {
			return decodedPage{err: err}
		}
		p.IDs = append(p.IDs, c.ID(id))
	}
	for _, s := range slots {
		if strings.HasPrefix(s.bucket, "_") {
			continue
		}
		column, foreign, err := decodeColumn(kinds[s.bucket], s.bucket, im.columns[s])
		switch {
		case err != nil:
			return decodedPage{err: err}
		case column != nil:
			p.Columns = append(p.Columns, column)
		case foreign != nil:
			p.foreign = append(p.foreign, foreign)
		}
	}
	shareRepeats(p.Columns)
	return p
}

// decodeColumn reads a column as its component, or else as a mod's data of unknown type. kind is nil if the mod is absent.
func decodeColumn(kind c.Component, name string, data []byte) (column ecs.Column, foreign *moddata.ForeignColumn, err error) {
	if kind != nil {
		column, err = ecs.DecodeColumn(kind, data)
		if err == nil {
			return column, nil, nil
		}
	}
	foreign, foreignErr := moddata.DecodeForeign(name, data)
	if foreignErr != nil {
		return nil, nil, err // nil for an absent mod, whose column is written back as it is
	}
	return nil, foreign, nil
}
