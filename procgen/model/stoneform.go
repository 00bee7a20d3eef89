package model

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
)

// block is a convex body about the origin, with rounded edges. Each plane is a normal over its distance.
type block []mgl32.Vec3

func (b block) with(around, above, distance float32) block {
	return append(b, Direction(around, above).Mul(1/distance))
}

// reach is the distance to the surface in a direction.
func (b block) reach(way mgl32.Vec3) float32 {
	var sum float32
	for _, plane := range b {
		past := eighthPower(plane[0]*way[0] + plane[1]*way[1] + plane[2]*way[2])
		sum += past * past // keeps the planes broad and their edges narrow
	}
	return 1 / scalar.Sqrt(eighthRoot(sum))
}

// stoneForm is a stone's shape: a tall block that has grown together with a low one, stretched to the stone's radii.
type stoneForm struct {
	Stone
	tall, low block
	scale     mgl32.Vec3
	damp      float32 // the angle of the side where moss does best
}

func newStoneForm(s Stone) *stoneForm {
	const walls, shoulders, upright = 5, 3, scalar.Tau / 4
	chance := scalar.Chance{State: uint64(s.Seed)}
	f := &stoneForm{Stone: s, damp: chance.Between(0, scalar.Tau)}
	turn := chance.Between(0, scalar.Tau)
	for i := range walls {
		around := turn + (float32(i)+chance.Between(-0.2, 0.2))*scalar.Tau/walls
		f.tall = f.tall.with(around, chance.Between(0.06, 0.3), chance.Between(0.74, 1))
		f.low = f.low.with(around+0.5, chance.Between(0.2, 0.45), chance.Between(0.78, 1))
	}
	f.low = f.low.with(f.damp, upright-0.15, chance.Between(0.36, 0.5))
	if s.Flat {
		f.tall = f.tall.with(0, upright, 0.6)
	} else {
		// A ledge needs rings enough to show. It lies toward the damp side.
		ledge := float32(0.8)
		if s.Rings > 5 {
			ledge = 0.5
		}
		f.tall = f.tall.with(f.damp, 0.2, ledge*chance.Between(0.85, 1.2)).with(turn, chance.Between(1.28, 1.48), 0.8)
		for i := range shoulders {
			around := turn + (float32(i)+chance.Between(0, 0.7))*scalar.Tau/shoulders
			f.tall = f.tall.with(around, chance.Between(0.55, 0.85), chance.Between(0.88, 1.15))
		}
	}
	const probes = 12
	var meanRadius float32
	for i := range probes {
		meanRadius += f.reach(Direction(float32(i)*scalar.Tau/probes, 0)) / probes
	}
	f.scale = mgl32.Vec3{s.Radii[0] / meanRadius, s.Radii[1] / f.reach(mgl32.Vec3{0, 1, 0}), s.Radii[2] / meanRadius}
	return f
}

func (f *stoneForm) reach(way mgl32.Vec3) float32 {
	const fillet = 0.14 // rounds the crease between the two blocks
	tall, low := f.tall.reach(way), f.low.reach(way)
	near := max(0, 1-scalar.Abs(tall-low)/fillet)
	reach := max(tall, low) + near*near*fillet/4
	if f.Flat {
		return reach
	}
	return reach * (0.87 + 0.18*solidNoise(way, 1.9, f.Seed) + 0.08*solidNoise(way, 4.3, f.Seed+2))
}

// place is the point at an angle around the stone, and a share of the angle up it.
func (f *stoneForm) place(around, share float32) mgl32.Vec3 {
	way := Direction(around, share*scalar.Tau/4)
	at := way.Mul(f.reach(way))
	high := at[1] * f.scale[1] / f.Radii[1]
	return mgl32.Vec3{at[0]*f.scale[0] + high*f.Lean[0], at[1] * f.scale[1], at[2]*f.scale[2] + high*f.Lean[1]}
}

// holds reports whether a point lies well inside the stone.
func (f *stoneForm) holds(at mgl32.Vec3) bool {
	const well = 0.985
	at = at.Sub(f.At)
	high := at[1] / f.Radii[1]
	at = mgl32.Vec3{(at[0] - high*f.Lean[0]) / f.scale[0], at[1] / f.scale[1], (at[2] - high*f.Lean[1]) / f.scale[2]}
	out := at.Len() + 1e-6
	return out < 1.5 && out < well*f.reach(at.Mul(1/out))
}

