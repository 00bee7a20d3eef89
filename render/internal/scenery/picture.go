package scenery

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/components"
	"nishiki/procgen/model"
	"nishiki/render/internal/paint"
	"nishiki/render/internal/view"
)

// picture is what stands above the water: meshes and impostors, in one batch and in order.
type picture struct {
	gatherer
	rests   []rest // for each vertex
	swayers []swayer
	flames  []mgl32.Vec3
}

// rest is where a vertex shows with no wind, and how many pixels a gust moves it.
type rest struct{ x, y, swayPx float32 }

// swayer is a thing that the wind or the waves move, and its vertices.
type swayer struct {
	*visibleThing
	from, to int
}

// swayRoomM is the furthest that a storm moves a leaf into the picture.
const swayRoomM = 0.4

// outlineBias trims a solid's outline a little, so that no face shows edge on.
const outlineBias = 0.05

func (p *Painter) gatherPicture() {
	g := &p.picture
	g.reset()
	g.rests = g.rests[:0]
	g.swayers = g.swayers[:0]
	lens := p.lens.Scaled(p.view.Scale)
	for i := range p.seen {
		s := &p.seen[i]
		if !s.shows || s.waits {
			continue
		}
		from := len(g.Vertices)
		opaque := s.fading.clear == 0
		changing := opaque && s.former != nil
		if changing {
			p.addFormer(s, &lens)
		}
		own := len(g.Vertices)
		if opaque && s.card() != nil {
			p.addImpostor(s, &lens)
		} else {
			p.addMesh(s, &lens)
		}
		if changing {
			s.former.blend(g.Vertices[from:own], g.Vertices[own:])
		}
		if s.Model.SwayM > 0 || s.Model.Floats {
			g.swayers = append(g.swayers, swayer{s, from, len(g.Vertices)})
		}
	}
	g.finish()
}

func (p *Painter) addMesh(s *visibleThing, lens *view.Lens) {
	g := &p.picture
	points := s.Model.Meshes[s.level].Points
	g.flames = p.appendFlamesNear(g.flames[:0], s.site)
	vertices := p.lightMesh(&g.gatherer, s.site, s.level, lens, swayRoomM*s.perMetre*p.view.Scale, g.flames)
	for _, point := range g.used {
		at := &g.spots[point]
		g.rests = append(g.rests, rest{at.x, at.y, points[point].SwayM() * lens.FocalPx * at.nearness})
	}
	if s.fading.clear > 0 {
		g.turnClear(s, vertices)
	}
}

// projectUpright projects a thing, and cuts what no eye above the water can see of it.
func (g *gatherer) projectUpright(s *site, level int, lens *view.Lens, marginPx float32) (eye mgl32.Vec3) {
	points := s.Model.Meshes[level].Points
	projection := lens.Placed(s.origin, s.sin, s.cos, s.Scale)
	spots := g.project(points, &projection, lens.Width, lens.Height, marginPx)
	eye = s.toward(lens.Eye)
	if !s.Model.Solid {
		for i := range points {
			if points[i].Closed() {
				spots[i].cut |= cutAway * flag(points[i].Facing(&eye) <= outlineBias)
			}
		}
		return eye
	}
	floors := s.floors[level]
	for i := range points {
		spots[i].cut |= cutAway*flag(points[i].Facing(&eye) <= outlineBias) | cutBuried*flag(s.standing(&points[i], floors[i]) <= 0)
	}
	return eye
}

// standing is the height of a solid's point over the water, or over the ground if that is higher there.
func (s *site) standing(point *model.Packed, floorM float32) float32 {
	if s.LiftM > 0 {
		return point.At[1] + 0.1
	}
	heightM := s.origin[1] + point.At[1]*s.Scale
	if floorM > 0 {
		return heightM - floorM
	}
	return heightM
}

// wornAway lowers a point's height over the ground, at which scenery.kage cuts a solid off, so that it also cuts a worn skin.
func wornAway(standingM, worn float32) float32 {
	const spanM = 0.12
	if worn == 0 {
		return standingM
	}
	return min(standingM, spanM*(0.5-worn))
}

// lightMesh gathers a thing's lit triangles for scenery.kage, and returns their vertices.
func (p *Painter) lightMesh(g *gatherer, s *site, level int, lens *view.Lens, marginPx float32, flames []mgl32.Vec3) []ebiten.Vertex {
	mesh := &s.Model.Meshes[level]
	eye := g.projectUpright(s, level, lens, marginPx)
	vertices := g.keep(mesh, s.fading.bands())
	lighting := p.lightingOf(s, mesh, flames)
	solid, floors, spots := s.Model.Solid, s.floors[level], g.spots
	for n, point := range g.used {
		v, out := &mesh.Points[point], &vertices[n]
		out.DstX, out.DstY = spots[point].x, spots[point].y
		out.SrcX, out.SrcY = v.Sheet()
		out.ColorR, out.ColorG, out.ColorB = lighting.shine(point)
		out.ColorA = -lighting.lastLamp
		out.Custom0, out.Custom1 = 1, 1
		out.Custom2, out.Custom3 = 0, lighting.lastSun
		if lighting.snow > 0 {
			out.Custom2 = -lighting.lying(point)
		}
		if solid || v.Closed() {
			out.Custom0 = v.Facing(&eye) - outlineBias
		}
		if solid {
			out.Custom1 = wornAway(s.standing(v, floors[point]), mesh.Worn(point))
		}
	}
	return vertices
}

// Draw draws what stands above the water. If between is not nil, it is called after everything below a carried koi
// is drawn.
func (p *Painter) Draw(onto paint.Rows, between func()) {
	g, shader := &p.picture, p.shaders.picture
	shader.Images[0] = p.atlas.image
	if between == nil {
		p.excerpt.For(onto, &g.Batch, g.Indices).Draw(onto.Image(), shader)
		return
	}
	below := 0
	for band, top := range model.BandTops {
		if top <= components.HandHeightM {
			below += len(g.bands[band])
		}
	}
	p.excerpt.For(onto, &g.Batch, g.Indices[:below]).Draw(onto.Image(), shader)
	between()
	p.excerpt.For(onto, &g.Batch, g.Indices[below:]).Draw(onto.Image(), shader)
}
