// Package landscape draws the bed, the land and the water's surface.
//
// The ground's look does not depend on the camera, so it is baked into tiles that are fixed to the map, and a frame
// only reads them. docs/rendering.md has the whole story.
package landscape

import (
	"cmp"
	"image"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/terrain"
	"nishiki/render/internal/paint"
	"nishiki/render/internal/view"
)

// Painter draws the view that Aim last took.
type Painter struct {
	files                               assets.Files
	land, bed                           tileShaders
	relief, dryRelief, flat, mirror     *paint.Shader
	caustics, deep, dry, water, glitter *paint.Shader
	switches                            switches // that water was compiled with

	ground  *terrain.Ground
	tuning  *assets.Tuning
	light   *paint.Light // shared by the tiles that were baked in it
	turf    turf         // in the season of that light
	retuned bool         // since the last Bake

	tiles   tiles
	atlas   atlas
	baker   baker
	mesh    mesh
	cover   cover
	grass   grass
	scratch paint.Batch
	excerpt paint.Excerpt
	lenses  *ebiten.Image
}

// switches are the constants of water.kage.
type switches struct{ Reflections, GapClosing, Refraction, Meniscus, WetShore, Filtered, Glints, Banks bool }

// extent is the size of the garden, as uniforms.
type extent struct{ GardenHalf, Tended mgl32.Vec2 }

// NewPainter compiles the shaders.
func NewPainter(files assets.Files, tuning *assets.Tuning) (*Painter, error) {
	p := &Painter{files: files, baker: baker{noise: noise()}}
	var errs [16]error
	p.baker.bed, errs[0] = paint.NewShader(files, "bed", "ground", "stones")
	errs[1] = p.baker.compileLands(files, false, false)
	p.baker.rake.shader, errs[11] = paint.NewShader(files, "rake")
	p.baker.edging, errs[13] = paint.NewShader(files, "edging", "ground", "stones")
	p.grass.shader, errs[12] = paint.NewShader(files, "grass", "swell")
	p.relief, errs[2] = paint.NewShader(files, "ground_relief", "ground", "relief")
	p.mirror, errs[3] = paint.NewShader(files, "ground_mirror", "relief", "mirror")
	p.caustics, errs[4] = paint.NewShader(files, "caustics", "waves")
	p.dry, errs[5] = paint.NewShader(files, "dry", "veil")
	p.glitter, errs[6] = paint.NewShader(files, "glitter", "waves", "relief")
	p.land, errs[7] = newTileShaders(files, true)
	p.bed, errs[8] = newTileShaders(files, false)
	p.deep, errs[15] = paint.NewShader(files, "deep")
	p.dryRelief, errs[14] = paint.NewShader(files, "dry_relief")
	p.flat, errs[9] = paint.NewShader(files, "zero")
	errs[10] = p.compileWater(WaterTuning.Of(tuning))
	if err := cmp.Or(errs[:]...); err != nil {
		return nil, err
	}
	p.baker.zero = p.flat
	p.dry.Fix(veilColors...)
	fixSteady(p.baker.bed)
	fixSteady(p.baker.edging)
	return p, nil
}

// tileShaders draw the cells of a layer.
type tileShaders struct{ plain, blended *paint.Shader }

func newTileShaders(files assets.Files, isLand bool) (s tileShaders, err error) {
	kind := struct{ IsLand bool }{isLand}
	s.plain, err = paint.NewVariant(files, "tile", kind, "tile_alpha")
	if err != nil {
		return s, err
	}
	s.blended, err = paint.NewVariant(files, "tile_blended", kind, "tile_alpha")
	return s, err
}

// compileWater recompiles the water shader if its switches have changed. If that fails, the old shader stays.
func (p *Painter) compileWater(w *Water) error {
	wanted := switches{w.Reflections, w.ReflectionGapClosing, w.Refraction, w.Meniscus, w.WetShore, w.Filtered, w.Glint > 0, w.BankHeight > 0}
	if p.water != nil && wanted == p.switches {
		return nil
	}
	p.switches = wanted
	shader, err := paint.NewVariant(p.files, "water", wanted, "waves", "relief", "mirror", "veil", "swell")
	if err != nil {
		return err
	}
	if p.water != nil {
		p.water.Free()
	}
	shader.Fix(veilColors...)
	shader.Fix("SoilColor")
	shader.Fix(paint.NamesOf[Water]()...)
	p.water = shader
	return nil
}

// noise is random texels whose last row and column repeat the first, so that filtering wraps around. Within 127
// units of the origin, a shader's noise is scalar.Noise with the seeds 0 to 3, so Go can tell what grows where.
func noise() *ebiten.Image {
	const side = 256
	wrapped := func(texel int) int { return (texel+side/2-1)%(side-1) - (side/2 - 1) }
	pix := make([]byte, 4*side*side)
	for i := range pix {
		pix[i] = byte(256 * scalar.Hash(wrapped(i/4%side), wrapped(i/4/side), uint32(i%4)))
	}
	image := paint.NewTarget(paint.Atlas("noise"), side, side)
	image.WritePixels(pix)
	return image
}

