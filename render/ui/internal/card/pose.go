// Package card draws cards as 3D objects.
package card

import "github.com/go-gl/mathgl/mgl32"

// Aspect is a card's width over its height.
const Aspect = 0.7

// Pose is where a card is and how it is held. Lengths are in points.
type Pose struct {
	Middle  mgl32.Vec2
	Height  float32
	RollRad float32    // clockwise on the screen
	Tilt    mgl32.Vec2 // radians by which its face turns toward the right and toward the bottom; past π/2 the back shows
	Bend    mgl32.Vec2 // how far it is bowed by being dragged to the right and down, each from -1 to 1
	Lift    float32    // 0 lying down, 1 held up: its shadow falls further
	Fade    float32    // 1 is invisible
	// Live has the diorama move and follow the Tilt. The other cards are drawn from a still, which is far cheaper.
	Live bool
	// Favourite puts a star on it. A Face does not know that, so pass the Card's.
	Favourite bool
}

// View is how the player has turned a specimen. The zero value is how its stage first shows it.
type View struct {
	TurnRad float32    // anticlockwise
	TiltRad float32    // of the camera, toward the horizon
	Closer  float32    // 1 doubles its size
	Shift   mgl32.Vec2 // of the picture, in the stage's shorter side
}
