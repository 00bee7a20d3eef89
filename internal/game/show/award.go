package show

import "regexp"

// Award is what a show gave a koi. A higher one is better, and 0 is none.
type Award uint8

// The awards. The first three are places in a class.
const (
	ThirdPlace Award = iota + 1
	SecondPlace
	FirstPlace
	BestInShow
)

var awardNames = [...]string{"none", "third", "second", "first", "best"}

func (a Award) String() string { return awardNames[a] }

// National is the show whose best koi is the Grand Champion.
const National = "national"

// LongestName is the most bytes in the name of a show, which a card's code holds.
const LongestName = 20

var wellFormed = regexp.MustCompile(`^[a-z][a-z0-9_]*$`)

// WellFormed reports whether a show can have a name.
func WellFormed(name string) bool { return len(name) <= LongestName && wellFormed.MatchString(name) }

// OwnShows are the game's, from the lowest up. Codes store a show's place here, so only add to the end.
var OwnShows = []string{"village", "town", "prefecture", "regional", National}
