package air

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/lib/scalar"
	"nishiki/render/internal/paint"
)

// Spout is where a fountain pours.
type Spout struct {
	Lip    mgl32.Vec3
	From   mgl32.Vec2 // the fountain's foot, away from which the water leaves
	CatchM float32    // the height of the bowl that it fills, or 0 if it falls to the ground
}

// The shapes of pour.kage.
const (
	stream shape = iota
	froth
	curtain
)

const (
	// pulseHz is how often a fountain sends out a wave.
	pulseHz = 2.2
	// pourLoopS keeps the time small enough for a float32.
	pourLoopS = 600
)

// jet is the path of a fountain's water.
type jet struct {
	lip, velocity mgl32.Vec3
	fallS         float32
	size          float32 // of the stream and its splash, where a fountain's is 1
}

func (a *Air) jetOf(spout Spout) jet {
	const trickle = 0.5 // into a bowl
	j, floorM := jet{size: 1}, a.floorM(under(spout.Lip))
	if spout.CatchM > 0 {
		j.size, floorM = trickle, spout.CatchM
	}
	way := under(spout.Lip).Sub(spout.From)
	j.lip = spout.Lip.Add(mgl32.Vec3{0, j.size * a.PourWidth / 2, 0})
	j.velocity = over(way.Mul(a.PourSpeed/max(way.Len(), 1e-3)), 0)
	j.fallS = scalar.Sqrt(2 * max(j.lip[1]-floorM, 0.01) / c.GravityMps2)
	return j
}

// at is where the water is after a share of its fall's time.
func (j *jet) at(share float32) mgl32.Vec3 {
	seconds := share * j.fallS
	at := j.lip.Add(j.velocity.Mul(seconds))
	at[1] -= c.GravityMps2 * seconds * seconds / 2
	return at
}

// pour beats the water under each spout, which sends out rings.
func (a *Air) pour(dt float32) {
	a.pulse = fraction(a.pulse + dt*pulseHz)
	for _, spout := range a.Spouts {
		if spout.CatchM == 0 {
			j := a.jetOf(spout)
			a.Water.Poke(under(j.at(1)), 0.08, a.PourDent*dt*scalar.Sin(scalar.Tau*a.pulse))
		}
	}
	a.pound(dt)
}

func fraction(x float32) float32 { return x - float32(scalar.Floor(x)) }

func (a *Air) addPours(m Moment) {
	const leastSplashPx = 12
	seconds := float32(math.Mod(m.Seconds, pourLoopS))
	for _, spout := range a.Spouts {
		j := a.jetOf(spout)
		middle := j.at(0.7)
		radiusPx, seen := a.Lens.Sees(middle[0], middle[1], middle[2], 0.5)
		if !seen {
			continue
		}
		white := a.frothColor(middle, m)
		foot := j.at(1)
		a.addFroth(foot, j.size*a.FrothSize, foot[1], seconds, white)
		a.addStream(&j, seconds, white)
		if radiusPx > leastSplashPx {
			a.addSplash(splash{foot: foot, size: j.size, caught: spout.CatchM > 0}, seconds, white)
		}
	}
	a.addChutes(m, seconds)
}

// addFroth lays bubbles on the water. What stands higher than heightM hides them.
func (a *Air) addFroth(at mgl32.Vec3, radiusM, heightM, seconds float32, color assets.Color) {
	along, across := level(0)
	a.add(&a.pours, mote{
		shape: froth, at: at, along: along.Mul(radiusM), across: across.Mul(radiusM), color: color, opacity: 1, phase: seconds, heightM: heightM,
	})
}

// frothColor is white water at a place, in the light of the sky and of the nearest lantern.
func (a *Air) frothColor(at mgl32.Vec3, m Moment) assets.Color {
	var lamp float32
	for _, flame := range m.Flames {
		lamp = max(lamp, 1-flame.Sub(at).Len()/m.Light.LampReachM)
	}
	color := m.Light.Shine(a.FrothColor, 1, 0.6*lamp*lamp)
	return color.Mix(paint.Times(a.FrothColor, m.Light.CloudColor), 0.35)
}

