package components

import (
	"cmp"
	"slices"
	"strings"

	"nishiki/assets"
	"nishiki/internal/game/show"
)

// Honours is on a koi that has won at a show. It stays on it in the water and on its card, and travels in its code.
var Honours = register[Ribbons]("nishiki.ribbons", Spec{Saved: true, Snapshot: OnChange})

// Award is what a show gave a koi. A higher one is better.
type Award = show.Award

// The awards. The first three are places in a class.
const (
	ThirdPlace  = show.ThirdPlace
	SecondPlace = show.SecondPlace
	FirstPlace  = show.FirstPlace
	BestInShow  = show.BestInShow
)

// Ribbon is one award from one show.
type Ribbon struct {
	Show  string // its name in assets/shows
	Award Award
}

// String is what the player reads, such as "First, Village show".
func (r Ribbon) String() string { return r.Message().String() }

// Message is String, to be worded later.
func (r Ribbon) Message() *assets.Message {
	return assets.NewMessage("shows.ribbon."+r.rank(), show.Default().Message(r.Show))
}

// Title is the award alone, such as "First" or "Grand Champion".
func (r Ribbon) Title() string { return assets.Say("shows.award." + r.rank()) }

// Grand reports whether it is the ribbon of a Grand Champion.
func (r Ribbon) Grand() bool { return r == Ribbon{show.National, BestInShow} }

func (r Ribbon) rank() string {
	if r.Grand() {
		return "grand"
	}
	return r.Award.String()
}

// compare puts the prouder ribbon first. It needs no files, so the order is the same with any mods.
func (r Ribbon) compare(other Ribbon) int {
	return cmp.Or(
		cmp.Compare(slices.Index(show.OwnShows, other.Show), slices.Index(show.OwnShows, r.Show)),
		cmp.Compare(other.Award, r.Award),
		cmp.Compare(r.Show, other.Show),
	)
}

// Ribbons is what a koi has won, each award of each show once. It is packed in a string so that it can be shared and
// compared. The zero value has none.
type Ribbons string

// With adds a ribbon, unless the koi has it or no show could give it.
func (r Ribbons) With(ribbon Ribbon) Ribbons {
	if r.Has(ribbon) || ribbon.Award < ThirdPlace || ribbon.Award > BestInShow || !show.WellFormed(ribbon.Show) {
		return r
	}
	all := append(r.All(), ribbon)
	slices.SortFunc(all, Ribbon.compare)
	var packed []byte
	for _, one := range all {
		packed = append(packed, '0'+byte(one.Award))
		packed = append(packed, one.Show+" "...)
	}
	return Ribbons(packed)
}

// Has reports whether a ribbon is among them.
func (r Ribbons) Has(ribbon Ribbon) bool { return slices.Contains(r.All(), ribbon) }

// All lists the ribbons, the proudest first: those of the highest show, and last those of mods' shows.
func (r Ribbons) All() (all []Ribbon) {
	for entry := range strings.FieldsSeq(string(r)) {
		if award := Award(entry[0] - '0'); award >= ThirdPlace && award <= BestInShow {
			all = append(all, Ribbon{Show: entry[1:], Award: award})
		}
	}
	return all
}
