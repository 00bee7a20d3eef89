// Package kinds is the one table of how the interface treats each kind of card: its stamp, its art and its words.
// A kind that has no row, such as a mod's, gets the default row.
package kinds

import c "nishiki/components"

// Kind is one row of the table.
type Kind struct {
	// Koi marks a kind that has genes, looks and a name of its own. It swims in its picture, and it can be paired,
	// released and shown to a challenge.
	Koi bool
	// Home is where a thing of the kind can be put down.
	Home Home
	// Handy reports whether the hand tool picks a thing up. If not, it needs the arranging tool.
	Handy func(*c.Thing) bool

	Seal   func(*c.Face) string // the character on the stamp
	Frame  Frame
	Ground func(*c.Face) Ground  // what lies behind the subject
	Span   func(*c.Face) float32 // the subject's size in the window, where a card is 300 high
	View   View

	// Banner is the words under the window, given the rarity in words.
	Banner func(face *c.Face, rarity string) string
	// Plate is the title on the plate, and the remarks under it.
	Plate func(*c.Face) (title string, remarks []string)
	// Size is the size in words, and as a share of the largest of the kind.
	Size func(*c.Face) (words string, share float32)
	// Facts is what the sheet that inspects a card says of it, after its kind and rarity. A koi has chapters instead.
	Facts func(*c.Face) []Fact
	// Varieties is the varieties that Face.Title names, if any.
	Varieties func(*c.Face) [2]string
}

// Home is a rule for where things can be put down.
type Home uint8

// The homes.
const (
	AtItsDepths Home = iota // on the player's land, at the depths that Thing.Depths gives
	InAnyWater              // in a pond or the stream
	InAPond                 // in a pond on the player's land
)

// Frame is a shape of window, numbered as in card_frame.kage.
type Frame uint8

// The frames.
const (
	KoiFrame Frame = iota
	EggFrame
	PlantFrame
	ItemFrame
	BackFrame
)

// Ground is what lies behind a subject. The first three are numbered as in card_land.kage.
type Ground uint8

// The grounds.
const (
	Moss Ground = iota
	Gravel
	Shallows
	OpenWater
)

// View is from where a subject is first seen, and how far the player may tilt the camera.
type View struct{ TurnRad, TiltRad, LeastTiltRad, MostTiltRad float32 }

// Fact is a line of details.
type Fact struct {
	Key   string // its label is the phrase study.KEY
	Value string
}

// Of is the row of a kind.
func Of(kind c.CardKind) *Kind {
	if row := table[kind]; row != nil {
		return row
	}
	return &standard
}

// like is the default row with some changes.
func like(change func(*Kind)) *Kind {
	row := standard
	change(&row)
	return &row
}

// always is a function that gives the same for every card.
func always[T any](value T) func(*c.Face) T { return func(*c.Face) T { return value } }
