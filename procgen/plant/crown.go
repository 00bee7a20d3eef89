package plant

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/model"
)

// habit is the outline of a broadleaf tree of size 1.
type habit struct {
	heightM, rimM float32 // of its crown's top and of its edge
	crownM        float32 // the crown's radius
	trunkM        float32 // the trunk's radius
	leanM         float32 // toward +x
	crook         float32 // how much its trunk winds, about 1
	boughs        int
}

// frame adds a trunk and boughs that each fork twice. It returns all of them, as their ends carry the crown.
func (t tree) frame(h habit) []limb {
	tall, wide := t.between(0.9, 1.1), t.between(0.88, 1.1)
	heightM, rimM := h.heightM*tall, h.rimM*tall
	leanM, bend := h.leanM*t.between(0.3, 1.3), h.crook*t.between(-0.3, 0.3)
	trunk := limb{
		path:  t.scaled(model.Curve{{}, {0, 0.22 * heightM, 0}, {leanM + 0.25*h.crook, 0.42 * heightM, bend}, {leanM, heightM, -0.4 * bend}}),
		fromM: h.trunkM * t.size, toM: 0.015 * t.size,
	}
	t.trunk(trunk)
	limbs := []limb{trunk}
	turn := t.between(0, scalar.Tau)
	for i := range h.boughs {
		apart := scalar.Tau / float32(h.boughs)
		angle := turn + (float32(i)+t.between(-0.2, 0.2))*apart
		crownM, liftM := h.crownM*wide*t.between(0.78, 1.12), t.between(-0.16, 0.08)*heightM
		place := func(aside, out float32) mgl32.Vec3 {
			y := scalar.Mix(rimM, heightM, 1-out*out) + liftM + t.between(-0.08, 0.08)
			return outward(angle + aside*apart).Mul(out * crownM).Add(mgl32.Vec3{leanM, y, 0}).Mul(t.size)
		}
		bough := t.fork(trunk, t.between(0.24, 0.46), place(0, 0.8), 0.72)
		low, high := t.fork(bough, 0.4, place(0.5, 1), 0.7), t.fork(bough, 0.48, place(-0.35, 0.48), 0.7)
		t.bough(bough)
		t.branch(low)
		t.branch(high)
		limbs = append(limbs, bough, low, high)
	}
	return limbs
}

// billow is the foliage at the end of each limb of a crown.
type billow struct {
	sprite, fringe   model.Sprite // the fringe is shoots that break its outline
	radiusM, heightM float32      // for a tree of size 1
	share            float32      // a clump's radius over the billow's
	clumps, shoots   int
	color, odd       assets.Color // some billows lean toward the odd colour
}

// billows clothes a frame, and returns its domes.
func (t tree) billows(limbs []limb, b billow) []dome {
	domes := make([]dome, len(limbs))
	top := limbs[0].path[3]
	own := b.color.Mix(b.odd, 0.7*scalar.Hash(0, 9, t.seed)) // sets a tree apart from the next
	for i, l := range limbs {
		t.restart(100 + i)
		// The low branches carry small masses, and the rest large ones.
		end, large := l.path[3], t.size*t.between(0.9, 1.15)*[...]float32{1.3, 1.25, 0.78}[i%3]
		lit := scalar.Mix(0.42, 1, scalar.Smoothstep(0.55, 1.02, end[1]/top[1]))
		color := own.Mix(b.odd, 0.5*t.between(0, 1)*t.between(0, 1))
		domes[i] = t.mound(end.Sub(up.Mul(0.2*b.heightM*large)), b.radiusM*large, b.heightM*large, color, lit)
		d := &domes[i]
		d.swayM, d.ragged, d.stretch = t.sway(end), 0.55, outward(l.heading()+t.between(-0.8, 0.8)).Mul(0.9)
		d.lean = mgl32.Vec3{end[0] - top[0], 0, end[2] - top[2]}.Mul(0.75 / t.size)
		d.deep = d.deep.Mix(d.middle, 0.45*lit*lit) // billows that are high in the crown run together
		t.clothe(*d, b.sprite, b.share, b.clumps, min(2, b.clumps/3), 0)
		for n := range t.byLevel(b.shoots, 0, 0) {
			way := outward(l.heading() + 1.3*float32(n-b.shoots/2) + t.between(-0.5, 0.5))
			t.leaves(foliage{
				sprite: b.fringe, from: d.centre.Add(way.Mul(0.3 * d.radiusM)).Add(up.Mul(0.55 * d.heightM)), width: 0.8, droopM: 0.04,
				reach: way.Add(up.Mul(t.between(-0.3, 0.4))).Mul(1.2 * d.radiusM), root: d.middle, tip: d.middle.Mix(d.light, 0.7),
			})
		}
	}
	return domes
}

