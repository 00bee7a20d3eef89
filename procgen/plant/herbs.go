package plant

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
	"nishiki/procgen/model"
)

// golden is the angle between leaves that never lets two line up.
const golden = 2.39996

// grass is a soft fountain of blades, all combed a little toward +x.
func (g *grower) grass() {
	tip := g.GrassColor.Mix(g.DryGrassColor, g.between(0, 1)*g.between(0, 1))
	count, larger := g.thin(11)
	for i := range count {
		way := outward(float32(i)*golden + g.between(0, 0.6)).Add(mgl32.Vec3{0.6, 0, 0})
		g.strap(strap{
			sprite: model.Tuft, root: outward(float32(i) * golden).Mul(0.07 * g.size), angle: scalar.Atan2(way[2], way[0]),
			lean: 0.1 + 0.4*float32(i)/float32(count), arch: g.between(1, 1.7) * (0.4 + 0.5*way.Len()), twist: g.between(-0.4, 0.4),
			lengthM: g.size * g.between(0.34, 0.54), widthM: 0.28 * g.size * scalar.Sqrt(larger),
			from: g.RootColor.Mix(tip, 0.25), to: tip.Scale(g.between(0.9, 1.1)), joints: 3,
		})
	}
}

// blades adds a clump of upright leaves.
func (g *grower) blades(n, spreadM float32, leaf strap) {
	count, larger := g.thin(n)
	for i := range count {
		s, out := leaf, scalar.Sqrt((float32(i)+0.5)/float32(count))
		s.sprite, s.angle, s.twist = model.Blade, float32(i)*golden, g.between(-1.2, 1.2)
		s.root = outward(s.angle).Mul(spreadM * g.size * out)
		s.lean, s.arch = s.lean*out*g.between(0.4, 1.3), s.arch*g.between(0.2, 1.4)
		s.lengthM, s.widthM = s.lengthM*g.size*g.between(0.65, 1.05), s.widthM*larger
		s.from, s.to, s.joints = g.RootColor, s.to.Scale(g.between(0.85, 1.15)), 3
		g.strap(s)
	}
}

// stalk adds a thin stem and returns its top.
func (g *grower) stalk(lengthM float32) mgl32.Vec3 {
	angle := g.between(0, scalar.Tau)
	return g.strap(strap{
		sprite: model.Bark, root: outward(angle).Mul(g.between(0.03, 0.15)), angle: angle, lean: g.between(0.05, 0.3), arch: 0.1,
		lengthM: lengthM * g.size * g.between(0.85, 1.1), widthM: 0.016, twist: 0.8, from: g.RootColor, to: g.ReedColor, joints: 2,
	})
}

func (g *grower) iris() {
	petal := g.IrisColor.Mix(g.PaleFlowerColor, g.between(0, 0.55)*g.between(0, 1))
	flowers := 2 + g.rng.IntN(3)
	g.blades(21, 0.15, strap{lean: 0.36, arch: 0.6, lengthM: 0.8, widthM: 0.068, to: g.IrisLeafColor})
	for flower := range flowers {
		g.restart(1 + flower)
		top, turn := g.stalk(0.8), g.between(0, scalar.Tau)
		if !g.fine() {
			g.card(model.Blossom, top, up, up, 0.19, sway(top), petal)
			continue
		}
		// Three petals fall, each with a streak of gold, and three stand.
		for i := range 3 {
			angle := turn + float32(i)*scalar.Tau/3
			g.strap(strap{sprite: model.Fall, root: top, angle: angle, lean: 1, arch: 1.9, lengthM: 0.125, widthM: 0.115, from: petal.Scale(0.7), to: petal, joints: 2})
			g.strap(strap{sprite: model.Petal, root: top.Add(up.Mul(0.012)), angle: angle, lean: 1.42, lengthM: 0.07, widthM: 0.022, from: g.PaleFlowerColor, to: g.IrisEyeColor, joints: 1})
			g.strap(strap{sprite: model.Petal, root: top, angle: angle + scalar.Tau/6, lean: 0.5, lengthM: 0.085, widthM: 0.045, from: petal, to: petal.Mix(g.PaleFlowerColor, 0.35), joints: 1})
		}
	}
}

func (g *grower) reeds() {
	heads := 2 + g.rng.IntN(3)
	g.blades(22, 0.17, strap{lean: 0.22, arch: 0.9, lengthM: 1.2, widthM: 0.04, to: g.ReedColor})
	for head := range heads {
		g.restart(1 + head)
		top := g.stalk(1.1)
		for side := range 2 {
			g.strap(strap{
				sprite: model.Cattail, root: top.Sub(up.Mul(0.02)), angle: scalar.Atan2(top[2], top[0]), lean: 0.2, twist: float32(side) * scalar.Tau / 4,
				lengthM: 0.3, widthM: 0.075, from: g.CattailColor.Scale(0.8), to: g.CattailColor, joints: 1,
			})
		}
	}
}

func (g *grower) fern() {
	count, larger := g.thin(12)
	for i := range count {
		young := float32(i) / float32(count)
		g.strap(strap{
			sprite: model.Frond, angle: float32(i) * golden, lean: 0.75 - 0.6*young, arch: g.between(1.3, 1.8), twist: g.between(-0.2, 0.2),
			lengthM: g.size * g.between(0.5, 0.75), widthM: 0.23 * g.size * scalar.Sqrt(larger),
			from: g.RootColor, to: g.FernColor.Mix(g.DryGrassColor, young*0.45), joints: 3,
		})
	}
}
