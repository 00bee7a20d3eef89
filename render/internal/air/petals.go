package air

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
	"nishiki/render/internal/waves"
)

const (
	mostPetals = 400
	// petalFadeS is how long one takes to appear and to go.
	petalFadeS = 1.2
)

type petal struct {
	at, velocity mgl32.Vec3
	own          float32 // a random number from 0 to 1, which varies its look and motion
	turn, tumble float32 // radians
	ageS, leftS  float32 // leftS counts once it has landed
	landed       bool
}

// movePetals lets petals blow in from trees out of sight, and float in the stream, whose flow they show.
func (a *Air) movePetals(dt float32) {
	fair := (1 - min(1, 3*a.Sky.Rain)) * (1 - 0.7*a.Sky.Dusk) * a.Liveliness * scalar.Clamp(a.Lens.DistanceM/usualDistanceM, 0.3, 1)
	for range min(a.chance.Times(a.Petals*fair*dt), mostPetals-len(a.petals)) {
		at, heightM := a.inView(0.05), a.chance.Between(1.2, 2.8)
		upwind := downwind.Mul(-0.5 * a.PetalDrift * a.Wind * heightM / a.PetalFall)
		a.petals = append(a.petals, petal{at: over(at, heightM+a.floorM(at)).Add(upwind), own: a.chance.Between(0, 1)})
	}
	_, areaM2 := a.Water.Stream(0)
	for range min(a.chance.Times(min(areaM2, 100)*a.StreamPetals*dt/a.PetalFloat), mostPetals-len(a.petals)) {
		at, _ := a.Water.Stream(a.chance.Between(0, 1))
		a.petals = append(a.petals, petal{at: over(at, 0), own: a.chance.Between(0, 1), landed: true, leftS: a.PetalFloat})
	}
	for i := range a.petals {
		p := &a.petals[i]
		p.ageS += dt
		if p.landed {
			a.float(p, dt)
		} else {
			a.flutter(p, dt)
		}
		p.at = p.at.Add(p.velocity.Mul(dt))
	}
	a.petals = slices.DeleteFunc(a.petals, func(p petal) bool { return p.landed && p.leftS < 0 })
}

func (a *Air) flutter(p *petal, dt float32) {
	swing, _ := level(p.own*40 + p.ageS*(1.3+p.own))
	p.velocity = downwind.Mul(a.Wind).Add(swing.Mul(0.6 * a.Liveliness)).Mul(a.PetalDrift)
	p.velocity[1] = -a.PetalFall * (1 + 0.5*swing[0])
	p.turn += dt * (4*p.own - 2) * a.Liveliness
	p.tumble += dt * (3 + 3*p.own) * a.Liveliness
	at := under(p.at)
	if floorM := a.floorM(at); p.at[1] <= floorM {
		p.at[1] = floorM
		p.velocity = mgl32.Vec3{}
		p.landed = true
		p.leftS = a.PetalFloat / 3
		if a.Shore.Room(at) > 0 {
			p.leftS = a.PetalFloat
			a.Water.Poke(at, 0.1, a.RainDent/2)
		}
	}
}

func (a *Air) float(p *petal, dt float32) {
	at := under(p.at)
	p.leftS -= dt
	if a.Shore.Distance(at) < 0 {
		p.velocity = mgl32.Vec3{}
		return
	}
	current := waves.Current(a.Shore, at).Mul(a.FlowMps).Add(under(downwind).Mul(0.05 * a.PetalDrift * a.Wind))
	p.velocity = p.velocity.Add(over(current, 0).Sub(p.velocity).Mul(scalar.Ease(dt, 0.3)))
	p.turn += dt * (p.own - 0.5) * (0.3 + 3*p.velocity.Len())
}

func (a *Air) addPetals(m Moment) {
	for _, p := range a.petals {
		at := p.at.Add(p.velocity.Mul(m.LateS))
		opacity := min(1, p.ageS/petalFadeS)
		sun := float32(0.9)
		along, across := level(p.turn + p.own*40)
		heightM := at[1]
		if p.landed {
			at[1] += a.Water.Height(under(at))
			heightM = 0
			opacity = min(opacity, p.leftS/petalFadeS)
		} else {
			sin, cos := scalar.Sincos(p.tumble)
			across = across.Mul(cos).Add(mgl32.Vec3{0, sin, 0})
			sun = 0.7 + 0.3*cos*cos
		}
		halfM := a.PetalSize / 2 * (0.75 + 0.5*p.own)
		a.add(mote{
			shape: notched, at: at, along: along.Mul(halfM), across: across.Mul(0.75 * halfM), heightM: heightM,
			color: m.Light.Shine(a.PetalColor.Mix(a.PalePetalColor, scalar.Hash(int(p.own*999), 0, 1)), sun, 0), opacity: opacity,
		})
	}
}
