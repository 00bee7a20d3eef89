package turtles

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	c "nishiki/components"
	"nishiki/systems"
)

// baskAtM is the Shore.Distance at which a turtle lies down: a little way up the bank.
const baskAtM = -0.3

// live has each turtle swim, climb the bank, bask, and go back in.
var live = systems.System{Name: "turtles", After: []string{"swim"}, Start: func(g *systems.Game) func() {
	var turtles []*Turtle
	inGarden := g.World.Query(Turtles.Into(&turtles), c.Has(c.Placements))
	return func() {
		for i, id := range inGarden.Refresh() {
			step(g, turtles[i], c.Placements.Edit(g.World, id))
		}
	}
}}

func step(g *systems.Game, turtle *Turtle, place *c.Placement) {
	t, dt, bankM := tuning.Of(g.Tuning), g.TickS(), g.Shore.Distance(place.At)
	if turtle.RestS > 0 {
		turtle.RestS, turtle.BaskedS, turtle.Resting = turtle.RestS-dt, turtle.BaskedS+dt, min(turtle.Resting+dt, 1)
		return
	}
	turtle.SwimS, turtle.Resting = turtle.SwimS-dt, max(turtle.Resting-dt, 0)

	speed := t.Speed
	switch {
	case turtle.SwimS <= 0 && bankM < baskAtM:
		turtle.RestS, turtle.SwimS = t.BaskTime, t.SwimTime
	case turtle.SwimS <= 0 && facesABeach(g, *place): // it holds its course
	case g.Shore.Room(place.At) < 0.7: // Room is Distance with stones and ornaments counted as land
		steer(place, g.Shore.Offshore(place.At), dt)
	default:
		place.Turn += 0.5 * dt * float32(math.Sin(turtle.Strokes/3))
	}
	if bankM < 0 {
		speed /= 2
	}
	place.At = place.Place(mgl32.Vec2{speed * dt, 0})
	turtle.Strokes += float64(3 * speed * dt)
	turtle.DepthM = min(max(bankM, 0)/4, 0.075)

	if bankM <= 0 && g.Shore.Distance(place.At) > 0 {
		g.Sound(c.Sound{Event: "turtle_plop", At: mgl32.Vec3{place.At[0], 0, place.At[1]}})
		g.Ripple(c.Ripple{At: place.At, RadiusM: 0.25, DepthM: 0.05, Droplets: 10})
		g.Scatter(place.At, 1.5)
	}
}

// facesABeach reports whether the way ahead leads up the bank with no stone in it.
func facesABeach(g *systems.Game, ahead c.Placement) bool {
	for ; g.Shore.Contains(ahead.At); ahead.At = ahead.Place(mgl32.Vec2{0.1, 0}) {
		switch bankM := g.Shore.Distance(ahead.At); {
		case g.Shore.Room(ahead.At) < min(bankM, 0.3)-0.05:
			return false
		case bankM < baskAtM:
			return true
		}
	}
	return false
}

// steer turns toward a direction.
func steer(place *c.Placement, way mgl32.Vec2, dt float32) {
	off := math.Remainder(math.Atan2(float64(way[1]), float64(way[0]))-float64(place.Turn), 2*math.Pi)
	place.Turn += mgl32.Clamp(float32(off), -1.2*dt, 1.2*dt)
}

// Call wakes every turtle, and turns it toward a place.
type Call struct{ At mgl32.Vec2 }

// CommandName is "call_turtles".
func (Call) CommandName() string { return "call_turtles" }

var _ = systems.Handle(func(g *systems.Game, call Call) {
	for _, id := range g.World.Query(c.Has(Turtles), c.Has(c.Placements)).Refresh() {
		wake(g, id, call.At)
	}
})

// Food wakes the turtles that are near it.
var _ = systems.On(func(g *systems.Game, fed c.Fed) {
	for _, id := range g.Near(fed.At, 5, Turtles) {
		wake(g, id, fed.At)
	}
})

func wake(g *systems.Game, id c.ID, toward mgl32.Vec2) {
	turtle, place := Turtles.Edit(g.World, id), c.Placements.Edit(g.World, id)
	turtle.RestS, turtle.SwimS = 0, tuning.Of(g.Tuning).SwimTime
	steer(place, toward.Sub(place.At), math.Pi)
}
