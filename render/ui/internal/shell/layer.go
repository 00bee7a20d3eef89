package shell

import (
	"nishiki/internal/game/snapshot"
)

// Layer is one level of the interface. Its place in the stack decides what it is drawn over, and who gets the
// player's input before it. Every function may be nil.
type Layer struct {
	// Input handles keys and gestures before the scene is read. It consumes what it uses.
	Input func()
	// Read copies what the layer shows out of the scene. The scene must not be kept.
	Read func(*snapshot.Scene)
	// Arrange works out places that other layers need, before any layer is drawn.
	Arrange func()
	// Draw draws the layer. Its widgets answer as they are drawn.
	Draw func()

	// Interrupt gives up a gesture that is under way, and reports whether there was one.
	Interrupt func() bool
	// Cancel closes what the layer has open, and reports whether there was something. Esc asks from the top down.
	Cancel func() bool
	// Blocks reports whether the widgets of all lower layers must ignore the player.
	Blocks func() bool
	// Drags reports whether the pointer carries something of this layer. That blocks the lower layers too.
	Drags func() bool

	// EndsFocus puts this layer and those over it out of the reach of the focus.
	EndsFocus bool
	// WithoutGarden makes the layer run while there is no garden yet.
	WithoutGarden bool
	// InAmbient makes it run in ambient mode too. There, other layers only Read.
	InAmbient bool
}

func isTrue(ask func() bool) bool { return ask != nil && ask() }
