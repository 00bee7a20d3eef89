// Package visitor lists the wild creatures that come to a garden, and what draws each.
package visitor

import (
	"slices"

	"nishiki/procgen/season"
)

// Kind is one sort of visitor. Plants and items are given by their registered names.
type Kind struct {
	// Name is stored in saves. Its phrases are visitors.NAME.name, .came, .hint and .about.
	Name string
	// Draws lists what draws it in each season.
	Draws [season.Winter + 1][]string
	// Seats are items at the waterside that it also sits on, within RangeM of what drew it.
	Seats []string
	// PrefersSeats keeps it off what drew it, if there is a seat.
	PrefersSeats bool
	// RangeM is how far it moves about.
	RangeM float32
	// FromH and ToH are the hours between which it is about.
	FromH, ToH float32
	// Hardy ones stay in rain and snow.
	Hardy bool
	// RoomM is the radius of open water that it needs nearby. It may be 0.
	RoomM float32
	// Odds is the chance that it comes when it could, and Most is how many may be there at once.
	Odds float32
	Most int
	// Call names the sound event of its coming. It may be empty.
	Call string
}

type draws = [season.Winter + 1][]string

func during(names []string, seasons ...season.Season) (d draws) {
	for _, s := range seasons {
		d[s] = names
	}
	return d
}

// Kinds lists the visitors in the order of the album.
var Kinds = []Kind{{
	Name:  "frog",
	Draws: during([]string{"water lily", "lotus", "floating heart"}, season.Spring, season.Summer, season.Autumn),
	Seats: []string{"rock", "stepping stone", "edging stone"}, RangeM: 1.8, ToH: 24, Hardy: true, Odds: 0.9, Most: 4,
}, {
	Name: "swallowtail",
	Draws: draws{
		season.Spring: {"azalea", "wisteria", "peony"},
		season.Summer: {"iris", "hydrangea", "hosta", "lotus"},
		season.Autumn: {"spider lily"},
	},
	RangeM: 4, FromH: 7, ToH: 18, Odds: 0.8, Most: 3,
}, {
	Name: "grass_yellow",
	Draws: draws{
		season.Spring: {"moss phlox"},
		season.Summer: {"bellflower"},
		season.Autumn: {"bush clover"},
	},
	RangeM: 3, FromH: 7, ToH: 17, Odds: 0.8, Most: 4,
}, {
	Name:   "chestnut_tiger",
	Draws:  during([]string{"chrysanthemum"}, season.Autumn),
	RangeM: 4, FromH: 9, ToH: 16, Odds: 0.4, Most: 2,
}, {
	Name:  "kingfisher",
	Draws: during([]string{"reeds", "horsetail"}, season.All[:]...),
	Seats: []string{"rock", "lantern", "snow lantern", "harp lantern", "boat"}, PrefersSeats: true,
	RangeM: 5, FromH: 5, ToH: 12, RoomM: 0.6, Odds: 0.2, Most: 1, Call: "kingfisher",
}, {
	Name: "white_eye",
	Draws: draws{
		season.Spring: {"plum", "cherry", "camellia"},
		season.Autumn: {"persimmon"},
		season.Winter: {"plum", "camellia"},
	},
	RangeM: 3, FromH: 6, ToH: 17, Odds: 0.7, Most: 3,
}, {
	Name:   "sparrow",
	Draws:  during([]string{"bamboo", "dwarf bamboo", "silver grass"}, season.All[:]...),
	RangeM: 3, FromH: 5.5, ToH: 18.5, Odds: 0.35, Most: 3,
}, {
	Name:   "wagtail",
	Draws:  during([]string{"stepping stone"}, season.All[:]...),
	RangeM: 2.5, FromH: 6, ToH: 18, Hardy: true, Odds: 0.3, Most: 1,
}, {
	Name:   "redstart",
	Draws:  during([]string{"nandina", "persimmon"}, season.Winter),
	RangeM: 4, FromH: 6.5, ToH: 17, Hardy: true, Odds: 0.5, Most: 1,
}, {
	Name:   "mandarin",
	Draws:  during([]string{"willow", "pondweed", "arrowhead", "water clover"}, season.Autumn, season.Winter),
	RangeM: 5, FromH: 5, ToH: 20, Hardy: true, RoomM: 1.2, Odds: 0.3, Most: 1,
}}

// Named finds a kind, or returns nil.
func Named(name string) *Kind {
	at := slices.IndexFunc(Kinds, func(k Kind) bool { return k.Name == name })
	if at < 0 {
		return nil
	}
	return &Kinds[at]
}

// ComesIn reports whether anything draws it in a season.
func (k *Kind) ComesIn(s season.Season) bool { return len(k.Draws[s]) > 0 }
