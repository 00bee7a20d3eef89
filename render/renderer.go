// Package render draws the render world.
//
//	shade ──▶ bed ───▶ underwater (caustics, shadows, koi, eggs) ──▶ water ─┐
//	    └───▶ land ──▶ above water (plants, stones) ────────────────────────┴─▶ picture ◀── air (carried koi, spray)
//
// Shade, bed and land are kept while the camera rests.
package render

import (
	"cmp"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/profile"
	"nishiki/procgen"
	"nishiki/procgen/terrain"
	"nishiki/render/internal/fish"
	"nishiki/render/internal/landscape"
	"nishiki/render/internal/paint"
	"nishiki/render/internal/scenery"
	"nishiki/render/internal/view"
)

type quality struct {
	RenderScale       float32 `range:"0.25,2"`
	Detail            float32 `range:"0.1,4"`
	LargePatternCache bool
}

var qualityTuning = assets.Register[quality]("quality")

// Renderer belongs to the render thread. Each frame calls Read while it holds the stage, and then Draw.
type Renderer struct {
	Camera Camera
	// KoiDrawn counts the koi in the last picture.
	KoiDrawn int

	lane      *profile.Lane
	reader    *reader
	frame     frame
	landscape *landscape.Painter
	scenery   *scenery.Painter
	fish      *fish.Painter
	beads     beads
	surface   surface
	hand      hand
	marked    map[c.ID]float32

	still             still
	lens              view.Lens // the camera's, at the render scale
	swimming, leaping []fish.Koi

	shade, bed, land, underwater, above, scaled *ebiten.Image
}

// still is everything that the kept targets depend on.
type still struct {
	lens     view.Lens
	ground   *terrain.Ground
	tuning   *assets.Tuning
	replants int
}

// New compiles the shaders. Fine koi patterns are grown on the worker, and passes are timed in the lane.
func New(files assets.Files, tuning *assets.Tuning, patterns *procgen.Worker, lane *profile.Lane) (*Renderer, error) {
	r := &Renderer{lane: lane, surface: newSurface(), marked: map[c.ID]float32{}, hand: hand{lead: map[c.ID]mgl32.Vec3{}}}
	r.frame.flights, r.frame.tuning = map[c.ID]c.Flight{}, tuning
	cacheBytes := 16 << 20
	if qualityTuning.Of(tuning).LargePatternCache {
		cacheBytes *= 2
	}
	var errs [4]error
	r.landscape, errs[0] = landscape.NewPainter(files)
	r.scenery, errs[1] = scenery.NewPainter(files)
	r.fish, errs[2] = fish.NewPainter(files, patterns, cacheBytes)
	r.beads.shader, errs[3] = paint.NewShader(files, "bead")
	return r, cmp.Or(errs[:]...)
}

// Read copies the garden at a time in ticks out of the scene.
func (r *Renderer) Read(scene *c.Scene, ticks float64) {
	defer r.lane.Begin("read").End()
	if r.reader == nil {
		r.reader = newReader(scene.World)
	}
	r.reader.read(&r.frame, scene, ticks)
	scene.Focus = c.Focus{At: r.Camera.target(), RadiusM: 0.6 * r.Camera.now.DistanceM}
}

// Shore is the shore that is drawn. Until there is one it is nil, and the camera must not be used.
func (r *Renderer) Shore() *terrain.Shore {
	if r.still.ground == nil {
		return nil
	}
	return r.still.ground.Shore
}

// Draw draws what Read copied. dt is the real time since the last frame, which moves the camera.
func (r *Renderer) Draw(screen *ebiten.Image, dt float32) {
	f, size := &r.frame, screen.Bounds().Size()
	r.fish.BeginFrame(f.tuning)
	if f.ground == nil {
		screen.Fill(landscape.GroundTuning.Of(f.tuning).HazeColor)
		return
	}
	r.Camera.update(f.ground.Map, f.tuning, size.X, size.Y, dt)
	q, picture := qualityTuning.Of(f.tuning), screen
	if q.RenderScale != 1 {
		r.scaled = paint.Fit(r.scaled, max(1, int(float32(size.X)*q.RenderScale)), max(1, int(float32(size.Y)*q.RenderScale)))
		picture = r.scaled
	}
	r.fish.Detail = q.Detail
	r.drawPasses(picture, dt)
	if picture != screen {
		options := ebiten.DrawImageOptions{Filter: ebiten.FilterLinear, Blend: ebiten.BlendCopy, DisableMipmaps: true}
		options.GeoM.Scale(float64(size.X)/float64(r.lens.Width), float64(size.Y)/float64(r.lens.Height))
		r.pass("scale", func() { screen.DrawImage(picture, &options) })
	}
}

