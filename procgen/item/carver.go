package item

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/model"
	"nishiki/procgen/season"
)

// ornamentLook is tuning/ornaments.toml, which says what each field does.
type ornamentLook struct {
	SandstoneColor, BasaltColor, LichenColor               assets.Color
	CedarColor, DriftwoodColor, CharColor, TimberColor     assets.Color
	ThatchColor, ShingleColor, VerdigrisColor, StatueColor assets.Color
	ClayColor, PaperColor                                  assets.Color
	CrimsonColor, IndigoColor, PlumColor, SaffronColor     assets.Color
	StillWaterColor, WaterColor, FoamColor, FernColor      assets.Color
	SnowColor                                              assets.Color

	SnowDepth float32 `range:"0.02,0.3" unit:"m"`
	Wonkiness float32 `range:"0,0.1" unit:"m"`
	RoofShade float32 `range:"0,0.8"`
}

var ornamentTuning = assets.Register[ornamentLook]("ornaments")

// carver is a maker of soft, weathered parts, which coarsen or drop out by themselves at the lower levels of detail.
// An ornament's front faces +z. Parts cover those that were added before them, so build from the ground up.
type carver struct {
	*maker
	look    *ornamentLook
	frame   mgl32.Mat4 // moves the parts that are being added
	shelter shelter
}

// shelter is a roof, which darkens what lies under it.
type shelter struct {
	half  mgl32.Vec2
	eaves float32
}

// carved turns a function that builds one level of detail into a Definition's Build. finish may set the model's flags.
func carved(build func(*carver), finish ...func(*model.Model)) func(Specimen, *assets.Tuning) *model.Model {
	plain := builder(func(m *maker) { build(&carver{maker: m, look: ornamentTuning.Of(m.tuning), frame: mgl32.Ident4()}) })
	return func(s Specimen, tuning *assets.Tuning) *model.Model {
		m := plain(s, tuning)
		for _, set := range finish {
			set(m)
		}
		return m
	}
}

func papered(m *model.Model) { m.Papered = true }

func (c *carver) snowy() bool { return c.Season == season.Winter }

// choice is the index of the player's colour, among so many. Without one the seed chooses, and prefers the first.
func (c *carver) choice(colors int) int {
	lot := c.rng.Float32()
	if c.Color > 0 {
		return int(c.Color-1) % colors
	}
	return int(lot * lot * float32(colors))
}

// chosen is the player's colour, from a list in the order of the kind's Colors.
func (c *carver) chosen(colors ...assets.Color) assets.Color { return colors[c.choice(len(colors))] }

// chance is true for a share of the seeds.
func (c *carver) chance(share float32) bool { return c.rng.Float32() < share }

// moved adds parts at a place, turned about y from x toward z, and then tipped about their own z.
func (c *carver) moved(to mgl32.Vec3, turn, tip float32, add func()) {
	outer := c.frame
	c.frame = outer.Mul4(mgl32.Translate3D(to.Elem())).Mul4(mgl32.HomogRotate3DY(-turn)).Mul4(mgl32.HomogRotate3DZ(tip))
	add()
	c.frame = outer
}

// noise is smooth, from 0 to 1, with so many features to a metre.
func (c *carver) noise(at mgl32.Vec3, frequency float32, layer uint32) float32 {
	return scalar.Noise((at[0]+0.7*at[1])*frequency, (at[2]-0.6*at[1])*frequency, c.Seed+layer)
}

// place moves a point into the item's frame, and bends it. All parts bend alike, so they stay joined.
func (c *carver) place(at mgl32.Vec3, rough float32) mgl32.Vec3 {
	at = c.frame.Mul4x1(at.Vec4(1)).Vec3()
	bent := at
	for axis := range uint32(3) {
		bent[axis] += c.look.Wonkiness * (c.noise(at, 1.3, axis) - 0.5) * scalar.Clamp(2*at[1], 0, 1)
		if rough > 0 {
			bent[axis] += rough * (c.noise(at, 7, 3+axis) - 0.5)
		}
	}
	return bent
}

