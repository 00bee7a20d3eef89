package components

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/procgen/season"
)

// These are on the Garden, once they have anything. A change makes a new slice.
var (
	Visits    = register[[]Visit]("nishiki.visits", Spec{Saved: true, Snapshot: OnChange})
	Sightings = register[[]Sighting]("nishiki.sightings", Spec{Saved: true, Snapshot: OnChange})
)

// VisitorChances is the visitors' own random source, so that they change nothing else. It is on the Garden.
var VisitorChances = register[Chance]("nishiki.visitor_chance", Spec{Saved: true})

// VisitorFlightS is how long a visitor takes to come, and to go.
const VisitorFlightS = 3

// Visit is a wild creature that is in the garden. Its movements are only drawn, and follow from these fields.
type Visit struct {
	Kind         string // the name of a visitor.Kind
	Seed         uint32
	Hosts        [3]ID      // the plants and items that it sits on. All but the first may be Nobody.
	Water        mgl32.Vec2 // open water nearby, if its kind needs that
	CameS, GoneS float64
}

// Sighting is what the album notes of a kind of visitor.
type Sighting struct {
	Kind   string
	Visits int
	First  season.Season
}

// FindSighting is the index of a kind, or -1.
func FindSighting(all []Sighting, kind string) int {
	return slices.IndexFunc(all, func(s Sighting) bool { return s.Kind == kind })
}

// Visited is the event of a visitor's coming.
type Visited struct {
	Kind string
	At   mgl32.Vec2
}

// VisitorsScreen is the Screen of a notice that leads to the album's pages of visitors.
const VisitorsScreen = "nishiki.visitors"
