package scenery

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/internal/lib/scalar"
	"nishiki/procgen/model"
	"nishiki/render/internal/landscape"
	"nishiki/render/internal/paint"
	"nishiki/render/internal/view"
)

// DrawMirrored draws the things near water into the reflection buffer. A shader cannot write to an arbitrary pixel, so
// each triangle is drawn upside down, with the screen position of the upright triangle as its colour. air holds the koi
// in the air, which may hide what is reflected. It may be nil.
func (p *Painter) DrawMirrored(buffer, relief, air, above *ebiten.Image) {
	shader := p.shaders.mirror
	shader.Images = [4]*ebiten.Image{p.atlas.image, relief, air, above}
	shader.Blend = ebiten.BlendCopy
	shader.Uniforms["Everywhere"] = float32(flag(p.water.ReflectionGapClosing))
	p.mirrored.Draw(buffer, shader)
}

func (p *Painter) gatherMirrored() {
	g := &p.mirrored
	g.reset()
	lens := p.lens.Scaled(landscape.MirrorScale)
	for i := range slices.Backward(p.seen) {
		s := &p.seen[i]
		if !s.mirrors || s.waits || s.radiusPx < 3 || s.Model.Floats { // what floats hides its own reflection
			continue
		}
		level, coarser := mirrorLevel(s.perMetre * p.view.Detail / s.thrift())
		if coarser > 0 {
			p.addMirrored(s, level+1, &lens, coarser)
		}
		p.addMirrored(s, level, &lens, coarser-1)
	}
	g.finish()
	slices.Reverse(g.Indices) // in the mirror, what is lower is nearer
}

// mirrorLevel is the level of detail for a reflection, and the share of its pixels that the next level has taken over.
func mirrorLevel(perMetre float32) (level int, coarser float32) {
	const blendShare = 1.15
	for level, fromPx := range [...]float32{closeUpPx, 30} {
		if perMetre > fromPx {
			return level, scalar.Smoothstep(blendShare*fromPx, fromPx, perMetre)
		}
	}
	return 2, 0
}

// addMirrored adds the triangles that the water may show. share is custom.x in scenery_mirror.kage.
func (p *Painter) addMirrored(s *visibleThing, level int, lens *view.Lens, share float32) {
	const wobbleRoomM = 0.08
	if level == model.Levels-1 && s.card() != nil && s.card().outdatedPx < remodelledPx {
		p.addFlippedCard(s, lens, share)
		return
	}
	g, mesh := &p.mirrored, &s.Model.Meshes[level]
	projection := lens.Placed(mgl32.Vec3{s.origin[0], -s.origin[1], s.origin[2]}, s.sin, s.cos, -s.Scale)
	spots := g.project(mesh.Points, &projection, lens.Width, lens.Height, 0)
	eye := s.toward(lens.Eye)
	underEye := s.toward(mgl32.Vec3{lens.Eye[0], -lens.Eye[1], lens.Eye[2]})
	dryM := -wobbleRoomM - 0.2*s.Model.RadiusM*s.Model.RadiusM // a large thing has large triangles, which may span a stream
	// A stone is closed down to the ground. Something taller may have a roof or a deck with no underside.
	stone := s.Model.Solid && s.Model.HeightM < 0.8 && s.Model.RadiusM < 1 && s.origin[1] <= max(s.groundM, 0)
	floorM := max(s.groundM, 0) + 0.012
	for i := range spots {
		v := &mesh.Points[i]
		x, y, z := s.place(&v.At)
		toEye := y / (lens.Eye[1] + y)
		bankM := p.sites.shore.Distance(mgl32.Vec2{scalar.Mix(x, lens.Eye[0], toEye), scalar.Mix(z, lens.Eye[2], toEye)})
		spots[i].cut |= cutBuried*flag(y <= floorM) | cutUnwanted*flag(bankM < dryM)
		if stone || v.Closed() {
			spots[i].cut |= cutAway * flag(v.Facing(&underEye) < 0)
		}
	}
	vertices := g.keep(mesh, allBands)
	upright := p.lens.Placed(s.origin, s.sin, s.cos, s.Scale)
	perWidth, perHeight := 1/p.lens.Width, 1/p.lens.Height
	var flames [8]mgl32.Vec3
	lighting := p.lightingOf(s.site, mesh, p.appendFlamesNear(flames[:0], s.site))
	for n, point := range g.used {
		v, out := &mesh.Points[point], &vertices[n]
		out.DstX, out.DstY = spots[point].x, spots[point].y
		out.SrcX, out.SrcY = v.Sheet()
		out.ColorR, out.ColorG, out.ColorB = lighting.shine(point)
		out.ColorA = s.origin[1] + v.At[1]*s.Scale
		out.Custom0, out.Custom1 = share, 1
		x, y, _ := upright.Project(v.At[0], v.At[1], v.At[2])
		out.Custom2, out.Custom3 = x*perWidth, y*perHeight
		if s.Model.Likeness != 0 {
			p.cool(out, p.coolness(v.RGB()))
		}
		if s.fading.blocks { // the picture may not have it
			out.Custom1 = -1
		}
		if !s.Model.Solid {
			continue
		}
		out.Custom1 = min(out.Custom1, v.Facing(&eye)-outlineBias)
		if v.Facing(&underEye) < outlineBias { // many solids have no underside, so their far side stands in for it
			out.ColorR *= p.look.Underside
			out.ColorG *= p.look.Underside
			out.ColorB *= p.look.Underside
		}
	}
}

