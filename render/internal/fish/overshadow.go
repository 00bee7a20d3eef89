package fish

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/components"
	"nishiki/internal/lib/scalar"
)

// mostCasters bounds the search for koi that cross, which tries every pair. Their shade fades out before that.
const mostCasters = 160

// caster is the shade that a koi casts on those under it: a soft capsule on the screen.
type caster struct {
	x, y, alongX, alongY float32 // from the head to the root of the tail
	perSquare            float32 // 1 over that way's length squared
	reachPx              float32
	perReachSquare       float32 // 1 over its square
	heightM              float32
	strength             float32
}

// overshadow finds the koi that lie over others.
type overshadow struct {
	casters []caster
	over    []caster // those that reach the koi last chosen
}

// gather lists the koi in the garden's water that are meshes. Shift is the light's ShadowShift.
func (o *overshadow) gather(s *scene, koi []Koi, seen []visibleKoi, shift mgl32.Vec2) {
	const fallM, headPlace, rootPlace, reach = 0.07, 0.1, 0.8, 0.27
	o.casters = o.casters[:0]
	if !s.inGarden || s.shade == 0 {
		return
	}
	for i := range seen {
		if seen[i].style == farStyle {
			continue
		}
		if len(o.casters) == mostCasters {
			o.casters = o.casters[:0]
			return
		}
		k := &koi[seen[i].koi]
		p := &k.Pose
		pixel := func(place, turn float32) (px, py float32) {
			sin, cos := sincos(turn)
			aheadM := (components.Shoulder - place) * p.LengthM
			x := p.At[0] + shift[0]*fallM + aheadM*(p.Heading[0]*cos-p.Heading[1]*sin)
			z := p.At[2] + shift[1]*fallM + aheadM*(p.Heading[1]*cos+p.Heading[0]*sin)
			px, py, _ = s.lens.Project(x, s.flatten(p.At[1]), z)
			return px + s.left, py + s.top
		}
		x, y := pixel(headPlace, 0)
		rootX, rootY := pixel(rootPlace, p.Bend[1]*0.7)
		c := caster{x: x, y: y, alongX: rootX - x, alongY: rootY - y, reachPx: reach * seen[i].lengthPx, heightM: p.At[1], strength: k.Opacity}
		c.perSquare = 1 / (c.alongX*c.alongX + c.alongY*c.alongY + tiny)
		c.perReachSquare = 1 / (c.reachPx * c.reachPx)
		o.casters = append(o.casters, c)
	}
}

// choose keeps the casters that are higher than a koi and near it. A highlighted koi stays in the light.
func (o *overshadow) choose(s *scene, k *Koi, seen *visibleKoi) {
	const fullGapM = 0.08
	o.over = o.over[:0]
	if k.Highlight > 0 {
		return
	}
	sparse := 1 - scalar.Smoothstep(0.7*mostCasters, mostCasters, float32(len(o.casters)))
	for i := range o.casters {
		c := &o.casters[i]
		gapM, reachPx := c.heightM-k.Pose.At[1], c.reachPx+seen.lengthPx
		if gapM > 0 && c.squareTo(seen.px+s.left, seen.py+s.top) < reachPx*reachPx {
			near := *c
			near.strength *= sparse * scalar.Smoothstep(0, fullGapM, gapM)
			o.over = append(o.over, near)
		}
	}
}

// at is how deeply a pixel of the chosen koi is shaded, from 0 to 1.
func (o *overshadow) at(px, py float32) (shade float32) {
	for i := range o.over {
		c := &o.over[i]
		if near := 1 - c.squareTo(px, py)*c.perReachSquare; near > 0 {
			shade = scalar.Clamp(scalar.Clamp(1.4*near*near, 0, 1)*c.strength, shade, 1)
		}
	}
	return shade
}

// squareTo is the square of the distance from the capsule's axis to a pixel.
func (c *caster) squareTo(px, py float32) float32 {
	x, y := px-c.x, py-c.y
	along := scalar.Clamp((x*c.alongX+y*c.alongY)*c.perSquare, 0, 1)
	x -= along * c.alongX
	y -= along * c.alongY
	return x*x + y*y
}
