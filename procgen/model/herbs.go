package model

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
)

// ribbedLeaf is egg-shaped, with veins that follow its outline.
func ribbedLeaf(root mgl32.Vec2, angle, length, halfWidth, bright float32) stamp {
	sin, cos := scalar.Sincos(angle)
	return stamp{step(root, angle, length/2), length / 2, func(p mgl32.Vec2) (float32, float32) {
		x, y := p[0]-root[0], p[1]-root[1]
		along, across := (y*cos-x*sin)/length, x*cos+y*sin
		t := scalar.Clamp(along, 0, 1)
		width := 2.6 * halfWidth * scalar.Sqrt(t) * (1 - t)
		inside := 0.7 * (width - scalar.Hypot(across, (along-t)*length))
		rib := scalar.Abs(fraction(3.5*scalar.Abs(across)/(width+0.02))-0.5) * 2
		return inside, bright * (1.04 - 0.16*rib*rib*rib + 0.05*scalar.Clamp(across*60, -1, 1))
	}}
}

func broadLeaf() shape { return ribbedLeaf(mgl32.Vec2{0.5, 0.02}, 0, 0.96, 0.44, 1).shape }

func broadLeaves() shape {
	return mass(19, 0.27, func(at mgl32.Vec2, angle, bright float32) stamp {
		return ribbedLeaf(step(at, angle, -0.04), angle, 0.25, 0.085, bright)
	})
}

// sector is a rounded wedge that opens from a point, with a notch in its end. Its half width is in radians.
func sector(root mgl32.Vec2, angle, length, half, bright float32) stamp {
	sin, cos := scalar.Sincos(angle)
	edgeSin, edgeCos := scalar.Sincos(half)
	return stamp{root, length, func(p mgl32.Vec2) (float32, float32) {
		x, y := p[0]-root[0], p[1]-root[1]
		along, across := y*cos-x*sin, scalar.Abs(x*cos+y*sin)
		out := scalar.Hypot(x, y)
		notch := max(0, 0.16*length-across)
		return min(length-out-notch-0.1*across, along*edgeSin-across*edgeCos), bright * (0.82 + 0.26*min(out/length, 1))
	}}
}

// fans is the leaves of a ginkgo.
func fans() shape {
	return cluster{bunches: 12, each: 10, radius: 0.35, spread: 0.07}.heap(func(at mgl32.Vec2, angle, bright float32) stamp {
		return sector(at, angle, 0.07, 0.95, bright)
	})
}

// clovers is leaves of four lobes, with water between them.
func clovers() shape {
	var stamps []stamp
	for i := range 8 {
		vary := scalar.Hash(i, 0, 17)
		at := spoke(float32(i)*golden+0.4*vary, 0.36*scalar.Sqrt((float32(i)+0.2)/8))
		for lobe := range 4 {
			stamps = append(stamps, sector(at, 6*vary+float32(lobe)*scalar.Tau/4, 0.09+0.04*vary, 0.66, 0.92+0.2*fraction(7*vary)))
		}
	}
	return heap(stamps)
}

func arrowLeaf() shape {
	return func(p mgl32.Vec2) (float32, float32) {
		x, back := scalar.Abs(p[0]-0.5), 0.98-p[1]
		outer, barbs := 0.62*back-0.27*back*back-x, 0.6*(p[1]-0.44+1.2*x)
		vein := scalar.Smoothstep(0.02, 0, min(x, scalar.Abs(p[1]-0.52+1.65*x)/2))
		return min(outer, barbs, p[1]-0.01), 1 + 0.06*scalar.Clamp((p[0]-0.5)*60, -1, 1) + 0.2*vein
	}
}

// rushes is leafless stems with dark joints.
func rushes() shape {
	return pile(5, func(i int, vary float32) shape {
		side := float32(i*2%5)/2 - 1
		return func(p mgl32.Vec2) (float32, float32) {
			x := p[0] - 0.5 - side*(0.24+0.13*p[1]) - 0.12*(vary-0.5)*p[1]
			along := fraction(p[1]*7 + 5*vary)
			joint := scalar.Smoothstep(0.1, 0.04, scalar.Abs(along-0.5))
			ring := scalar.Smoothstep(0.1, 0.04, scalar.Abs(along-0.36))
			return min(0.036-scalar.Abs(x), 0.98-0.3*vary-p[1]),
				(0.9 + 0.04*float32(i) + 4*scalar.Clamp(x, -0.04, 0.04)) * (1 - 0.6*joint + 0.4*ring)
		}
	})
}

// hands is the leaves of a dwarf bamboo, which spread like fingers and are pale at their edges.
func hands() shape {
	var stamps []stamp
	for hand := range 4 {
		heading := float32(hand) * 1.9
		for finger := range 5 {
			vary := scalar.Hash(hand, finger, 18)
			blade := simpleLeaf(spoke(heading, 0.15-0.03*float32(hand)), heading+0.62*float32(finger-2)+0.3*vary, 0.27+0.06*vary,
				0.043, 0.8+0.15*vary)
			plain := blade.shape
			blade.shape = func(p mgl32.Vec2) (float32, float32) {
				inside, bright := plain(p)
				return inside, bright * (1 + 0.4*scalar.Smoothstep(0.018, 0.008, inside))
			}
			stamps = append(stamps, blade)
		}
	}
	return heap(stamps)
}

// plume is the silky tassel of a tall grass, on its stalk. Its threads nod to one side, and are fringed with down.
func plume() shape {
	const threads, tufts = 9, 30
	stamps := []stamp{twig(mgl32.Vec2{0.36, 0}, mgl32.Vec2{0.36, 0.55}, 0.011, 0.75)}
	for thread := range threads {
		vary := scalar.Hash(thread, 0, 22)
		at := mgl32.Vec2{0.36, 0.36 + 0.018*float32(thread)}
		angle := 0.7 - 1.0*fraction(float32(thread)*0.618)
		for tuft := range tufts - int(6*vary) {
			side := float32(tuft%2*2-1) * (0.25 + 0.5*scalar.Hash(thread, 1+tuft, 22))
			stamps = append(stamps, simpleLeaf(at, angle+side, 0.055, 0.0055, 0.86+0.005*float32(tuft)+0.1*vary))
			at = step(at, angle, 0.015)
			angle -= 0.032
		}
	}
	return heap(stamps)
}
