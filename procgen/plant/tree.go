package plant

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/model"
)

// tree grows wood. It draws no random numbers, so that a limb which a level leaves out does not move the others.
type tree struct {
	*grower
	bark  assets.Color
	swayM float32 // at the rim of its crown
}

// limb is a path that tapers from one radius to another.
type limb struct {
	path       model.Curve
	fromM, toM float32
}

// scaled fits a curve of a tree of size 1 to this one.
func (t tree) scaled(c model.Curve) model.Curve {
	for i := range c {
		c[i] = c[i].Mul(t.size)
	}
	return c
}

// sway depends only on the place, which keeps leaves on their twigs and twigs on their boughs.
func (t tree) sway(at mgl32.Vec3) float32 {
	return t.swayM * scalar.Smoothstep(0.7*t.size, 2.4*t.size, at.Len())
}

// paint turns bark to moss at the ground, and darkens it in the shade of the crown.
func (t tree) paint(v *model.Vertex) {
	high := v.At[1] / t.size
	moss := (1 - scalar.Smoothstep(0.01, 0.15, high)) * (0.7 + 0.3*scalar.Noise(v.At[0]*7, v.At[2]*7, t.seed))
	v.Color = t.bark.Scale(0.92-0.25*scalar.Smoothstep(0.6, 1.7, high)).Mix(t.RootColor.Mix(t.GrassColor, 0.35), moss)
	v.SwayM = t.sway(v.At)
}

func (t tree) add(l limb, sides, rings int) {
	if rings > 0 {
		t.Limb(model.Limb{Path: l.path, FromM: l.fromM, ToM: l.toM, Sides: sides, Rings: rings, Paint: t.paint})
	}
}

// trunk adds a limb that spreads into buttress roots, which sink into the moss.
func (t tree) trunk(l limb) {
	t.Limb(model.Limb{
		Path: l.path, FromM: l.fromM, ToM: l.toM, Flare: 1.05, Roots: t.fine(),
		Sides: t.byLevel(15, 5, 3), Rings: t.byLevel(9, 6, 3), Paint: t.paint,
	})
	for i := range t.byLevel(3, 0, 0) {
		t.root(float32(i)*scalar.Tau/3+scalar.Hash(i, 0, t.seed), l.fromM*(2.7+1.2*scalar.Hash(i, 1, t.seed)), 0.6*l.fromM)
	}
}

// root adds one that leaves the trunk's foot, winds over the ground and dives into it.
func (t tree) root(heading, lengthM, radiusM float32) {
	at := func(aside, out, high float32) mgl32.Vec3 {
		return outward(heading + aside).Mul(out * lengthM).Add(up.Mul(high * radiusM))
	}
	bend := scalar.Clamp(4*scalar.Sin(9*heading), -1, 1)
	t.Limb(model.Limb{
		Path:  model.Curve{at(0, 0.15, 1.2), at(0.3*bend, 0.45, -0.1), at(-0.4*bend, 0.75, 0.1), at(0.1*bend, 1, -0.4)},
		FromM: radiusM, ToM: 0.55 * radiusM, Sides: 5, Rings: 3, Buried: true, Paint: t.paint,
	})
}

// bough and branch add a thick limb and a thin one.
func (t tree) bough(l limb)  { t.add(l, t.byLevel(6, 3, 3), t.byLevel(7, 4, 2)) }
func (t tree) branch(l limb) { t.add(l, t.byLevel(5, 3, 3), t.byLevel(5, 3, 0)) }

// fork is a limb that starts inside its parent and in its direction, so that the two part smoothly, and ends nearly level.
// share is its thickness over the parent's.
func (t tree) fork(parent limb, along float32, to mgl32.Vec3, share float32) limb {
	from := parent.path.At(along)
	span := to.Sub(from)
	level := mgl32.Vec3{span[0], 0.25 * span[1], span[2]}
	crook := level.Cross(up).Mul(0.5 * (scalar.Noise(to[0]*9, to[2]*9, t.seed) - 0.5))
	leaving := parent.path.Way(along).Mul(0.28 * span.Len()).Add(level.Mul(0.12))
	return limb{
		path:  model.Curve{from, from.Add(leaving), to.Sub(level.Mul(0.5)).Add(crook), to},
		fromM: share * scalar.Mix(parent.fromM, parent.toM, along), toM: 0.016 * t.size,
	}
}

// foliage is a sprite of leaves that reaches out from a place on a limb.
type foliage struct {
	sprite      model.Sprite
	from, reach mgl32.Vec3
	width       float32 // over its length
	droopM      float32
	root, tip   assets.Color
}

// leaves adds foliage, which lightens from its root to its tip.
func (t tree) leaves(f foliage) {
	along := f.reach.Mul(0.5)
	// It is lit as a part of the whole crown, which so has a sunny side and a shaded one.
	middle := f.from.Add(along)
	aside := mgl32.Vec3{middle[0], 0, middle[2]}
	normal := up.Add(f.reach.Normalize().Mul(0.3)).Add(aside.Mul(1.1 / (aside.Len() + 0.6))).Normalize()
	t.Clump(model.Clump{
		Sprite: f.sprite, At: f.from.Add(along), Along: along, Across: along.Cross(up).Mul(f.width), DroopM: f.droopM,
		Paint: func(v *model.Vertex, rim float32) {
			out := scalar.Clamp(v.At.Sub(f.from).Dot(f.reach)/f.reach.Dot(f.reach), 0, 1)
			v.Normal, v.Color, v.SwayM = normal, f.root.Mix(f.tip, out), t.sway(v.At)*(1+0.3*rim)
		},
	})
}

// heading is the angle on the map from a limb's start to its end.
func (l limb) heading() float32 {
	return scalar.Atan2(l.path[3][2]-l.path[0][2], l.path[3][0]-l.path[0][0])
}
