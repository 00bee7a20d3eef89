package air

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
	"nishiki/render/internal/paint"
	"nishiki/render/internal/waves"
)

const (
	riffleLifeS = 2.5
	mostRiffles = 260
)

// riffle is a thread of light that rides down the stream, and shows its flow even in a still picture.
type riffle struct {
	at, velocity mgl32.Vec2
	own          float32 // a random number from 0 to 1
	ageS         float32
}

func (a *Air) moveRiffles(dt float32) {
	_, areaM2 := a.Water.Stream(0)
	for range a.chance.Times(min(areaM2*a.Riffles, mostRiffles) * dt / riffleLifeS) {
		at, _ := a.Water.Stream(a.chance.Between(0, 1))
		at = at.Add(mgl32.Vec2{a.chance.Between(-0.5, 0.5), a.chance.Between(-0.5, 0.5)}.Mul(a.Water.CellM))
		a.riffles = append(a.riffles, riffle{at: at, own: a.chance.Between(0, 1)})
	}
	for i := range a.riffles {
		r := &a.riffles[i]
		r.ageS += dt
		r.velocity = waves.Current(a.Shore, r.at).Mul(a.FlowMps)
		r.at = r.at.Add(r.velocity.Mul(dt))
	}
	a.riffles = slices.DeleteFunc(a.riffles, func(r riffle) bool { return r.ageS >= riffleLifeS })
}

// addRiffles draws each as long as its water is fast, so a dammed stream has none.
func (a *Air) addRiffles(m Moment) {
	color := paint.Times(a.FrothColor, m.Light.Ambient.Mix(m.Light.CloudColor, 0.4))
	for _, r := range a.riffles {
		at, speed := r.at.Add(r.velocity.Mul(m.LateS)), r.velocity.Len()
		if speed < 0.05 {
			continue
		}
		age := r.ageS / riffleLifeS
		along := over(r.velocity.Mul(0.3+0.5*r.own), 0)
		across := mgl32.Vec3{-r.velocity[1], 0, r.velocity[0]}.Mul((0.05 + 0.03*r.own) / speed)
		afloat := scalar.Smoothstep(0.05, 0.25, a.Shore.Room(at))
		a.add(&a.motes, mote{
			shape: thread, at: over(at, 0), along: along, across: across, color: color, phase: 9*r.own + 2*r.ageS,
			opacity: a.RiffleOpacity * afloat * 4 * age * (1 - age) * scalar.Smoothstep(0.05, 0.25, speed),
		})
	}
}
