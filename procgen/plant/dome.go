package plant

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/model"
)

// dome is a rounded mass of foliage. Its leaves are lit and coloured by their place in it, so that it reads as one form.
type dome struct {
	centre           mgl32.Vec3
	radiusM, heightM float32
	swayM            float32
	stretch          mgl32.Vec3   // a level direction in which it is longer; a length of 1 makes it twice as long
	lean             mgl32.Vec3   // is added to its normals, so that it is lit as a part of a larger crown
	ragged           float32      // the share of its radius by which clumps stray
	deep, light      assets.Color // at its foot and on its top
	middle           assets.Color // halfway up; it may be left out
}

// paint lights and colours a vertex. tone makes one clump a little lighter or darker than the next.
func (d dome) paint(v *model.Vertex, tone float32) {
	off := v.At.Sub(d.centre)
	high := scalar.Clamp(0.1+0.88*off[1]/d.heightM, 0, 1)
	v.Normal = mgl32.Vec3{off[0] / d.radiusM, 0.7 + high, off[2] / d.radiusM}.Add(d.lean).Normalize()
	v.Color = d.deep.Mix(d.light, high*tone)
	if d.middle != (assets.Color{}) {
		v.Color = tones{d.deep, d.middle, d.light}.at(high * tone)
	}
	v.SwayM = d.swayM
}

// core adds a dome's depths, which keep the ground from showing between its leaves. At the last level it is all of it.
func (g *grower) core(d dome, sprite model.Sprite) {
	along := outward(g.between(0, scalar.Tau)).Mul([model.Levels]float32{0.9, 1, 1.12}[g.Level()] * d.radiusM)
	tone := [model.Levels]float32{0.6, 1, 2}[g.Level()]
	g.Clump(model.Clump{
		Sprite: sprite, At: d.centre.Add(up.Mul(0.12 * d.heightM)), Along: along, Across: along.Cross(up), DroopM: 0.3 * d.heightM,
		Paint: func(v *model.Vertex, _ float32) { d.paint(v, tone) },
	})
}

// cover spreads clumps evenly over a dome. For each level it takes their count, and their radius over its own.
// keep may be nil.
func (g *grower) cover(d dome, sprite model.Sprite, counts [model.Levels]int, shares [model.Levels]float32, keep func(mgl32.Vec3) bool) {
	count, share := counts[g.Level()], shares[g.Level()]
	for i := range count {
		high := 0.15 + 0.85*(float32(i)+0.6)/float32(count)
		out := outward(float32(i)*golden + g.between(0, 0.5)).Mul(scalar.Sqrt(1 - high*high))
		off := out.Mul(d.radiusM * (1 - 0.65*share) * (1 + d.ragged*g.between(-0.6, 1)))
		at := d.centre.Add(off).Add(d.stretch.Mul(off.Dot(d.stretch))).Add(up.Mul(high * d.heightM))
		if keep != nil && !keep(at) {
			continue
		}
		facing := up.Add(out.Mul(0.7 * d.heightM / d.radiusM)).Normalize()
		across := facing.Cross(outward(g.between(0, scalar.Tau))).Normalize().Mul(share * d.radiusM * g.between(0.9, 1.1))
		tone := g.between(0.85, 1.1)
		g.Clump(model.Clump{
			Sprite: sprite, At: at, Across: across, Along: facing.Cross(across), DroopM: 0.4 * share * d.radiusM,
			Paint: func(v *model.Vertex, _ float32) { d.paint(v, tone) },
		})
	}
}

// mound is a dome in the tones of one colour. lit is 1 in full sun, and less low in a crown.
func (g *grower) mound(centre mgl32.Vec3, radiusM, heightM float32, color assets.Color, lit float32) dome {
	t := g.tones(g.varied(color))
	return dome{
		centre: centre, radiusM: radiusM, heightM: heightM, swayM: 0.012, ragged: 0.2,
		deep: t.deep, middle: t.at(0.46 * lit), light: t.at(lit),
	}
}

// clothe fills a dome with a count of clumps for each level. share is their radius over its own at the first level.
func (g *grower) clothe(d dome, sprite model.Sprite, share float32, counts ...int) {
	_, wider := g.thin(counts[0], max(1, counts[1]), max(1, counts[2]))
	share = min(0.95, share*wider)
	depths := d
	if g.fine() { // a ragged outline must not have a round one behind it
		depths.radiusM *= 1 - 0.3*d.ragged
	}
	g.core(depths, sprite)
	g.cover(d, sprite, [model.Levels]int(counts), [...]float32{share, share, share}, nil)
}

// domeSpiral is the way out from a unit dome's axis to the nth place of a loose spiral. high runs from 0 at the foot to 1 on top.
func (g *grower) domeSpiral(n int, turn, high float32) mgl32.Vec3 {
	return outward(turn + float32(n)*golden + g.between(0, 0.7)).Mul(scalar.Sqrt(1 - high*high))
}

// aboveDome visits places that stand a little proud of a dome's upper part, as flower heads do.
func (g *grower) aboveDome(d dome, count int, visit func(at, facing mgl32.Vec3)) {
	turn := g.between(0, scalar.Tau)
	for i := range count {
		high := 0.3 + 0.7*(float32(i)+g.between(0.2, 0.8))/float32(count)
		out := g.domeSpiral(i, turn, high)
		at := d.centre.Add(out.Mul(d.radiusM * g.between(0.8, 1))).Add(up.Mul((high + 0.17) * d.heightM))
		visit(at, up.Add(out.Mul(0.4)).Normalize())
	}
}

// overDome visits places that lie all over a dome's ragged surface, as leaves do.
func (g *grower) overDome(d dome, count int, visit func(at, facing mgl32.Vec3, high float32)) {
	for i := range count {
		high := 0.1 + 0.9*(float32(i)+0.6)/float32(count)
		out := g.domeSpiral(i, 0, high)
		at := d.centre.Add(out.Mul(d.radiusM * (0.8 + d.ragged*g.between(-1, 1))))
		at = at.Add(up.Mul(d.heightM * (high + d.ragged*g.between(-0.6, 0.6))))
		visit(at, up.Add(out.Mul(0.6*d.heightM/d.radiusM)).Normalize(), high)
	}
}
