package air

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/season"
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
	color        assets.Color
	sizeM        float32
	at, velocity mgl32.Vec3
	own          float32 // a random number from 0 to 1, which varies its look and motion
	turn, tumble float32 // radians
	ageS, leftS  float32 // leftS counts once it has landed
	landed       bool
	blown        bool // by a storm
}

func (a *Air) movePetals(dt float32) {
	a.shed(dt)
	a.strew(dt)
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

// room is a random count with some mean, but no more than there is room for.
func (a *Air) room(mean float32) int { return min(a.chance.Times(mean), mostPetals-len(a.petals)) }

// newLeaf is one from a tree out of sight. It is red or yellow in autumn, and else mostly green.
func (a *Air) newLeaf(at mgl32.Vec3) petal {
	hue := a.chance.Between(0, 1)
	p := petal{at: at, own: a.chance.Between(0, 1), shape: plainLeaf, sizeM: a.LeafSize, color: a.LeafColor.Mix(a.TurnedLeafColor, hue*hue)}
	if a.chance.Between(0, 1) < a.Sky.Year.Share(season.Autumn) {
		p.shape, p.color = mapleLeaf, a.RedLeafColor.Mix(a.TurnedLeafColor, hue*hue*hue)
	}
	return p
}

// strew floats leaves down the stream, whose flow they show. In autumn they also lie on the ponds.
func (a *Air) strew(dt float32) {
	autumn := a.Sky.Year.Share(season.Autumn)
	leafy := scalar.Mix(a.LeafShare, 1, autumn) * (1 - a.Sky.Year.Share(season.Winter))
	_, areaM2 := a.Water.Stream(0)
	for range a.room(min(areaM2, 100) * a.StreamPetals * leafy * dt / a.PetalFloat) {
		at, _ := a.Water.Stream(a.chance.Between(0, 1))
		a.setAfloat(a.newLeaf(mgl32.Vec3{}), at)
	}
	for range a.room(a.AutumnLeaves * autumn * a.closeness() * dt) {
		if at := a.inView(0.05); a.gathersAt(at) {
			a.setAfloat(a.newLeaf(mgl32.Vec3{}), at)
		}
	}
}

// gathersAt reports, by chance, whether something is found afloat at a place. Most lies near the banks, clear of the koi.
func (a *Air) gathersAt(at mgl32.Vec2) bool {
	roomM := a.Shore.Room(at)
	return roomM > 0.05 && a.chance.Between(0, 1) < scalar.Mix(1, 0.15, scalar.Smoothstep(0.4, 1.2, roomM))
}

func (a *Air) setAfloat(p petal, at mgl32.Vec2) {
	p.at = over(at, 0)
	p.landed = true
	p.leftS = a.PetalFloat * (0.5 + p.own)
	a.petals = append(a.petals, p)
}

// raftward is the way, at a place on the water, toward where what floats collects.
func raftward(at mgl32.Vec2) mgl32.Vec2 {
	const stepM, perM = 0.1, 0.9
	height := func(dx, dz float32) float32 { return scalar.Noise((at[0]+dx)*perM, (at[1]+dz)*perM, 41) }
	here := height(0, 0)
	return mgl32.Vec2{height(stepM, 0) - here, height(0, stepM) - here}.Mul(1 / stepM)
}

// blowLeaves sends leaves across the view in a high wind.
func (a *Air) blowLeaves(dt float32) {
	gale := scalar.Smoothstep(1.4, 2.2, a.Wind) * a.closeness() * (1 - a.Sky.Year.Share(season.Winter))
	for range a.room(a.StormLeaves * gale * dt) {
		at := a.inView(0.1)
		heightM := a.chance.Between(0.6, 1.8)
		upwind := downwind.Mul(-0.5 * a.StormLeafSpeed * heightM / a.PetalFall)
		p := a.newLeaf(over(at, heightM+a.floorM(at)).Add(upwind))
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
	if a.Shore.Distance(at) < 0.04 {
		p.velocity = mgl32.Vec3{}
		return
	}
	current := waves.Current(a.Shore, at).Mul(a.FlowMps).Add(under(downwind).Mul(0.05 * a.PetalDrift * a.Wind))
	current = current.Add(raftward(at).Mul(a.Gathering * p.own))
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
		halfM := enlarged * p.sizeM * (0.75 + 0.5*p.own) / 2
		one := mote{
			shape: p.shape, at: at, along: along.Mul(halfM), across: across.Mul(halfM), heightM: heightM,
			color: m.Light.Shine(p.color, sun, 0), opacity: opacity,
		}
		a.addShadow(&a.leaves, one, m.Light)
		a.add(&a.leaves, one)
	}
}