// stonePoint is a point of a stone's surface.
type stonePoint struct {
	Vertex
	around float32
	out    float32 // the share of the way from the top to the foot
	hollow float32 // how far into a hollow it lies, from 0 to 1; 2 at a joint
	moss   float32 // positive where moss grows
	stain  float32 // noise from 0 to 1
	buried bool    // in another stone
}

func (f *stoneForm) point(around, share float32) stonePoint {
	const aside, above = 0.06, 0.04
	at := f.place(around, share)
	left, right := f.place(around-aside, share), f.place(around+aside, share)
	under, over := f.place(around, share-above), f.place(around, share+above)
	if share == 1 {
		left, right = f.place(around-scalar.Tau/4, 1-above), f.place(around+scalar.Tau/4, 1-above)
	}
	normal := over.Sub(under).Cross(right.Sub(left)).Normalize()
	sunk := left.Add(right).Add(under).Add(over).Mul(0.25).Sub(at).Dot(normal) / f.Radii[0]
	p := stonePoint{
		Vertex: Vertex{At: f.At.Add(at), Normal: normal}, around: around, out: f.fromTop(around, share),
		hollow: scalar.Smoothstep(-0.008, 0.007, sunk), moss: -1, stain: solidNoise(Direction(around, share*scalar.Tau/4), 2.3, f.Seed+1),
	}
	if f.Moss > 0 {
		p.moss = f.mossAt(&p)
	}
	return p
}

// mossAt is positive where moss grows: on level ledges, in hollows, down the damp side, and up from the ground.
func (f *stoneForm) mossAt(p *stonePoint) float32 {
	damp := 0.5 + 0.5*Direction(p.around-f.damp, 0)[0]*min(1, 3*p.out)
	level := scalar.Smoothstep(0.6, 0.95, p.Normal[1]) * min(f.Moss, 0.7)
	skirt := scalar.Smoothstep(0.68, 1, p.out)
	patchy := solidNoise(p.At.Sub(f.At).Mul(1/f.Radii[0]), 1.7, f.Seed+3)
	return 0.22*f.Moss + 0.3*level + 0.3*damp + 0.42*skirt + 0.1*p.hollow + 0.6*patchy - 0.81
}

// fromTop is the share of the way from the top to the foot, measured over the surface.
func (f *stoneForm) fromTop(around, share float32) float32 {
	at := f.place(around, share)
	length := func(to float32) float32 {
		middle := f.place(around, (share+to)/2)
		return middle.Sub(at).Len() + f.place(around, to).Sub(middle).Len()
	}
	up, down := length(1), length(0)
	return up / (up + down)
}

// bare is the stone itself. It greens toward its foot and well before the moss begins, so that the moss has no edge.
func (f *stoneForm) bare(p stonePoint) Vertex {
	v := p.Vertex
	foot := scalar.Smoothstep(0.62, 1, p.out+0.3*(p.stain-0.5))
	green := max(0.3*foot+0.15*p.hollow*f.Moss, 0.3*scalar.Smoothstep(-0.25, 0.05, p.moss))
	v.Color = f.Color.Mix(f.MossColor, green).Scale((0.92 + 0.3*p.stain + 0.08*v.Normal[1] - 0.17*p.hollow) * (1 - 0.24*foot))
	v.Color[0] *= 0.97 + 0.08*p.stain // iron stains
	v.Bare = f.Bare
	out := p.out
	if f.Radii[1] > 1.15*f.Radii[0] { // the skin doubles back down a tall stone, or it would be stretched
		out = 1 - scalar.Abs(1-1.55*out)
	}
	at := step(centre, p.around+5*f.damp, 0.5*out)
	v.Sheet = Weathered.At(at[0], at[1])
	return v
}

// mossFringe is how far below 0 a point's moss may be for a tuft to grow there.
const mossFringe = 0.24

// mossy is the moss over a point. Its thin fringe is dry and near the stone's colour, and its cushions are lush.
func (f *stoneForm) mossy(p stonePoint) Vertex {
	v := p.Vertex
	lush := scalar.Smoothstep(-mossFringe, mossFringe, p.moss)
	v.Color = f.MossColor.Mix(f.Color, 0.3*(1-lush)).Scale(0.95 + 0.3*p.stain - 0.26*p.out*p.out - 0.1*p.hollow)
	v.Color[0] *= 0.88 + 0.26*p.stain
	v.Worn = scalar.Clamp(0.5-1.3*p.moss, 0.01, 1)
	at := step(centre, p.around+3*f.damp, 0.5*p.out)
	v.Sheet = Moss.At(at[0], at[1])
	return v
}
