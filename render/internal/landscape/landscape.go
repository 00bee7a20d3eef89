// Package landscape draws the bed, the land and the water's surface.
package landscape

import (
	"cmp"
	"image/color"
	"math/rand/v2"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	"nishiki/procgen/terrain"
	"nishiki/render/internal/paint"
	"nishiki/render/internal/view"
)

// Painter draws from the grid that Aim last laid.
type Painter struct {
	files                                          assets.Files
	bed, land, relief, mirror, caustics, dry, copy *paint.Shader
	water, glitter                                 *paint.Shader
	switches                                       switches // that water was compiled with

	grid                   grid
	scratch                paint.Batch
	ground                 *terrain.Ground
	terrain, noise, lenses *ebiten.Image
}

// switches are the constants of water.kage.
type switches struct{ Reflections, GapClosing, Refraction, Meniscus, WetShore, Filtered, Glints bool }

// NewPainter compiles the shaders.
func NewPainter(files assets.Files, tuning *assets.Tuning) (*Painter, error) {
	p := &Painter{files: files, noise: noise()}
	var errs [9]error
	p.bed, errs[0] = paint.NewShader(files, "bed", "ground")
	p.land, errs[1] = paint.NewShader(files, "land", "ground")
	p.relief, errs[2] = paint.NewShader(files, "ground_relief", "ground", "relief")
	p.mirror, errs[3] = paint.NewShader(files, "ground_mirror", "relief", "mirror")
	p.caustics, errs[4] = paint.NewShader(files, "caustics", "waves")
	p.dry, errs[6] = paint.NewShader(files, "dry")
	p.glitter, errs[7] = paint.NewShader(files, "glitter", "waves", "relief")
	p.copy, errs[8] = paint.NewShader(files, "copy")
	errs[5] = p.compileWater(WaterTuning.Of(tuning))
	return p, cmp.Or(errs[:]...)
}

// compileWater recompiles the water shader if its switches have changed. If that fails, the old shader stays.
func (p *Painter) compileWater(w *Water) error {
	wanted := switches{w.Reflections, w.ReflectionGapClosing, w.Refraction, w.Meniscus, w.WetShore, w.Filtered, w.Glint > 0}
	if p.water != nil && wanted == p.switches {
		return nil
	}
	p.switches = wanted
	shader, err := paint.NewVariant(p.files, "water", wanted, "waves", "relief", "mirror")
	if err != nil {
		return err
	}
	if p.water != nil {
		p.water.Free()
	}
	p.water = shader
	return nil
}

// noise is random texels whose last row and column repeat the first, so that filtering wraps around.
func noise() *ebiten.Image {
	const side = 256
	pix := make([]byte, 4*side*side)
	_, _ = rand.NewChaCha8([32]byte{}).Read(pix)
	for row := range slices.Chunk(pix, 4*side) {
		copy(row[4*(side-1):], row[:4])
	}
	copy(pix[4*side*(side-1):], pix[:4*side])
	image := paint.NewTarget(paint.Atlas("noise"), side, side)
	image.WritePixels(pix)
	return image
}

// Aim prepares the grid and the uniforms for a new view, terrain, tuning or light.
func (p *Painter) Aim(lens *view.Lens, ground *terrain.Ground, tuning *assets.Tuning, light paint.Light) {
	if ground != p.ground {
		p.ground = ground
		p.terrain = paint.Fit(p.terrain, paint.Atlas("terrain"), ground.Columns, ground.Rows)
		p.terrain.WritePixels(ground.Pix)
	}
	water, look := WaterTuning.Of(tuning), GroundTuning.Of(tuning)
	_ = p.compileWater(water) // the same source compiled at the start
	p.grid.lay(lens, ground.Shore, look, light.Flattening)
	for _, s := range [...]*paint.Shader{p.bed, p.land, p.relief, p.mirror, p.caustics, p.water, p.dry, p.copy, p.glitter} {
		s.Blend = ebiten.BlendCopy
		paint.Bind(s, &light)
		paint.Bind(s, water)
		paint.Bind(s, look)
		paint.Bind(s, &struct {
			GardenHalf     mgl32.Vec2
			Eye, Right, Up mgl32.Vec3
			FocalPx        float32
		}{ground.Half(), lens.Eye, lens.Right, lens.Up, lens.FocalPx})
	}
	p.land.Blend = ebiten.BlendSourceOver
	p.glitter.Blend = ebiten.BlendSourceOver
	paint.Bind(p.glitter, paint.LightTuning.Of(tuning))
}

// DrawBed draws the bed under still water. shade holds the scenery's shadows, at any size.
func (p *Painter) DrawBed(onto, shade *ebiten.Image) {
	p.bed.Images = [4]*ebiten.Image{p.terrain, p.noise, shade}
	p.grid.bed.Draw(onto, p.bed)
}

// DrawLand draws the land around the bed.
func (p *Painter) DrawLand(onto, shade *ebiten.Image) {
	p.land.Images = [4]*ebiten.Image{p.terrain, p.noise, shade}
	p.grid.land.Draw(onto, p.land)
}

// DrawRelief clears the relief and draws the ground into it; see relief.kage.
func (p *Painter) DrawRelief(onto *ebiten.Image) {
	onto.Fill(color.RGBA{R: 255}) // not a colour: high and dry
	p.relief.Images[0] = p.terrain
	p.grid.bed.Draw(onto, p.relief)
}

// DrawMirrored clears the reflection buffer and draws the land into it. With gap closing on, it first adds the shore's
// own pixels, so that a lookup past the waterline finds shore and not sky.
func (p *Painter) DrawMirrored(buffer, relief *ebiten.Image) {
	buffer.Clear()
	p.mirror.Images[0], p.mirror.Uniforms["Everywhere"] = relief, float32(0)
	p.grid.mirrored.Draw(buffer, p.mirror)
	if p.switches.GapClosing {
		p.mirror.Uniforms["Everywhere"] = float32(1)
		p.grid.shore.Draw(buffer, p.mirror)
	}
}
