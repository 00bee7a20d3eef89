// Package scenery draws plants and items: above the water, under it, mirrored in it, and their shadows.
package scenery

import (
	"cmp"
	"slices"
	"sync"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	"nishiki/components"
	"nishiki/internal/scalar"
	"nishiki/procgen/model"
	"nishiki/procgen/terrain"
	"nishiki/render/internal/landscape"
	"nishiki/render/internal/paint"
	"nishiki/render/internal/view"
)

// Thing is a model in its place.
type Thing struct {
	components.Placement
	ID    components.ID
	Model *model.Model
	Scale float32 // below 1 while it appears
	LiftM float32 // while it is carried
}

// Painter keeps the projected scenery while the camera rests.
type Painter struct {
	leaves, shade, sunken, relief, contact, mirror, pool *paint.Shader
	sheet                                                *ebiten.Image

	lens  view.Lens
	light paint.Light
	look  *Look
	water *landscape.Water
	shore *terrain.Shore
	seen  []seen

	flames, near []mgl32.Vec3

	batch    paint.Batch
	points   []point // one for each of the batch's vertices
	overhead int     // the first of the batch's indices that lies above a carried koi
	mirrored paint.Batch
	scratch  paint.Batch
}

// seen is a thing in view.
type seen struct {
	Thing
	origin   mgl32.Vec3
	sin, cos float32 // of its turn, times its scale
	floorM   float32 // where its shadow falls
	nearness float32
	mesh     *model.Mesh
	level    int
	shows    bool   // itself, and not only its shadow or reflection
	wading   bool   // it may touch the water
	mirrors  bool   // its reflection may fall on the water
	first    uint32 // its first vertex in the batch
}

// point is a vertex in the garden, where it shows with no wind, and how many pixels a gust moves it.
type point struct {
	at           mgl32.Vec3
	x, y, swayPx float32
}

// noMesh stands in for a thing of which only the shadow is in view.
var noMesh model.Mesh

var sheet = sync.OnceValue(model.Sheet)

// NewPainter compiles the shaders.
func NewPainter(files assets.Files) (*Painter, error) {
	p := &Painter{sheet: paint.NewTarget(paint.Atlas("sprites"), model.SheetPx, model.SheetPx)}
	p.sheet.WritePixels(sheet())
	var errs [7]error
	p.leaves, errs[0] = paint.NewShader(files, "scenery")
	p.shade, errs[1] = paint.NewShader(files, "shade")
	p.sunken, errs[2] = paint.NewShader(files, "sunken")
	p.relief, errs[3] = paint.NewShader(files, "scenery_relief", "relief")
	p.contact, errs[4] = paint.NewShader(files, "contact")
	p.mirror, errs[5] = paint.NewShader(files, "scenery_mirror", "relief", "mirror")
	p.pool, errs[6] = paint.NewShader(files, "lamp")
	if err := cmp.Or(errs[:]...); err != nil {
		return nil, err
	}
	for _, s := range [...]*paint.Shader{p.leaves, p.shade, p.sunken, p.relief, p.mirror} {
		s.Images[0] = p.sheet
	}
	p.relief.Blend, p.contact.Blend, p.mirror.Blend = paint.Highest, paint.Highest, ebiten.BlendCopy
	return p, nil
}

// Aim projects the things that a lens sees, in the morning's light. Detail scales the distances at which they coarsen.
func (p *Painter) Aim(lens *view.Lens, things []Thing, shore *terrain.Shore, tuning *assets.Tuning, detail float32) {
	p.AimIn(paint.LightOf(tuning), lens, things, shore, tuning, detail)
}

// AimIn is Aim in any light.
func (p *Painter) AimIn(light paint.Light, lens *view.Lens, things []Thing, shore *terrain.Shore, tuning *assets.Tuning, detail float32) {
	ground := landscape.GroundTuning.Of(tuning)
	p.lens, p.light, p.look, p.water, p.shore = *lens, light, Tuning.Of(tuning), landscape.WaterTuning.Of(tuning), shore
	paint.Bind(p.mirror, p.look)
	paint.Bind(p.leaves, &p.light)
	paint.Bind(p.leaves, ground)
	paint.Bind(p.sunken, &p.light)
	paint.Bind(p.sunken, p.water)
	paint.Bind(p.contact, p.water)
	p.cull(things, detail)
	p.findFlames(things)

	p.batch.Reset()
	p.mirrored.Reset()
	p.points = p.points[:0]
	for i := range p.seen {
		p.project(&p.seen[i], ground.Haze(p.seen[i].At, shore.Half()))
	}
	for band, top := range model.BandTops {
		for i := range p.seen {
			if s := &p.seen[i]; s.shows {
				p.batch.Indices = appendShowing(p.batch.Indices, s.band(band), p.batch.Vertices, s.first)
			}
		}
		if top <= components.HandHeightM {
			p.overhead = len(p.batch.Indices)
		}
	}
}

