package render

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/terrain"
	"nishiki/render/internal/view"
)

type cameraTuning struct {
	FieldOfView float32 `range:"15,45" unit:"°"`
	StartPitch  float32 `range:"35,90" unit:"°" shows:"when you press Home"`
	Nearest     float32 `range:"2,10" unit:"m"`
	EaseTime    float32 `range:"0.01,1" unit:"s"`
}

var cameraSection = assets.Register[cameraTuning]("camera")

// The pitch stays steep enough that the horizon never shows.
const lowestPitch, highestPitch = 35 * scalar.Tau / 360, scalar.Tau / 4

// Camera orbits a point on the water. Its methods set a goal, and it eases toward that. It is not part of the game's
// state.
type Camera struct {
	goal, now     view.Orbit
	lens          view.Lens
	tuning        *cameraTuning
	heart, limits mgl32.Vec2
	shore         *terrain.Shore
	homeM         float32 // the distance of the last Home
	drift         *drift  // nil outside ambient mode
}

// Orbit turns the camera around its target and tilts it, by radians.
func (c *Camera) Orbit(yaw, pitch float32) {
	c.goal.Yaw += yaw
	c.goal.Pitch = scalar.Clamp(c.goal.Pitch+pitch, lowestPitch, highestPitch)
}

// Pan moves the target right and away, in shares of the picture's height.
func (c *Camera) Pan(right, away float32) {
	metres := c.goal.DistanceM * c.lens.Height / c.lens.FocalPx
	side := mgl32.Vec2{c.lens.Right[0], c.lens.Right[2]}
	c.Centre(c.target().Add(side.Mul(right * metres)).Add(mgl32.Vec2{side[1], -side[0]}.Mul(away * metres)))
}

// Drag moves the camera at once, so that the ground under one pixel comes to lie under another.
func (c *Camera) Drag(from, to mgl32.Vec2) {
	c.Centre(mgl32.Vec2{c.now.Target[0], c.now.Target[2]}.Add(c.Under(from, 0).Sub(c.Under(to, 0))))
	c.now.Target = c.goal.Target
}

// Zoom scales the distance, keeping the ground under a pixel in its place.
func (c *Camera) Zoom(factor float32, pixel mgl32.Vec2) {
	goal := c.lensAt(c.goal)
	fixed := goal.Under(pixel[0], pixel[1], 0)
	was := c.goal.DistanceM
	c.goal.DistanceM = scalar.Clamp(was*factor, c.tuning.Nearest, max(1.5*c.overview().DistanceM, c.homeM))
	c.Centre(fixed.Add(c.target().Sub(fixed).Mul(c.goal.DistanceM / was)))
}

// Centre looks at a point, or at the nearest point within the camera's limits.
func (c *Camera) Centre(at mgl32.Vec2) {
	c.goal.Target = mgl32.Vec3{scalar.Clamp(at[0], -c.limits[0], c.limits[0]), 0, scalar.Clamp(at[1], -c.limits[1], c.limits[1])}
}

// Shift moves the target east and south.
func (c *Camera) Shift(byM mgl32.Vec2) { c.Centre(c.target().Add(byM)) }

// Approach sets the distance from the target.
func (c *Camera) Approach(distanceM float32) { c.goal.DistanceM = max(distanceM, c.tuning.Nearest) }

// Arrive skips the easing.
func (c *Camera) Arrive() { c.now = c.goal }

// Under is the x and z of the point at some height that lies under a pixel.
func (c *Camera) Under(pixel mgl32.Vec2, heightM float32) mgl32.Vec2 {
	return c.lens.Under(pixel[0], pixel[1], heightM)
}

