// Package scenery draws plants and items: above the water, under it, mirrored in it, and their shadows.
package scenery

import (
	"cmp"
	"sync"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	"nishiki/components"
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
	RiseM float32 // of a guest over the ground or the water
	LiftM float32 // while it is carried
}

// Painter keeps the projected scenery while the camera rests.
type Painter struct {
	// ImpostorBytes is the room for pictures of distant things: 4 or 8 MiB, or 0 for meshes only.
	ImpostorBytes int
	// Sunken lets At find what is under water too.
	Sunken bool

	leaves, shade, sunken, relief, contact, mirror, pool *paint.Shader
	sheet                                                *ebiten.Image

	lens         view.Lens
	light        paint.Light
	look         *Look
	water        *landscape.Water
	shore        *terrain.Shore
	ground       *landscape.Ground
	seen         []visibleThing // as meshes, far to near
	distant      int            // how many of those lie among the impostors
	found        []visibleThing
	sited, spare []site
	keys         []uint64
	impostors    impostors
	flames, near []mgl32.Vec3

	batch    paint.Batch
	points   []point // one for each of the batch's vertices
	nearFrom int     // the first of the batch's indices that is not distant
	overhead int     // the first of the batch's indices that lies above a carried koi
	mirrored paint.Batch
	scratch  paint.Batch
}

var sheet = sync.OnceValue(model.Sheet)

// NewSheet uploads the sprites, for any number of painters.
func NewSheet() *ebiten.Image {
	image := paint.NewTarget(paint.Atlas("sprites"), model.SheetPx, model.SheetPx)
	image.WritePixels(sheet())
	return image
}

// NewPainter compiles the shaders.
func NewPainter(files assets.Files, sheet *ebiten.Image) (*Painter, error) {
	p := &Painter{sheet: sheet}
	var errs [8]error
	p.leaves, errs[0] = paint.NewShader(files, "scenery")
	p.shade, errs[1] = paint.NewShader(files, "shade")
	p.sunken, errs[2] = paint.NewShader(files, "sunken")
	p.relief, errs[3] = paint.NewShader(files, "scenery_relief", "relief")
	p.contact, errs[4] = paint.NewShader(files, "contact")
	p.mirror, errs[5] = paint.NewShader(files, "scenery_mirror", "relief", "mirror")
	p.pool, errs[6] = paint.NewShader(files, "lamp")
	errs[7] = p.impostors.open(files)
	if err := cmp.Or(errs[:]...); err != nil {
		return nil, err
	}
	for _, s := range [...]*paint.Shader{p.leaves, p.shade, p.sunken, p.relief, p.mirror} {
		s.Images[0] = p.sheet
	}
	p.relief.Blend = paint.Highest
	p.contact.Blend = paint.Highest
	p.mirror.Blend = ebiten.BlendCopy
	return p, nil
}

// Aim projects the things that a lens sees, in the morning's light. Detail scales the distances at which they coarsen.
func (p *Painter) Aim(lens *view.Lens, things []Thing, shore *terrain.Shore, tuning *assets.Tuning, detail float32) {
	p.AimIn(paint.LightOf(tuning), lens, things, shore, tuning, detail)
}

// AimIn is like Aim, with a given light.
func (p *Painter) AimIn(light paint.Light, lens *view.Lens, things []Thing, shore *terrain.Shore, tuning *assets.Tuning, detail float32) {
	ground := landscape.GroundTuning.Of(tuning)
	p.lens = *lens
	p.light = light
	p.look = Tuning.Of(tuning)
	p.water = landscape.WaterTuning.Of(tuning)
	p.impostors.follow(tuning, &light)
	paint.Bind(p.mirror, p.look)
	paint.Bind(p.leaves, &p.light)
	paint.Bind(p.leaves, ground)
	paint.Bind(p.sunken, &p.light)
	paint.Bind(p.sunken, p.water)
	paint.Bind(p.contact, p.water)
	paint.Bind(p.impostors.upright, &p.light)
	paint.Bind(p.impostors.upright, ground)
	paint.Bind(p.impostors.upright, p.look)
	paint.Bind(p.impostors.mirror, p.look)
	p.findFlames(things, shore)
	p.cull(things, shore, ground, detail)
	p.batch.Reset()
	p.mirrored.Reset()
	p.points = p.points[:0]
	for i := range p.seen {
		p.points = p.project(&p.batch, p.points, &p.seen[i], p.seen[i].haze)
	}
	p.index(p.seen[:p.distant])
	p.nearFrom = len(p.batch.Indices)
	p.index(p.seen[p.distant:])
}

func (p *Painter) index(things []visibleThing) {
	for band, top := range model.BandTops {
		for i := range things {
			if s := &things[i]; s.shows {
				p.batch.Indices = appendShowing(p.batch.Indices, s.band(band), p.batch.Vertices, s.first)
			}
		}
		if top <= components.HandHeightM {
			p.overhead = len(p.batch.Indices)
		}
	}
}

// Draw draws what stands above the water, enlarged by scale. If between is not nil, it is called after everything below
// a carried koi is drawn.
func (p *Painter) Draw(onto *ebiten.Image, scale float32, between func()) {
	im := &p.impostors
	draw := func(b *paint.Batch, from, to int, shader *paint.Shader) {
		p.scratch.Part(b, from, to, scale).Draw(onto, shader)
	}
	draw(&im.quads, 0, im.tallFrom, im.upright)
	draw(&p.batch, 0, p.nearFrom, p.leaves)
	draw(&im.quads, im.tallFrom, len(im.quads.Indices), im.upright)
	if between == nil {
		draw(&p.batch, p.nearFrom, len(p.batch.Indices), p.leaves)
		return
	}
	draw(&p.batch, p.nearFrom, p.overhead, p.leaves)
	between()
	draw(&p.batch, p.overhead, len(p.batch.Indices), p.leaves)
}

// Drawn counts the things that show.
func (p *Painter) Drawn() (n int) {
	for i := range p.seen {
		if p.seen[i].shows {
			n++
		}
	}
	return n + len(p.impostors.quads.Vertices)/4
}

// Aimed reports whether the last Aim found anything to draw as a mesh.
func (p *Painter) Aimed() bool { return len(p.seen) > 0 }
