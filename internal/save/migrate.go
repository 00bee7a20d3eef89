package save

import (
	"bytes"
	"encoding/gob"

	"nishiki/assets"
	c "nishiki/components"
)

// migrations has, for each old format, the step to the next. A step works on columns, through copies of the types as
// they were then, so that later changes to the components cannot break it.
var migrations = map[int]func(*image) error{
	1: markReleasedFavourites,
}

// migrate brings an image to the present format, in memory.
func (im *image) migrate() error {
	for ; im.format < Format; im.format++ {
		if err := migrations[im.format](im); err != nil {
			return assets.Refusal("refusals.save.not_migrated", im.format, im.format+1, err)
		}
	}
	return nil
}

// convertColumns makes the columns of one component from those of another, or of the same. convert reports false for an
// entity that is not to have it.
func convertColumns[Old, New any](im *image, from, to string, convert func(Old) (New, bool)) error {
	for _, s := range im.slots() {
		if s.bucket != from {
			continue
		}
		var old storedColumn[Old]
		if err := gob.NewDecoder(bytes.NewReader(im.columns[s])).Decode(&old); err != nil {
			return assets.Refusal("refusals.save.bad_component", from, err)
		}
		var converted storedColumn[New]
		for i, id := range old.IDs {
			if value, has := convert(old.Values[i]); has {
				converted.IDs = append(converted.IDs, id)
				converted.Values = append(converted.Values, value)
			}
		}
		var data bytes.Buffer
		if err := gob.NewEncoder(&data).Encode(converted); err != nil {
			return err
		}
		im.columns[slot{to, s.page}] = data.Bytes()
	}
	return nil
}

type storedColumn[T any] struct {
	IDs    []c.ID
	Values []T
}

// markReleasedFavourites moves the mark of a koi that was released from its card. Format 1 kept it with the card's
// old place, and format 2 has a component for favourites that are not cards.
func markReleasedFavourites(im *image) error {
	type passer struct{ Card *struct{ Favourite bool } }
	return convertColumns(im, "passer", "nishiki.favourite", func(p passer) (bool, bool) {
		return true, p.Card != nil && p.Card.Favourite
	})
}