// PlaceUnder is the place on the land or the water that shows at a pixel.
func (c *Camera) PlaceUnder(pixel mgl32.Vec2) mgl32.Vec2 {
	at := c.Under(pixel, 0)
	if c.shore == nil || c.shore.Height(at) <= 0 {
		return at
	}
	// The land is gentler than the line of sight, so they cross once.
	lowM, highM := float32(0), min(terrain.HighestTendedM, c.lens.Eye[1])
	for range 14 {
		middleM := (lowM + highM) / 2
		at = c.Under(pixel, middleM)
		if c.shore.Height(at) > middleM {
			lowM = middleM
		} else {
			highM = middleM
		}
	}
	return at
}

// Pixel is where a point shows, and how many pixels a metre covers there.
func (c *Camera) Pixel(at mgl32.Vec3) (pixel mgl32.Vec2, perMetre float32) {
	x, y, nearness := c.lens.Project(at[0], at[1], at[2])
	return mgl32.Vec2{x, y}, c.lens.FocalPx * nearness
}

// Listener returns the listener's position for the mixer: the camera's target, its right vector and its distance.
func (c *Camera) Listener() (at, right mgl32.Vec3, distanceM float32) {
	return c.now.Target, c.lens.Right, c.now.DistanceM
}

func (c *Camera) target() mgl32.Vec2 { return mgl32.Vec2{c.goal.Target[0], c.goal.Target[2]} }

func (c *Camera) lensAt(orbit view.Orbit) view.Lens {
	return view.NewLens(orbit, mgl32.DegToRad(c.tuning.FieldOfView), int(c.lens.Width), int(c.lens.Height))
}

// clearanceM is the least distance at which the goal is clear of raised land.
func (c *Camera) clearanceM() float32 {
	riseM := c.shore.RiseAt(c.target())
	if riseM <= 0 {
		return 0
	}
	return c.tuning.Nearest + 1.5*riseM/scalar.Sin(c.goal.Pitch)
}

// update eases toward the goal, and frames the garden when it first has one.
func (c *Camera) update(land *terrain.Shore, tuning *assets.Tuning, width, height int, dt float32) {
	c.tuning = cameraSection.Of(tuning)
	c.shore = land
	c.lens.Width = float32(width)
	c.lens.Height = float32(height)
	if c.heart != land.Heart {
		c.heart, c.limits = land.Heart, land.Tended().Sub(mgl32.Vec2{1.5, 1.5})
		c.Home()
		c.Arrive()
	}
	// The target stays at the water's level, so over raised land the camera keeps further from it.
	c.goal.DistanceM = max(c.goal.DistanceM, c.clearanceM())
	ease := scalar.Ease(dt, c.tuning.EaseTime)
	c.now.Target = c.now.Target.Add(c.goal.Target.Sub(c.now.Target).Mul(ease))
	c.now.Yaw = scalar.Mix(c.now.Yaw, c.goal.Yaw, ease)
	c.now.Pitch = scalar.Mix(c.now.Pitch, c.goal.Pitch, ease)
	c.now.DistanceM = scalar.Mix(c.now.DistanceM, c.goal.DistanceM, ease)
	// Stopping completely allows the cached passes to be reused.
	left := (c.goal.Target.Sub(c.now.Target).Len()+scalar.Abs(c.goal.DistanceM-c.now.DistanceM))/c.now.DistanceM +
		scalar.Abs(c.goal.Yaw-c.now.Yaw) + scalar.Abs(c.goal.Pitch-c.now.Pitch)
	if left < 2e-4 {
		c.Arrive()
	}
	c.lens = c.lensAt(c.now)
}

// visibleBounds contains all the ground that the next picture may show, in the present view or at the goal.
func (c *Camera) visibleBounds() view.Area {
	if c.tuning == nil {
		return view.Around(mgl32.Vec2{}, math.MaxFloat32)
	}
	seenFrom := func(orbit view.Orbit) view.Area {
		lens := c.lensAt(orbit)
		return lens.Ground(0).Grown(3 + 0.1*orbit.DistanceM)
	}
	return seenFrom(c.now).Union(seenFrom(c.goal))
}
