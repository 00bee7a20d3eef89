package scenery

import (
	"github.com/hajimehoshi/ebiten/v2"
)

// waterBands is how many of a model's bands may reach the water.
const waterBands = 2

// DrawSunken draws weeds, and the parts of solid things that are under water, onto the bed.
func (p *Painter) DrawSunken(onto *ebiten.Image, blend ebiten.Blend) {
	p.shaders.sunken.Images[0], p.shaders.sunken.Blend = p.atlas.image, blend
	p.sunken.Draw(onto, p.shaders.sunken)
}

func (p *Painter) gatherSunken() {
	p.sunken.reset()
	for i := range p.seen {
		s := &p.seen[i]
		if s.weed {
			p.addWeed(s)
		} else if s.wading && s.Model.Solid && s.LiftM == 0 && (s.perMetre > leastSunkenPx || p.role == Moving) {
			p.addSunken(s)
		}
	}
	p.sunken.finish()
}

// addWeed lets a plant fade toward its roots. It is drawn before the koi, so it never hides one.
func (p *Painter) addWeed(s *visibleThing) {
	g, mesh := &p.sunken, &s.Model.Meshes[s.level]
	projection := p.lens.Placed(s.origin, s.sin, s.cos, s.Scale)
	spots := g.project(mesh.Points, &projection, p.lens.Width, p.lens.Height, 0)
	vertices := g.keep(mesh, allBands)
	lighting := p.lightingOf(s.site, mesh, nil)
	for n, point := range g.used {
		v, out := &mesh.Points[point], &vertices[n]
		depthM := -s.origin[1] - v.At[1]*s.Scale
		*out = ebiten.Vertex{DstX: spots[point].x, DstY: spots[point].y, Custom0: 1, Custom1: 0.08 + v.At[1], Custom2: depthM * p.look.WeedMurk}
		out.SrcX, out.SrcY = v.Sheet()
		red, green, blue := lighting.shine(point)
		out.ColorR, out.ColorG, out.ColorB = red*p.look.WeedGlow, green*p.look.WeedGlow, blue*p.look.WeedGlow
	}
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
		spots[i].cut |= cutUnwanted * flag(mesh.Worn(uint16(i)) > 0) // no moss grows under water
	}
	bands := waterBands
	if s.RiseM < 0 {
		bands = allBands
	}
	vertices := g.keep(mesh, bands)
	lighting := p.lightingOf(s.site, mesh, nil)
	for n, point := range g.used {
		v, out := &mesh.Points[point], &vertices[n]
		x, y, z := s.place(&v.At)
		*out = ebiten.Vertex{Custom0: v.Facing(&eye) - outlineBias, Custom1: y - floors[point], Custom2: -y}
		out.DstX, out.DstY, _ = p.lens.Project(x, max(y, y*flattening), z)
		out.SrcX, out.SrcY = v.Sheet()
		out.ColorR, out.ColorG, out.ColorB = lighting.shine(point)
	}
}
