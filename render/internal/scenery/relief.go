package scenery

import (
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/procgen/model"
	"nishiki/render/internal/paint"
)

// DrawRelief adds the things to the relief; see relief.kage.
func (p *Painter) DrawRelief(onto *ebiten.Image) {
	s := &p.shaders
	s.relief.Images[0] = p.atlas.image
	s.relief.Blend, s.contact.Blend = paint.Highest, paint.Highest
	p.relief.Draw(onto, s.relief)
	p.contacts.Draw(onto, s.contact)
}

func (p *Painter) gatherRelief() {
	// Lower things hide neither what flies nor what is reflected.
	const tallM = 0.9
	p.relief.reset()
	for i := range p.seen {
		s := &p.seen[i]
		if s.shows && s.wading && s.Model.Solid && s.LiftM == 0 && s.perMetre > leastWetPx && p.water.WetShore {
			p.addWetFoot(s)
		}
		drawn := s.shows && !s.waits && !s.fading.blocks
		if drawn && s.Model.HeightM > tallM && s.bankM > -s.Model.RadiusM-1.2*s.Model.HeightM && s.radiusPx > 12 {
			p.addHeights(s)
		}
	}
	p.relief.finish()
}

// addWetFoot adds the part of a solid that waves may wet.
func (p *Painter) addWetFoot(s *visibleThing) {
	const wetM = 0.17
	g, level := &p.relief, p.waterLevel(s)
	mesh := &s.Model.Meshes[level]
	eye := g.projectUpright(s.site, level, &p.lens, 0)
	for i := range g.spots {
		g.spots[i].cut |= cutUnwanted * flag(s.origin[1]+mesh.Points[i].At[1]*s.Scale > wetM)
	}
	vertices := g.keep(mesh, waterBands)
	for n, point := range g.used {
		v := &mesh.Points[point]
		vertices[n] = reliefVertex(s.site, v, &g.spots[point])
		vertices[n].ColorR = 1
		vertices[n].Custom0, vertices[n].Custom1 = v.Facing(&eye)-outlineBias, s.standing(v, s.floors[level][point])
	}
}

// addCardHeights adds a thing's impostor.
func (p *Painter) addCardHeights(s *visibleThing) {
	g, card := &p.relief, s.card()
	projection := s.cardProjection(&p.lens)
	first := uint32(len(g.Vertices))
	for i, corner := range card.corners {
		v := ebiten.Vertex{ColorG: 1, ColorA: s.origin[1] + corner[1]*s.Scale, Custom0: 1, Custom1: 1}
		v.DstX, v.DstY, _ = projection.Project(corner[0], corner[1], corner[2])
		v.SrcX, v.SrcY = card.texel(i)
		g.Vertices = append(g.Vertices, v)
	}
	g.quad(0, first, first+1, first+3, first+2)
}

// addHeights adds a tall thing, roughly.
func (p *Painter) addHeights(s *visibleThing) {
	const lowM = 0.4
	if s.card() != nil {
		p.addCardHeights(s)
		return
	}
	g, mesh := &p.relief, &s.Model.Meshes[model.Levels-1]
	projection := p.lens.Placed(s.origin, s.sin, s.cos, s.Scale)
	spots := g.project(mesh.Points, &projection, p.lens.Width, p.lens.Height, 0)
	eye := s.toward(p.lens.Eye)
	for i := range spots {
		v := &mesh.Points[i]
		spots[i].cut |= cutAway*flag(s.Model.Solid && v.Facing(&eye) <= 0) | cutUnwanted*flag(v.At[1] < lowM)
	}
	vertices := g.keep(mesh, allBands)
	for n, point := range g.used {
		vertices[n] = reliefVertex(s.site, &mesh.Points[point], &spots[point])
	}
}

func reliefVertex(s *site, v *model.Packed, at *spot) ebiten.Vertex {
	out := ebiten.Vertex{DstX: at.x, DstY: at.y, ColorA: s.origin[1] + v.At[1]*s.Scale, Custom0: 1, Custom1: 1}
	out.SrcX, out.SrcY = v.Sheet()
	return out
}
