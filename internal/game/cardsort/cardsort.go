// Package cardsort puts cards in order, quickly enough for a million of them.
package cardsort

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"math"
	"slices"

	"golang.org/x/text/collate"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/lib/origin"
)

// Sorted returns the cards in rising or falling order. Equal ones keep the order that they came in.
func Sorted(p c.Property, cards []c.Listed, falling bool) []c.Listed {
	sorted := make([]c.Listed, len(cards))
	for i, at := range Order(p, cards, falling) {
		sorted[i] = cards[at]
	}
	return sorted
}

// Order is Sorted as indexes into the cards. If a mod's property fails, they stay as they came.
func Order(p c.Property, cards []c.Listed, falling bool) []uint32 {
	var ranks []uint32
	if origin.Guard(p.Owner(), p.Key, func() { ranks = rank(p, cards) }) != nil {
		ranks = make([]uint32, len(cards))
	}
	// A rank above an index sorts as one integer, which is several times quicker than comparing cards.
	keys := make([]uint64, len(cards))
	for i, place := range ranks {
		if falling {
			place = ^place
		}
		keys[i] = uint64(place)<<32 | uint64(i)
	}
	slices.Sort(keys)
	order := make([]uint32, len(cards))
	for i, key := range keys {
		order[i] = uint32(key)
	}
	return order
}

func rank(p c.Property, cards []c.Listed) []uint32 {
	ranks := make([]uint32, len(cards))
	if p.Number != nil {
		for i := range cards {
			bits := math.Float32bits(p.Number(&cards[i]))
			ranks[i] = bits ^ (uint32(int32(bits)>>31) | 1<<31) // now they rise as the numbers do
		}
		return ranks
	}
	type word struct {
		head  uint64 // the first bytes, which settle most comparisons without a visit to the rest
		key   []byte // in the order of the player's language
		index uint32
	}
	words := make([]word, 0, len(cards))
	seen := make(map[string]uint32, len(cards))
	order := assets.Collator()
	var keys collate.Buffer
	for i := range cards {
		text := p.Text(&cards[i])
		index, found := seen[text]
		if !found {
			key := order.KeyFromString(&keys, text)
			var head [8]byte
			copy(head[:], key)
			index = uint32(len(words))
			seen[text] = index
			words = append(words, word{binary.BigEndian.Uint64(head[:]), key, index})
		}
		ranks[i] = index
	}
	slices.SortFunc(words, func(a, b word) int {
		if a.head != b.head {
			return cmp.Compare(a.head, b.head)
		}
		return bytes.Compare(a.key, b.key)
	})
	places := make([]uint32, len(words))
	for place, w := range words {
		places[w.index] = uint32(place)
		if place > 0 && bytes.Equal(w.key, words[place-1].key) { // they differ only in case
			places[w.index] = places[words[place-1].index]
		}
	}
	for i, index := range ranks {
		ranks[i] = places[index]
	}
	return ranks
}
