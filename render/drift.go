package render

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	"nishiki/internal/lib/scalar"
	"nishiki/render/internal/view"
)

// AmbientTunables are those of ambient mode, in which the garden shows in a small window beside the player's work.
type AmbientTunables struct {
	Frames      int     `range:"1,60" unit:"Hz" shows:"in ambient mode"`
	OnTop       bool    `shows:"in ambient mode"`
	ButtonsTime float32 `range:"0.5,10" unit:"s" shows:"in ambient mode"`
	Distance    float32 `range:"5,40" unit:"m" shows:"in ambient mode"`
	DriftTime   float32 `range:"20,900" unit:"s" shows:"in ambient mode"`
	Reach       float32 `range:"0,1" shows:"in ambient mode"`
	Sway        float32 `range:"0,90" unit:"°" shows:"in ambient mode"`
}

// AmbientTuning is their section.
var AmbientTuning = assets.Register[AmbientTunables]("ambient")

// drift is a slow tour of one pond.
type drift struct {
	left    view.Orbit // the player's own view
	pond    view.Area
	seconds float64
}

// Drift moves the camera on for dt seconds of an endless tour. It is of the pond in view, or else of the largest.
func (c *Camera) Drift(t *AmbientTunables, dt float32) {
	if c.shore == nil {
		return
	}
	if c.drift == nil {
		c.drift = &drift{left: c.goal, pond: c.pondToTour()}
	}
	d := c.drift
	d.seconds += float64(dt)
	// The rates have no common measure, so the tour does not repeat.
	wave := func(rate float64) float32 {
		return float32(math.Sin(scalar.Tau * rate * d.seconds / float64(t.DriftTime)))
	}
	c.Centre(mgl32.Vec2{
		scalar.Mix(d.pond.West, d.pond.East, 0.5+0.5*t.Reach*wave(1)),
		scalar.Mix(d.pond.North, d.pond.South, 0.5+0.5*t.Reach*wave(math.Phi)),
	})
	c.goal.Yaw = d.left.Yaw + mgl32.DegToRad(t.Sway)*wave(1/math.Sqrt2)
	c.goal.Pitch = mgl32.DegToRad(c.tuning.StartPitch)
	c.Approach(t.Distance * (1 + 0.15*wave(1/math.E)))
}

// EndDrift goes back to the view that Drift left.
func (c *Camera) EndDrift() {
	if c.drift != nil {
		c.goal = c.drift.left
		c.drift = nil
	}
}

func (c *Camera) pondToTour() view.Area {
	chosen, wet := c.shore.PondAt(c.target())
	if !wet || c.shore.Ponds[chosen].Stream {
		chosen = -1
		for n, pond := range c.shore.Ponds {
			if !pond.Stream && (chosen < 0 || pond.AreaM2 > c.shore.Ponds[chosen].AreaM2) {
				chosen = n
			}
		}
	}
	if chosen < 0 {
		return view.Around(c.target(), 0)
	}
	area := view.Around(c.shore.Ponds[chosen].Deepest, 0)
	for _, at := range pondEdges(c.shore) {
		if pond, _ := c.shore.PondAt(at); pond == chosen {
			area = area.Union(view.Around(at, 0))
		}
	}
	return area
}
