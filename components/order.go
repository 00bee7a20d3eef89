package components

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"nishiki/assets"
	"nishiki/internal/names"
	"nishiki/internal/origin"
	"nishiki/procgen/genome"
)

// Listed is one card in a list.
type Listed struct {
	ID   ID
	Card Card
	Face *Face
}

// Property is something that cards can be sorted by. It has a Number or a Text.
type Property struct {
	Key    string // stable across releases
	Number func(*Listed) float32
	Text   func(*Listed) string

	mod string
}

// Properties lists what cards can be sorted by. The first is the order in which they were made.
func Properties() []Property { return slices.Clone(properties) }

// RegisterProperty adds something to sort cards by, which they also show when inspected. Its name is the phrase
// things.property.KEY, or else its key. Call it in a package-level variable.
func RegisterProperty(p Property) Property {
	switch p.mod = origin.Caller(); {
	case (p.Number == nil) == (p.Text == nil):
		origin.Blame(fmt.Errorf("the card property %q needs either a Number or a Text", p.Key))
	case slices.ContainsFunc(properties, func(old Property) bool { return old.Key == p.Key && old.mod == "" }) || p.Key == "id" || p.Key == "folder":
		origin.Blame(fmt.Errorf("the game has a card property called %q already; give this one another name", p.Key))
	case origin.Claim("card property", p.Key):
		properties = append(properties, p)
	}
	return p
}

// Shown is a mod's property of a card in words. It is empty for the game's own, and where it is 0.
func (p Property) Shown(face *Face) (words string) {
	_ = origin.Guard(p.mod, p.Key, func() { // a card that the mod fails on has none
		if card := (&Listed{Face: face}); p.mod != "" && p.Text != nil {
			words = p.Text(card)
		} else if p.mod != "" && p.Number(card) != 0 {
			words = strconv.FormatFloat(math.Round(float64(p.Number(card))*100)/100, 'f', -1, 32)
		}
	})
	return words
}

var properties = []Property{
	{Key: "made", Number: func(l *Listed) float32 { return float32(l.Card.Number) }},
	{Key: "name", Text: func(l *Listed) string { return l.Face.Called() }},
	{Key: "kind", Text: func(l *Listed) string { return string(l.Face.Kind) }},
	{Key: "variety", Text: func(l *Listed) string { return l.Face.Looks.Variety }},
	{Key: "rarity", Number: func(l *Listed) float32 { return float32(l.Face.Rarity) }},
	{Key: "length", Number: func(l *Listed) float32 { return l.Face.SizeM }},
	{Key: "age", Number: func(l *Listed) float32 { return float32(l.Face.AgeS) }},
	{Key: "base", Text: func(l *Listed) string {
		if l.Face.Kind != KoiCard {
			return ""
		}
		return l.Face.Looks.Colors[0].String()
	}},
	{Key: "pigments", Number: func(l *Listed) (n float32) {
		for _, pigment := range l.Face.Looks.Colors {
			n += one(l.Face.Kind == KoiCard && pigment != genome.NoPigment)
		}
		return n
	}},
	{Key: "red_cover", Number: func(l *Listed) float32 { return l.Face.Looks.RedCover }},
	{Key: "black_cover", Number: func(l *Listed) float32 { return l.Face.Looks.BlackCover }},
	{Key: "traits", Number: func(l *Listed) float32 {
		p := &l.Face.Looks
		return one(p.Ginrin) + one(p.Doitsu()) + one(p.Spotted) + one(p.Butterfly) + one(p.Metallic)
	}},
	{Key: "favourite", Number: func(l *Listed) float32 { return one(l.Card.Favourite) }},
}

func one(yes bool) float32 {
	if yes {
		return 1
	}
	return 0
}

// Name is what the player reads.
func (p Property) Name() string {
	if key := "things.property." + p.Key; assets.Say(key) != key {
		return assets.Say(key)
	}
	return names.Capital(strings.ReplaceAll(p.Key, "_", " "))
}

// Sorted returns the cards in rising or falling order. Equal ones keep the order that they came in.
func (p Property) Sorted(cards []Listed, falling bool) []Listed {
	// A rank above an index sorts as one integer, which is several times quicker than comparing cards.
	keys := make([]uint64, len(cards))
	var ranks []uint32
	if origin.Guard(p.mod, p.Key, func() { ranks = p.ranks(cards) }) != nil {
		return slices.Clone(cards)
	}
	for i, rank := range ranks {
		if falling {
			rank = ^rank
		}
		keys[i] = uint64(rank)<<32 | uint64(i)
	}
	slices.Sort(keys)
	sorted := make([]Listed, len(cards))
	for i, key := range keys {
		sorted[i] = cards[uint32(key)]
	}
	return sorted
}

func (p Property) ranks(cards []Listed) []uint32 {
	ranks := make([]uint32, len(cards))
	if p.Number != nil {
		for i := range cards {
			bits := math.Float32bits(p.Number(&cards[i]))
			ranks[i] = bits ^ (uint32(int32(bits)>>31) | 1<<31) // now they rise as the numbers do
		}
		return ranks
	}
	type word struct {
		head   uint64 // the first bytes, which settle most comparisons without a visit to the rest
		folded string
		index  uint32
	}
	words, seen := make([]word, 0, len(cards)), make(map[string]uint32, len(cards))
	for i := range cards {
		text := strings.ToLower(p.Text(&cards[i]))
		index, found := seen[text]
		if !found {
			var head [8]byte
			copy(head[:], text)
			index = uint32(len(words))
			seen[text], words = index, append(words, word{binary.BigEndian.Uint64(head[:]), text, index})
		}
		ranks[i] = index
	}
	slices.SortFunc(words, func(a, b word) int {
		if a.head != b.head {
			return cmp.Compare(a.head, b.head)
		}
		return strings.Compare(a.folded, b.folded)
	})
	places := make([]uint32, len(words))
	for place, w := range words {
		places[w.index] = uint32(place)
	}
	for i, index := range ranks {
		ranks[i] = places[index]
	}
	return ranks
}

// Owned maps the fingerprint of everything that the player has, on a card or in the garden, to its entity.
// It looks at every card.
func Owned(w *World) map[Fingerprint]ID {
	var faces []**Face
	cards := w.Query(Has(Cards), Faces.Into(&faces)).Refresh()
	owned := make(map[Fingerprint]ID, len(cards))
	for i, id := range cards {
		owned[(*faces[i]).Print] = id
	}
	for _, kind := range [...]Kind{Genes, Clutches, Plants, Items, Guests} {
		for _, id := range w.Query(Has(kind), Lacks(Passers)).Refresh() {
			thing, _ := ThingOf(w, id)
			owned[thing.Fingerprint()] = id
		}
	}
	return owned
}
