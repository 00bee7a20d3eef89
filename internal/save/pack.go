package save

import (
	"bytes"
	"encoding/gob"

	c "nishiki/components"
	"nishiki/internal/lib/ecs"
)

// packed is a whole save in one value, for a recording to start from.
type packed struct {
	LastID  c.ID
	Columns []packedColumn
}

type packedColumn struct {
	Bucket string
	Page   uint64
	Data   []byte
}

// Pack is the save as it was loaded or last written.
func (g *Garden) Pack() []byte { return g.image.pack() }

func (im *image) pack() []byte {
	p := packed{LastID: im.LastID}
	for _, s := range im.slots() {
		p.Columns = append(p.Columns, packedColumn{s.bucket, s.page, im.columns[s]})
	}
	var data bytes.Buffer
	_ = gob.NewEncoder(&data).Encode(p) // these types always encode
	return data.Bytes()
}

// Unpack undoes Pack.
func Unpack(data []byte) (*c.World, error) {
	var p packed
	if err := gob.NewDecoder(bytes.NewReader(data)).Decode(&p); err != nil {
		return nil, err
	}
	im := image{Manifest: Manifest{LastID: p.LastID}, columns: map[slot][]byte{}}
	for _, column := range p.Columns {
		im.columns[slot{column.Bucket, column.Page}] = column.Data
	}
	return im.world(nil)
}

// Copy is a world as a save would bring it back.
func Copy(w *c.World) (*c.World, error) {
	im, err := imageOf(w)
	if err != nil {
		return nil, err
	}
	return im.world(nil)
}

// PackWorld is Pack for a world that has no garden on the disk.
func PackWorld(w *c.World) ([]byte, error) {
	im, err := imageOf(w)
	if err != nil {
		return nil, err
	}
	return im.pack(), nil
}

func imageOf(w *c.World) (*image, error) {
	for _, card := range w.Holders(c.Cards) {
		c.Cards.Edit(w, card) // so that its page counts as changed
	}
	pages, lastID := ecs.Unsaved(w)
	im := &image{Manifest: Manifest{LastID: lastID}, columns: map[slot][]byte{}}
	_, err := im.update(pages)
	return im, err
}
