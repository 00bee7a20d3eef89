package scenery

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/internal/lib/scalar"
	"nishiki/procgen/model"
	"nishiki/render/internal/view"
)

// seatShare is the radius of the dimness around a thing's foot, against its own.
const seatShare = 1.55

// bedM is how much further the rougher ground of a bed reaches around a herb or a shrub.
const bedM = 0.5

// floorM is the height on which a thing's shadow falls.
func (p *Painter) floorM(s *site) float32 {
	return max(s.groundM, s.groundM*p.view.Light.Flattening)
}

// shadeArea holds the ground that a thing darkens or lights.
func (p *Painter) shadeArea(s *site) view.Area {
	radiusM := s.Model.RadiusM * s.Scale
	fallM := s.origin[1] + s.Model.HeightM*s.Scale - s.groundM
	area := view.Around(s.At, seatShare*radiusM+bedM)
	if p.view.Light.SunDirection[1] > 0 { // else nothing was aimed yet
		area = area.Union(view.Around(s.At.Add(p.view.Light.ShadowShift().Mul(fallM)), 1.2*radiusM))
	}
	if s.Model.FlameM > 0 && p.view.Light.Lamps > 0 {
		area = area.Union(view.Around(s.At, p.poolM(s)))
	}
	return area
}

// DrawShade draws how things shade an area in the light of the last Aim: their shadows in alpha, the dimness at their
// feet in green, their fallen leaves in blue, and their lanterns' light in red.
// The lens's picture begins at the image's corner.
func (p *Painter) DrawShade(onto *ebiten.Image, lens *view.Lens, area view.Area) {
	g := &p.soft
	g.reset()
	longest := p.view.Light.ShadowShift().Len()
	for i := range p.sites.extents {
		s := &p.sites.all[i]
		if p.sites.extents[i].near(&area, longest) && p.shadeArea(s).Overlaps(area) {
			p.addSeat(s, lens)
			p.addShadow(s, lens)
		}
	}
	g.finish()
	corner := mgl32.Vec2{float32(onto.Bounds().Min.X), float32(onto.Bounds().Min.Y)}
	for i := range g.Vertices {
		g.Vertices[i].DstX += corner[0]
		g.Vertices[i].DstY += corner[1]
	}
	p.shaders.shade.Images[0] = p.atlas.image
	g.Draw(onto, p.shaders.shade)
	if p.view.Light.Lamps > 0 {
		p.drawPools(onto, corner, lens, area)
	}
}

// addSeat adds the soft dimness that makes a thing look grounded.
func (p *Painter) addSeat(s *site, lens *view.Lens) {
	if s.Model.Floats || s.groundM < -0.3 || s.LiftM > 0 || !s.Model.Solid && s.bankM > 0 {
		return
	}
	radiusM := s.Model.RadiusM * s.Scale
	v := ebiten.Vertex{ColorG: p.look.Seating * scalar.Clamp(0.8+s.Model.HeightM, 0, 1) / max(1, radiusM), Custom0: 0.5}
	if !s.Model.Solid && s.Model.HeightM <= tallM { // herbs stand close together, and their dimness adds up
		v.ColorG *= 0.42
		p.addDisc(lens, s, s.At, seatShare*radiusM+bedM, ebiten.Vertex{ColorB: 0.3, Custom0: 0.5})
	}
	if s.flush() {
		v.ColorG *= 0.5
	}
	if !s.Model.Solid && s.Model.HeightM > tallM { // a tree sheds leaves, and its trunk has a seat of its own
		p.addDisc(lens, s, s.At, 0.55*s.Scale, ebiten.Vertex{ColorG: p.look.Seating, Custom0: 0.5})
		v.ColorB = 1
	}
	p.addDisc(lens, s, s.At, seatShare*radiusM, v)
	if s.Model.Solid && s.ID < FirstBackdropID && !s.flush() {
		p.addContactShade(s, lens)
	}
}

// flush reports whether a thing lies flat, as a stepping stone does. On a slope its model stands a little higher.
func (s *site) flush() bool { return s.Model.HeightM < 0.2 && s.Model.HeightM < 0.45*s.Model.RadiusM }

