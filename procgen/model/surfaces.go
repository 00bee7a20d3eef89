package model

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
)

// boardMargin is the share of a board's sprite on each side of its outline.
const boardMargin = 0.25

func disc() shape {
	return func(p mgl32.Vec2) (float32, float32) { return 0.38 - scalar.Hypot(p[0]-0.5, p[1]-0.5), 1 }
}

// boardInside is scaled so that the field saturates only at the sprite's rim and middle: a thin board needs all of it.
func boardInside(p mgl32.Vec2) float32 {
	return (0.5 - boardMargin - max(scalar.Abs(p[0]-0.5), scalar.Abs(p[1]-0.5))) * fieldReach / boardMargin
}

func granite() shape {
	return func(p mgl32.Vec2) (float32, float32) {
		return boardInside(p), 0.87 + 0.14*scalar.Noise(p[0]*11, p[1]*11, 1) + 0.12*scalar.Noise(p[0]*43, p[1]*43, 3)
	}
}

// plank has its grain along v, and dark edges that part it from its neighbours.
func plank() shape {
	return func(p mgl32.Vec2) (float32, float32) {
		inside := boardInside(p)
		grain := scalar.Noise(p[0]*34+2*scalar.Noise(p[0]*5, p[1]*9, 2), p[1]*4, 1)
		return inside, (0.9 + 0.22*grain) * (0.6 + 0.4*scalar.Smoothstep(0.25, 0.2, scalar.Abs(p[0]-0.5)))
	}
}

func lacquer() shape {
	return func(p mgl32.Vec2) (float32, float32) {
		return boardInside(p), 0.95 + 0.1*scalar.Noise(p[0]*16, p[1]*5, 1)
	}
}

func bark() shape {
	return func(p mgl32.Vec2) (float32, float32) {
		return (0.42 - scalar.Abs(p[0]-0.5)) * 0.3, 0.7 + 0.3*p[0] + 0.3*scalar.Noise(p[0]*12, p[1]*9, 6)
	}
}

// furrows is the bark that wraps a limb, with its ridges along v. It ends raggedly where v is 0, to meet the ground.
func furrows() shape {
	return func(p mgl32.Vec2) (float32, float32) {
		wander := 1.6 * scalar.Noise(p[0]*5, p[1]*5, 2)
		ridge := scalar.Smoothstep(0, 0.3, scalar.Abs(scalar.Noise(p[0]*11+wander, p[1]*3.5, 6)-0.5))
		fleck := scalar.Noise(p[0]*40, p[1]*24, 3)
		return p[1] - 0.01 - 0.06*fleck, 0.74 + 0.3*ridge + 0.14*fleck + 0.06*wander
	}
}

// cane is three lengths of bamboo, each with a pale ring under its joint.
func cane() shape {
	return func(p mgl32.Vec2) (float32, float32) {
		x, along := p[0]-0.5, p[1]*3-float32(scalar.Floor(p[1]*3))
		joint := scalar.Smoothstep(0.07, 0.02, scalar.Abs(along-0.6))
		ring := scalar.Smoothstep(0.09, 0.02, scalar.Abs(along-0.5))
		return (0.32 + 0.05*joint - scalar.Abs(x)) * 0.3, (1.12 - 2.6*x*x + 0.25*x) * (1 - 0.42*joint + 0.3*ring)
	}
}
