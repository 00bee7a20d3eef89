package fish

import (
	"image"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	"nishiki/procgen"
	"nishiki/procgen/koilook"
	"nishiki/render/internal/paint"
	"nishiki/render/internal/view"
)

// Painter draws koi and their shadows. It belongs to the render thread.
type Painter struct {
	// Detail scales the distances at which koi lose detail. 1 is normal.
	Detail float32
	// Around is the garden for what is drawn next, or nil for portraits.
	Around *Surroundings

	files    assets.Files
	atlas    *atlas
	altered  alterations
	aura     *paint.Shader
	bodies   bodyCache
	shaders  [styles]*paint.Shader
	shadow   *paint.Shader
	wake     *paint.Shader
	tuning   *assets.Tuning
	look     *look
	light    paint.Light
	key, sky [3]float32 // uniforms: the ways to the light and straight up, as the camera sees them
	water    waterUniforms

	// Memory that is kept between calls.
	scene       scene
	seen, spare []visibleKoi
	batch       paint.Batch
	mesh        mesh
	strip       strip
	specks      speckBuilder
}

// shaderParts lists the files that make up each style's shader.
var shaderParts = [styles][]string{
	farStyle: {"koi_far", "koi_coat", "koi_light", "koi_water", "koi_altered", "koi_outline"},
	middleStyle: {
		"koi_middle", "koi_coat", "koi_light", "koi_water", "koi_altered", "koi_mesh", "koi_quality", "koi_scales", "koi_fin", "koi_pond",
	},
	closeStyle: {
		"koi", "koi_coat", "koi_light", "koi_water", "koi_altered", "koi_mesh", "koi_quality", "koi_scales", "koi_fin", "koi_pond",
		"koi_head", "koi_doitsu",
	},
}

// NewPainter compiles the shaders and makes a pattern cache of 8 or 32 MiB. Fine patterns are grown on the worker.
func NewPainter(files assets.Files, patterns *procgen.Worker, cacheBytes int) (*Painter, error) {
	p := &Painter{Detail: 1, files: files}
	var err error
	for style, parts := range shaderParts {
		if p.shaders[style], err = paint.NewVariant(files, parts[0], switches{}, parts[1:]...); err != nil {
			return nil, err
		}
	}
	if p.shadow, err = paint.NewShader(files, "koi_shadow", "koi_outline"); err != nil {
		return nil, err
	}
	if p.wake, err = paint.NewShader(files, "koi_wake"); err != nil {
		return nil, err
	}
	if p.aura, err = paint.NewShader(files, "koi_aura"); err != nil {
		return nil, err
	}
	if p.atlas, err = newAtlas(patterns, cacheBytes); err != nil {
		return nil, err
	}
	for _, s := range p.shaders {
		s.Images[0] = p.atlas.image
		s.Uniforms["Key"], s.Uniforms["Sky"] = p.key[:], p.sky[:]
		p.water.bind(s)
		p.altered.bind(s)
	}
	// The meshes' shaders are too slow to compile a second time.
	p.shaders[farStyle].Fix(paint.NamesOf[look]()...)
	p.shadow.Blend = darken
	p.aura.Blend = shine
	p.aura.Uniforms["AuraPhases"] = p.water.dapplePhases[:]
	p.wake.Blend = lightenWater
	p.wake.Uniforms["HourTint"] = p.water.hourTint[:]
	p.atlas.beginFrame()
	p.retune(assets.Defaults())
	return p, nil
}

// BeginFrame applies the tuning, and uploads the patterns that have finished growing. Call it once a frame, before
// drawing.
func (p *Painter) BeginFrame(tuning *assets.Tuning) {
	p.atlas.beginFrame()
	if len(p.altered.palettes) > keptPalettes {
		p.altered.forget(p.atlas.frame - 1)
	}
	if tuning != p.tuning {
		p.retune(tuning)
	}
	p.shaders[farStyle].Prepare()
}

func (p *Painter) retune(tuning *assets.Tuning) {
	p.altered.forget(math.MaxUint64)
	p.tuning = tuning
	p.look = lookSection.Of(tuning)
	p.light = paint.LightOf(tuning)
	p.atlas.write(paletteBounds, p.look.palette())
	for _, s := range append(p.shaders[:], p.shadow, p.wake, p.aura) {
		paint.Bind(s, p.look)
		paint.Bind(s, &p.light)
	}
}

// Draw draws the koi that the lens sees, lowest first, and returns how many those are.
// The lens's pixel 0, 0 is the corner of onto, which may be a sub-image.
func (p *Painter) Draw(onto *ebiten.Image, lens *view.Lens, koi []Koi, medium Medium) (drawn int) {
	p.aim(onto.Bounds().Min, lens, medium)
	altered := p.arrange(koi)
	if altered {
		p.drawAuras(onto, koi)
	}
	p.build(koi, medium, func(s style, look koilook.Effect) { p.batch.Draw(onto, p.shader(s, look)) })
	if p.Around != nil && medium == Underwater {
		p.drawWakes(onto, koi)
	}
	return len(p.seen)
}

