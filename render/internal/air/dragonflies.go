package air

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	"nishiki/internal/lib/scalar"
)

// dragonfly darts from one place over the water to the next, and hovers there.
type dragonfly struct {
	from, to            mgl32.Vec3
	ageS, dartS, hoverS float32 // since it set off, and how long each part takes
	heading             float32 // radians
	presence            float32 // it fades in and out
}

func (d *dragonfly) at(lateS float32) mgl32.Vec3 {
	return d.from.Add(d.to.Sub(d.from).Mul(scalar.Smoothstep(0, 1, scalar.Sqrt(max(0, d.ageS+lateS)/d.dartS))))
}

func (a *Air) moveDragonflies(dt float32) {
	for len(a.dragonflies) < a.Dragonflies {
		a.dragonflies = append(a.dragonflies, dragonfly{})
	}
	a.dragonflies = a.dragonflies[:a.Dragonflies]
	fair := a.Sky.Rain < 0.05 && a.Sky.Dusk < 0.3
	for i := range a.dragonflies {
		d := &a.dragonflies[i]
		if d.presence <= 0 {
			if at := a.inView(0); fair && a.Shore.Room(at) > 0.3 {
				*d = dragonfly{from: over(at, 0.6), to: over(at, 0.6), dartS: 1, presence: dt}
			}
			continue
		}
		// They follow the camera, but do not crowd a close view.
		_, inSight := a.Lens.Sees(d.to[0], d.to[1], d.to[2], 0.3*a.Lens.DistanceM)
		if fair && inSight && float32(i) < float32(a.Dragonflies)*a.Lens.DistanceM/usualDistanceM*1.5 {
			d.presence = min(1, d.presence+2*dt)
		} else {
			d.presence -= 2 * dt
		}
		a.dart(d, dt)
	}
}

// dipM is how high a dragonfly is when its tail touches the water.
const dipM = 0.03

func (a *Air) dart(d *dragonfly, dt float32) {
	if d.ageS < d.dartS && d.ageS+dt >= d.dartS && d.to[1] == dipM {
		a.Water.Poke(under(d.to), 0.11, 1.5*a.RainDent)
		a.rings = append(a.rings, ring{at: over(under(d.to), 0), radiusM: 1.5 * a.RingSize, lifeS: 1.6 * a.RingTime})
	}
	d.ageS += dt
	way := d.to.Sub(d.from)
	d.heading += float32(math.Remainder(float64(scalar.Atan2(way[2], way[0])-d.heading), scalar.Tau)) * scalar.Ease(dt, 0.04)
	if d.ageS < d.dartS+d.hoverS {
		return
	}
	along, _ := level(d.heading + a.chance.Between(-2.6, 2.6))
	metres := a.chance.Between(0.5, 2.6)
	next := dragonfly{
		from: d.to, to: over(under(d.to.Add(along.Mul(metres))), a.chance.Between(0.3, 0.8)), heading: d.heading, presence: d.presence,
		dartS: (0.6 + metres) / (a.DragonflySpeed * a.Liveliness), hoverS: a.DragonflyHover * a.chance.Between(0.3, 1.7) / a.Liveliness,
	}
	if a.chance.Between(0, 1) < a.DragonflyDip {
		next.to[1], next.hoverS = dipM, 0.15
	}
	// Else it tries again on the next step. One whose pond was filled in leaves.
	if a.Shore.Room(under(next.to)) > 0.3 && a.Shore.Room(under(next.to.Add(d.to).Mul(0.5))) > 0.1 {
		*d = next
	} else if a.Shore.Room(under(d.to)) < 0 {
		d.presence -= 4 * dt
	}
}

func (a *Air) addDragonflies(m Moment) {
	seconds := float32(math.Mod(m.Seconds, 1000))
	for i := range a.dragonflies {
		d, own := &a.dragonflies[i], float32(i)*2.4
		if d.presence <= 0 {
			continue
		}
		at := d.at(m.LateS)
		at = at.Add(
			mgl32.Vec3{
				scalar.Sin(seconds*2.3 + own),
				scalar.Sin(seconds*3.7 + own),
				scalar.Sin(seconds*1.9 + 2*own),
			}.Mul(
				0.04 * at[1] * a.Liveliness,
			),
		)
		color := m.Light.Shine([...]assets.Color{a.DragonflyColor, a.OtherDragonflyColor}[i%2], 1, 0)
		beat := scalar.Sin(seconds*57+own) * a.Liveliness
		if a.Shore.Room(under(at)) > 0 {
			a.addDragonfly(over(under(at), -at[1]), d.heading, beat, color, m.Light.CloudColor, 0.2*d.presence)
		}
		a.addDragonfly(at, d.heading, beat, color, m.Light.Shine(a.WingColor, 1, 0), d.presence)
	}
}

func (a *Air) addDragonfly(at mgl32.Vec3, heading, beat float32, color, wingColor assets.Color, opacity float32) {
	ahead, aside := level(heading)
	part := func(middle, along, across mgl32.Vec3, color assets.Color, opacity float32) {
		size := a.DragonflySize
		a.add(
			mote{
				shape:   oval,
				at:      at.Add(middle.Mul(size)),
				along:   along.Mul(size),
				across:  across.Mul(size),
				color:   color,
				opacity: opacity,
				heightM: max(at[1], 0),
			},
		)
	}
	for _, side := range [...]float32{-1, 1} {
		for pair, sweep := range [...]float32{0.2, -0.28} {
			out, chord := level(heading + side*(scalar.Tau/4-sweep*(1+0.35*beat)))
			root := ahead.Mul(0.2 - 0.07*float32(pair))
			part(root.Add(out.Mul(0.3)), out.Mul(0.29), chord.Mul(0.075), wingColor, 0.6*opacity)
			part(root.Add(out.Mul(0.5)), out.Mul(0.035), chord.Mul(0.025), color.Scale(0.5), 0.7*opacity)
		}
	}
	part(ahead.Mul(-0.22), ahead.Mul(0.4), aside.Mul(0.042), color, opacity)
	part(ahead.Mul(0.17), ahead.Mul(0.14), aside.Mul(0.07), color.Scale(0.8), opacity)
	part(ahead.Mul(0.33), ahead.Mul(0.055), aside.Mul(0.08), color.Scale(0.5), opacity)
}
