// Package snapshot is where the simulation hands each tick to the frames.
package snapshot

import (
	"sync/atomic"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/lib/ecs"
)

// Stage is the one place where the update and render threads meet. Each holds it in turn, and briefly.
type Stage struct {
	lock   chan struct{} // full while the stage is held. Unlike a mutex, it can be waited for with a timeout.
	heldAt atomic.Int64  // since made; 0 while it is free
	made   time.Time
	scene  Scene
}

// Scene is what the holder of a Stage may use. Nothing from it but immutable, shared values may be kept afterwards.
type Scene struct {
	World  *c.World // the render world
	Tick   int64    // ticks synchronised so far: a Pair holds ticks Tick-1 and Tick
	Tuning *assets.Tuning

	// Ripples and Notices collect until a frame takes them.
	Ripples []c.Ripple
	Notices []c.Notice

	// Focus goes the other way: frames say where the player looks, so that what is there is generated first.
	Focus Focus
	// Frames also say which rows of mods they want. A later tick answers in Shown.
	Asked Asked
	Shown Shown
}

// Asked is the panel and the mod's screen that are open. No rule may read it.
type Asked struct {
	Panel  c.ID
	Screen string
}

// Shown is the rows that were asked for. They never change, so a frame may keep them.
type Shown struct {
	Asked
	PanelRows, ScreenRows []c.Row
}

// Focus is the part of the garden that is in view. No rule may read it.
type Focus struct {
	At      mgl32.Vec2
	RadiusM float32
}

// NewStage makes a stage with an empty render world.
func NewStage(tuning *assets.Tuning) *Stage {
	return &Stage{lock: make(chan struct{}, 1), made: time.Now(), scene: Scene{World: ecs.NewRenderWorld(), Tuning: tuning}}
}

// Hold waits until the other thread has let go, and calls use.
func (s *Stage) Hold(use func(*Scene)) {
	s.lock <- struct{}{}
	s.use(use)
}

// HoldUnlessStuck is Hold, but does nothing if the other thread has held the stage for longer than patience.
func (s *Stage) HoldUnlessStuck(patience time.Duration, use func(*Scene)) {
	select {
	case s.lock <- struct{}{}:
		s.use(use)
		return
	default:
	}
	wait := patience
	if heldAt := s.heldAt.Load(); heldAt != 0 {
		wait -= time.Since(s.made) - time.Duration(heldAt)
	}
	select {
	case s.lock <- struct{}{}:
		s.use(use)
	case <-time.After(wait):
	}
}

func (s *Stage) use(use func(*Scene)) {
	s.heldAt.Store(int64(time.Since(s.made)))
	defer func() {
		s.heldAt.Store(0)
		<-s.lock
	}()
	use(&s.scene)
}

// RenderWorld is the scene's world. Only the holder of the stage may read or change what is in it.
func (s *Stage) RenderWorld() *c.World { return s.scene.World }
