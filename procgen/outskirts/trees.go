package outskirts

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/model"
)

// golden is the angle between lobes that never lets two line up.
const golden = 2.39996

// stand is a group of trees that grow together.
type stand int

const (
	shrubs   stand = iota // they fill the forest's edge
	thickets              // low, and just behind them
	broadleaves
	cedars
	maples
	bamboos
	standCount
)

// habit is how a tree grows, which gives it its outline.
type habit int

const (
	billowing habit = iota // a heap of round lobes
	tiered                 // flat plates on bare limbs
	conical                // hanging boughs around a spire
	plumed                 // arching canes
	bare                   // limbs and twigs
)

// crown describes a forest tree.
type crown struct {
	stand            stand
	habit            habit
	leafing          leafing
	sprite           model.Sprite
	radiusM, heightM float32
	deep, light      assets.Color
}

func crowns(l *look) []crown {
	green := func(fresh float32) assets.Color { return l.OakColor.Mix(l.FreshColor, fresh) }
	dark := l.DepthColor.Scale(0.8)
	return []crown{
		{shrubs, billowing, evergreen, model.FineMass, 1.5, 1.7, l.DepthColor, green(0.1)},
		{shrubs, tiered, yellowing, model.FineMass, 1.5, 1.5, l.DepthColor, green(0.6)},
		{thickets, billowing, evergreen, model.FineMass, 2.2, 2.6, l.DepthColor, green(0.15)},
		{thickets, tiered, reddening, model.FineMass, 2.2, 2.8, l.DepthColor, green(1)},
		{thickets, billowing, evergreen, model.NeedleMass, 2.1, 2.8, dark, l.CedarColor},
		{thickets, conical, evergreen, model.NeedleMass, 1.7, 3.5, dark, l.CedarColor.Mix(l.OakColor, 0.4)},
		{thickets, plumed, evergreen, model.CedarSpray, 2.1, 3.2, green(0).Scale(0.6), l.BambooColor},
		{thickets, tiered, blossoming, model.FineMass, 2.1, 2.9, l.DepthColor, green(0.4)},
		{broadleaves, billowing, evergreen, model.FineMass, 2.8, 4.7, l.DepthColor, green(0)},
		{broadleaves, billowing, evergreen, model.NeedleMass, 2.7, 4.9, dark, l.CedarColor},
		{broadleaves, billowing, yellowing, model.FineMass, 2.7, 5, l.DepthColor, green(0.65)},
		{broadleaves, tiered, reddening, model.FineMass, 2.7, 4.3, l.DepthColor, green(1)},
		{broadleaves, billowing, evergreen, model.FineMass, 2.6, 4.3, dark, l.OakColor.Mix(l.CedarColor, 0.5)},
		{broadleaves, billowing, blossoming, model.FineMass, 2.6, 4.4, l.DepthColor, green(0.3)},
		{cedars, conical, evergreen, model.NeedleMass, 2.3, 6.2, dark, l.CedarColor},
		{cedars, conical, evergreen, model.NeedleMass, 2.2, 5.5, dark, l.CedarColor.Mix(l.OakColor, 0.5)},
		{maples, tiered, reddening, model.FineMass, 2.5, 4.2, l.MapleDepthColor, l.RedMapleColor},
		{maples, tiered, yellowing, model.FineMass, 2.6, 4.4, l.MapleDepthColor.Mix(l.OakColor, 0.3), l.GoldMapleColor},
		{bamboos, plumed, evergreen, model.CedarSpray, 2.6, 4.9, green(0).Scale(0.6), l.BambooColor},
	}
}

// lobe is a rounded mass of a crown.
type lobe struct {
	at      mgl32.Vec3
	radiusM float32
}

// lobes lie on a dome, from the bottom up.
func (c crown) lobes(seed uint32) []lobe {
	lobes := make([]lobe, 13)
	for i := range lobes {
		high := float32(i) / float32(len(lobes)-1)
		radiusM := c.radiusM * (0.29 + 0.2*scalar.Hash(i, 0, seed))
		out := scalar.Sqrt(1 - high*high)
		footM := 0.4 * c.heightM
		way := level(float32(i)*golden + 0.5*scalar.Hash(i, 1, seed))
		at := way.Mul(out * (c.radiusM - radiusM) * (0.85 + 0.35*scalar.Hash(i, 2, seed)))
		at[1] = scalar.Mix(footM, c.heightM-0.6*radiusM, high)
		lobes[i] = lobe{at, radiusM}
	}
	return lobes
}