// coolness is how much of its colour a leaf loses in the water. Red over jade would mix to rust, and hide red koi.
func (p *Painter) coolness(r, g, _ float32) float32 {
	return scalar.Smoothstep(0.33, 0.48, (r-g)/(r+0.02)) * (1 - p.water.WarmReflections)
}

// cool turns a mirrored vertex toward a shade of the deep water, which it then shows in place of the picture's colour.
func (p *Painter) cool(v *ebiten.Vertex, share float32) {
	if share == 0 {
		return
	}
	deep := &p.view.Light.DeepColor
	v.ColorR = scalar.Mix(v.ColorR, deep[0]*0.5, share)
	v.ColorG = scalar.Mix(v.ColorG, deep[1]*0.5, share)
	v.ColorB = scalar.Mix(v.ColorB, deep[2]*0.5, share)
	v.Custom1 = min(v.Custom1, -1)
}

// addFlippedCard adds a distant thing's impostor, upside down about the mirror image of its middle.
func (p *Painter) addFlippedCard(s *visibleThing, lens *view.Lens, share float32) {
	const isImpostor = -9 // custom.y in scenery_mirror.kage
	g, card := &p.mirrored, s.card()
	heightM := s.Model.HeightM * s.Scale
	middleX, middleY, _ := lens.Project(s.At[0], -s.origin[1]-heightM/2, s.At[1])
	projection := s.cardProjection(&p.lens)
	tint := paint.Over(p.view.Light.Ambient, card.light.Ambient)
	first := uint32(len(g.Vertices))
	mean := s.Model.MeanColor
	coolness := p.coolness(mean[0], mean[1], mean[2])
	for i, corner := range card.corners {
		x, y, _ := projection.Project(corner[0], corner[1], corner[2])
		v := ebiten.Vertex{ColorR: tint[0], ColorG: tint[1], ColorB: tint[2], Custom0: share, Custom1: isImpostor}
		v.DstX, v.DstY = middleX+(x-s.middleX)*landscape.MirrorScale, middleY-(y-s.middleY)*landscape.MirrorScale
		v.SrcX, v.SrcY = card.texel(i)
		p.cool(&v, coolness)
		v.ColorA = s.origin[1] + heightM*float32(1-i/2)
		g.Vertices = append(g.Vertices, v)
	}
	g.quad(bandOf(heightM/2), first, first+1, first+3, first+2)
}
