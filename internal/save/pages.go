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
)

// update takes in copied pages, and returns the slots that changed.
func (im *image) update(pages []c.Page) (changed []slot, err error) {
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
		if changed, im.columns[s] = append(changed, s), data; data == nil {
			delete(im.columns, s)
		}
	}
	return changed, nil
}

func savedKinds() map[string]c.Kind {
	saved := map[string]c.Kind{}
	for _, kind := range c.Kinds() {
		if kind.Spec().Saved {
			saved[kind.Name()] = kind
		}
	}
	return saved
}

// decodeColumn reads a column as its component, or else as a mod's data of unknown type. kind is nil if the mod is absent.
func decodeColumn(kind c.Kind, name string, data []byte) (column c.Column, foreign *c.ForeignColumn, err error) {
	if kind != nil {
		column, err = kind.DecodeColumn(data)
		if err == nil {
			return column, nil, nil
		}
	}
	foreign, foreignErr := c.DecodeForeign(name, data)
	if foreignErr != nil {
		return nil, nil, err // nil for an absent mod, whose column is written back as it is
	}
	return nil, foreign, nil
}

// world decodes the image, on all cores.
func (im *image) world() (*c.World, error) {
	kinds, slots := savedKinds(), im.slots()
	columns, foreign := make([]c.Column, len(slots)), make([]*c.ForeignColumn, len(slots))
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
	pages := map[uint64]c.Page{}
	for i, s := range slots {
		p := pages[s.page]
		p.Number = s.page
		if columns[i] != nil {
			p.Columns = append(p.Columns, columns[i])
		}
		if foreign[i] != nil {
			p.Foreign = append(p.Foreign, foreign[i])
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
	var ordered []c.Page
	for _, number := range slices.Sorted(maps.Keys(pages)) {
		ordered = append(ordered, pages[number])
	}
	w := c.Restored(ordered, im.LastID)
	if c.Terrains.Get(w, c.Garden) == nil {
		return nil, errors.New("it holds no garden")
	}
	return w, nil
}
