package components

import "github.com/go-gl/mathgl/mgl32"

// Command is plain data that asks for a change to the game, and the only way to make one.
// One that no longer makes sense when its tick comes, such as picking up a koi that has left, does nothing.
type Command interface {
	// CommandName is stable across releases.
	CommandName() string
}

// Pause stops or restarts the garden's time.
type Pause struct{ On bool }

// PickUp lifts koi into the hand, which is over At.
type PickUp struct {
	Koi []ID
	At  mgl32.Vec2
}

// Carry moves the hand.
type Carry struct{ To mgl32.Vec2 }

// Drop lets go of what the hand holds. Over land, koi leap back into the water.
type Drop struct {
	At mgl32.Vec2
	// Netted koi were not chosen one by one, so even a favourite that is alone is not released.
	Netted bool
}

// PutBack returns what the hand holds to where it came from.
type PutBack struct{}

// Startle taps the water, and koi nearby dart away.
type Startle struct{ At mgl32.Vec2 }

// Feed scatters a handful of food.
type Feed struct{ At mgl32.Vec2 }

// FeedScatterM is the radius within which a handful lands: so widely that each koi finds a pellet of its own.
const FeedScatterM = 1.05

// Mate pairs two adults, swimming or on cards.
type Mate struct {
	First, Second ID
	// Pond is a place in the pond that they go to. If it is nil, one joins the other in its pond, and two cards go to
	// the breeding pond.
	Pond *mgl32.Vec2
}

// Rename names a koi.
type Rename struct {
	Koi  ID
	Name string
}

// Release sends koi, swimming or on cards, down the stream, as dropping them in it does.
// Of several koi, the favourites stay.
type Release struct {
	Koi   []ID
	Spare []ID // those of Koi that stay too
}

// Recall undoes the latest release that has not been undone.
type Recall struct{}

// Reshape digs water along a line, or fills it with land.
type Reshape struct {
	From, To mgl32.Vec2
	RadiusM  float32
	Fill     bool
	// Continues joins it to the stroke before, so that one Restore undoes both.
	Continues bool
}

// NudgeM is how far a Move may shift a plant to ground that suits it.
const NudgeM = 0.6

// Move puts eggs, a plant or an item in another place, or turns it.
type Move struct {
	Thing ID
	To    Placement
}

// Restore undoes the latest stroke, Move or change to cards that has not been undone.
type Restore struct{}

// Undo is Restore or Recall, whichever has the later thing to undo.
type Undo struct{}

// Tune changes a tunable. Value is written as for --set.
type Tune struct{ Key, Value string }

// Switch turns a system off or on again, for developers. It takes effect whatever else is off.
type Switch struct {
	System string
	Off    bool
}

// CommandName is "switch".
func (Switch) CommandName() string { return "switch" }

// CommandName is "pause".
func (Pause) CommandName() string { return "pause" }

// CommandName is "pick_up".
func (PickUp) CommandName() string { return "pick_up" }

// CommandName is "carry".
func (Carry) CommandName() string { return "carry" }

// CommandName is "drop".
func (Drop) CommandName() string { return "drop" }

// CommandName is "put_back".
func (PutBack) CommandName() string { return "put_back" }

// CommandName is "startle".
func (Startle) CommandName() string { return "startle" }

// CommandName is "reshape".
func (Reshape) CommandName() string { return "reshape" }

// CommandName is "tune".
func (Tune) CommandName() string { return "tune" }

// CommandName is "feed".
func (Feed) CommandName() string { return "feed" }

// CommandName is "mate".
func (Mate) CommandName() string { return "mate" }

// CommandName is "rename".
func (Rename) CommandName() string { return "rename" }

// CommandName is "release".
func (Release) CommandName() string { return "release" }

// CommandName is "recall".
func (Recall) CommandName() string { return "recall" }

// CommandName is "move".
func (Move) CommandName() string { return "move" }

// CommandName is "restore".
func (Restore) CommandName() string { return "restore" }

// CommandName is "undo".
func (Undo) CommandName() string { return "undo" }
