package components

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/procgen/koicode"
)

// Events tell what has happened. Subscribe to one with systems.On. They are delivered in the same tick, after the
// command or system that caused them, so an entity that one names may be gone by then.

// Fed is food being scattered on water.
type Fed struct{ At mgl32.Vec2 }

// Moved is koi being dropped into water from the hand or the net.
type Moved struct{ Koi []ID }

// Paired is two koi beginning to court.
type Paired struct {
	First, Second ID
	ByPlayer      bool // or else because they are the only adults in their pond
}

// Spawned is eggs being laid.
type Spawned struct {
	Eggs, First, Second ID
	At                  mgl32.Vec2
}

// Hatched is a brood hatching. Its eggs are gone.
type Hatched struct {
	Fry      []ID
	Pedigree *koicode.Pedigree
	At       mgl32.Vec2
}

// Carded is things in the garden becoming cards. At is where the first was.
type Carded struct {
	Things []ID
	At     mgl32.Vec2
}

// Placed is cards becoming things in the garden.
type Placed struct {
	Things []ID
	At     mgl32.Vec2
}

// Released is koi being sent down the stream.
type Released struct{ Koi []ID }

// Reshaped is a stroke of the spade or of the mound.
type Reshaped struct {
	At      mgl32.Vec2
	RadiusM float32
	Filled  bool
}

// ChallengeDone is a card being accepted for a challenge.
type ChallengeDone struct {
	Challenge string
	Card      ID
}
