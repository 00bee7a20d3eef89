package render

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	c "nishiki/components"
	"nishiki/internal/lib/scalar"
	"nishiki/render/internal/air"
	"nishiki/render/internal/fish"
	"nishiki/render/internal/landscape"
	"nishiki/render/internal/scenery"
	"nishiki/render/internal/view"
	"nishiki/render/internal/waves"
)

const (
	// mostTicks is the most ticks that the waves catch up in one slow frame.
	mostTicks = 8
	// mostWakes bounds the koi that stir the water in one step.
	mostWakes    = 96
	mostDroplets = 1500
	// A coarser field starts with few ripples, so for a short while the wind pokes it this many times as often.
	refillRate, refillLengthS = 3, 0.5
)

// surface simulates the waves, the spray and the air, in step with the garden's time.
type surface struct {
	field    *waves.Field
	stride   waves.Stepper
	air      *air.Air
	ticks    int64
	chance   c.Chance
	droplets []droplet
	bubbles  []bubble
	bobs     []bob
	refillS  float32 // left of the refilling
}

type droplet struct {
	at, velocity mgl32.Vec3
	radiusM      float32
	dentM        float32 // that it makes where it lands
}

// bob is water that goes on rising and falling where it was struck, and so sends out ring after ring.
type bob struct {
	c.Ripple
	ageS float32
}

// bubble is left by a splash, and floats for a while.
type bubble struct {
	radiusM   float32
	at, drift mgl32.Vec2
	leftS     float32
}

func newSurface() surface { return surface{field: waves.New()} }

func (s *surface) advance(f *frame, lens *view.Lens, swimming []fish.Koi) {
	water := landscape.WaterTuning.Of(f.tuning)
	cellM := s.field.CellM
	first := cellM == 0
	s.field.Follow(f.shore, lens.Under(lens.Width/2, lens.Height*0.45, 0), lens.DistanceM*max(lens.Width, lens.Height*1.5)/lens.FocalPx)
	if !first && s.field.CellM > cellM {
		s.refillS = refillLengthS
	}
	s.air.Follow(air.Garden{
		Tuning:     f.tuning,
		Shore:      f.shore,
		Water:      s.field,
		Lens:       lens,
		Sky:        f.sky,
		Wind:       f.windiness(),
		Liveliness: f.liveliness(),
		FlowMps:    water.FlowSpeed,
		Spouts:     f.falling.spouts,
		Chutes:     f.falling.chutes,
		Trees:      f.trees,
	})
	if first { // warm up, so that the first frame has waves and petals
		for range 100 {
			s.air.Step(0.1)
		}
		s.field.Level()
		for range 120 {
			s.stir(1.0/30, f)
			s.field.Step(1.0/30, motion(water))
		}
	}
	for _, ripple := range f.ripples {
		s.field.Poke(ripple.At, ripple.RadiusM, ripple.DepthM)
		s.spray(ripple)
		if len(s.bobs) < mostWakes {
			s.bobs = append(s.bobs, bob{Ripple: ripple})
		}
	}
	f.ripples = f.ripples[:0]
	ticks := int(max(0, min(f.clock.Ticks-s.ticks, mostTicks)))
	if dt := f.tickS * float32(ticks); ticks > 0 {
		s.wakes(swimming, water.Wake*dt)
		s.stir(dt, f)
	}
	steps, each := s.stride.Take(ticks, s.field.LongestStepS(water.WaveSpeed, water.FlowSpeed)/max(f.tickS, 1e-3))
	for range steps {
		s.field.Step(f.tickS*float32(each), motion(water))
	}
	s.stride.Paused = f.tickS == 0
	if s.field.Changing() && (steps > 0 || s.stride.Paused) {
		s.field.Fade()
	}
	s.ticks = f.clock.Ticks
}

func motion(water *landscape.Water) waves.Motion {
	return waves.Motion{SpeedMps: water.WaveSpeed, LifeS: water.WaveLife, FlowMps: water.FlowSpeed, DryingS: water.DryingTime}
}

// stir moves all that disturbs the water.
func (s *surface) stir(dt float32, f *frame) {
	water := landscape.WaterTuning.Of(f.tuning)
	s.air.Step(dt)
	s.blow(dt, water.Wind*f.windiness(), f)
	s.flow(dt, water, f)
	for i := range s.bobs {
		b := &s.bobs[i]
		b.ageS += dt
		s.field.Poke(b.At, b.RadiusM*0.6, b.DepthM*14*dt*scalar.Sin(b.ageS*scalar.Tau*2.8)*scalar.Exp(-b.ageS/0.45))
	}
	s.bobs = slices.DeleteFunc(s.bobs, func(b bob) bool { return b.ageS > 1.4 })

	for i := range s.droplets {
		d := &s.droplets[i]
		d.velocity[1] -= c.GravityMps2 * dt
		d.at = d.at.Add(d.velocity.Mul(dt))
		if d.at[1] < 0 {
			s.field.Poke(mgl32.Vec2{d.at[0], d.at[2]}, 0.08, d.dentM)
		}
	}
	s.droplets = slices.DeleteFunc(s.droplets, func(d droplet) bool { return d.at[1] < 0 })
}

