package air

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
	"nishiki/procgen/season"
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
	now := a.Sky.Year.Season()
	fair := a.Sky.Rain < 0.05 && a.Sky.Dusk < 0.3 && (now == season.Summer || now == season.Autumn)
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
		a.rings = append(a.rings, ring{at: over(under(d.to), 0), radiusM: a.RingSize, lifeS: 1.6 * a.RingTime})
	}
	d.ageS += dt
	way := d.to.Sub(d.from)
	d.heading += float32(math.Remainder(float64(scalar.Atan2(way[2], way[0])-d.heading), scalar.Tau)) * scalar.Ease(dt, 0.04)
	if d.ageS < d.dartS+d.hoverS {
		return
	}
	along, _ := level(d.heading + a.chance.Between(-2.6, 2.6))
	metres := 0.2 + 2.4*a.chance.Between(0, 1)*a.chance.Between(0.3, 1)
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
		hovering := mgl32.Vec3{scalar.Sin(seconds*2.3 + own), scalar.Sin(seconds*3.7 + own), scalar.Sin(seconds*1.9 + 2*own)}
		at = at.Add(hovering.Mul(0.025 * at[1] * a.Liveliness))
		ahead, aside := level(d.heading + 0.12*hovering[0]*a.Liveliness)
		halfM := a.DragonflySize / dragonflyLength
		color := a.OtherDragonflyColor
		if i%2 == 0 && a.Sky.Year.Season() != season.Autumn {
			color = a.DragonflyColor
		}
		insect := mote{
			at: at, along: ahead.Mul(halfM), across: aside.Mul(halfM), heightM: at[1], opacity: d.presence,
			color: m.Light.Shine(color, 1, 0),
			phase: float32(math.Mod(float64(seconds*57*a.Liveliness+own), scalar.Tau)),
		}
		a.addShadow(&a.insects, insect, m.Light)
		a.add(&a.insects, insect)
	}
}

// dragonflyLength is from head to tail in dragonfly.kage, where its square is 2 across.
const dragonflyLength = 1.4
