package listing

import (
	"slices"
	"strconv"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/gametext"
	"nishiki/procgen/appraisal"
	"nishiki/render/ui/internal/kinds"
	"nishiki/render/ui/internal/ledger"
	"nishiki/render/ui/internal/wording"
)

// The keys of the orders that are no card properties. No mod's key can have a colon.
const (
	pointsKey = ":points"
	placeKey  = ":place"
	tagKey    = ":tag"
	partKey   = ":part "
)

// order is something to sort a list by.
type order struct {
	c.Property
	label func() string
	// words is an entry's value, or empty. It is nil for what a card and a row show anyway.
	words func(*ledger.Entry) string
}

// newOrders lists the card properties, and then the parts of the points, the place and the tag. The usual one is first.
func (l *List) newOrders() (orders []*order) {
	points := pointsOrder()
	if l.Swimming {
		orders = append(orders, points)
	}
	for _, p := range c.Properties() {
		switch {
		case l.Swimming && (p.Key == "made" || p.Key == "kind" || p.Key == c.PointsProperty().Key):
		case p.Key == c.PointsProperty().Key:
			orders = append(orders, points)
		default:
			orders = append(orders, &order{p, func() string { return gametext.Property(p) }, wordsOf(p)})
		}
	}
	for part := range appraisal.PartCount {
		orders = append(orders, partOrder(part))
	}
	return append(orders, l.placeOrder(), l.tagOrder())
}

func phrase(key string) func() string { return func() string { return assets.Say(key) } }

func isKoi(f *c.Face) bool { return kinds.Of(f.Kind).Koi }

// ofKoi has words only for koi.
func ofKoi(words func(*c.Face) string) func(*ledger.Entry) string {
	return func(e *ledger.Entry) string {
		if !isKoi(e.Face) {
			return ""
		}
		return words(e.Face)
	}
}

// pointsOrder goes by the middle of a fry's range, so that its place among the adults does not give its points away.
func pointsOrder() *order {
	middle := func(card *c.Listed) float32 { return float32(card.Face.Promise.Low) + float32(card.Face.Promise.High) }
	return &order{
		Property: c.Property{Key: pointsKey, Number: middle},
		label:    func() string { return gametext.Property(c.PointsProperty()) },
		words:    ofKoi(func(f *c.Face) string { return f.Promise.String() }),
	}
}

func partOrder(part appraisal.Part) *order {
	points := func(card *c.Listed) float32 {
		if !card.Face.Adult { // its parts are not known yet, or it is no koi
			return -1
		}
		return float32(card.Face.Score.Parts[part])
	}
	return &order{
		Property: c.Property{Key: partKey + strconv.Itoa(int(part)), Number: points},
		label:    part.Name,
		words: func(e *ledger.Entry) string {
			if !e.Face.Adult {
				return ""
			}
			return strconv.Itoa(int(e.Face.Score.Parts[part]))
		},
	}
}

func (l *List) placeOrder() *order {
	label := "roster.column.folder"
	if l.Swimming {
		label = "roster.column.pond"
	}
	return &order{
		Property: c.Property{Key: placeKey, Text: func(card *c.Listed) string { return l.PlaceName(card.Card.Folder) }},
		label:    phrase(label),
		words:    func(e *ledger.Entry) string { return l.PlaceName(e.Folder) },
	}
}

func (l *List) tagOrder() *order {
	const afterAll = "\U0010FFFF"
	tags := func(card *c.Listed) string {
		if tags := l.Ledger.Find(card.ID).Tags; tags != "" {
			return string(tags)
		}
		return afterAll
	}
	return &order{Property: c.Property{Key: tagKey, Text: tags}, label: phrase("garden.topic.tag")}
}

func wordsOf(p c.Property) func(*ledger.Entry) string {
	if p.Owner() != "" {
		return func(e *ledger.Entry) string { return gametext.ModProperty(p, e.Face) }
	}
	switch p.Key {
	case "length":
		return ofKoi(func(f *c.Face) string { return wording.Length("deck.centimetres", f.SizeM) })
	case "age":
		return ofKoi(func(f *c.Face) string { return wording.Duration(float64(f.AgeS)) })
	case "base":
		return ofKoi(func(f *c.Face) string { return gametext.Word("card.pigment.", f.Dye(0).Name) })
	case "red_cover":
		return ofKoi(func(f *c.Face) string { return assets.Say("deck.red_cover", wording.Hundredths(f.Looks.RedCover)) })
	case "black_cover":
		return ofKoi(func(f *c.Face) string { return assets.Say("deck.black_cover", wording.Hundredths(f.Looks.BlackCover)) })
	case "rarity":
		return func(e *ledger.Entry) string { return e.Face.Rarity.Label() }
	default:
		return nil
	}
}

func (l *List) order(key string) *order {
	return l.orders[slices.IndexFunc(l.orders, func(o *order) bool { return o.Key == key })]
}

// sortBy has numbers from the largest, but words from A.
func (l *List) sortBy(o *order) {
	l.View.Property = o.Property
	l.View.Falling = o.Number != nil
	l.toTop()
}

func (l *List) reverse() {
	l.View.Falling = !l.View.Falling
	l.toTop()
}

// SortedBy is the value that an entry is sorted by, for under a card that does not show it clearly. Otherwise it is empty.
func (l *List) SortedBy(e *ledger.Entry) string {
	o := l.order(l.View.Property.Key)
	if o.words == nil || o.Key == "rarity" {
		return ""
	}
	words := o.words(e)
	switch {
	case words == "":
		return ""
	case o.Key == pointsKey:
		return assets.Say("judging.points", words)
	case isPart(o):
		return assets.Say("roster.part_points", o.label(), words)
	default:
		return words
	}
}
