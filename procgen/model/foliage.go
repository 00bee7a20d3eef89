package model

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
)

// twig is a straight stalk.
func twig(from, to mgl32.Vec2, halfWidth, bright float32) stamp {
	along := to.Sub(from)
	perSquare := 1 / along.Dot(along)
	return stamp{from.Add(along.Mul(0.5)), along.Len() / 2, func(p mgl32.Vec2) (float32, float32) {
		x, y := p[0]-from[0], p[1]-from[1]
		t := scalar.Clamp((x*along[0]+y*along[1])*perSquare, 0, 1)
		return halfWidth*(1-0.3*t) - scalar.Hypot(x-along[0]*t, y-along[1]*t), bright
	}}
}

// simpleLeaf is one pointed leaf.
func simpleLeaf(root mgl32.Vec2, angle, length, halfWidth, bright float32) stamp {
	return stamp{step(root, angle, length/2), length / 2, leaf(root, angle, length, halfWidth, 0, bright)}
}

// star is lobes that spread from a point, apart by some radians. Those at the sides are shorter by taper.
type star struct {
	lobes, apart, taper float32
	tips                float32 // how much brighter a lobe is at its tip than at its root
	plump               float32 // a lobe's half width over its length
}

var (
	mapleLeaf = star{lobes: 7, apart: 0.68, taper: 0.055, plump: 0.17, tips: 0.14}
	pineShoot = star{lobes: 13, apart: 0.3, taper: 0.008, plump: 0.04, tips: 0.8}
	pineTuft  = star{lobes: 9, apart: 0.42, taper: 0.022, plump: 0.14, tips: 0.35}
)

func (s star) stamp(at mgl32.Vec2, angle, length, bright float32) stamp {
	sin, cos := scalar.Sincos(angle)
	outermost := (s.lobes - 1) / 2
	return stamp{at, length, func(p mgl32.Vec2) (float32, float32) {
		x, y := p[0]-at[0], p[1]-at[1]
		out := scalar.Hypot(x, y)
		if out > length+0.01 {
			return length - out - 0.02, bright
		}
		around := quickAtan2(x*cos+y*sin, y*cos-x*sin)
		lobe := scalar.Clamp(float32(scalar.Floor(around/s.apart+outermost+0.5)), 0, s.lobes-1) - outermost
		across := (around - lobe*s.apart) * out
		reach := length * (1 - s.taper*lobe*lobe)
		t := scalar.Clamp(out/reach, 0, 1)
		inside := s.plump*reach*(1-t)*(1+2.4*t) - scalar.Abs(across) - max(0, out-reach)
		return inside, bright * (1 + s.tips*(t-0.5) + 0.03*scalar.Clamp(across*200, -1, 1))
	}}
}

// spray is a twig from the middle of the edge where v is 0, with pairs of side shoots. leaves dresses a place on one.
func spray(leaves func(at mgl32.Vec2, angle, vary float32) []stamp) shape {
	const dark = 0.62
	joint := mgl32.Vec2{0.5, 0}
	var wood, green []stamp
	dress := func(at mgl32.Vec2, angle float32) {
		green = append(green, leaves(at, angle, scalar.Hash(len(green), 1, 5))...)
	}
	for i, length := range [...]float32{0.3, 0.38, 0.31, 0.17} {
		next := mgl32.Vec2{0.5 + 0.02*float32(i%2*2-1), 0.17 + 0.18*float32(i)}
		wood = append(wood, twig(joint, next, 0.009-0.001*float32(i), dark))
		joint = next
		for _, side := range [...]float32{-1, 1} {
			angle := side * (0.98 - 0.07*float32(i))
			tip := step(joint, angle, length)
			wood = append(wood, twig(joint, tip, 0.005, dark))
			dress(tip, angle)
			if length > 0.2 {
				dress(step(step(joint, angle, length*0.62), angle+side*0.9, 0.055), angle+side*0.8)
				dress(step(step(joint, angle, length*0.36), angle-side*0.7, 0.06), angle-side*0.7)
			}
		}
	}
	tip := step(joint, 0, 0.13)
	wood = append(wood, twig(joint, tip, 0.005, dark))
	for _, back := range [...]float32{0.02, 0.2, 0.37} {
		dress(step(joint, 0, -back), 3*back-0.5)
	}
	dress(tip, 0)
	return heap(append(wood, green...))
}

// mass is n leaves in a ragged round heap, darker toward its rim. They point outward.
func mass(n int, radius float32, one func(at mgl32.Vec2, angle, bright float32) stamp) shape {
	stamps := make([]stamp, n)
	for i := range stamps {
		angle := float32(i)*golden + 0.5*scalar.Hash(i, 0, 9)
		out := scalar.Sqrt(1 - (float32(i)+0.5)/float32(n))
		lobed := 0.86 + 0.09*scalar.Sin(angle*5+1) + 0.05*scalar.Sin(angle*3)
		at := spoke(angle, radius*out*lobed)
		dapple := 0.2*scalar.Noise(at[0]*7, at[1]*7, 4) + 0.12*scalar.Hash(i, 2, 9)
		stamps[i] = one(at, angle+1.6*(scalar.Hash(i, 1, 9)-0.5), 0.92-0.1*out+dapple)
	}
	return heap(stamps)
}

func mapleSpray() shape {
	return spray(func(at mgl32.Vec2, angle, vary float32) []stamp {
		return []stamp{mapleLeaf.stamp(at, angle+0.9*(vary-0.5), 0.105+0.03*fraction(vary*7), 0.8+0.42*vary)}
	})
}

func bambooSpray() shape {
	return spray(func(at mgl32.Vec2, angle, vary float32) []stamp {
		root := step(at, angle, -0.06)
		return []stamp{
			simpleLeaf(root, angle*0.6-0.4*vary-0.1, 0.2, 0.023, 0.88+0.2*vary),
			simpleLeaf(root, angle*0.6+0.5-0.3*vary, 0.18, 0.021, 1.14-0.2*vary),
		}
	})
}

func mapleMass() shape {
	return cluster{bunches: 13, each: 7, radius: 0.36, spread: 0.075}.heap(func(at mgl32.Vec2, angle, bright float32) stamp {
		return mapleLeaf.stamp(at, angle, 0.07, bright)
	})
}

// needles is a pine's shoots seen from above.
func needles() shape {
	return mass(15, 0.28, func(at mgl32.Vec2, angle, bright float32) stamp { return pineShoot.stamp(at, angle, 0.2, bright) })
}

func needleMass() shape {
	return cluster{bunches: 26, each: 6, radius: 0.37, spread: 0.06}.heap(func(at mgl32.Vec2, angle, bright float32) stamp {
		return pineTuft.stamp(at, angle, 0.066, bright)
	})
}

func leafMass() shape {
	return cluster{bunches: 15, each: 15, radius: 0.38, spread: 0.07}.heap(func(at mgl32.Vec2, angle, bright float32) stamp {
		return simpleLeaf(step(at, angle, -0.02), angle, 0.08, 0.025, bright)
	})
}

func rosette() shape {
	return mass(52, 0.34, func(at mgl32.Vec2, angle, bright float32) stamp { return simpleLeaf(at, angle, 0.15, 0.042, bright) })
}