// addContactShade adds the narrow, deep shade where a stone or a post meets the ground.
func (p *Painter) addContactShade(s *site, lens *view.Lens) {
	const widestM, shadedShare = 1.1, 0.66 // shade.kage is at half its strength at that share of its radius
	foot, stands := s.footing()
	if !stands || max(foot.HalfM[0], foot.HalfM[1]) > widestM || foot.HalfM[0] > 3*foot.HalfM[1] {
		return // it stands on legs
	}
	along := foot.Along.Mul(foot.HalfM[0]/shadedShare + 0.04)
	across := mgl32.Vec2{-foot.Along[1], foot.Along[0]}.Mul(foot.HalfM[1]/shadedShare + 0.04)
	p.addOval(lens, s, foot.At, along, across, ebiten.Vertex{ColorG: p.look.ContactShade, Custom0: 0.5})
}

func (p *Painter) addDisc(lens *view.Lens, s *site, at mgl32.Vec2, radiusM float32, v ebiten.Vertex) {
	p.addOval(lens, s, at, mgl32.Vec2{radiusM, 0}, mgl32.Vec2{0, radiusM}, v)
}

func (p *Painter) addOval(lens *view.Lens, s *site, at, along, across mgl32.Vec2, v ebiten.Vertex) {
	g := &p.soft
	first := uint32(len(g.Vertices))
	for _, way := range [...]mgl32.Vec2{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}} {
		corner := at.Add(along.Mul(way[0])).Add(across.Mul(way[1]))
		v.DstX, v.DstY, _ = lens.Project(corner[0], p.floorM(s), corner[1])
		sheet := model.Disc.At(way[0]/2+0.5, way[1]/2+0.5)
		v.SrcX, v.SrcY = sheet[0], sheet[1]
		v.Custom1, v.Custom2, v.Custom3 = way[0], way[1], 1
		g.Vertices = append(g.Vertices, v)
	}
	g.quad(0, first, first+1, first+2, first+3)
}

func (p *Painter) addShadow(s *site, lens *view.Lens) {
	const meshFromPx = 3.2 // of its radius; a smaller thing's shadow is a disc
	g, shift, floorM := &p.soft, p.view.Light.ShadowShift(), p.floorM(s)
	_, _, nearness := lens.Project(s.At[0], floorM, s.At[1])
	perMetre := lens.FocalPx * nearness * s.Scale
	moonlight := 0.7 * p.view.Light.Lamps * (1 - p.view.Light.Soak)
	strength := p.look.ShadowStrength * scalar.Mix(p.look.DullShadows, 1, max(p.view.Light.Sunshine, moonlight))
	foot := s.At.Add(shift.Mul(s.origin[1] - floorM))
	if s.Model.ReachM*perMetre < meshFromPx {
		middle := foot.Add(shift.Mul(s.Model.HeightM * s.Scale / 2))
		p.addDisc(lens, s, middle, 1.1*s.Model.RadiusM*s.Scale, ebiten.Vertex{ColorA: strength, Custom0: 0.5})
		return
	}
	mesh := &s.Model.Meshes[levelFor(perMetre*p.view.Detail/3.2/s.thrift())]
	projection := lens.Sheared(mgl32.Vec3{foot[0], floorM, foot[1]}, s.sin, s.cos, shift.Mul(s.Scale))
	spots := g.project(mesh.Points, &projection, lens.Width, lens.Height, 0)
	buriedM := (floorM - s.origin[1]) / s.Scale
	for i := range spots {
		if at := &mesh.Points[i].At; at[1] < buriedM {
			spots[i].x, spots[i].y, _ = projection.Project(at[0], buriedM, at[2])
			spots[i].cut = cutBuried
		}
	}
	vertices := g.keep(mesh, allBands)
	sun := s.local(p.view.Light.SunDirection)
	for n, point := range g.used {
		v := &mesh.Points[point]
		softness := p.look.ShadowSoftness * (1 + scalar.Clamp(v.At[1]-buriedM, 0, 1) - 14*min(floorM, 0)) // water blurs it
		vertices[n] = ebiten.Vertex{DstX: spots[point].x, DstY: spots[point].y, ColorA: strength, Custom0: softness, Custom3: 1}
		if s.Model.Solid || v.Closed() {
			vertices[n].Custom3 = v.Facing(&sun)
		}
		vertices[n].SrcX, vertices[n].SrcY = v.Sheet()
	}
}
