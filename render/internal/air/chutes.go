package air

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/model"
)

// boils are the places across a chute's foot where the water churns.
var boils = [...]float32{-0.6, 0.6, 0}

// reachesPond tells a waterfall's last chute from those that land on a ledge.
func reachesPond(chute *model.Chute) bool { return chute.Path[3][1] < 0.01 }

// pound beats the pond under each waterfall, at a different moment in each place across it.
func (a *Air) pound(dt float32) {
	for i := range a.Chutes {
		chute := &a.Chutes[i]
		if !reachesPond(chute) {
			continue
		}
		for _, across := range boils {
			at := chute.At(across, 1).Add(chute.Forward().Mul(0.15))
			a.Water.Poke(under(at), 0.2*chute.WidthM, a.ChuteDent*dt*scalar.Sin(scalar.Tau*(a.pulse+0.3*across)))
		}
	}
}

func (a *Air) addChutes(m Moment, seconds float32) {
	const leastSplashPx = 14
	for i := range a.Chutes {
		chute := &a.Chutes[i]
		foot, forward := chute.Path[3], chute.Forward()
		radiusPx, seen := a.Lens.Sees(foot[0], foot[1], foot[2], chute.Path[0].Sub(foot).Len()+chute.WidthM)
		if !seen {
			continue
		}
		white := a.frothColor(foot, m)
		// The relief is too coarse to tell that the water is in front of its own rocks.
		clearM := scalar.Mix(0.05, 0.5, scalar.Smoothstep(-0.25, 0.35, forward.Dot(a.Lens.Eye.Sub(foot).Normalize())))
		a.addCurtain(chute, seconds, clearM, white)
		spreadM := 0.3 * chute.WidthM
		if reachesPond(chute) {
			spreadM = 0.75 * chute.WidthM
			a.addDrift(chute, seconds, white)
			a.addSwell(chute, seconds, white)
			a.addGlow(foot.Add(mgl32.Vec3{0, 0.2, 0}), 1.3*chute.WidthM, white, a.ChuteMist, overAll)
		}
		for n, across := range boils {
			own := seconds + 1.7*float32(n+3*i)
			a.addFroth(chute.At(across, 1), spreadM, foot[1]+clearM, own, white)
			if radiusPx > 4*leastSplashPx && reachesPond(chute) {
				a.addSplash(splash{foot: chute.At(across, 1).Add(forward.Mul(0.08)), size: 1.5 + chute.WidthM}, own, white)
			}
		}
	}
}

// addCurtain adds a chute's sheet of water. Its streaks ride down with the water, and so stretch as that gains speed.
func (a *Air) addCurtain(chute *model.Chute, seconds, clearM float32, color assets.Color) {
	const rows, columns, ledgeS = 10, 3, 0.7
	top := chute.Path[0][1]
	for row := range rows + 1 {
		down := float32(row) / rows
		droppedM := max(top-chute.Path.At(down)[1], 0)
		left := seconds*a.ChuteSpeed - ledgeS*down*(1-down/2) - 0.6*scalar.Sqrt(2*droppedM/c.GravityMps2)
		first := uint32(len(a.pours.Vertices))
		for column := range columns {
			across := float32(column) - 1
			at := chute.At(1.15*across, down)
			x, y, _ := a.Lens.Project(at[0], at[1], at[2])
			a.pours.Vertices = append(a.pours.Vertices, ebiten.Vertex{
				DstX: x, DstY: y, SrcX: top + across*chute.WidthM/2, SrcY: left, ColorR: color[0], ColorG: color[1], ColorB: color[2], ColorA: 1,
				Custom0: down, Custom1: across, Custom2: float32(curtain), Custom3: at[1] + clearM,
			})
		}
		for here := first + 1; row > 0 && here < first+columns; here++ {
			a.pours.Quad(here-columns-1, here-columns, here, here-1)
		}
	}
}

// addDrift adds the patches of foam that float away from a waterfall, and melt.
func (a *Air) addDrift(chute *model.Chute, seconds float32, color assets.Color) {
	const patches, patchHz = 5, 0.3
	forward := chute.Forward()
	along, across := level(0)
	for n := range patches {
		rounds := seconds*patchHz + float32(n)/patches
		age, aside := fraction(rounds), 2*scalar.Hash(n, scalar.Floor(rounds), 3)-1
		out := age * (2 - age)
		at := chute.Path[3].Add(forward.Mul(0.15 + 0.8*out)).Add(forward.Cross(mgl32.Vec3{0, 1, 0}).Mul(aside * chute.WidthM * (0.3 + 0.4*out)))
		radiusM := min(0.5*chute.WidthM, 1.5*a.Shore.Room(under(at)))
		if radiusM > 0 {
			a.add(&a.pours, mote{
				shape: froth, at: at, along: along.Mul(radiusM), across: across.Mul(radiusM), color: color,
				opacity: 0.7 * min(1, 6*age) * (1 - age), phase: 0.3*seconds + float32(n),
			})
		}
	}
}

// addSwell adds the wide rings that spread from a waterfall. Their middles move out, which keeps them off the bank.
func (a *Air) addSwell(chute *model.Chute, seconds float32, color assets.Color) {
	const rings, ringHz = 4, 0.35
	for n := range rings {
		age := fraction(seconds*ringHz + float32(n)/rings)
		radiusM := chute.WidthM/2 + age
		at := chute.Path[3].Add(chute.Forward().Mul(0.45 * radiusM))
		afloat := scalar.Smoothstep(0.5*radiusM, 0.9*radiusM, a.Shore.Distance(under(at)))
		a.addRing(at, radiusM, color, 0.6*afloat*min(1, 6*age)*(1-age))
	}
}
