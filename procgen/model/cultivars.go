package model

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
)

// This file has the sprites of the plants that can be bred.

// petalOutline is a spoon that grows from the edge where v is 0. frill is the depth of the waves in its rim.
func petalOutline(p mgl32.Vec2, frill float32) (inside, fan float32) {
	x := p[0] - 0.5
	fan = scalar.Atan2(x, p[1]+0.12)
	waves := scalar.Sin(fan*26+1) + 0.5*scalar.Sin(fan*47)
	bowl := 0.41 - 0.4*frill + frill*waves + 0.012*scalar.Sin(fan*8+0.7) - scalar.Hypot(x, p[1]-0.56)
	return max(bowl, min(0.08+0.62*p[1]-scalar.Abs(x), 0.45-p[1])), fan
}

func broadPetal() shape {
	return func(p mgl32.Vec2) (float32, float32) {
		inside, fan := petalOutline(p, 0)
		veins := 0.05 * scalar.Noise(30+fan*22, p[1]*2, 6)
		return inside * 0.5, 0.76 + 0.2*scalar.Smoothstep(0.1, 0.85, p[1]) + veins + 0.1*fan + 0.05*scalar.Smoothstep(0.06, 0, inside)
	}
}

func frilledPetal() shape {
	return func(p mgl32.Vec2) (float32, float32) {
		inside, fan := petalOutline(p, 0.04)
		folds := scalar.Sin(fan*26+2.2) * scalar.Smoothstep(0.3, 0.02, inside) * scalar.Smoothstep(0.2, 0.6, p[1])
		return inside * 0.5, 0.8 + 0.18*scalar.Smoothstep(0.1, 0.8, p[1]) + 0.14*folds
	}
}

// petalStreaks lies over a petal.
func petalStreaks() shape {
	return func(p mgl32.Vec2) (float32, float32) {
		inside, fan := petalOutline(p, 0)
		streak := scalar.Noise(30+fan*11, p[1]*1.3, 8) - 0.52
		return min(inside-0.03, streak*0.3) * 0.5, 0.82 + 0.2*p[1]
	}
}

// bunch is the loose cluster of flowers that the sprites of an azalea share, so that one can lie over another.
// flower is given a point's distance from a flower's middle, over its radius, and the angle there.
func bunch(flower func(out, angle, vary float32) (inside, bright float32)) shape {
	const count = 14
	stamps := make([]stamp, count)
	for i := range stamps {
		vary := scalar.Hash(i, 0, 13)
		at := spoke(float32(i)*golden+vary, 0.38*scalar.Sqrt(1-(float32(i)+0.5)/count))
		radius := 0.075 + 0.04*fraction(vary*5)
		sin, cos := scalar.Sincos(vary * 40)
		narrow := 1 + 0.55*fraction(vary*11) // it is seen from the side
		light := 0.8 + 0.17*float32(i)/count + 0.12*fraction(vary*17)
		stamps[i] = stamp{at, radius, func(p mgl32.Vec2) (float32, float32) {
			x, y := p[0]-at[0], p[1]-at[1]
			x, y = x*cos+y*sin, (y*cos-x*sin)*narrow
			inside, bright := flower(scalar.Hypot(x, y)/radius, scalar.Atan2(y, x), vary)
			return inside * radius, bright * (light + 0.07*y/radius)
		}}
	}
	return heap(stamps)
}

func funnelLobes(angle float32) float32 { return 0.66 + 0.34*scalar.Abs(scalar.Sin(angle*2.5)) }

func funnels() shape {
	return bunch(func(out, angle, _ float32) (float32, float32) {
		return funnelLobes(angle) - out, 0.8 + 0.27*scalar.Smoothstep(0, 0.7, out)
	})
}

func funnelHearts() shape {
	return bunch(func(out, angle, _ float32) (float32, float32) { return 0.66*funnelLobes(angle) - out, 0.95 + 0.15*out })
}

func funnelFlakes() shape {
	return bunch(func(out, angle, vary float32) (float32, float32) {
		return min(0.95*funnelLobes(angle)-out, (scalar.Sin(angle*3+vary*30)+vary-0.5)*0.4*out), 0.9 + 0.2*out
	})
}

func doubleFunnels() shape {
	return bunch(func(out, angle, _ float32) (float32, float32) {
		rings := out*2.4 - 0.4*scalar.Abs(scalar.Sin(angle*3.5+2*float32(scalar.Floor(out*2.4))))
		return 1.02 + 0.16*scalar.Abs(scalar.Sin(angle*4)) - out, 0.74 + 0.38*fraction(rings)
	})
}

// laceSpray is mapleSpray with its leaves cut to threads.
func laceSpray() shape {
	lace := star{lobes: 9, apart: 0.33, taper: 0.025, plump: 0.048, tips: 0.3}
	return spray(func(at mgl32.Vec2, angle, vary float32) []stamp {
		root := step(at, angle, -0.045)
		return []stamp{
			lace.stamp(step(root, angle, -0.05), angle*0.7+vary-0.5, 0.15, 0.8+0.15*vary),
			lace.stamp(root, angle*0.6+0.6*(vary-0.5), 0.17, 0.98+0.18*vary),
		}
	})
}
