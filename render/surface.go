package render

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	c "nishiki/components"
	"nishiki/internal/scalar"
	"nishiki/render/internal/fish"
	"nishiki/render/internal/landscape"
	"nishiki/render/internal/view"
	"nishiki/render/internal/waves"
)

const (
	// mostSteps bounds the wave steps that one slow frame makes up.
	mostSteps = 8
	// mostWakes bounds the koi that stir the water in one step.
	mostWakes    = 96
	mostDroplets = 1500
)

// surface steps the waves and the spray once for each tick of the garden's time.
type surface struct {
	field    *waves.Field
	ticks    int64
	chance   c.Chance
	droplets []droplet
}

type droplet struct {
	at, velocity mgl32.Vec3
	radiusM      float32
}

func newSurface() surface { return surface{field: waves.New()} }

func (s *surface) advance(f *frame, lens *view.Lens, swimming []fish.Koi) {
	water := landscape.WaterTuning.Of(f.tuning)
	first := s.field.CellM == 0
	s.field.Follow(f.ground.Shore, lens.Under(lens.Width/2, lens.Height*0.45, 0), lens.DistanceM*max(lens.Width, lens.Height*1.5)/lens.FocalPx)
	if first { // the wind has been blowing all morning
		for range 90 {
			s.step(1.0/30, water)
		}
	}
	for _, ripple := range f.ripples {
		s.field.Poke(ripple.At, ripple.RadiusM, ripple.DepthM)
		s.spray(ripple)
	}
	f.ripples = f.ripples[:0]
	for range min(f.clock.Ticks-s.ticks, mostSteps) {
		s.wakes(swimming, water.Wake*f.tickS)
		s.step(f.tickS, water)
	}
	s.ticks = f.clock.Ticks
}

func (s *surface) step(dt float32, water *landscape.Water) {
	// The wind presses on the water here and there, in patches that the grid can carry.
	spanM, patchM := s.field.CellM*waves.Side, max(0.42, 3*s.field.CellM)
	for range int(0.55*dt*spanM*spanM/(patchM*patchM) + s.chance.Between(0, 1)) {
		at := s.field.Corner.Add(mgl32.Vec2{s.chance.Between(0, spanM), s.chance.Between(0, spanM)})
		s.field.Poke(at, patchM*s.chance.Between(0.8, 1.5), water.Wind*s.chance.Between(-0.003, 0.003))
	}
	s.field.Step(dt, water.WaveSpeed, water.WaveLife)

	for i := range s.droplets {
		d := &s.droplets[i]
		d.velocity[1] -= c.GravityMps2 * dt
		if d.at = d.at.Add(d.velocity.Mul(dt)); d.at[1] < 0 {
			s.field.Poke(mgl32.Vec2{d.at[0], d.at[2]}, 0.08, d.radiusM*0.35)
		}
	}
	s.droplets = slices.DeleteFunc(s.droplets, func(d droplet) bool { return d.at[1] < 0 })
}

// wakes has koi near the surface lift it with each beat of the tail.
func (s *surface) wakes(swimming []fish.Koi, strength float32) {
	stirring := 0
	for i := range swimming {
		p := &swimming[i].Pose
		if near := 1 + p.At[1]/(0.26*p.LengthM); near > 0 && stirring < mostWakes {
			stirring++
			s.field.Poke(p.Ground(), 0.22*p.LengthM, -0.1*strength*near*p.Effort*p.LengthM*scalar.Sin(2*scalar.Tau*p.Beat))
		}
	}
}

func (s *surface) spray(ripple c.Ripple) {
	for range min(ripple.Droplets, mostDroplets-len(s.droplets)) {
		sin, cos := scalar.Sincos(s.chance.Between(0, scalar.Tau))
		force := scalar.Sqrt(scalar.Abs(ripple.DepthM)) * s.chance.Between(3.5, 10)
		out := force * s.chance.Between(0.15, 0.55)
		s.droplets = append(s.droplets, droplet{
			at:       mgl32.Vec3{ripple.At[0] + cos*ripple.RadiusM*0.6, 0.01, ripple.At[1] + sin*ripple.RadiusM*0.6},
			velocity: mgl32.Vec3{cos * out, force, sin * out}, radiusM: s.chance.Between(0.01, 0.028),
		})
	}
}
