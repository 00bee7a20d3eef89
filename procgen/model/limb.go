package model

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
)

// Curve is a cubic Bézier curve.
type Curve [4]mgl32.Vec3

// At is the point at t, from 0 to 1.
func (c Curve) At(t float32) mgl32.Vec3 {
	s := 1 - t
	return c[0].Mul(s * s * s).Add(c[1].Mul(3 * s * s * t)).Add(c[2].Mul(3 * s * t * t)).Add(c[3].Mul(t * t * t))
}

// Way is the direction at t.
func (c Curve) Way(t float32) mgl32.Vec3 { return c.At(t + 0.01).Sub(c.At(t - 0.01)).Normalize() }

// Limb is a round branch, root or cane.
type Limb struct {
	Path       Curve
	FromM, ToM float32 // its radii
	// Flare is the share by which it is wider at its foot, where it ends raggedly on the ground.
	Flare float32
	// Roots gathers the flare into rounded buttresses, with hollows between them. It needs a dozen sides.
	Roots        bool
	Sides, Rings int
	Buried       bool // its end is ragged too, where it enters the ground
	Cane         bool // jointed; else it has bark
	// Paint sets the colour and the sway of a vertex.
	Paint func(v *Vertex)
}

// Limb adds a limb. Its vertices are Closed.
func (m *Mesh) Limb(l Limb) {
	across := mgl32.Vec3{0.83, 0.02, 0.55}
	skin := skinWalk{v: 0.12, way: 1}
	girth := min(1, 0.15+7*l.FromM) // the share of the skin that goes halfway round
	last, lastAt := 0, l.Path[0]
	for ring := range l.Rings {
		t := float32(ring) / float32(l.Rings-1)
		if l.Flare > 0 {
			t *= 0.25 + 0.75*t // the flare needs more rings than the rest
		}
		at, way := l.Path.At(t), l.Path.Way(t)
		across = across.Sub(way.Mul(way.Dot(across))).Normalize()
		other := way.Cross(across)
		skin.advance(at.Sub(lastAt).Len())
		flare := l.Flare * scalar.Exp(-at.Sub(l.Path[0]).Len()/(1.3*l.FromM))
		first := m.ring(l.Sides, func(side int) Vertex {
			angle := float32(side) * scalar.Tau / float32(l.Sides)
			sin, cos := scalar.Sincos(angle)
			out := across.Mul(cos).Add(other.Mul(sin))
			swell := flare * l.buttress(angle)
			slope := flare * (l.buttress(angle+0.15) - l.buttress(angle-0.15))
			// The skin is mirrored halfway round, so that it has no seam.
			u := scalar.Abs(2*float32(side)/float32(l.Sides) - 1)
			v := Vertex{
				At:     at.Add(out.Mul(scalar.Mix(l.FromM, l.ToM, t) * (1 + swell))),
				Normal: out.Add(way.Mul(flare)).Sub(way.Cross(out).Mul(slope)).Normalize(),
				Sheet:  Furrows.At(u*girth, skin.v), Closed: true,
			}
			switch {
			case l.Cane:
				v.Sheet = Cane.At(0.4+0.2*u, float32(ring%2))
			case ring == 0 && l.Flare > 0 || ring == l.Rings-1 && l.Buried:
				v.Sheet = Furrows.At(u*girth, 0)
			}
			l.Paint(&v)
			return v
		})
		if ring > 0 {
			m.belt(last, first, l.Sides)
		}
		last, lastAt = first, at
	}
}

// buttress scales the flare at an angle round the limb. Where the limb ends decides how its roots lie.
func (l Limb) buttress(angle float32) float32 {
	if !l.Roots {
		return 1
	}
	phase := 40 * (l.Path[3][0] + l.Path[3][2])
	return 1 + 0.6*scalar.Sin(5*angle+phase) + 0.35*scalar.Sin(2*angle+3*phase)
}

// skinWalk goes to and fro along the bark's sprite, which so covers a limb of any length. It keeps off the ragged end.
type skinWalk struct{ v, way float32 }

// skinPerM is how much of the sprite a metre of the walk covers.
const skinPerM = 1.8

func (w *skinWalk) advance(lengthM float32) {
	const least = 0.12
	stride := lengthM * skinPerM
	if next := w.v + w.way*stride; next < least || next > 1 {
		w.way = 1
		if w.v > (1+least)/2 {
			w.way = -1
		}
	}
	w.v = scalar.Clamp(w.v+w.way*stride, least, 1)
}
