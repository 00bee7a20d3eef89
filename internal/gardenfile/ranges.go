package gardenfile

import (
	"reflect"

	c "nishiki/components"
	"nishiki/internal/game/challenge"
	"nishiki/internal/game/show"
	"nishiki/procgen/appraisal"
	"nishiki/procgen/genome"
	"nishiki/procgen/item"
	"nishiki/procgen/koicode"
	"nishiki/procgen/plant"
	"nishiki/procgen/season"
	"nishiki/procgen/terrain"
)

// Spans that several fields have. Those of motion allow for the most that tuning can ask.
var (
	share    = span{0, 1}
	points   = span{0, 100}
	size     = span{float64(float32(koicode.SmallestSize)), koicode.LargestSize}
	anywhere = span{-1000, 1000} // metres
	motion   = span{-100, 100}
	timer    = span{-1e6, 1e9}
	counter  = span{0, 1 << 50}
	award    = span{0, float64(show.BestInShow)}
)

// ranges has, by type and field, the numbers whose spans are not the usual ones of values.go. A list's span is that of each value.
var ranges = map[reflect.Type]map[string]span{
	reflect.TypeFor[c.Clock]():        {"Ticks": counter, "Seconds": {0, 1e10}},
	reflect.TypeFor[c.Terrain]():      {"ShoreDueIn": {0, 4 + mostCells/40_000}},
	reflect.TypeFor[terrain.Course](): {"Points": anywhere},
	reflect.TypeFor[c.Sky](): {
		"Hour": {0, 24}, "Dusk": share, "Cloud": share, "Rain": share, "Snow": share, "Wind": share, "Wet": share, "Flash": share, "Year": {0, 4},
	},
	reflect.TypeFor[c.Weather]():   {"Spell": {0, float64(c.Stormy)}, "FlashS": {-10, 10}, "ThunderS": motion},
	reflect.TypeFor[c.PondName]():  {"At": anywhere, "Pond": {0, mostPonds}, "AreaM2": {0, 1e6}},
	reflect.TypeFor[c.PondCount](): {"At": anywhere},
	reflect.TypeFor[c.Visit]():     {"Water": anywhere},
	reflect.TypeFor[c.Sighting]():  {"First": {0, float64(season.Winter)}},
	reflect.TypeFor[c.Progress]():  {"LandM": {0, 1e4}},

	reflect.TypeFor[c.Library](): {"LastFolder": {float64(c.Bin), 1 << 30}, "Serial": counter, "Revision": counter},
	reflect.TypeFor[c.Folder]():  {"Color": {0, c.FolderColors - 1}},
	reflect.TypeFor[c.Card]():    {"Number": counter, "Order": {-1 << 50, 1 << 50}},

	reflect.TypeFor[c.Placement]():    {"At": anywhere},
	reflect.TypeFor[c.Displacement](): {"Home": anywhere},
	reflect.TypeFor[plant.Plant]():    {"Size": size},
	reflect.TypeFor[item.Item]():      {"Size": size, "SpanM": {0, item.MostSpanM}, "RiseM": {-item.MostRiseM, item.MostRiseM}, "BaseM": {-20, 20}},
	reflect.TypeFor[c.Guest]():        {"Size": size},

	reflect.TypeFor[c.Pose](): {
		"At": anywhere, "Heading": {-1.01, 1.01}, "Pitch": {-4, 4}, "LengthM": {0.001, 10}, "Bend": {-10, 10},
		"Beat": share, "Effort": {0, 10}, "Fan": {-1, 2}, "Gape": {-1, 2},
	},
	reflect.TypeFor[c.Swim](): {
		"SpeedMps": motion, "WantedMps": motion, "TurnRadps": motion, "WantedRadps": motion, "ClimbMps": motion, "WantedY": motion,
		"Sidle": motion, "ClearM": anywhere, "Deepness": {-10, 10}, "Wander": motion, "TurningBack": motion,
		"Lure": anywhere, "Haunt": anywhere, "Energy": share, "Boldness": share,
		"BurstS": timer, "RisingS": timer, "LureS": timer, "LingerS": timer, "StalledS": timer, "WaitedS": timer, "HemmedS": timer,
	},
	reflect.TypeFor[c.Flight]():       {"From": anywhere, "To": anywhere, "Offset": anywhere, "LeftS": motion},
	reflect.TypeFor[c.Passer]():       {"From": anywhere},
	reflect.TypeFor[genome.Stature](): {"Share": {-1, 10}},
	reflect.TypeFor[c.Brood]():        {"Eggs": {1, 100}, "Mutation": share},
	reflect.TypeFor[c.HatchedBrood](): {"At": anywhere},
	reflect.TypeFor[c.Hatchling]():    {"Points": points},

	reflect.TypeFor[appraisal.Score]():   {"Points": points, "Parts": points},
	reflect.TypeFor[c.Standing]():        {"Best": award, "LandM": {0, 1e4}},
	reflect.TypeFor[show.Koi]():          {"LengthCM": {0, 1000}, "Award": award, "Allowance": points, "Bonus": points},
	reflect.TypeFor[challenge.Request](): {"Effort": {0, float64(challenge.Demanding)}, "Bar": points},
}
