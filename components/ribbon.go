package components

import (
	"strings"

	"nishiki/assets"
)

// Award is what a show gave a koi. A higher one is better.
type Award uint8

// The awards. The first three are places in a class.
const (
	ThirdPlace Award = iota + 1
	SecondPlace
	FirstPlace
	BestInShow
)

var awardNames = [...]string{ThirdPlace: "third", SecondPlace: "second", FirstPlace: "first", BestInShow: "best"}

func (a Award) String() string { return awardNames[a] }

// Ribbon is one award from one show.
type Ribbon struct {
	Show  string // its name in assets/shows
	Award Award
}

// String is what the player reads, such as "First, Village show".
func (r Ribbon) String() string {
	return assets.Say("shows.ribbon."+r.Award.String(), phraseOrName("shows.name.", r.Show))
}

// Ribbons is what a koi has won. It is packed in a string so that it can be shared and compared. The zero value has none.
type Ribbons string

// With adds a ribbon.
func (r Ribbons) With(ribbon Ribbon) Ribbons {
	return r + Ribbons(rune('0'+ribbon.Award)) + Ribbons(ribbon.Show) + " "
}

// All lists the ribbons, the proudest first.
func (r Ribbons) All() (all []Ribbon) {
	for entry := range strings.FieldsSeq(string(r)) {
		all = append(all, Ribbon{Show: entry[1:], Award: Award(entry[0] - '0')})
	}
	return all
}