func (p *Painter) drawWakes(onto *ebiten.Image, koi []Koi) {
	p.batch.Reset()
	for i := range p.seen {
		seen := &p.seen[i]
		if seen.style == farStyle {
			continue
		}
		if strength := p.scene.wakeStrength(&koi[seen.koi], seen.lengthPx*p.Detail); strength > 0.01 {
			p.scene.wake(&p.batch, &koi[seen.koi], strength)
		}
	}
	if len(p.batch.Vertices) > 0 {
		p.batch.Draw(onto, p.wake)
	}
}

// batchVertices is where a batch is drawn early. It then stays in the CPU's cache while Ebitengine copies it twice,
// and Ebitengine joins the draw calls again.
const batchVertices = 4096

// arrange lists the koi in view in their order, and reports whether a mod's gene has changed the looks of any.
func (p *Painter) arrange(koi []Koi) (altered bool) {
	p.seen = p.scene.cull(p.seen[:0], koi, p.Detail)
	p.spare = slices.Grow(p.spare[:0], len(p.seen))[:len(p.seen)]
	p.seen, p.spare = drawingOrder(p.seen, p.spare)
	altered = slices.ContainsFunc(p.seen, func(seen visibleKoi) bool { return seen.altered })
	if altered {
		groupLooks(p.seen, p.spare, koi)
	}
	return altered
}

// build fills the batch with one run of koi in the same style and look after another, and calls draw after each.
func (p *Painter) build(koi []Koi, medium Medium, draw func(style, koilook.Effect)) {
	ordered := p.seen
	p.mesh.above.gather(&p.scene, koi, ordered, p.light.ShadowShift())
	p.batch.Reset()
	for i := range ordered {
		seen := &ordered[i]
		k, detailPx := &koi[seen.koi], seen.lengthPx*p.Detail
		var c coat
		c.set(k, p.atlas.pattern(k, levelFor(detailPx)), medium, closeness(detailPx))
		if seen.style == farStyle {
			p.strip.ribbon(&p.batch, &p.scene, k, &c, seen)
		} else {
			p.mesh.above.choose(&p.scene, k, seen)
			p.mesh.add(&p.batch, &p.scene, k, c, detailPx)
		}
		look := lookOf(koi, seen)
		runEnds := i == len(ordered)-1 || ordered[i+1].style != seen.style || lookOf(koi, &ordered[i+1]) != look
		if runEnds || len(p.batch.Vertices) >= batchVertices {
			draw(seen.style, look)
			p.batch.Reset()
		}
	}
}

// DrawShadows darkens the floor under each koi.
func (p *Painter) DrawShadows(onto *ebiten.Image, lens *view.Lens, koi []Koi, medium Medium) {
	p.aim(onto.Bounds().Min, lens, medium)
	p.buildShadows(koi, func() { p.batch.Draw(onto, p.shadow) })
}

func (p *Painter) buildShadows(koi []Koi, draw func()) {
	p.batch.Reset()
	shift := p.light.ShadowShift()
	for i := range koi {
		p.strip.shadow(&p.batch, &p.scene, &koi[i], shift)
		if i == len(koi)-1 || len(p.batch.Vertices) >= batchVertices {
			draw()
			p.batch.Reset()
		}
	}
}

func (p *Painter) aim(corner image.Point, lens *view.Lens, medium Medium) {
	p.scene = sceneOf(lens, p.look, &p.bodies, p.light.Flattening, medium)
	p.scene.left, p.scene.top = float32(corner.X), float32(corner.Y)
	if medium == Underwater {
		p.scene.speckPx = p.SpeckBelowPx()
	}
	p.scene.inGarden = p.Around != nil
	p.water.set(p.Around, lens, p.look)
	camera := axes{vecOf(lens.Right), vecOf(lens.Up), vecOf(lens.Forward).times(-1)}
	key := camera.in(vecOf(p.light.SunDirection)).plus(vec{z: p.look.FillLight}).unit()
	p.key = [3]float32{key.x, key.y, key.z}
	p.sky = [3]float32{camera.x.y, camera.y.y, camera.z.y}
}

// Hit returns the distance in pixels from a point to a koi's trunk and tail, or 0 if the point is on them.
func (p *Painter) Hit(lens *view.Lens, koi *Koi, medium Medium, px, py float32) (missPx float32) {
	s := sceneOf(lens, p.look, &p.bodies, p.light.Flattening, medium)
	return s.hit(koi, px, py)
}

// Settled reports whether every koi in this frame was drawn with its final pattern.
func (p *Painter) Settled() bool { return p.atlas.settled() }

// Bytes is the texture memory that the painter holds. It never changes.
func (p *Painter) Bytes() int { return int(paint.Texture(p.atlas.image.Bounds().Size()).Held) }

// Free releases the cache and the shaders.
func (p *Painter) Free() {
	paint.Free(p.atlas.image)
	p.altered.forget(math.MaxUint64)
	for _, s := range slices.Concat(p.shaders[:], p.altered.shaders[:], []*paint.Shader{p.shadow, p.wake, p.aura}) {
		if s != nil {
			s.Free()
		}
	}
}