// addStream adds a ribbon that faces the eye. It narrows as the water speeds up, and wavers more toward its foot.
func (a *Air) addStream(j *jet, seconds float32, color assets.Color) {
	const (
		segments = 10
		room     = 2 // the ribbon's width over the water's, for the drops that it breaks into
	)
	// The relief is too coarse to tell that the stream is in front of its own pipe.
	clearM := float32(0.05)
	if j.velocity.Dot(a.Lens.Eye.Sub(j.lip)) > 0 {
		clearM = 0.6
	}
	pixel := func(at mgl32.Vec3) (mgl32.Vec2, float32) {
		x, y, nearness := a.Lens.Project(at[0], at[1], at[2])
		return mgl32.Vec2{x, y}, a.Lens.FocalPx * nearness
	}
	for n := range segments + 1 {
		share := float32(n) / segments
		at := j.at(share)
		here, perM := pixel(at)
		next, _ := pixel(j.at(share + 0.05))
		way := next.Sub(here).Add(mgl32.Vec2{0, 1e-3}).Normalize()
		side := mgl32.Vec2{way[1], -way[0]}
		left := seconds - share*j.fallS // when this water left the spout
		waver := 0.005 * share * (scalar.Sin(11*left) + 0.6*scalar.Sin(27*left)) * a.Liveliness
		halfPx := perM * j.size * a.PourWidth / 2 / scalar.Sqrt(1+4.5*share)
		widePx := max(halfPx, 0.7)
		first := uint32(len(a.pours.Vertices))
		for _, across := range [...]float32{-room, room} {
			to := here.Add(side.Mul(waver*perM + across*widePx))
			a.pours.Vertices = append(a.pours.Vertices, ebiten.Vertex{
				DstX: to[0], DstY: to[1], SrcX: widePx, SrcY: left,
				ColorR: color[0], ColorG: color[1], ColorB: color[2], ColorA: scalar.Sqrt(halfPx / widePx),
				Custom0: share, Custom1: across, Custom2: float32(stream), Custom3: at[1] + clearM,
			})
		}
		if n > 0 {
			a.pours.Quad(first-2, first-1, first+1, first)
		}
	}
}

// splash is where water lands.
type splash struct {
	foot   mgl32.Vec3
	size   float32 // where a fountain's is 1
	caught bool    // in a bowl
}

// addSplash adds the rings, drops and bubbles at a stream's foot. They need no state: each repeats, in a new direction.
func (a *Air) addSplash(s splash, seconds float32, color assets.Color) {
	foot, frothM := s.foot, s.size*a.FrothSize
	const rings, drops, bubbles = 3, 14, 7
	const ringHz, dropHz, bubbleHz = 0.8, 2.7, 0.45
	// repeat gives the age of the nth of something, from 0 to 1, its direction, and a random share.
	repeat := func(n int, hz float32) (age float32, way mgl32.Vec3, own float32) {
		rounds := seconds*hz + 0.618*float32(n)
		way, _ = level(scalar.Tau * scalar.Hash(n, scalar.Floor(rounds), 1))
		return fraction(rounds), way, scalar.Hash(n, scalar.Floor(rounds), 2)
	}
	bead := func(at mgl32.Vec3, radiusM, opacity float32) {
		a.add(&a.motes, mote{
			shape: droplet, at: at, along: a.Lens.Right.Mul(radiusM), across: a.Lens.Up.Mul(radiusM),
			color: color, opacity: opacity, heightM: at[1],
		})
	}
	for n := range drops {
		age, way, own := repeat(n, dropHz)
		at := foot.Add(way.Mul(frothM * (0.1 + age*(0.4+own))))
		at[1] += 4 * age * (1 - age) * (0.14 - 0.09*own) * s.size
		bead(at, (0.0035+0.003*own)*scalar.Sqrt(s.size), min(1, 5*(1-age)))
	}
	roomM := a.Shore.Room(under(foot))
	if s.caught {
		roomM = 1.5 * frothM
	} else if s.size > 1 { // a waterfall lands at the very edge of its own rocks
		roomM = a.Shore.Distance(under(foot))
	}
	if roomM <= 0 {
		return
	}
	for n := range bubbles {
		age, way, own := repeat(drops+n, bubbleHz)
		bead(foot.Add(way.Mul(min(frothM*(0.4+1.7*age*(2-age)), roomM))), 0.005+0.006*own, 0.7*min(1, 8*age, 4*(1-age)))
	}
	for n := range rings {
		age, way, _ := repeat(n, ringHz)
		radiusM := min(frothM*(0.4+2.4*age), roomM)
		if s.caught {
			radiusM = roomM * (0.2 + 0.8*age)
		}
		a.add(&a.motes, mote{
			shape: hoop, at: foot.Add(way.Mul(0.012)), along: mgl32.Vec3{radiusM, 0, 0}, across: mgl32.Vec3{0, 0, radiusM},
			color: color, opacity: 0.55 * min(1, 6*age) * (1 - age), heightM: foot[1],
		})
	}
}
