package turtles

import (
	"math"
	"math/rand/v2"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/procgen/model"
)

// build makes a turtle of blobs, about 60 cm long and facing +x.
func build(guest c.Guest, all *assets.Tuning) *model.Model {
	t := tuning.Of(all)
	made := model.Build(func(mesh *model.Mesh, _ float32) {
		rng := rand.New(rand.NewPCG(uint64(guest.Seed), 0))
		blob := func(x, y, z, long, high, wide, turn float32, color assets.Color) {
			mesh.Blob(mgl32.Vec3{x, y, z}.Mul(guest.Size), mgl32.Vec3{long, high, wide}.Mul(guest.Size), turn, color)
		}
		blob(-0.25, 0.04, 0, 0.06, 0.012, 0.016, 0, t.Skin) // the tail
		blob(0.23, 0.06, 0, 0.08, 0.03, 0.036, 0, t.Skin)   // the neck
		blob(0.3, 0.075, 0, 0.056, 0.036, 0.043, 0, t.Skin)
		for _, side := range []float32{-1, 1} {
			blob(0.16, 0.035, 0.18*side, 0.095, 0.018, 0.04, 0.85*side, t.Skin)
			blob(-0.17, 0.035, 0.15*side, 0.075, 0.018, 0.038, 2.35*side, t.Skin)
			blob(0.283, 0.103, 0.029*side, 0.022, 0.009, 0.008, 0, t.Cheek)
			blob(0.325, 0.104, 0.023*side, 0.009, 0.009, 0.008, 0, t.EyeTint)
		}
		blob(0, 0.06, 0, 0.235, 0.03, 0.19, 0, t.Scute.Mix(t.Shell, 0.35)) // the shell's rim
		blob(0, 0.07, 0, 0.215, 0.085, 0.172, 0, t.Shell)
		scute := func(x, z, radius float32) {
			y := 0.07 + 0.085*float32(math.Sqrt(float64(1-x*x/0.046-z*z/0.03)))
			mesh.Spot(mgl32.Vec3{x, y, z}.Mul(guest.Size), mgl32.Vec3{x / 0.046, (y - 0.07) / 0.0072, z / 0.03}, radius*guest.Size, t.Scute.Mix(t.Shell, 0.1+0.4*rng.Float32()))
		}
		for _, x := range []float32{-0.092, 0, 0.092} {
			scute(x, 0, 0.044)
		}
		for n := range 10 {
			sin, cos := math.Sincos(float64(n) * math.Pi / 5)
			scute(0.168*float32(cos), 0.112*float32(sin), 0.039)
		}
	})
	made.Solid = true
	return made
}

// stance sinks a swimming turtle to its shell, rows its flippers, and stretches its neck in the sun.
func stance(now c.Moment, id c.ID) c.Stance {
	turtle, _ := Turtles.At(now, id)
	size, stroke := c.Guests.Get(now.World, id).Size, float32(math.Sin(2*math.Pi*turtle.Strokes))
	return c.Stance{RiseM: -turtle.DepthM * size, Flex: func(at mgl32.Vec3) mgl32.Vec3 {
		flipper, neck := max(mgl32.Abs(at[2])-0.12*size, 0), max(at[0]-0.24*size, 0)
		if at[1] > 0.055*size { // the shell and the head
			return at.Add(mgl32.Vec3{0.3, 0.5, 0}.Mul(neck * turtle.Resting))
		}
		// Opposite corners row together.
		return at.Add(mgl32.Vec3{0.45 * flipper * stroke * float32(math.Copysign(1, float64(at[0]*at[2]))), 0, 0})
	}}
}
