// Package scenery draws plants and items, and their shadows.
package scenery

import (
	"cmp"
	"math"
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
	Model *model.Model
	Scale float32 // below 1 while it appears
}

// Painter keeps the projected scenery while the camera rests.
type Painter struct {
	leaves, shade *paint.Shader
	sheet         *ebiten.Image

	lens    view.Lens
	light   paint.Light
	seen    []seen
	batch   paint.Batch
	shadows paint.Batch
	resting []resting // one for each of the batch's vertices
}

// seen is a thing in view.
type seen struct {
	Thing
	origin   mgl32.Vec3
	sin, cos float32 // of its turn, times its scale
	floorM   float32 // where its shadow falls
	nearness float32
	level    int
	first    uint32 // its first vertex in the batch
}

// resting is where a vertex is with no wind, and how many pixels a gust moves it.
type resting struct{ x, y, swayPx float32 }

var sheet = sync.OnceValue(model.Sheet)

// NewPainter compiles the shaders.
func NewPainter(files assets.Files) (*Painter, error) {
	p := &Painter{sheet: paint.NewTarget(model.SheetPx, model.SheetPx)}
	p.sheet.WritePixels(sheet())
	var errs [2]error
	p.leaves, errs[0] = paint.NewShader(files, "scenery")
	p.shade, errs[1] = paint.NewShader(files, "shade")
	return p, cmp.Or(errs[:]...)
}

// Aim projects the things that a lens sees. Detail scales the distances at which they coarsen.
func (p *Painter) Aim(lens *view.Lens, things []Thing, shore *terrain.Shore, tuning *assets.Tuning, detail float32) {
	ground := landscape.GroundTuning.Of(tuning)
	p.lens, p.light = *lens, paint.LightOf(tuning)
	paint.Bind(p.leaves, ground)
	p.cull(things, shore, detail)

	p.batch.Reset()
	p.resting = p.resting[:0]
	for i := range p.seen {
		p.project(&p.seen[i], ground.Haze(p.seen[i].At, shore.Half()))
	}
	for band := range model.BandTops {
		for i := range p.seen {
			p.join(&p.seen[i], band)
		}
	}
}

func (p *Painter) cull(things []Thing, shore *terrain.Shore, detail float32) {
	p.seen = p.seen[:0]
	for _, t := range things {
		// The reach takes in its shadow.
		if _, shows := p.lens.Sees(t.At[0], t.Model.HeightM/2, t.At[1], t.Model.RadiusM+t.Model.HeightM+0.5); !shows {
			continue
		}
		height := shore.Height(t.At)
		s := seen{Thing: t, origin: mgl32.Vec3{t.At[0], max(height, 0), t.At[1]}, floorM: max(height, height*p.light.Flattening)}
		_, _, s.nearness = p.lens.Project(t.At[0], 0, t.At[1])
		perMetre := p.lens.FocalPx * s.nearness * detail
		for limit := float32(36); perMetre < limit && s.level < model.Levels-1; limit /= 2.2 {
			s.level++
		}
		if perMetre*t.Model.RadiusM > 2 {
			s.sin, s.cos = scalar.Sincos(t.Turn)
			s.sin, s.cos = s.sin*t.Scale, s.cos*t.Scale
			p.seen = append(p.seen, s)
		}
	}
	slices.SortStableFunc(p.seen, func(a, b seen) int { return cmp.Compare(a.nearness, b.nearness) })
}

// place turns and moves a point of the model into the garden.
func (s *seen) place(v mgl32.Vec3) (x, y, z float32) {
	return s.origin[0] + v[0]*s.cos - v[2]*s.sin, s.origin[1] + v[1]*s.Scale, s.origin[2] + v[0]*s.sin + v[2]*s.cos
}