// weather colours a placed point. dim is how much the parts beside it shade it.
func (c *carver) weather(at, normal mgl32.Vec3, s *stuff, dim float32) model.Vertex {
	if s.facing != (mgl32.Vec3{}) {
		normal = normal.Mul(0.7).Add(c.frame.Mul4x1(s.facing.Vec4(0)).Vec3()).Normalize()
	}
	color := s.color.Mix(s.aged, scalar.Smoothstep(0.25, 0.9, c.noise(at, s.mottle, 6)))
	foot := scalar.Smoothstep(0.3, 0, at[1])
	damp := scalar.Smoothstep(0.45, 0.85, c.noise(at, 0.8*s.mottle, 7)) * scalar.Smoothstep(0.1, 0.8, normal[1])
	color = color.Mix(c.MossColor, min(0.85, s.moss*(damp+0.7*foot)))
	if at[1] > 0 && at[1] < c.shelter.eaves && !s.glows {
		inside := min(c.shelter.half[0]-scalar.Abs(at[0]), c.shelter.half[1]-scalar.Abs(at[2]))
		color = color.Scale(1 - c.look.RoofShade*scalar.Smoothstep(-0.1, 0.45, inside)*(0.45+0.55*at[1]/c.shelter.eaves))
	}
	v := c.vertex(at, normal, color.Scale((1-dim)*(1-0.16*foot)))
	v.Glows, v.SwayM = s.glows, s.swayM
	return v
}

// loft adds a surface through rings that are not yet placed. dims has one number for each ring.
func (c *carver) loft(s stuff, draped bool, rings [][]mgl32.Vec3, dims []float32) {
	for _, ring := range rings {
		for i, at := range ring {
			ring[i] = c.place(at, s.rough)
		}
	}
	c.mesh.Loft(model.Loft{Rings: rings, Skin: s.skin, SkinM: s.skinM, Draped: draped, Paint: func(v *model.Vertex, ring int) {
		sheet := v.Sheet
		*v = c.weather(v.At, v.Normal, &s, dims[ring])
		v.Sheet = sheet
	}})
}

// pane is an upright rectangle that faces +z, from its lower left corner to its upper right one.
type pane struct{ left, low, right, high, z float32 }

func (c *carver) paneCorners(p pane, s *stuff, topDim float32) (corners [4]model.Vertex) {
	normal := c.frame.Col(2).Vec3()
	for i, at := range [4]mgl32.Vec3{{p.left, p.low, p.z}, {p.right, p.low, p.z}, {p.right, p.high, p.z}, {p.left, p.high, p.z}} {
		corners[i] = c.weather(c.place(at, 0), normal, s, topDim*float32(i/2))
		corners[i].Sheet = s.skin.At(float32((i+1)/2%2), float32(i/2))
	}
	return corners
}

// fill covers a pane with the whole of a skin. Its edges are hard, so they need a frame.
func (c *carver) fill(p pane, s stuff, topDim float32) {
	corners := c.paneCorners(p, &s, topDim)
	c.mesh.Face(corners[:]...)
}

// inlay is a pane with smooth edges. It lies on a wall, and is hidden when the wall is.
func (c *carver) inlay(p pane, s stuff, topDim float32) {
	c.mesh.Board(model.Lacquer, c.paneCorners(p, &s, topDim))
}

// dot is a round or oval inlay.
func (c *carver) dot(at, facing mgl32.Vec3, halfWidth, halfHeight float32, s stuff) {
	normal := c.frame.Mul4x1(facing.Normalize().Vec4(0)).Vec3()
	across := normal.Cross(mgl32.Vec3{0.001, 1, 0}).Normalize()
	middle := c.weather(c.place(at, 0), normal, &s, 0)
	c.mesh.Patch(middle, across.Mul(halfWidth*c.Size), across.Cross(normal).Mul(halfHeight*c.Size))
}

// round calls add once for each of some walls, turned so that the wall faces +z.
func (c *carver) round(walls int, add func(wall int)) {
	for wall := range walls {
		c.moved(mgl32.Vec3{}, float32(wall)*scalar.Tau/float32(walls), 0, func() { add(wall) })
	}
}

// bothSides is for parts that come in pairs.
var bothSides = [...]float32{-1, 1}

var forward = mgl32.Vec3{0, 0, 1}
