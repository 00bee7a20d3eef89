package plant

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/scalar"
	"nishiki/procgen/model"
)

// golden is the angle between leaves that never lets two line up.
const golden = 2.39996

func (g *grower) grass() {
	tip := g.GrassColor.Mix(g.DryGrassColor, g.between(0, 1)*g.between(0, 1))
	count, larger := g.thin(10)
	for i := range count {
		angle := float32(i)*golden + g.between(0, 0.6)
		g.strap(strap{
			sprite: model.Tuft, root: outward(angle).Mul(0.04 * g.size), angle: angle,
			lean: 0.1 + 0.5*float32(i)/float32(count), arch: g.between(0.7, 1.5), twist: g.between(-0.4, 0.4),
			lengthM: g.size * g.between(0.34, 0.52), widthM: 0.33 * g.size * scalar.Sqrt(larger),
			from: g.RootColor, to: tip.Scale(g.between(0.9, 1.1)), joints: 2,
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
	petal := g.IrisColor.Mix(g.PaleFlowerColor, g.between(0, 0.7)*g.between(0, 1))
	flowers := 2 + g.rng.IntN(4)
	g.blades(34, 0.17, strap{lean: 0.45, arch: 0.8, lengthM: 0.85, widthM: 0.058, to: g.IrisLeafColor})
	for flower := range flowers {
		g.restart(1 + flower)
		top := g.stalk(0.85)
		for i := range 6 {
			// Three petals fall and three stand.
			s := strap{sprite: model.Petal, root: top, angle: float32(i+flower) * scalar.Tau / 6, joints: 2}
			if i%2 == 0 {
				s.lean, s.arch, s.lengthM, s.widthM, s.from, s.to = 0.9, 1.9, 0.13, 0.115, g.IrisEyeColor.Mix(petal, 0.35), petal
			} else {
				s.lean, s.lengthM, s.widthM, s.from, s.to = 0.45, 0.09, 0.055, petal, petal.Mix(g.PaleFlowerColor, 0.35)
			}
			g.strap(s)
		}
	}
}

func (g *grower) reeds() {
	g.blades(26, 0.2, strap{lean: 0.3, arch: 1.1, lengthM: 1.25, widthM: 0.038, to: g.ReedColor})
	for head := range 3 {
		g.restart(1 + head)
		top := g.stalk(1.15)
		for side := range 2 {
			g.strap(strap{
				sprite: model.Petal, root: top.Sub(up.Mul(0.03)), angle: scalar.Atan2(top[2], top[0]), lean: 0.2, twist: float32(side) * scalar.Tau / 4,
				lengthM: 0.22, widthM: 0.06, from: g.CattailColor.Scale(0.7), to: g.CattailColor, joints: 1,
			})
		}
	}
}

func (g *grower) fern() {
	count, larger := g.thin(15)
	for i := range count {
		young := float32(i) / float32(count)
		g.strap(strap{
			sprite: model.Frond, angle: float32(i) * golden, lean: 0.85 - 0.65*young, arch: g.between(1.1, 1.6), twist: g.between(-0.2, 0.2),
			lengthM: g.size * g.between(0.55, 0.75), widthM: 0.25 * g.size * scalar.Sqrt(larger),
			from: g.RootColor, to: g.FernColor.Mix(g.GrassColor, young*0.7), joints: 3,
		})
	}
}

func (g *grower) lily() {
	flowers, pads := g.rng.IntN(3), 5+g.rng.IntN(5)
	for i := range pads {
		at := outward(float32(i)*golden + g.between(0, 0.5)).Mul(0.23 * g.size * scalar.Sqrt(float32(i)+0.2))
		at[1] = 0.004 + 0.001*float32(i)
		color := g.LilyPadColor.Mix(g.OldLilyPadColor, g.between(0, 1)*g.between(0, 1)).Scale(g.between(0.9, 1.08))
		g.card(model.LilyPad, at, up, up, g.size*g.between(0.26, 0.46), 0.012, color)
	}
	for flower := range flowers {
		g.restart(1 + flower)
		at := outward(float32(flower)*3 + g.between(0, 1.5)).Mul(g.between(0.15, 0.4) * g.size).Add(up.Mul(0.03))
		tip := g.LilyColor.Mix(g.PaleFlowerColor, g.between(0, 0.8))
		count, larger := g.thin(22)
		for i := range count {
			inner := float32(i) / float32(count)
			g.strap(strap{
				sprite: model.Petal, root: at, angle: float32(i) * golden, lean: 1.4 - 0.75*inner,
				lengthM: 0.15 - 0.05*inner, widthM: 0.062 * larger, from: g.PaleFlowerColor, to: tip, joints: 1,
			})
		}
		g.card(model.Blossom, at.Add(up.Mul(0.045)), up, up, 0.06, 0.002, g.IrisEyeColor)
	}
}
