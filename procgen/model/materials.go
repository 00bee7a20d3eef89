package model

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
)

// lichened is old granite: speckled, stained, and spotted with pale lichen that has a darker rim.
func lichened() shape {
	return func(p mgl32.Vec2) (float32, float32) {
		x, y := 0.8*p[0]+0.6*p[1], 0.8*p[1]-0.6*p[0]
		speck, blotch, stain := grain(p, 5), scalar.Noise(x*23, y*23, 2), scalar.Noise(p[0]*7, p[1]*7, 3)
		growth := 0.52*blotch + 0.33*stain + 0.15*speck
		lichen := 0.12*scalar.Smoothstep(0.67, 0.73, growth) - 0.03*scalar.Smoothstep(0.55, 0.65, growth)
		return fieldReach, 0.86 + 0.15*speck + 0.1*stain + lichen - 0.05*scalar.Smoothstep(0.33, 0.2, growth)
	}
}

// timber has its grain along v.
func timber() shape {
	return func(p mgl32.Vec2) (float32, float32) {
		across := p[0] + 0.05*scalar.Noise(p[0]*4, p[1]*5, 2)
		return fieldReach, 0.84 + 0.17*scalar.Noise(across*38, p[1]*3, 1) + 0.14*scalar.Noise(across*11, p[1]*2, 3)
	}
}

// thatch is straw that lies along v, in bundles.
func thatch() shape {
	return func(p mgl32.Vec2) (float32, float32) {
		straws, bundles := scalar.Noise(p[0]*56, p[1]*9, 1), scalar.Noise(p[0]*15, p[1]*6, 2)
		layer := fraction(p[1]*4 + 0.35*straws + 0.3*bundles)
		return fieldReach, 0.78 + 0.24*straws + 0.13*bundles + 0.09*scalar.Abs(2*layer-1)
	}
}

// shingles lie in rows along u.
func shingles() shape {
	const rows, columns = 8, 9
	return func(p mgl32.Vec2) (float32, float32) {
		down := p[1]*rows + 0.3*scalar.Noise(p[0]*6, p[1]*3, 4)
		across := p[0]*columns + 3*scalar.Hash(int(down), 0, 1)
		lap := scalar.Smoothstep(0.28, 0.5, scalar.Abs(fraction(down)-0.5))
		gap := scalar.Smoothstep(0.38, 0.5, scalar.Abs(fraction(across)-0.5))
		return fieldReach, 0.95 + 0.16*scalar.Hash(int(across), int(down), 2) - 0.22*lap - 0.08*gap
	}
}

// hoops is paper over thin ribs that run along u.
func hoops() shape {
	return func(p mgl32.Vec2) (float32, float32) {
		rib := scalar.Smoothstep(0.25, 0.5, scalar.Abs(fraction(p[1]*18)-0.5))
		return fieldReach, 1 + 0.05*scalar.Noise(p[0]*20, p[1]*9, 1) - 0.13*rib
	}
}

// pleats is the paper of a parasol, folded over ribs that spread from the centre.
func pleats() shape {
	const ribs = 32
	return round(func(out, angle float32) (float32, float32) {
		fold := scalar.Abs(2*fraction(angle*ribs/scalar.Tau) - 1)
		return fieldReach, 0.96 + (0.26*fold*fold-0.08)*scalar.Smoothstep(0.04, 0.22, out)
	})
}

// smooth is for snow, lacquer and cloth.
func smooth() shape {
	return func(p mgl32.Vec2) (float32, float32) {
		return fieldReach, 0.97 + 0.06*scalar.Noise(p[0]*12, p[1]*12, 1)
	}
}
