package save

import (
	"bytes"
	"encoding/binary"

	c "nishiki/components"
	"nishiki/internal/lib/ecs"
)

// update takes in copied pages, and returns the slots that changed.
func (im *image) update(pages []ecs.Page) (changed []slot, err error) {
	next, kinds := map[slot][]byte{}, savedKinds()
	for _, p := range pages {
		var ids []byte
		for _, id := range p.IDs {
			ids = binary.AppendUvarint(ids, uint64(id))
		}
		next[slot{roster, p.Number}] = ids
		for name := range kinds {
			next[slot{name, p.Number}] = nil
		}
		for _, column := range p.Columns {
			s := slot{column.Name(), p.Number}
			data, err := column.Encode()
			if err != nil {
				return nil, err
			}
			if bytes.Equal(data, im.columns[s]) {
				data = im.columns[s] // a change to every card must not hold the whole save twice
			}
			next[s] = data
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
