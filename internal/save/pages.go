package save

import (
	"bytes"
	"encoding/binary"
	"errors"
	"maps"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	c "nishiki/components"
	"nishiki/internal/game/moddata"
	"nishiki/internal/lib/ecs"
)

// update takes in copied pages, and returns the slots that changed.
func (im *image) update(pages []ecs.Page) (changed []slot, err error) {
	next := map[slot][]byte{}
	for _, p := range pages {
		var ids []byte
		for _, id := range p.IDs {
			ids = binary.AppendUvarint(ids, uint64(id))
		}
		next[slot{roster, p.Number}] = ids
		for name := range savedKinds() {
			next[slot{name, p.Number}] = nil
		}
		for _, column := range p.Columns {
			if next[slot{column.Name(), p.Number}], err = column.Encode(); err != nil {
				return nil, err
			}
		}
	}
	for s, data := range next {
		if bytes.Equal(data, im.columns[s]) {
			continue
		}
		changed, im.columns[s] = append(changed, s), data
		if data == nil {
			delete(im.columns, s)
		}
	}
	return changed, nil
}

func savedKinds() map[string]c.Component {
	saved := map[string]c.Component{}
	for _, kind := range ecs.Components() {
		if kind.Spec().Saved {
			saved[kind.Name()] = kind
		}
	}
	return saved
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

// world decodes the image, on all cores.
func (im *image) world() (*c.World, error) {
	kinds, slots := savedKinds(), im.slots()
	columns := make([]ecs.Column, len(slots))
	foreign := make([]*moddata.ForeignColumn, len(slots))
	var decoders errgroup.Group
	decoders.SetLimit(8)
	for i, s := range slots {
		if !strings.HasPrefix(s.bucket, "_") {
			decoders.Go(func() (err error) {
				columns[i], foreign[i], err = decodeColumn(kinds[s.bucket], s.bucket, im.columns[s])
				return err
			})
		}
	}
	if err := decoders.Wait(); err != nil {
		return nil, err
	}
	pages := map[uint64]ecs.Page{}
	for i, s := range slots {
		p := pages[s.page]
		p.Number = s.page
		if columns[i] != nil {
			p.Columns = append(p.Columns, columns[i])
		}
		for rest := bytes.NewReader(im.columns[s]); s.bucket == roster && rest.Len() > 0; {
			id, err := binary.ReadUvarint(rest)
			if err != nil {
				return nil, err
			}
			p.IDs = append(p.IDs, c.ID(id))
		}
		pages[s.page] = p
	}
	var ordered []ecs.Page
	for _, number := range slices.Sorted(maps.Keys(pages)) {
		ordered = append(ordered, pages[number])
	}
	w := ecs.Restored(ordered, im.LastID)
	for i, column := range foreign {
		if column != nil {
			column.Restore(w, slots[i].page)
		}
	}
	if c.Terrains.Get(w, c.Garden) == nil {
		return nil, errors.New("it holds no garden")
	}
	return w, nil
}