func (p *Painter) cull(things []Thing, detail float32) {
	p.seen = p.seen[:0]
	shift := p.light.ShadowShift()
	longest := max(1, shift.Len())
	for _, t := range things {
		// The reach takes in its shadow and its reflection.
		if _, shows := p.lens.Sees(t.At[0], 0, t.At[1], t.Model.RadiusM+t.Model.HeightM*longest+0.7); !shows {
			continue
		}
		height := p.shore.Height(t.At)
		s := seen{Thing: t, origin: mgl32.Vec3{t.At[0], max(height, 0) + t.LiftM, t.At[1]}, floorM: max(height, height*p.light.Flattening)}
		_, _, s.nearness = p.lens.Project(t.At[0], 0, t.At[1])
		perMetre := p.lens.FocalPx * s.nearness * detail
		if perMetre*t.Model.RadiusM < 2 {
			continue
		}
		for limit := float32(36); perMetre < limit && s.level < model.Levels-1; limit /= 2.2 {
			s.level++
		}
		s.mesh = &t.Model.Meshes[s.level]
		s.sin, s.cos = scalar.Sincos(t.Turn)
		s.sin, s.cos = s.sin*t.Scale, s.cos*t.Scale
		s.wading = p.shore.Distance(t.At) > -t.Model.RadiusM
		// The reflection of its top lies toward the camera, by its height over the tangent of the view.
		toEye := p.lens.Eye.Sub(s.origin)
		reach := mgl32.Vec2{toEye[0], toEye[2]}.Mul((t.Model.HeightM + s.origin[1]) / toEye[1])
		s.mirrors = s.wading || max(p.shore.Distance(t.At.Add(reach)), p.shore.Distance(t.At.Add(reach.Mul(0.5)))) > -t.Model.RadiusM-0.2
		middle := s.origin[1] + t.Model.HeightM/2
		sees := func(shift mgl32.Vec2, y, stretch float32) bool {
			_, shows := p.lens.Sees(t.At[0]+shift[0], y, t.At[1]+shift[1], 0.85*scalar.Hypot(t.Model.RadiusM, stretch*t.Model.HeightM/2)+0.1)
			return shows
		}
		s.shows, s.mirrors = sees(mgl32.Vec2{}, middle, 1), s.mirrors && sees(mgl32.Vec2{}, -middle, 1)
		if !s.shows && !s.mirrors {
			s.mesh = &noMesh
		}
		if s.shows || s.mirrors || sees(shift.Mul(middle-s.floorM), s.floorM, longest) {
			p.seen = append(p.seen, s)
		}
	}
	slices.SortStableFunc(p.seen, func(a, b seen) int { return cmp.Compare(a.nearness, b.nearness) })
}

// place turns and moves a point of the model into the garden.
func (s *seen) place(v mgl32.Vec3) mgl32.Vec3 {
	return mgl32.Vec3{s.origin[0] + v[0]*s.cos - v[2]*s.sin, s.origin[1] + v[1]*s.Scale, s.origin[2] + v[0]*s.sin + v[2]*s.cos}
}

// local turns a direction in the garden into the model's frame.
func (s *seen) local(v mgl32.Vec3) mgl32.Vec3 {
	return mgl32.Vec3{(v[0]*s.cos + v[2]*s.sin) / s.Scale, v[1], (v[2]*s.cos - v[0]*s.sin) / s.Scale}
}

func (s *seen) band(band int) []uint16 {
	if band == 0 {
		return s.mesh.Indices[:s.mesh.BandEnds[0]]
	}
	return s.mesh.Indices[s.mesh.BandEnds[band-1]:s.mesh.BandEnds[band]]
}

// outline is positive where a point faces an eye, given in the model's frame. Leaves face every way.
func (s *seen) outline(v *model.Vertex, eye mgl32.Vec3) float32 {
	if s.Model.Solid {
		return v.Normal.Dot(eye) - 0.05
	}
	return 1
}

