package outskirts

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/model"
)

// sapling grows one level of detail of a tree whose foliage reaches out in boughs.
type sapling struct {
	crown
	mesh *model.Mesh
	seed uint32
}

func (s sapling) byLevel(counts ...int) int { return counts[s.mesh.Level()] }

func (s sapling) dice(part, n int) float32 { return scalar.Hash(part, n, s.seed) }

func (s sapling) sway(at mgl32.Vec3) float32 { return 0.08 * max(0, at[1]/s.heightM) }

// bough adds foliage that reaches out from a place. width is over its length, and light is how sunlit its tip is, up to 1.
func (s sapling) bough(sprite model.Sprite, from, reach mgl32.Vec3, width, light float32) {
	along := reach.Mul(0.5)
	s.mesh.Clump(model.Clump{
		Sprite: sprite, At: from.Add(along), Along: along, Across: along.Cross(up).Mul(width),
		DroopM: 0.1 * reach.Len(), SinkM: 0.15 * reach.Len(),
		Paint: func(v *model.Vertex, _ float32) {
			out := scalar.Clamp(v.At.Sub(from).Dot(reach)/reach.Dot(reach), 0, 1)
			v.Normal = up.Add(reach.Normalize().Mul(0.6 * out)).Normalize()
			v.Color, v.SwayM = s.deep.Mix(s.light, light*(0.35+0.7*out)), s.sway(v.At)
		},
	})
}

// limb adds thin wood, which only the finest level has.
func (s sapling) limb(path model.Curve, radiusM float32, rings int, color assets.Color) {
	if s.mesh.Level() == 0 {
		s.mesh.Limb(model.Limb{
			Path: path, FromM: radiusM, ToM: 0.4 * radiusM, Sides: 3, Rings: rings,
			Paint: func(v *model.Vertex) { v.Color, v.SwayM = color, s.sway(v.At) },
		})
	}
}

// tiers are flat plates in a spiral, each a fan of sprays over a dark underside.
func (s sapling) tiers(bark assets.Color) {
	const plates = 7
	for i := range plates {
		high := float32(i) / (plates - 1)
		heading := float32(i)*golden + 0.6*s.dice(i, 0)
		way, lengthM := level(heading), s.radiusM*(0.95-0.25*high)
		from := way.Mul(s.radiusM * (0.14 - 0.45*high*high)).Add(up.Mul(s.heightM * (0.45 + 0.52*high)))
		light := 0.6 + 0.4*high
		s.limb(straight(up.Mul(s.heightM*(0.2+0.3*high)), from.Add(way.Mul(0.4*lengthM)).Sub(up.Mul(0.2))), 0.022*s.heightM, 3, bark)
		sprays := s.byLevel(6, 2, 0)
		s.bough(s.sprite, from.Sub(up.Mul(0.12)), way.Mul(lengthM), 1.05, light*(1-0.1*float32(sprays)))
		for spray := range sprays {
			aside := 2*(float32(spray)+0.5)/float32(sprays) - 1
			reach := level(heading + 1.45*aside).Mul(lengthM * (0.52 + 0.26*s.dice(i, 1+spray)))
			root := from.Add(way.Mul(lengthM * (0.36 - 0.16*scalar.Abs(aside)))).Add(up.Mul(0.1 * s.dice(i, 9+spray)))
			s.bough(s.sprite, root, reach, 0.52, light)
		}
	}
}

// spire is boughs that hang from the trunk, shorter toward the top.
func (s sapling) spire() {
	boughs := s.byLevel(64, 22, 7)
	width := 0.4 * scalar.Sqrt(scalar.Sqrt(64/float32(boughs)))
	for i := range boughs {
		high := 1 - scalar.Pow(1-float32(i)/float32(boughs), 0.75)
		lengthM := s.radiusM * (1.12 - high) * (0.8 + 0.3*s.dice(i, 0))
		reach := level(float32(i)*golden + 0.4*s.dice(i, 1)).Sub(up.Mul(0.3 + 0.5*high)).Mul(lengthM)
		from := up.Mul(s.heightM * (0.36 + 0.66*high)).Sub(reach.Mul(0.08))
		s.bough(s.sprite, from, reach, width*(1+0.7*high), 0.55+0.55*high)
	}
}

// plumes are canes that arch outward, with sprays to either side.
func (s sapling) plumes() {
	const canes = 7
	for i := range canes {
		heading := float32(i)*golden + 0.6*s.dice(i, 0)
		out := level(heading).Mul(s.radiusM * (0.8 - 0.08*float32(i)))
		rise := up.Mul(s.heightM * (0.68 + 0.05*float32(i)))
		path := model.Curve{out.Mul(0.25), out.Mul(0.25).Add(rise.Mul(0.5)), out.Mul(0.35).Add(rise.Mul(1.05)), out.Add(rise)}
		s.limb(path, 0.012*s.heightM, 4, s.deep.Mix(s.light, 0.6))
		sprays, sprite := s.byLevel(7, 3, 1), s.sprite
		if s.mesh.Level() > 0 {
			sprite = model.NeedleMass
		}
		for spray := range sprays {
			high := (float32(spray) + 0.5) / float32(sprays)
			way := level(heading + float32(spray%2*2-1)*(1.7-1.7*high)).Sub(up.Mul(0.3))
			s.bough(sprite, path.At(0.45+0.5*high), way.Mul(s.radiusM*(0.66-0.16*high)), 0.85, 0.6+0.5*high)
		}
	}
}

// twigs are fans of them on limbs that spread from the trunk.
func (s sapling) twigs(bark assets.Color) {
	const limbs = 7
	for i := range limbs {
		high := float32(i) / (limbs - 1)
		heading := float32(i)*golden + 0.6*s.dice(i, 0)
		from := up.Mul(s.heightM * (0.2 + 0.3*high))
		to := level(heading).Mul(s.radiusM * (0.6 - 0.45*high)).Add(up.Mul(s.heightM * (0.5 + 0.32*high)))
		path := model.Curve{from, from.Add(up.Mul(0.12 * s.heightM)), to.Mul(0.85), to}
		s.limb(path, 0.018*s.heightM, 4, bark)
		for fan := range s.byLevel(6, 2, 1) {
			way := level(heading + float32(fan%2*2-1)*0.35*float32(fan)).Add(up.Mul(0.2 + 0.7*s.dice(i, 1+fan))).Normalize()
			s.bough(model.Twigs, path.At(0.98-0.07*float32(fan)), way.Mul(0.55*s.radiusM), 1, 1)
		}
	}
}
