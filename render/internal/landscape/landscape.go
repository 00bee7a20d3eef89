// Package landscape draws the bed, the land and the water's surface.
package landscape

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	"nishiki/procgen/terrain"
	"nishiki/render/internal/paint"
	"nishiki/render/internal/view"
	"nishiki/render/internal/waves"
)

// Painter draws from the grid that Aim last laid.
type Painter struct {
	bed, land, caustics, water *paint.Shader
	grid                       grid
	ground                     *terrain.Ground
	terrain, noise, waves      *ebiten.Image
}

// NewPainter compiles the shaders.
func NewPainter(files assets.Files) (*Painter, error) {
	p := &Painter{noise: noise(), waves: paint.NewTarget(waves.Side, waves.Side)}
	var errs [4]error
	p.bed, errs[0] = paint.NewShader(files, "bed", "ground")
	p.land, errs[1] = paint.NewShader(files, "land", "ground")
	p.caustics, errs[2] = paint.NewShader(files, "caustics", "waves")
	p.water, errs[3] = paint.NewShader(files, "water", "waves")
	return p, cmp.Or(errs[:]...)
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
	image := paint.NewTarget(side, side)
	image.WritePixels(pix)
	return image
}

// Aim takes up a new view, terrain or tuning.
func (p *Painter) Aim(lens *view.Lens, ground *terrain.Ground, tuning *assets.Tuning) {
	if ground != p.ground {
		p.ground, p.terrain = ground, paint.Fit(p.terrain, ground.Columns, ground.Rows)
		p.terrain.WritePixels(ground.Pix)
	}
	light, water := paint.LightOf(tuning), *WaterTuning.Of(tuning)
	if !water.Refraction {
		water.Bending = 0
	}
	if !water.Caustics {
		water.CausticStrength = 0
	}
	p.grid.lay(lens, ground.Shore, light.Flattening)
	for _, s := range [...]*paint.Shader{p.bed, p.land, p.caustics, p.water} {
		s.Blend = ebiten.BlendCopy
		paint.Bind(s, &light)
		paint.Bind(s, &water)
		paint.Bind(s, GroundTuning.Of(tuning))
		paint.Bind(s, &struct {
			GardenHalf mgl32.Vec2
			Eye, Right mgl32.Vec3
			FocalPx    float32
		}{ground.Half(), lens.Eye, lens.Right, lens.FocalPx})
	}
}

// DrawBed draws the bed under still water. shade holds the scenery's shadows, at any size.
func (p *Painter) DrawBed(onto, shade *ebiten.Image) {
	p.bed.Images = [4]*ebiten.Image{p.terrain, p.noise, shade}
	p.grid.bed.Draw(onto, p.bed)
}

// DrawLand draws the land, and leaves the water clear.
func (p *Painter) DrawLand(onto, shade *ebiten.Image) {
	onto.Clear()
	p.land.Images = [4]*ebiten.Image{p.terrain, p.noise, shade}
	p.grid.land.Draw(onto, p.land)
}

// SetWaves uploads the surface the share t of the way through its last step.
func (p *Painter) SetWaves(field *waves.Field, t float32) {
	p.waves.WritePixels(field.Pixels(t))
	for _, s := range [...]*paint.Shader{p.caustics, p.water} {
		s.Uniforms["WaveCorner"], s.Uniforms["WaveCell"] = field.Corner, field.CellM
	}
}

// DrawCaustics copies what DrawBed drew, with the waves' light on it.
func (p *Painter) DrawCaustics(onto, bed *ebiten.Image) {
	p.caustics.Images = [4]*ebiten.Image{bed, p.waves}
	p.grid.bed.Draw(onto, p.caustics)
}

// DrawWater draws the surface over a picture of what lies under it.
func (p *Painter) DrawWater(onto, underwater *ebiten.Image) {
	p.water.Images = [4]*ebiten.Image{underwater, p.waves}
	p.grid.water.Draw(onto, p.water)
}

// Bytes is the texture memory that the painter holds.
func (p *Painter) Bytes() int {
	return paint.Bytes(p.terrain) + paint.Bytes(p.noise) + paint.Bytes(p.waves)
}
