package model

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
)

// solidNoise is smooth noise from 0 to 1 that fills space, with so many features to a unit.
func solidNoise(p mgl32.Vec3, frequency float32, seed uint32) float32 {
	x, y, z := (0.8*p[0]+0.6*p[2])*frequency, (p[1]+0.3*p[0])*frequency, (0.8*p[2]-0.6*p[0])*frequency
	layer := scalar.Floor(y)
	below, above := scalar.Noise(x, z, seed+16*uint32(layer)), scalar.Noise(x, z, seed+16*uint32(layer+1))
	return scalar.Mix(below, above, scalar.Smoothstep(0, 1, y-float32(layer)))
}

// onDome wraps a sprite over a usual stone, with its centre on the top and its rim at the foot.
// Noise that is taken there is not stretched on the stone's sides.
func onDome(p mgl32.Vec2) mgl32.Vec3 {
	x, z := 2*p[0]-1, 2*p[1]-1
	out := scalar.Hypot(x, z) + 1e-4
	spread := 2 / scalar.Sqrt(1+3.2*out*out)
	return mgl32.Vec3{x * spread, 1.4 - 1.4*out*out, z * spread}
}

// patina is the brightness of old stone: broad planes, cracks between some of them, bedding, grain and spots of lichen.
// fine is the grain there.
func patina(p mgl32.Vec3, fine float32, seed uint32) float32 {
	middle := solidNoise(p, 9, seed+1)
	broad := solidNoise(p, 2.1, seed+2)
	tone, insideBy := facet(p.Add(mgl32.Vec3{middle - 0.5, 2 * (broad - 0.5), fine - 0.5}.Mul(0.09)), seed)
	cracked := scalar.Smoothstep(0.5, 0.68, broad)
	crack := scalar.Smoothstep(0.012+0.03*cracked, 0, insideBy) * cracked
	bedding := fraction(5.5*(p[1]+0.22*p[0]) + 1.6*broad + 0.3*middle)
	ledge := (bedding*scalar.Smoothstep(1, 0.88, bedding) - 0.44) * scalar.Smoothstep(0.62, 0.35, broad)
	lichen := scalar.Smoothstep(0.69, 0.73, 0.56*middle+0.2*fine+0.26*(1-broad))
	return 0.72 + 0.34*tone + 0.08*middle + 0.13*fine + 0.08*ledge - 0.36*crack + 0.15*lichen
}

// facet finds which of the planes that a stone has split along a point lies on. It returns that plane's tone, from 0 to
// 1 and paler toward the top, and about how far the point is from the plane's edge.
func facet(p mgl32.Vec3, seed uint32) (tone, insideBy float32) {
	const facets = 13
	nearest, second := float32(9), float32(9)
	for i := range facets {
		out := scalar.Sqrt((float32(i) + 0.4) / facets)
		middle := onDome(spoke(float32(i)*golden+scalar.Hash(i, 0, seed), 0.5*out))
		away := scalar.Sqrt(p.Sub(middle).LenSqr())
		if away < nearest {
			tone = 0.2 + 0.62*scalar.Hash(i, 1, seed) + 0.5*(p[1]-middle[1])
			nearest, second = away, nearest
		} else {
			second = min(second, away)
		}
	}
	return scalar.Clamp(tone, 0, 1), second - nearest
}

// grain is the finest noise that a large sprite can hold.
func grain(p mgl32.Vec2, seed uint32) float32 {
	return scalar.Noise(95*p[0]+50*p[1], 95*p[1]-50*p[0], seed)
}

func weathered() shape {
	return func(p mgl32.Vec2) (float32, float32) {
		if scalar.Hypot(p[0]-0.5, p[1]-0.5) > 0.51 {
			return fieldReach, 1
		}
		return fieldReach, patina(onDome(p), grain(p, 1), 1)
	}
}

// dressed is even, as a mason leaves it.
func dressed() shape {
	return func(p mgl32.Vec2) (float32, float32) {
		return fieldReach, 0.87 + 0.13*scalar.Noise(p[0]*7, p[1]*7, 1) + 0.13*scalar.Noise(p[0]*50, p[1]*50, 2)
	}
}

// moss is cushions of small tufts. The palest are the last to wear away, so a patch scatters into tufts at its edge.
func moss() shape {
	return func(p mgl32.Vec2) (float32, float32) {
		at := onDome(p)
		return fieldReach, 0.64 + 0.2*grain(p, 3) + 0.32*solidNoise(at, 10, 2) + 0.2*solidNoise(at, 21, 4)
	}
}

// flag is a flat stone with so many worn sides, seen from above. It darkens where its rim rounds off.
func flag(sides int) func() shape {
	return func() shape {
		normals := make([]mgl32.Vec2, sides)
		for i := range normals {
			angle := (float32(i) + 0.45*scalar.Hash(i, sides, 1)) * scalar.Tau / float32(sides)
			normals[i] = step(mgl32.Vec2{}, angle, 1/(0.37+0.05*scalar.Hash(i, sides, 2)))
		}
		return func(p mgl32.Vec2) (float32, float32) {
			var sum float32
			for _, normal := range normals {
				sum += eighthPower(normal.Dot(p.Sub(centre)))
			}
			inside := 0.4*(1-eighthRoot(sum)) + 0.04*(scalar.Noise(p[0]*9, p[1]*9, uint32(sides))-0.5)
			inside = min(inside, 0.49-p.Sub(centre).Len())
			if inside < -0.03 {
				return inside, 0.8
			}
			bright := patina(onDome(p.Add(centre).Mul(0.5)), grain(p.Mul(0.6), 1), uint32(sides))
			bright += 0.2*(scalar.Noise(p[0]*13, p[1]*13, 3)-0.6) + 0.14*(grain(p.Mul(0.55), 2)-0.5) // pits and wear
			return inside, bright * (0.86 + 0.14*scalar.Smoothstep(0, 0.04, inside))
		}
	}
}

// eighthPower is 0 for a negative number. The eighthRoot of a sum of these is a maximum with rounded corners.
func eighthPower(x float32) float32 {
	if x < 0 {
		return 0
	}
	x *= x
	x *= x
	return x * x
}

func eighthRoot(x float32) float32 { return scalar.Sqrt(scalar.Sqrt(scalar.Sqrt(x))) }
