// Package save keeps gardens on disk. docs/formats.md describes the files.
package save

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"maps"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	c "nishiki/components"
)

// Format is the version of the saves that this release writes.
const Format = 1

// roster is the bucket that lists each page's entities. No component's name begins with an underscore.
const roster = "_entities"

// Manifest describes a save.
type Manifest struct {
	Name     string    `json:"name"`
	Serial   int64     `json:"serial"` // counts the garden's saves
	SavedAt  time.Time `json:"saved_at"`
	LastID   c.ID      `json:"last_id"`
	Koi      int       `json:"koi"`
	Cards    int       `json:"cards"`
	Checksum uint32    `json:"checksum"`
}

// slot is where one column lies in a file.
type slot struct {
	bucket string
	page   uint64
}

// image is a whole save as bytes. It stays in memory, so that a backup or a fresh file never has to trust the disk,
// and so that the columns of absent mods live on.
type image struct {
	Manifest
	columns map[slot][]byte
}

func (im *image) slots() []slot {
	return slices.SortedFunc(maps.Keys(im.columns), func(a, b slot) int { return bytes.Compare(a.key(), b.key()) })
}

func (s slot) key() []byte { return binary.BigEndian.AppendUint64(append([]byte(s.bucket), 0), s.page) }

func (im *image) checksum() uint32 {
	sum := crc32.New(crc32.MakeTable(crc32.Castagnoli))
	fmt.Fprintf(sum, "%d %d %s\n", im.Serial, im.LastID, im.Name)
	for _, s := range im.slots() {
		sum.Write(s.key())
		sum.Write(im.columns[s])
	}
	return sum.Sum32()
}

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

// world decodes the image, on all cores.
func (im *image) world() (*c.World, error) {
	kinds, slots := savedKinds(), im.slots()
	columns := make([]c.Column, len(slots))
	var decoders errgroup.Group
	decoders.SetLimit(8)
	for i, s := range slots {
		if kind := kinds[s.bucket]; kind != nil {
			decoders.Go(func() (err error) {
				columns[i], err = kind.DecodeColumn(im.columns[s])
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
		if p.Number = s.page; columns[i] != nil {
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
