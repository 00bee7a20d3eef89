package components

import (
	"fmt"
	"strconv"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
)

// PondNames is on the Garden, from when it has a shore. A change makes a new slice.
var PondNames = register[[]PondName]("nishiki.ponds", Spec{Saved: true, Snapshot: OnChange})

// PondName is a name that is pinned to a place, and so belongs to whichever pond lies there. When its pond is
// filled in or joins another, it is kept unused. It comes back if the pond does.
type PondName struct {
	Number int    // counts from 0, differs from every other's, and picks the default name
	Given  string // by the player; empty for the default name
	At     mgl32.Vec2
	Pond   int     // the index in the shore's Ponds. While it is unused it is 0, which is the stream's.
	AreaM2 float32 // of its pond, when it last had one
}

// defaultPondNames is how many phrases things.pond.N there are.
const defaultPondNames = 16

// String is what the player reads.
func (n PondName) String() string { return n.Message().String() }

// Message is String, to be worded later.
func (n PondName) Message() fmt.Stringer {
	if n.Given != "" {
		return assets.Verbatim(n.Given)
	}
	name := assets.NewMessage("things.pond." + strconv.Itoa(n.Number%defaultPondNames+1))
	if n.Number < defaultPondNames {
		return name
	}
	return assets.NewMessage("things.pond.again", name, assets.Verbatim(strconv.Itoa(n.Number/defaultPondNames+1)))
}

// NameOfPond finds the name of one of the shore's Ponds, in either world. It reports false for the stream.
func NameOfPond(w *World, pond int) (PondName, bool) {
	names := PondNames.Get(w, Garden)
	if names == nil || pond == 0 {
		return PondName{}, false
	}
	for _, name := range *names {
		if name.Pond == pond {
			return name, true
		}
	}
	return PondName{}, false
}

// NamePond names the pond at a place. An empty name brings back its default one.
type NamePond struct {
	At   mgl32.Vec2
	Name string
}

// MoveKoi sends the player's koi, swimming or on cards, to the pond at a place. It tells the player, and Undo takes it back.
type MoveKoi struct {
	Koi []ID
	To  mgl32.Vec2
}

// CommandName is "nishiki.name_pond".
func (NamePond) CommandName() string { return "nishiki.name_pond" }

// CommandName is "nishiki.move_koi".
func (MoveKoi) CommandName() string { return "nishiki.move_koi" }