// Follow takes the ground, the tuning and the light for the coming frames. atlas is an AtlasSize.
func (p *Painter) Follow(ground *terrain.Ground, tuning *assets.Tuning, light paint.Light, atlas image.Point) {
	p.atlas.fit(atlas)
	p.baker.atlas = p.atlas.image
	reshaped := ground != p.ground
	if reshaped {
		p.ground = ground
		p.baker.follow(ground)
	}
	p.tiles.reshape(ground, light.Flattening)
	retuned := tuning != p.tuning
	if retuned {
		p.tuning, p.retuned = tuning, true
		p.tiles.root.each(everywhere, func(t *tile) { t.outdated, t.tufts = true, nil })
		_ = p.compileWater(WaterTuning.Of(tuning)) // the same source compiled at the start
		paint.Bind(p.glitter, paint.LightTuning.Of(tuning))
	}
	relit := retuned || light != *p.light
	if relit {
		p.light = &light
		p.turf = GroundTuning.Of(tuning).inSeason(light.Seasons)
		blades := p.turf.blades(&light)
		paint.Bind(p.grass.shader, &blades)
	}
	extent := extent{ground.Half(), ground.Tended()}
	for _, s := range [...]*paint.Shader{
		p.baker.bed, p.baker.edging, p.grass.shader, p.relief, p.caustics, p.deep, p.water, p.dry, p.glitter,
	} {
		paint.Bind(s, &extent)
		if retuned {
			paint.Bind(s, WaterTuning.Of(tuning))
			paint.Bind(s, GroundTuning.Of(tuning))
		}
		if relit {
			paint.Bind(s, p.light)
		}
	}
	if relit || reshaped {
		_ = p.baker.compileLands(p.files, p.baker.covers != nil, p.turf.Snow > 0) // the same source compiled at the start
		p.baker.dress(&extent, WaterTuning.Of(tuning), &p.turf, p.light)
	}
	for _, s := range [...]*paint.Shader{p.relief, p.flat, p.deep, p.mirror, p.water, p.dry} {
		s.Blend = ebiten.BlendCopy
	}
}

// Outdate has an area baked again, because what shades it has changed.
func (p *Painter) Outdate(area view.Area) {
	if p.ground.Covers != nil { // so may the rings in the gravel
		area = area.Grown(p.turf.ringsM())
	}
	p.tiles.root.each(area, func(t *tile) { t.outdated = true })
}

// Aim takes a new view. With still, the view does not depend on those before it.
func (p *Painter) Aim(lens *view.Lens, still bool) {
	p.tiles.choose(lens, len(p.atlas.holders), still)
	p.atlas.altered = true
	p.cover.lay(lens, p.ground.Shore, GroundTuning.Of(p.tuning))
	p.glitter.Uniforms["Eye"] = lens.Eye
	p.water.Uniforms["Eye"] = lens.Eye
	p.water.Uniforms["Right"] = lens.Right
	p.water.Uniforms["Up"] = lens.Up
	p.water.Uniforms["FocalPx"] = lens.FocalPx
}

// Bake paints a frame's share of the tiles that the view lacks, and lays the ground's mesh. dt is the time since the
// last frame. With still, it paints them all.
func (p *Painter) Bake(things Things, dt float32, still bool) {
	p.atlas.plan(p.tiles.leaves, p.light, dt, still || p.retuned)
	p.retuned = false
	p.baker.bake(p.atlas.queue, things)
	if p.atlas.altered {
		p.atlas.altered = false
		p.mesh.lay(&p.tiles, p.light)
		p.grass.lay(&p.tiles, p.light, &p.turf)
	}
}

// Tiles is the image that Bake paints on.
func (p *Painter) Tiles() *ebiten.Image { return p.atlas.image }

// Settled reports whether every tile in view is finished.
func (p *Painter) Settled() bool { return !p.atlas.pending }

// DrawBed draws the bed under still water. With ebiten.BlendCopy, alpha is how much sun reaches it.
func (p *Painter) DrawBed(onto *ebiten.Image, blend ebiten.Blend) {
	p.drawLayer(paint.Whole(onto), &p.mesh.bed, p.bed, blend)
}

// DrawLand covers some rows with the land. Alpha is 0, except on stones that the water cannot cover.
func (p *Painter) DrawLand(onto paint.Rows) {
	p.excerpt.For(onto, &p.mesh.deep, p.mesh.deep.Indices).Draw(onto.Image(), p.deep)
	p.drawLayer(onto, &p.mesh.land, p.land, ebiten.BlendCopy)
}

func (p *Painter) drawLayer(onto paint.Rows, cells *layer, shaders tileShaders, blend ebiten.Blend) {
	draw := func(b *paint.Batch, shader *paint.Shader) {
		shader.Images[0], shader.Blend = p.atlas.image, blend
		p.excerpt.For(onto, b, b.Indices).Draw(onto.Image(), shader)
	}
	draw(&cells.plain, shaders.plain)
	draw(&cells.blended, shaders.blended)
}

// DrawRelief clears the relief and draws the ground into it; see relief.kage.
func (p *Painter) DrawRelief(onto *ebiten.Image) {
	paint.Cover(onto, p.dryRelief)
	p.mesh.deep.Draw(onto, p.flat)
	p.relief.Images[0] = p.baker.terrain
	p.mesh.edge.Draw(onto, p.relief)
}
