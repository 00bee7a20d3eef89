package scenery

import (
	"github.com/hajimehoshi/ebiten/v2"
)

// waterBands is how many of a model's bands may reach the water.
const waterBands = 2

// DrawSunken draws the parts of solid things that are under water onto the bed.
func (p *Painter) DrawSunken(onto *ebiten.Image, blend ebiten.Blend) {
	p.shaders.sunken.Images[0], p.shaders.sunken.Blend = p.atlas.image, blend
	p.sunken.Draw(onto, p.shaders.sunken)
}

func (p *Painter) gatherSunken() {
	p.sunken.reset()
	for i := range p.seen {
		if s := &p.seen[i]; s.wading && s.Model.Solid && s.LiftM == 0 && (s.perMetre > leastSunkenPx || p.role == Moving) {
			p.addSunken(s)
		}
	}
	p.sunken.finish()
}

func (p *Painter) addSunken(s *visibleThing) {
	g, level := &p.sunken, p.waterLevel(s)
	mesh, floors := &s.Model.Meshes[level], s.floors[level]
	flattening := p.view.Light.Flattening
	origin := s.origin
	origin[1] *= flattening
	projection := p.lens.Placed(origin, s.sin, s.cos, s.Scale*flattening)
	spots := g.project(mesh.Points, &projection, p.lens.Width, p.lens.Height, 0)
	eye := s.toward(p.lens.Eye)
	for i := range spots {
		v := &mesh.Points[i]
		y := s.origin[1] + v.At[1]*s.Scale
		spots[i].cut |= cutAway*flag(v.Facing(&eye) <= outlineBias) | cutBuried*flag(y < floors[i]-0.02) | cutUnwanted*flag(y > 0.12)
	}
	bands := waterBands
	if s.RiseM < 0 {
		bands = allBands
	}
	vertices := g.keep(mesh, bands)
	lighting := p.lightingOf(s.site, nil)
	for n, point := range g.used {
		v, out := &mesh.Points[point], &vertices[n]
		x, y, z := s.place(&v.At)
		*out = ebiten.Vertex{Custom0: v.Facing(&eye) - outlineBias, Custom1: y - floors[point], Custom2: -y}
		out.DstX, out.DstY, _ = p.lens.Project(x, max(y, y*flattening), z)
		out.SrcX, out.SrcY = v.Sheet()
		out.ColorR, out.ColorG, out.ColorB = lighting.shine(v)
	}
}