func (r *Renderer) pass(name string, draw func()) {
	defer r.lane.Begin(name).End()
	draw()
}

func (r *Renderer) drawPasses(picture *ebiten.Image, dt float32) {
	f, size := &r.frame, picture.Bounds().Size()
	r.lens = view.NewLens(r.Camera.now, mgl32.DegToRad(r.Camera.tuning.FieldOfView), size.X, size.Y)
	now := still{r.lens, f.ground, f.tuning, f.replants}
	moved := now != r.still
	if r.still = now; moved {
		r.drawStill(size.X, size.Y)
	}
	r.sortKoi(dt)
	r.pass("waves", func() {
		r.surface.advance(f, &r.lens, r.swimming)
		r.landscape.SetWaves(r.surface.field, f.blend)
	})
	r.pass("underwater", func() {
		r.landscape.DrawCaustics(r.underwater, r.bed)
		r.fish.DrawShadows(r.underwater, &r.lens, r.swimming, fish.Underwater)
		r.KoiDrawn = r.fish.Draw(r.underwater, &r.lens, r.swimming, fish.Underwater)
		r.beads.drawEggs(r.underwater, &r.lens, f)
	})
	if sway := landscape.GroundTuning.Of(f.tuning).Sway; moved || sway > 0 && f.tickS > 0 {
		r.pass("above water", func() {
			r.above.DrawImage(r.land, &ebiten.DrawImageOptions{Blend: ebiten.BlendCopy})
			r.scenery.Draw(r.above, sway, f.seconds())
		})
	}
	r.pass("water", func() {
		r.landscape.DrawWater(picture, r.underwater)
		picture.DrawImage(r.above, nil)
	})
	r.pass("air", func() {
		r.beads.drawAfloat(picture, &r.lens, f, &r.surface)
		r.fish.DrawShadows(picture, &r.lens, r.leaping, fish.Air)
		r.KoiDrawn += r.fish.Draw(picture, &r.lens, r.leaping, fish.Air)
	})
}

func (r *Renderer) drawStill(width, height int) {
	f := &r.frame
	for _, target := range [...]**ebiten.Image{&r.bed, &r.land, &r.underwater, &r.above} {
		*target = paint.Fit(*target, width, height)
	}
	r.shade = paint.Fit(r.shade, width/3+1, height/3+1)
	r.pass("project", func() {
		r.landscape.Aim(&r.lens, f.ground, f.tuning)
		r.scenery.Aim(&r.lens, f.things, f.ground.Shore, f.tuning, qualityTuning.Of(f.tuning).Detail)
		r.beads.aim(f.tuning)
	})
	r.pass("shade", func() { r.scenery.DrawShadows(r.shade) })
	r.pass("bed", func() { r.landscape.DrawBed(r.bed, r.shade) })
	r.pass("land", func() { r.landscape.DrawLand(r.land, r.shade) })
}

// Settled reports whether the last picture had every detail that it is going to get.
func (r *Renderer) Settled() bool { return r.Shore() != nil && r.fish.Settled() }

// ImageBytes is the texture memory really taken, by owner.
func (r *Renderer) ImageBytes() map[string]int {
	targets := 0
	for _, target := range [...]*ebiten.Image{r.shade, r.bed, r.land, r.underwater, r.above, r.scaled} {
		targets += paint.Bytes(target)
	}
	return map[string]int{"targets": targets, "koi patterns": r.fish.Bytes(), "landscape": r.landscape.Bytes(), "sprites": r.scenery.Bytes()}
}
