package koicode

import (
	"fmt"
	"slices"
	"strings"

	"nishiki/assets"
	"nishiki/internal/lib/origin"
	"nishiki/procgen/genome"
	"nishiki/procgen/item"
	"nishiki/procgen/plant"
)

// Card is what a code holds. Exactly one of its pointers is set.
type Card struct {
	Koi    *Record
	Eggs   *Clutch
	Plant  *plant.Plant
	Item   *item.Item
	Guest  *Guest
	Extras Extras
}

// Guest is a thing of a mod's own kind.
type Guest struct {
	Kind string
	Seed uint32
	Size float32
}

// Clutch is everything about unhatched eggs that travels with them.
type Clutch struct {
	Parents  [2]genome.Koi
	Count    int
	Seed     uint64
	Mutation float32
	AgeS     uint32
	Pedigree Pedigree
}

// The ranges outside which a card is refused.
const (
	mostEggs     = 100
	SmallestSize = 0.02 // of a plant, an item or a guest
	LargestSize  = 5
)

// Code is the text of a valid card. Ancestors' names are cut short where they would take it over MaxLength.
func (c Card) Code() string {
	var k kind
	var body []byte
	var w bitWriter
	written := byte(version)
	switch {
	case c.Koi != nil:
		k, body = koiKind, pack(c.Koi.Pedigree, func(w *bitWriter) { w.record(c.Koi) })
	case c.Eggs != nil:
		k, body = eggKind, pack(c.Eggs.Pedigree, func(w *bitWriter) { w.clutch(c.Eggs) })
	case c.Plant != nil:
		k, written = plantKind, w.plant(c.Plant)
		body = w.bytes
	case c.Guest != nil: // the length of its kind's name, and after the rest that name
		k = guestKind
		w.scenery(uint8(len(c.Guest.Kind)), c.Guest.Seed, c.Guest.Size)
		body = slices.Concat(w.bytes, []byte(c.Guest.Kind))
	default:
		k, written = itemKind, w.item(c.Item)
		body = w.bytes
	}
	return k.frame(written, append(body, c.Extras...))
}

func (k kind) unpack(body []byte, styled bool) (Card, error) {
	r := bitReader{bytes: body}
	var c Card
	switch k {
	case koiKind:
		c.Koi = &Record{Koi: r.koi(), AgeS: r.read(32), Name: r.name(), Pedigree: r.pedigree()}
	case eggKind:
		c.Eggs = r.clutch()
	case plantKind:
		c.Plant = r.plant(styled)
	case itemKind:
		c.Item = r.item(styled)
	case guestKind:
		name := make([]byte, r.read(8))
		c.Guest = &Guest{Seed: r.read(32), Size: r.float(SmallestSize, LargestSize)}
		for i := range name {
			name[i] = byte(r.read(8))
		}
		c.Guest.Kind = string(name)
	}
	c.Extras = Extras(r.rest())
	switch {
	case r.newer:
		return Card{}, errNewer
	case r.failed || !c.Extras.valid():
		return Card{}, assets.Refusal("refusals.code.fields", errDamaged)
	}
	if err := c.validate(); err != nil {
		return Card{}, assets.Refusal("refusals.about", errDamaged, err)
	}
	return c, nil
}

func (c Card) validate() error {
	switch {
	case c.Koi != nil:
		return c.Koi.validate()
	case c.Plant != nil:
		return c.Plant.Check()
	case c.Guest != nil && (!origin.WellFormed(c.Guest.Kind) || slices.Contains(kinds[:len(kinds)-1], kind(strings.ToUpper(c.Guest.Kind)))):
		return assets.Refusal("refusals.code.bad_kind", fmt.Sprintf("%q", c.Guest.Kind))
	case c.Eggs == nil:
		return nil
	case c.Eggs.Count < 1 || c.Eggs.Count > mostEggs:
		return assets.Refusal("refusals.code.egg_count", mostEggs)
	}
	for _, parent := range c.Eggs.Parents {
		if err := parent.Validate(); err != nil {
			return err
		}
	}
	if parents := c.Eggs.Pedigree.Parents; !parents[0].Known || !parents[1].Known {
		return assets.Refusal("refusals.code.egg_parents")
	}
	return c.Eggs.Pedigree.Validate()
}