// local turns a direction in the garden into the model's frame.
func (s *seen) local(v mgl32.Vec3) mgl32.Vec3 {
	return mgl32.Vec3{(v[0]*s.cos + v[2]*s.sin) / s.Scale, v[1], (v[2]*s.cos - v[0]*s.sin) / s.Scale}
}

func (p *Painter) project(s *seen, haze float32) {
	s.first = uint32(len(p.batch.Vertices))
	sun, eye := s.local(p.light.SunDirection), s.local(p.lens.Eye.Sub(s.origin).Normalize())
	vertices := s.Model.Meshes[s.level].Vertices
	for i := range vertices {
		v := &vertices[i]
		px, py, nearness := p.lens.Project(s.place(v.At))
		// Leaves let light through, so they are never as dark as the far side of a stone.
		facing, outline, ground := v.Normal.Dot(sun), float32(1), float32(1)
		if s.Model.Solid {
			facing, outline, ground = facing*1.1, v.Normal.Dot(eye)-0.05, v.At[1]
		} else {
			facing = 0.2 + facing*0.9
		}
		light := p.light.ShadeColor.Mix(p.light.SunColor, scalar.Clamp(facing, 0, 1))
		p.batch.Vertices = append(p.batch.Vertices, ebiten.Vertex{
			DstX: px, DstY: py, SrcX: v.Sheet[0], SrcY: v.Sheet[1], Custom0: outline, Custom1: ground,
			ColorR: v.Color[0] * light[0], ColorG: v.Color[1] * light[1], ColorB: v.Color[2] * light[2], ColorA: haze,
		})
		p.resting = append(p.resting, resting{px, py, v.SwayM * p.lens.FocalPx * nearness})
	}
}

// join adds one band of a thing's triangles, less those on a stone's far side.
func (p *Painter) join(s *seen, band int) {
	mesh, from := &s.Model.Meshes[s.level], 0
	if band > 0 {
		from = mesh.BandEnds[band-1]
	}
	v := p.batch.Vertices[s.first:]
	for i := from; i < mesh.BandEnds[band]; i += 3 {
		a, b, c := mesh.Indices[i], mesh.Indices[i+1], mesh.Indices[i+2]
		if v[a].Custom0 > 0 || v[b].Custom0 > 0 || v[c].Custom0 > 0 {
			p.batch.Indices = append(p.batch.Indices, s.first+uint32(a), s.first+uint32(b), s.first+uint32(c))
		}
	}
}

// Draw draws what Aim projected, in a wind of some strength at a time in seconds.
func (p *Painter) Draw(onto *ebiten.Image, sway float32, seconds float64) {
	downwind := mgl32.Vec2{p.lens.Right[0]*0.9 + p.lens.Right[2]*0.4, -p.lens.Up[0]*0.9 - p.lens.Up[2]*0.4}
	for i := range p.seen {
		s := &p.seen[i]
		push := downwind.Mul(sway * gust(s.At, s.Turn, seconds))
		for v := int(s.first); v < int(s.first)+len(s.Model.Meshes[s.level].Vertices); v++ {
			rest, vertex := p.resting[v], &p.batch.Vertices[v]
			vertex.DstX, vertex.DstY = rest.x+push[0]*rest.swayPx, rest.y+push[1]*rest.swayPx
		}
	}
	p.leaves.Images[0] = p.sheet
	p.batch.Draw(onto, p.leaves)
}

// gust is a swell that crosses the garden from the west, with each plant's own nodding on top.
func gust(at mgl32.Vec2, phase float32, seconds float64) float32 {
	swell := scalar.Smoothstep(0.3, 0.9, scalar.Noise(at[0]*0.16-float32(math.Mod(seconds*0.3, 4096)), at[1]*0.16, 3))
	return swell + (0.25+0.45*swell)*float32(math.Sin(seconds*float64(1.9+0.12*phase)+float64(phase*7)))
}

// Bytes is the texture memory that the painter holds.
func (p *Painter) Bytes() int { return paint.Bytes(p.sheet) }
