package components

import "slices"

// Guides is on the Garden.
var Guides = register[Guide]("guide", Spec{Saved: true, Snapshot: OnChange})

// Lesson is one step of the guide.
type Lesson int

// The lessons, in the order in which they are taught.
const (
	Carrying Lesson = iota
	Pairing
	Hatching
	Carding
	Presenting
	Digging
	Lessons // how many there are
)

// Guide is what a new player has done so far. A step counts in any order, so no lesson is taught twice.
type Guide struct {
	Learnt [Lessons]bool
	Closed bool
	Culled bool // the player has used the brood sheet, which is taught after Hatching
}

// Next is the first lesson that is left, or Lessons.
func (g *Guide) Next() Lesson { return Lesson(slices.Index(append(g.Learnt[:], false), false)) }

// ShowGuide closes the guide, or begins it anew.
type ShowGuide struct{ On bool }

// CommandName is "show_guide".
func (ShowGuide) CommandName() string { return "show_guide" }