func (s *surface) anywhere() mgl32.Vec2 {
	spanM := s.field.CellM * waves.Side
	return s.field.Corner.Add(mgl32.Vec2{s.chance.Between(0, spanM), s.chance.Between(0, spanM)})
}

// blow pokes the water at random places to make wind ripples, most strongly under a gust.
func (s *surface) blow(dt, wind float32, f *frame) {
	areaM2 := s.field.CellM * s.field.CellM * waves.Side * waves.Side
	patchM := max(0.2, 2.5*s.field.CellM)
	if s.refillS > 0 {
		s.refillS -= dt
		dt *= refillRate
	}
	plants := scenery.Tuning.Of(f.tuning)
	for range s.chance.Times(0.3 * dt * areaM2 / (patchM * patchM)) {
		at := s.anywhere()
		size := 1 + 2.2*s.chance.Between(0, 1)*s.chance.Between(0, 1)*s.chance.Between(0, 1)
		if s.field.Reaches(at, patchM*size) {
			gust := 0.75 + 0.7*plants.Gust(at, f.clock.Seconds)
			s.field.Poke(at, patchM*size, wind*size*gust*s.chance.Between(-0.0052, 0.0052))
		}
	}
}

// flow ruffles the stream, and floats bubbles down it.
func (s *surface) flow(dt float32, water *landscape.Water, f *frame) {
	_, areaM2 := s.field.Stream(0)
	for range min(s.chance.Times(areaM2*dt*6), 40) {
		at, _ := s.field.Stream(s.chance.Between(0, 1))
		s.field.Poke(at, s.chance.Between(0.16, 0.3), water.FlowSpeed*s.chance.Between(-0.011, 0.011))
	}
	for i := range s.bubbles {
		p := &s.bubbles[i]
		p.drift = p.drift.Add(waves.Current(f.shore, p.at).Mul(water.FlowSpeed).Sub(p.drift).Mul(scalar.Ease(dt, 0.3)))
		p.at, p.leftS = p.at.Add(p.drift.Mul(dt)), p.leftS-dt
	}
	s.bubbles = slices.DeleteFunc(s.bubbles, func(p bubble) bool { return p.leftS < 0 })
}

// wakes raises the surface over shallow koi, with each beat of the tail.
func (s *surface) wakes(swimming []fish.Koi, strength float32) {
	stirring := 0
	for i := range swimming {
		p := &swimming[i].Pose
		if near := 1 + p.At[1]/(0.26*p.LengthM); near > 0 && stirring < mostWakes {
			stirring++
			s.field.Poke(p.Ground(), 0.22*p.LengthM, -0.1*strength*near*p.Effort*p.LengthM*scalar.Sin(2*scalar.Tau*p.Beat))
			s.churn(p, strength)
		}
	}
}

// churn has a gulping koi ring the water at its mouth, and throw up a few drops.
func (s *surface) churn(p *c.Pose, strength float32) {
	const gulpsPerS = 3
	for range s.chance.Times(gulpsPerS * strength * p.Gape) {
		gulp := c.Ripple{At: p.Ground().Add(p.Heading.Mul(p.LengthM * c.Shoulder)), RadiusM: 0.12, DepthM: 0.022 * p.LengthM, Droplets: 3}
		s.field.Poke(gulp.At, gulp.RadiusM, gulp.DepthM)
		s.spray(gulp)
		s.air.Ring(gulp.At)
	}
}

func (s *surface) spray(ripple c.Ripple) {
	for range min(ripple.Droplets, mostDroplets-len(s.droplets)) {
		sin, cos := scalar.Sincos(s.chance.Between(0, scalar.Tau))
		force := scalar.Sqrt(scalar.Abs(ripple.DepthM)) * s.chance.Between(3.5, 10)
		out := force * s.chance.Between(0.15, 0.55)
		if len(s.bubbles) < mostDroplets {
			way := mgl32.Vec2{cos, sin}.Mul(s.chance.Between(0.2, 1))
			s.bubbles = append(
				s.bubbles,
				bubble{s.chance.Between(0.008, 0.024), ripple.At.Add(way.Mul(ripple.RadiusM)), way.Mul(force * 0.45), s.chance.Between(0.5, 2)},
			)
		}
		s.droplets = append(s.droplets, droplet{
			at:       mgl32.Vec3{ripple.At[0] + cos*ripple.RadiusM*0.6, 0.01, ripple.At[1] + sin*ripple.RadiusM*0.6},
			velocity: mgl32.Vec3{cos * out, force, sin * out}, radiusM: s.chance.Between(0.008, 0.022), dentM: 0.005,
		})
	}
}