func (p *Painter) project(s *seen, haze float32) {
	s.first = uint32(len(p.batch.Vertices))
	sun, eye := s.local(p.light.SunDirection), s.local(p.lens.Eye.Sub(s.origin).Normalize())
	flames := p.flamesNear(s)
	for i := range s.mesh.Vertices {
		v := &s.mesh.Vertices[i]
		at := s.place(v.At)
		px, py, nearness := p.lens.Project(at[0], at[1], at[2])
		// Leaves let light through, so they are never as dark as the far side of a stone.
		facing, standing := p.look.LeafGlow+0.9*v.Normal.Dot(sun), float32(1)
		color := v.Color
		if s.Model.Solid {
			color = color.Mix(paint.Times(color, color), p.light.Soak*p.look.RainDarkening)
			if facing, standing = p.look.StoneContrast*v.Normal.Dot(sun), at[1]; s.LiftM > 0 {
				standing = v.At[1] + 0.1
			} else if v.At[1] < 0.5 {
				standing -= max(0, p.shore.Height(mgl32.Vec2{at[0], at[2]}))
			}
		}
		if color = p.light.Shine(color, scalar.Clamp(facing, 0, 1), p.lamplight(s, at, v.Normal, flames)); v.Glows {
			color = color.Mix(v.Color.Scale(p.look.WindowGlow), p.light.Lamps)
		}
		p.batch.Vertices = append(p.batch.Vertices, ebiten.Vertex{
			DstX: px, DstY: py, SrcX: v.Sheet[0], SrcY: v.Sheet[1], Custom0: s.outline(v, eye), Custom1: standing,
			ColorR: color[0], ColorG: color[1], ColorB: color[2], ColorA: haze,
		})
		p.points = append(p.points, point{at, px, py, v.SwayM * p.lens.FocalPx * nearness})
	}
}

// appendShowing appends a mesh's triangles, less those wholly cut away by Custom0 or Custom1. Its vertices begin at first.
func appendShowing(to []uint32, triangles []uint16, vertices []ebiten.Vertex, first uint32) []uint32 {
	v := vertices[first:]
	for i := 0; i < len(triangles); i += 3 {
		a, b, c := &v[triangles[i]], &v[triangles[i+1]], &v[triangles[i+2]]
		if (a.Custom0 > 0 || b.Custom0 > 0 || c.Custom0 > 0) && (a.Custom1 > 0 || b.Custom1 > 0 || c.Custom1 > 0) {
			to = append(to, first+uint32(triangles[i]), first+uint32(triangles[i+1]), first+uint32(triangles[i+2]))
		}
	}
	return to
}

// Draw draws what stands above the water. If between is not nil, it is called when all below a carried koi is drawn.
func (p *Painter) Draw(onto *ebiten.Image, between func()) {
	if between == nil {
		p.batch.Draw(onto, p.leaves)
		return
	}
	(&paint.Batch{Vertices: p.batch.Vertices, Indices: p.batch.Indices[:p.overhead]}).Draw(onto, p.leaves)
	between()
	(&paint.Batch{Vertices: p.batch.Vertices, Indices: p.batch.Indices[p.overhead:]}).Draw(onto, p.leaves)
}

// At is the thing whose triangles lie topmost at a pixel, or Nobody.
func (p *Painter) At(pixel mgl32.Vec2) components.ID {
	side := func(a, b *point) float32 { return (b.x-a.x)*(pixel[1]-a.y) - (b.y-a.y)*(pixel[0]-a.x) }
	for i := len(p.batch.Indices) - 3; i >= 0; i -= 3 {
		corners := p.batch.Indices[i : i+3]
		a, b, c := &p.points[corners[0]], &p.points[corners[1]], &p.points[corners[2]]
		// Each is the weight of the corner opposite.
		u, v, w := side(b, c), side(c, a), side(a, b)
		if u*v < 0 || u*w < 0 || v*w < 0 || u+v+w == 0 {
			continue
		}
		var sheetX, sheetY, outline, standing float32
		for n, weight := range [...]float32{u, v, w} {
			vertex, share := &p.batch.Vertices[corners[n]], weight/(u+v+w)
			sheetX, sheetY = sheetX+vertex.SrcX*share, sheetY+vertex.SrcY*share
			outline, standing = outline+vertex.Custom0*share, standing+vertex.Custom1*share
		}
		// A little outside a leaf still counts, or thin ones could not be caught.
		if outline > 0 && standing > 0 && sheet()[4*(int(sheetY)*model.SheetPx+int(sheetX))] > 64 {
			after, _ := slices.BinarySearchFunc(p.seen, corners[0]+1, func(s seen, vertex uint32) int { return cmp.Compare(s.first, vertex) })
			return p.seen[after-1].ID
		}
	}
	return components.Nobody
}

// Drawn counts the things that show.
func (p *Painter) Drawn() (n int) {
	for i := range p.seen {
		if p.seen[i].shows {
			n++
		}
	}
	return n
}
