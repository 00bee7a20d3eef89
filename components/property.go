package components

import (
	"fmt"
	"math"
	"nishiki/assets"
	"nishiki/internal/lib/names"
	"nishiki/internal/lib/origin"
	"nishiki/procgen/genome"
	"slices"
	"strconv"
	"strings"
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
