package components

import (
	"sync"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
)

// Stage is the one place where the update and render threads meet. Each holds it in turn, and briefly.
type Stage struct {
	mu    sync.Mutex
	scene Scene
}

// Scene is what the holder of a Stage may use. Nothing from it but immutable, shared values may be kept afterwards.
type Scene struct {
	World  *World // the render world
	Tick   int64  // ticks synchronised so far: a Pair holds ticks Tick-1 and Tick
	Tuning *assets.Tuning

	// Ripples and Notices collect until a frame takes them.
	Ripples []Ripple
	Notices []Notice

	// Focus goes the other way: frames say where the player looks, so that what is there is generated first.
	Focus Focus
}

// Focus is the part of the garden that is in view. No rule may read it.
type Focus struct {
	At      mgl32.Vec2
	RadiusM float32
}

// NewStage makes a stage with an empty render world.
func NewStage(tuning *assets.Tuning) *Stage {
	world := NewWorld()
	world.drawn = true
	return &Stage{scene: Scene{World: world, Tuning: tuning}}
}

// Hold waits until the other thread has let go, and calls use.
func (s *Stage) Hold(use func(*Scene)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	use(&s.scene)
}
