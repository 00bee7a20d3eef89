package scenery

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/model"
	"nishiki/render/internal/paint"
)

// point is a vertex in the garden, where it shows with no wind, and how many pixels a gust moves it.
type point struct {
	at           mgl32.Vec3
	x, y, swayPx float32
}

// place turns and moves a point of the model into the garden.
func (s *visibleThing) place(v *mgl32.Vec3) (x, y, z float32) {
	return s.origin[0] + v[0]*s.cos - v[2]*s.sin, s.origin[1] + v[1]*s.Scale, s.origin[2] + v[0]*s.sin + v[2]*s.cos
}

// local turns a direction in the garden into the model's frame.
func (s *visibleThing) local(v mgl32.Vec3) mgl32.Vec3 {
	return mgl32.Vec3{(v[0]*s.cos + v[2]*s.sin) / s.Scale, v[1], (v[2]*s.cos - v[0]*s.sin) / s.Scale}
}

func (s *visibleThing) band(band int) []uint16 {
	if band == 0 {
		return s.mesh.Indices[:s.mesh.BandEnds[0]]
	}
	return s.mesh.Indices[s.mesh.BandEnds[band-1]:s.mesh.BandEnds[band]]
}

// outline is positive where a point faces an eye, given in the model's frame. Leaves face every way.
func (s *visibleThing) outline(v *model.Packed, eye *mgl32.Vec3) float32 {
	if s.Model.Solid || v.Closed {
		return v.Facing(eye) - 0.05
	}
	return 1
}

// project appends a thing's lit vertices to a batch, and returns the points with one more for each.
func (p *Painter) project(to *paint.Batch, points []point, s *visibleThing, haze float32) []point {
	s.first = uint32(len(to.Vertices))
	sun := s.local(p.light.SunDirection)
	eye := s.local(p.lens.Eye.Sub(s.origin).Normalize())
	flames, count := p.flamesNear(s), len(s.mesh.Points)
	to.Vertices = slices.Grow(to.Vertices, count)[:len(to.Vertices)+count]
	points = slices.Grow(points, count)[:len(points)+count]
	vertices, added := to.Vertices[s.first:], points[len(points)-count:]
	for i := range s.mesh.Points {
		v := &s.mesh.Points[i]
		out := &vertices[i]
		point := &added[i]
		x, y, z := s.place(&v.At)
		px, py, nearness := p.lens.Project(x, y, z)
		point.at[0] = x
		point.at[1] = y
		point.at[2] = z
		point.x = px
		point.y = py
		point.swayPx = v.SwayM() * p.lens.FocalPx * nearness

		// Leaves let light through, so they are never as dark as the far side of a stone.
		toward := v.Facing(&sun)
		facing := p.look.LeafGlow + 0.9*toward
		outline := float32(1)
		standing := float32(1)
		lamp := float32(0)
		r, g, b := v.RGB()
		if s.Model.Solid {
			soak := p.light.Soak * p.look.RainDarkening
			r = scalar.Mix(r, r*r, soak)
			g = scalar.Mix(g, g*g, soak)
			b = scalar.Mix(b, b*b, soak)
			facing = p.look.StoneContrast * toward
			outline = s.outline(v, &eye)
			standing = y
			if s.LiftM > 0 {
				standing = v.At[1] + 0.1
			} else if v.At[1]+s.RiseM < 0.5 {
				standing -= max(0, p.shore.Height(mgl32.Vec2{x, z}))
			}
		}
		if v.Closed {
			outline = s.outline(v, &eye)
		}
		if len(flames) > 0 {
			lamp = p.lamplight(s, point.at, v, flames)
		}
		r, g, b = p.light.ShineRGB(r, g, b, scalar.Clamp(facing, 0, 1), lamp)
		if v.Glows {
			var own assets.Color
			own[0], own[1], own[2] = v.RGB()
			lit := assets.Color{r, g, b}.Mix(own.Scale(p.look.WindowGlow), p.light.Lamps)
			r, g, b = lit[0], lit[1], lit[2]
		}
		out.DstX, out.DstY = px, py
		out.SrcX, out.SrcY = v.Sheet()
		out.ColorR = r
		out.ColorG = g
		out.ColorB = b
		out.ColorA = haze
		out.Custom0 = outline
		out.Custom1 = standing
		out.Custom2 = 0
		out.Custom3 = 0
	}
	return points
}

// appendShowing appends a mesh's triangles, less those wholly cut away by Custom0 or Custom1. Its vertices begin at first.
func appendShowing(to []uint32, triangles []uint16, vertices []ebiten.Vertex, first uint32) []uint32 {
	v := vertices[first:]
	for i := 0; i < len(triangles); i += 3 {
		a := &v[triangles[i]]
		b := &v[triangles[i+1]]
		c := &v[triangles[i+2]]
		if (a.Custom0 > 0 || b.Custom0 > 0 || c.Custom0 > 0) && (a.Custom1 > 0 || b.Custom1 > 0 || c.Custom1 > 0) {
			to = append(to, first+uint32(triangles[i]), first+uint32(triangles[i+1]), first+uint32(triangles[i+2]))
		}
	}
	return to
}
