package item

import (
	"math"
	"math/rand/v2"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	"nishiki/internal/scalar"
	"nishiki/procgen/model"
)

type palette struct {
	CoolColor, WarmColor, MossColor assets.Color
}

var paletteTuning = assets.Register[palette]("items")

// rock is a boulder cut by random planes, with the edges worn round.
func rock(s Item, tuning *assets.Tuning) *model.Model {
	rng := rand.New(rand.NewPCG(uint64(s.Seed), 0))
	between := func(lo, hi float32) float32 { return lo + (hi-lo)*rng.Float32() }
	colors := paletteTuning.Of(tuning)
	color := colors.CoolColor.Mix(colors.WarmColor, between(0, 1)).Scale(between(0.82, 1.1))
	mossiness := between(-0.35, 0.3)
	size := mgl32.Vec3{between(1, 1.25), between(0.62, 0.9), between(0.8, 1)}.Mul(s.Size)

	planes := []mgl32.Vec3{mgl32.Vec3{between(-0.2, 0.2), 1, between(-0.2, 0.2)}.Mul(between(1.15, 1.45))}
	for i := range 11 {
		planes = append(planes, direction(float32(i)*2.4+between(0, 0.7), between(0.6, 1.9)).Mul(between(1, 1.3)))
	}
	surface := func(around, down float32) mgl32.Vec3 {
		d := direction(around, down)
		sum := float32(0.5)
		for _, plane := range planes {
			reach := max(0, d.Dot(plane))
			reach *= reach * reach
			reach *= reach
			sum += reach * reach
		}
		d = d.Mul(float32(math.Pow(float64(sum), -1.0/12)))
		return mgl32.Vec3{d[0] * size[0], (d[1] + 0.12) * size[1], d[2] * size[2]}
	}

	m := model.Build(func(mesh *model.Mesh, detail float32) {
		rows := max(3, int((9+8*s.Size)*scalar.Sqrt(detail)))
		mesh.Grid(model.Rock, 2*rows, rows, func(u, v float32) model.Vertex {
			const step = 0.09
			around, down := u*scalar.Tau, 0.002+v*2.05
			at := surface(around, down)
			normal := surface(around+step, down+step).Sub(surface(around-step, down+step)).
				Cross(surface(around, down+step).Sub(surface(around, down-step))).Normalize()
			moss := scalar.Smoothstep(0.45, 0.8, normal[1]*scalar.Noise(at[0]*4, at[2]*4, s.Seed)+mossiness)
			foot := scalar.Mix(0.55, 1, scalar.Smoothstep(0, 0.55*size[1], at[1]))
			return model.Vertex{At: at, Normal: normal, Color: color.Mix(colors.MossColor, moss*0.85).Scale(foot)}
		})
		// The grain is laid on from above, where a wrapped sheet would pinch.
		for i, v := range mesh.Vertices {
			spread := 0.3 * (1.5 - 0.5*v.At[1]/size[1]) / (s.Size + 0.1)
			mesh.Vertices[i].Sheet = model.Rock.At(scalar.Clamp(0.5+v.At[0]*spread, 0, 1), scalar.Clamp(0.5+v.At[2]*spread, 0, 1))
		}
	})
	m.Solid = true
	return m
}

// direction is a unit vector at an angle around the vertical and an angle down from straight up.
func direction(around, down float32) mgl32.Vec3 {
	sin, cos := scalar.Sincos(around)
	out, high := scalar.Sincos(down)
	return mgl32.Vec3{cos * out, high, sin * out}
}
