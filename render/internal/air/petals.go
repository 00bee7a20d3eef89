package air

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	"nishiki/internal/lib/scalar"
	"nishiki/render/internal/waves"
)

const (
	mostPetals = 400
	// petalFadeS is how long one takes to appear and to go.
	petalFadeS = 1.2
)

// petal is a petal or a leaf.
type petal struct {
	shape        shape
	at, velocity mgl32.Vec3
	own          float32 // a random number from 0 to 1, which varies its look and motion
	turn, tumble float32 // radians
	ageS, leftS  float32 // leftS counts once it has landed
	landed       bool
	blown        bool // by a storm
}

// movePetals lets petals blow in from trees out of sight, and float in the stream, whose flow they show.
func (a *Air) movePetals(dt float32) {
	fair := (1 - min(1, 3*a.Sky.Rain)) * (1 - 0.7*a.Sky.Dusk) * a.Liveliness * a.closeness()
	for range min(a.chance.Times(a.Petals*fair*dt), mostPetals-len(a.petals)) {
		at, heightM := a.inView(0.05), a.chance.Between(1.2, 2.8)
		upwind := downwind.Mul(-0.5 * a.PetalDrift * a.Wind * heightM / a.PetalFall)
		a.petals = append(a.petals, a.newPetal(over(at, heightM+a.floorM(at)).Add(upwind), a.LeafShare))
	}
	_, areaM2 := a.Water.Stream(0)
	for range min(a.chance.Times(min(areaM2, 100)*a.StreamPetals*dt/a.PetalFloat), mostPetals-len(a.petals)) {
		at, _ := a.Water.Stream(a.chance.Between(0, 1))
		a.setAfloat(at)
	}
	for range min(a.chance.Times(a.Petals*a.Afloat*a.closeness()*dt), mostPetals-len(a.petals)) {
		if at := a.inView(0.05); a.Shore.Room(at) > 0.1 {
			a.setAfloat(at)
		}
	}
	a.blowLeaves(dt)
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

// closeness thins out what is spread over the view, so that it does not crowd a close one.
func (a *Air) closeness() float32 { return scalar.Clamp(a.Lens.DistanceM/usualDistanceM, 0.3, 1) }

// newPetal is a petal or, with some odds, a leaf.
func (a *Air) newPetal(at mgl32.Vec3, leafOdds float32) petal {
	p := petal{at: at, own: a.chance.Between(0, 1)}
	if a.chance.Between(0, 1) < leafOdds {
		p.shape = [...]shape{mapleLeaf, plainLeaf}[a.chance.Uint64()%2]
	}
	return p
}

func (a *Air) setAfloat(at mgl32.Vec2) {
	p := a.newPetal(over(at, 0), a.LeafShare)
	p.landed = true
	p.leftS = a.PetalFloat
	a.petals = append(a.petals, p)
}

// blowLeaves sends leaves across the view in a high wind.
func (a *Air) blowLeaves(dt float32) {
	gale := scalar.Smoothstep(1.4, 2.2, a.Wind) * a.closeness()
	for range min(a.chance.Times(a.StormLeaves*gale*dt), mostPetals-len(a.petals)) {
		at := a.inView(0.1)
		heightM := a.chance.Between(0.6, 1.8)
		upwind := downwind.Mul(-0.5 * a.StormLeafSpeed * heightM / a.PetalFall)
		p := a.newPetal(over(at, heightM+a.floorM(at)).Add(upwind), 1)
		p.blown = true
		a.petals = append(a.petals, p)
	}
}

func (a *Air) flutter(p *petal, dt float32) {
	swing, _ := level(p.own*40 + p.ageS*(1.3+p.own))
	p.velocity = downwind.Mul(a.Wind).Add(swing.Mul(0.6 * a.Liveliness)).Mul(a.PetalDrift)
	p.velocity[1] = -a.PetalFall * (1 + 0.5*swing[0])
	spin := a.Liveliness
	if p.blown {
		p.velocity = downwind.Mul(0.7 + 0.6*p.own).Add(swing.Mul(0.3)).Mul(a.StormLeafSpeed)
		p.velocity[1] = a.PetalFall * (2.5*swing[2] - 1.2)
		spin *= 2.5
	}
	p.turn += dt * (4*p.own - 2) * spin
	p.tumble += dt * (3 + 3*p.own) * spin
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
		if p.blown { // so many fall that they would cover the pond
			p.leftS /= 3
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
	// From afar they are drawn larger than life, or they would not show.
	const lifeSizeUpToM = 8
	enlarged := max(1, scalar.Sqrt(a.Lens.DistanceM/lifeSizeUpToM))
	for _, p := range a.petals {
		at := p.at.Add(p.velocity.Mul(m.LateS))
		opacity := min(1, p.ageS/petalFadeS)
		if p.blown {
			opacity = min(1, 4*p.ageS/petalFadeS)
		}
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
		sizeM, color := a.petalLook(&p)
		halfM := enlarged * sizeM / 2
		one := mote{
			shape: p.shape, at: at, along: along.Mul(halfM), across: across.Mul(halfM), heightM: heightM,
			color: m.Light.Shine(color, sun, 0), opacity: opacity,
		}
		a.addShadow(&a.leaves, one, m.Light)
		a.add(&a.leaves, one)
	}
}

func (a *Air) petalLook(p *petal) (sizeM float32, color assets.Color) {
	size := 0.75 + 0.5*p.own
	hue := scalar.Hash(int(p.own*999), 0, 1)
	switch p.shape {
	case mapleLeaf:
		return size * a.LeafSize, a.RedLeafColor.Mix(a.TurnedLeafColor, hue*hue)
	case plainLeaf:
		return size * a.LeafSize, a.LeafColor.Mix(a.TurnedLeafColor, hue)
	default:
		return size * a.PetalSize, a.PetalColor.Mix(a.PalePetalColor, hue)
	}
}