func (c crown) grow(l *look, seed uint32) *model.Model {
	return model.Build(func(mesh *model.Mesh, _ float32) {
		if mesh.Level() < model.Levels-1 && c.habit != plumed {
			mesh.Limb(model.Limb{
				Path: straight(up.Mul(-0.1), up.Mul(0.55*c.heightM)), FromM: 0.04 * c.heightM, ToM: 0.018 * c.heightM,
				Sides: 6 - 3*mesh.Level(), Rings: 4 - 2*mesh.Level(), Paint: func(v *model.Vertex) { v.Color = l.BarkColor },
			})
		}
		s := sapling{c, mesh, seed}
		switch c.habit {
		case billowing:
			for i, lobe := range c.lobes(seed) {
				c.leaves(mesh, lobe, i, seed)
			}
		case tiered:
			s.tiers(l.BarkColor)
		case conical:
			s.spire()
		case plumed:
			s.plumes()
		case bare:
			s.twigs(l.BarkColor)
		}
	})
}

// leaves adds a lobe: one wide clump, and smaller ones over it as far as the level allows.
func (c crown) leaves(mesh *model.Mesh, l lobe, number int, seed uint32) {
	tone := 0.82 + 0.36*scalar.Hash(number, 3, seed)
	outward := mgl32.Vec3{l.at[0], 0, l.at[2]}.Mul(1 / c.radiusM)
	const droop = 0.6
	clump := func(off mgl32.Vec3, share, turn float32) {
		facing := up.Add(outward.Mul(0.5)).Add(mgl32.Vec3{off[0], 0, off[2]}.Mul(0.5)).Normalize()
		across := facing.Cross(level(turn)).Normalize().Mul(share * l.radiusM)
		mesh.Clump(model.Clump{
			Sprite: c.sprite, At: l.at.Add(off.Mul(l.radiusM)), Across: across, Along: facing.Cross(across), DroopM: droop * share * l.radiusM,
			SinkM: 0.7 * share * l.radiusM, Paint: func(v *model.Vertex, _ float32) { c.paint(v, l, tone) },
		})
	}
	turn := scalar.Tau * scalar.Hash(number, 4, seed)
	switch mesh.Level() {
	case 0:
		clump(up.Mul(0.2), 1.15, turn)
		for i := range 3 {
			clump(level(turn+float32(i)*scalar.Tau/3).Mul(0.45+0.35*scalar.Hash(number, 5+i, seed)).Add(up.Mul(0.38)), 0.68, turn+float32(i))
		}
		clump(up.Mul(0.62), 0.7, turn+4)
	case 1:
		clump(up.Mul(0.45), 1.25, turn)
		if number > 4 {
			clump(up.Mul(0.62), 0.85, turn+4)
		}
	default:
		if number < 5 || number%6 == 0 {
			clump(up.Mul(0.5), 1.25+0.07*float32(number), turn)
		}
	}
}

// paint lights a vertex by its place in its lobe and in the whole crown, so that both read as round.
func (c crown) paint(v *model.Vertex, l lobe, tone float32) {
	off := v.At.Sub(l.at).Mul(1 / l.radiusM)
	high := v.At[1] / c.heightM
	v.Normal = mgl32.Vec3{0.6*off[0] + v.At[0]/c.radiusM, 0.9 + off[1], 0.6*off[2] + v.At[2]/c.radiusM}.Normalize()
	inLobe := scalar.Clamp(0.42+1.05*off[1], 0, 1)
	v.Color = c.deep.Mix(c.light, inLobe*scalar.Clamp(1.35*high-0.15, 0.1, 1.05)*tone)
	v.SwayM = 0.08 * max(0, high)
}

// level is the level direction at an angle.
func level(angle float32) mgl32.Vec3 {
	sin, cos := scalar.Sincos(angle)
	return mgl32.Vec3{cos, 0, sin}
}