// sprigs is sprites that grow from the outer half of a limb.
type sprigs struct {
	sprite  model.Sprite
	lengthM float32 // for a tree of size 1
	rise    float32 // how much they turn upward
	count   int
	color   assets.Color
}

func (t tree) sprigs(l limb, s sprigs) {
	count := t.byLevel(s.count, (s.count+2)/3, 1)
	for i := range count {
		along := 0.97 - 0.55*float32(i)/float32(count)
		root := l.path.At(along)
		aside := outward(l.heading() + float32(i%2*2-1)*t.between(0.6, 1.6)).Mul(min(1, 0.5*float32(i)))
		way := l.path.Way(along).Mul(0.7).Add(aside).Add(up.Mul(s.rise * t.between(0.3, 1.3))).Normalize()
		lengthM := s.lengthM * t.size * t.between(0.75, 1.15)
		across := way.Cross(up.Add(outward(t.between(0, scalar.Tau)).Mul(0.6))).Normalize().Mul(0.9 * lengthM)
		color := t.varied(s.color).Scale(t.between(0.9, 1.08))
		t.Grid(s.sprite, 1, 1, func(u, v float32) model.Vertex {
			at := root.Add(way.Mul(v * lengthM)).Add(across.Mul(u - 0.5))
			return model.Vertex{At: at, Normal: up.Add(way.Mul(0.7)).Normalize(), Color: color.Scale(0.85 + 0.2*v), SwayM: t.sway(at)}
		})
	}
}

// twigs gives limbs the fine, bare twigs of winter. A limb takes 24 vertices at the first level, then 8 and 4.
func (t tree) twigs(lengthM float32, limbs ...limb) {
	for _, l := range limbs {
		t.sprigs(l, sprigs{sprite: model.Twigs, lengthM: lengthM, rise: 0.5, count: 6, color: t.bark.Mix(t.greens.TwigColor, 0.6)})
	}
}

// tress is a sprite that arches out from a place and then hangs.
type tress struct {
	sprite              model.Sprite
	from                mgl32.Vec3
	heading             float32
	outM, downM, widthM float32
	joints              int
	top, end            assets.Color
}

func (t tree) hang(s tress) {
	out := outward(s.heading).Mul(s.outM)
	across := outward(s.heading + t.between(-0.7, 0.7)).Cross(up).Mul(s.widthM)
	t.Grid(s.sprite, 1, t.byLevel(s.joints, min(s.joints, 2), 1), func(u, v float32) model.Vertex {
		at := s.from.Add(out.Mul(1 - (1-v)*(1-v)*(1-v))).Sub(up.Mul(s.downM * v * (0.3 + 0.7*scalar.Sqrt(v))))
		return model.Vertex{
			At: at.Add(across.Mul(u - 0.5)), Normal: up.Add(outward(s.heading).Mul(0.3 + 0.7*v)).Normalize(),
			Color: s.top.Mix(s.end, v), SwayM: t.sway(s.from) + 0.05*v*min(1, s.downM),
		}
	})
}
