package item

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
	"nishiki/procgen/model"
	"nishiki/procgen/variety"
)

// Waterfall is a spring that falls toward +z over one, two or three ledges, between mossy rocks.
var Waterfall = Register(Definition{
	Number: 9,
	Name:   "waterfall",
	Build:  carved((*carver).waterfall),
	Footprint: fixedFootprint(
		Disc{mgl32.Vec2{0, -0.55}, 1.05}, Disc{mgl32.Vec2{-0.8, -0.1}, 0.62}, Disc{mgl32.Vec2{0.8, -0.1}, 0.62},
	),
	Rarity: variety.Rare,
	Depths: Depths{LeastM: -0.5, MostM: anyDepthM},
	Chutes: waterfallChutes,
	Sound:  "waterfall",
})

// ledge is a flat stone that water runs over: the middle of its top, and its radius.
type ledge struct {
	top    mgl32.Vec3
	radius float32
}

// waterfallLedges lists them from the highest down.
func waterfallLedges(seed uint32) []ledge {
	chance := scalar.Chance{State: uint64(seed)}
	count := [...]int{1, 2, 2, 3}[chance.Uint64()%4]
	high := chance.Between(0.85, 1.05) + 0.13*float32(count)
	ledges := make([]ledge, count)
	for i := range ledges {
		above := float32(count - 1 - i) // how many ledges lie below it
		top := mgl32.Vec3{chance.Between(-0.16, 0.16), high * (above + 1) / float32(count), -above * 0.7 / max(float32(count-1), 1.3)}
		ledges[i] = ledge{top, 0.5 + 0.04*above}
	}
	return ledges
}

func waterfallChutes(seed uint32) []model.Chute {
	ledges := waterfallLedges(seed)
	chutes := make([]model.Chute, len(ledges))
	for i, l := range ledges {
		from, to := l.top.Add(mgl32.Vec3{0, 0.02, -0.1}), mgl32.Vec3{l.top[0], 0, l.top[2] + l.radius + 0.14}
		if i+1 < len(ledges) {
			to = ledges[i+1].top.Add(mgl32.Vec3{0, 0.02, 0.1})
		}
		if i > 0 {
			from = chutes[i-1].Path[3]
		}
		chutes[i] = model.NewChute(from, to, 0.5+0.26*scalar.Hash(0, 0, seed)+0.08*float32(i))
	}
	return chutes
}

func (c *carver) waterfall() {
	ledges := waterfallLedges(c.Seed)
	head := ledges[0].top
	var stones []model.Stone
	add := func(x, z, radius, height float32, change func(*model.Stone)) {
		s := c.stone(mgl32.Vec3{radius, height, radius})
		s.Seed, s.At = c.rng.Uint32(), mgl32.Vec3{x, 0, z}.Mul(c.Size)
		s.Sides, s.Rings, s.Moss = 10+int(15*radius), 5+int(3*height), c.between(0.6, 1)
		s.Color = s.Color.Mix(c.GraniteColor, 0.25)
		change(&s)
		stones = append(stones, s)
	}
	dry := func(*model.Stone) {}
	for _, l := range ledges {
		add(l.top[0], l.top[2], l.radius, l.top[1], func(s *model.Stone) {
			s.Flat, s.Ledge, s.Bare = true, true, true
			s.Moss, s.Color = 0, c.CoolColor.Scale(0.85)
		})
	}
	add(0, min(head[2]-0.5, -0.75), 0.62, head[1]+c.between(0.12, 0.25), dry)
	tall := bothSides[c.rng.IntN(2)]
	add(0.4*tall, -1.2, 0.42, 0.5*head[1], dry)
	for _, side := range bothSides {
		add(side*0.62, head[2]/2-0.35, 0.52, head[1]*(0.85+0.15*side*tall), dry)
		add(side*0.88, 0.05, 0.45, head[1]*(0.48-0.1*side*tall), dry)
		add(side*0.66, 0.42, 0.2, c.between(0.16, 0.3), dry)
	}
	c.mesh.Stones(stones...)
	for _, chute := range c.Chutes(0, middleFoot) {
		c.mesh.Chute(chute, c.look.WaterColor, c.look.FoamColor)
	}
	c.fern(head.Add(mgl32.Vec3{0.2 * tall, 0.1, -0.28}), 0.36)
	c.fern(mgl32.Vec3{-0.85 * tall, 0.6 * head[1], -0.25}, 0.36)
	c.fern(mgl32.Vec3{1.05 * tall, 0.45 * head[1], -0.25}, 0.3)
}

// fern grows from a cleft. Its normals point up, so that it shows from every side although its model is solid.
func (c *carver) fern(root mgl32.Vec3, length float32) {
	color := c.look.FernColor
	if c.snowy() {
		color = color.Mix(c.look.ThatchColor, 0.6)
	}
	for frond := range c.byLevel(7, 0, 0) {
		way := model.Direction(2.4*float32(frond)+root[0], 0)
		long := length * (0.75 + 0.4*scalar.Hash(frond, 0, c.Seed))
		c.mesh.Grid(model.Frond, 1, 2, func(u, v float32) model.Vertex {
			at := root.Add(way.Mul(long * v)).Add(way.Cross(up).Mul(0.5 * long * (u - 0.5))).Add(up.Mul(long * v * (1.3 - v)))
			return c.vertex(at, up, color.Scale(0.65+0.45*v))
		})
	}
}
