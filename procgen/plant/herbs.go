package plant

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/model"
)

// fountain is leaves that rise from a clump and arch over. Its lengths are for a plant of size 1.
type fountain struct {
	sprite                   model.Sprite
	at                       mgl32.Vec3
	spreadM, lengthM, widthM float32
	lean, arch               float32 // as in a strap, for the outermost leaves
	joints                   int
	comb                     float32      // how much all of them lean toward +x
	color, odd               assets.Color // some leaves lean toward the odd colour
}

// fountain adds a count of leaves for each level. The old, outer ones are low and dark, and the young ones catch the light.
func (g *grower) fountain(f fountain, counts ...int) {
	count := g.byLevel(counts...)
	wider := scalar.Sqrt(float32(counts[0]) / float32(max(count, 1)))
	turn := g.between(0, scalar.Tau)
	for i := range count {
		young := (float32(i) + 0.5) / float32(count)
		out := outward(turn + float32(i)*golden + g.between(-0.6, 0.6))
		way := out.Add(mgl32.Vec3{f.comb, 0, 0})
		t := g.tones(g.varied(f.color.Mix(f.odd, scalar.Smoothstep(0.55, 1, g.between(0, 1)))))
		g.strap(strap{
			sprite: f.sprite, root: f.at.Add(out.Mul(f.spreadM * (1 - young) * g.between(0.2, 1))).Mul(g.size), angle: scalar.Atan2(way[2], way[0]),
			lean: f.lean * (1.1 - 0.8*young), arch: f.arch * g.between(0.6, 1.25), twist: g.between(-0.5, 0.5), curl: g.between(-0.28, 0.28),
			lengthM: f.lengthM * g.size * g.between(0.65, 1.1) * (0.72 + 0.26*way.Len()), widthM: f.widthM * g.size * wider,
			from: t.deep, to: t.at(0.4 + 0.7*young*g.between(0.7, 1.1)), joints: f.joints,
		})
	}
}

// heart adds the dark, short leaves in the middle of a fountain, which the long ones leave open from above.
func (g *grower) heart(radiusM float32, color assets.Color) {
	d := g.mound(mgl32.Vec3{0.25, 0.12, 0}.Mul(radiusM*g.size), radiusM*g.size, 0.3*radiusM*g.size, color, 1)
	d.deep = d.deep.Mix(d.middle, 0.25)
	g.core(d, model.Needles)
}

// head adds a flower, a fruit or a bunch of them, as a low dome that is palest in its middle.
func (g *grower) head(sprite model.Sprite, at, facing mgl32.Vec3, radiusM, swayM float32, color assets.Color) {
	t := g.tones(g.varied(color))
	across := facing.Cross(outward(g.between(0, scalar.Tau))).Normalize().Mul(radiusM)
	g.Clump(model.Clump{
		Sprite: sprite, At: at, Across: across, Along: facing.Cross(across), DroopM: 0.4 * radiusM,
		SinkM: -0.12 * g.size, // over the leaves around it
		Paint: func(v *model.Vertex, rim float32) {
			v.Normal = facing.Add(v.At.Sub(at).Mul(0.3 / radiusM)).Normalize()
			v.Color, v.SwayM = t.at(0.7-0.36*rim), swayM
		},
	})
}

// scattered is the place of one of a count of things in a loose round patch. The first is in the middle.
func (g *grower) scattered(i, count int, radiusM float32) mgl32.Vec3 {
	angle := float32(i)*golden + scalar.Tau*scalar.Hash(1, 1, g.seed) + g.between(0, 0.8)
	return outward(angle).Mul(radiusM * g.size * scalar.Sqrt((float32(i)+0.2)/float32(count)) * g.between(0.8, 1.15))
}

// thicket adds the bare stems that a shrub or a perennial keeps in winter.
func (g *grower) thicket(lengthM float32, color assets.Color, counts ...int) {
	for i := range g.byLevel(counts...) {
		angle := float32(i)*golden + g.between(0, 1)
		g.strap(strap{
			sprite: model.Twigs, root: outward(angle).Mul(-0.06 * lengthM * g.size), angle: angle, lean: g.between(0.25, 1), arch: 0.2,
			lengthM: lengthM * g.size * g.between(0.75, 1.1), widthM: 0.8 * lengthM * g.size, twist: g.between(-0.6, 0.6),
			from: color.Scale(0.6), to: color, joints: 1,
		})
	}
}
