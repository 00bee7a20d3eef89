package components

import (
	"fmt"
	"slices"

	"nishiki/internal/lib/origin"
	"nishiki/procgen/genome"
	"nishiki/procgen/variety"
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

	owner string
	gene  *Gene
}

// Owner is the mod that registered the property, or empty for the game.
func (p Property) Owner() string { return p.owner }

// Gene is the mod's gene that the property tells of, or nil.
func (p Property) Gene() *Gene { return p.gene }

// HasModProperties reports whether any mod has added a property or a gene.
func HasModProperties() bool {
	return slices.ContainsFunc(properties, func(p Property) bool { return p.owner != origin.Game })
}

// Properties lists what cards can be sorted by. The first is the order in which they were made.
func Properties() []Property { return slices.Clone(properties) }

// pointsKey was free for mods before koi were appraised. A mod that has it keeps it, and the game's becomes "nishiki.points".
const pointsKey = "points"

var pointsAt = slices.IndexFunc(properties, func(p Property) bool { return p.Key == pointsKey })

// PointsProperty is the game's own property of a koi's points, whatever its key.
func PointsProperty() Property { return properties[pointsAt] }

// RegisterProperty adds something to sort cards by, which they also show when inspected. Its name is the phrase
// things.property.KEY, or else its key. Call it in a package-level variable.
func RegisterProperty(p Property) Property { return registerProperty(origin.Caller(), p) }

// RegisterPropertyFor is RegisterProperty for a script.
func RegisterPropertyFor(owner string, p Property) Property { return registerProperty(owner, p) }

func registerProperty(owner string, p Property) Property {
	p.owner = owner
	taken := slices.ContainsFunc(properties, func(old Property) bool { return old.Key == p.Key && old.owner == origin.Game })
	switch {
	case (p.Number == nil) == (p.Text == nil):
		origin.Blame(owner, fmt.Errorf("the card property %q needs either a Number or a Text", p.Key))
	case taken && p.Key != pointsKey || p.Key == "id" || p.Key == "folder":
		origin.Blame(owner, fmt.Errorf("the game has a card property called %q already; give this one another name", p.Key))
	case origin.Claim(owner, "card property", p.Key):
		if p.Key == pointsKey {
			properties[pointsAt].Key = "nishiki." + pointsKey
		}
		properties = append(properties, p)
		origin.OnRevoke(func() { forgetProperty(p.Key) })
	}
	return p
}

func forgetProperty(key string) {
	properties = slices.DeleteFunc(properties, func(p Property) bool { return p.Key == key })
	if key == pointsKey {
		properties[pointsAt].Key = pointsKey
	}
}

var properties = []Property{
	{Key: "made", Number: func(l *Listed) float32 { return float32(l.Card.Number) }},
	{Key: "name", Text: func(l *Listed) string { return l.Face.Called() }},
	{Key: "kind", Text: func(l *Listed) string { return string(l.Face.Kind) }},
	{Key: "variety", Text: func(l *Listed) string {
		if l.Face.Kind == PlantCard {
			return l.Face.Plant.Species.Label() + " " + l.Face.Plant.Variety()
		}
		return variety.Called(l.Face.Looks.Variety)
	}},
	{Key: pointsKey, Number: func(l *Listed) float32 { return float32(l.Face.Score.Points) }},
	{Key: "rarity", Number: func(l *Listed) float32 { return float32(l.Face.Rarity) }},
	{Key: "length", Number: func(l *Listed) float32 { return l.Face.SizeM }},
	{Key: "age", Number: func(l *Listed) float32 { return float32(l.Face.AgeS) }},
	{Key: "base", Text: func(l *Listed) string {
		if looks, known := l.Face.Plant.Looks(); known {
			return looks.Color()
		}
		if l.Face.Kind != KoiCard {
			return ""
		}
		return l.Face.Dye(0).Name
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
		if looks, known := l.Face.Plant.Looks(); known {
			return float32(len(looks.Forms()))
		}
		p := &l.Face.Looks
		return one(p.Ginrin) + one(p.Doitsu()) + one(p.Spotted) + one(p.Butterfly) + one(p.Metallic)
	}},
	{Key: "nishiki.height", Number: func(l *Listed) float32 {
		if looks, known := l.Face.Plant.Looks(); known {
			return looks.Scale()
		}
		return 0
	}},
	{Key: "nishiki.generation", Number: func(l *Listed) float32 { return float32(l.Face.Plant.Generation) }},
	{Key: "favourite", Number: func(l *Listed) float32 { return one(l.Card.Favourite) }},
}

func one(yes bool) float32 {
	if yes {
		return 1
	}
	return 0
}
