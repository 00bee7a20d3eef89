// Package render draws the render world.
//
//	shade ─▶ ground ─┬─▶ underwater (caustics, shadows, koi) ───────────┐
//	                 └─▶ above water (plants, items, koi in the air) ───┼─▶ water ─▶ picture ◀─ food, spray, air
//	relief ─▶ reflection buffer (where in "above" each reflection is) ──┘
//
// Shade, ground, relief and the reflection buffer are cached while the camera and the light do not change.
package render

import (
	"cmp"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/snapshot"
	"nishiki/internal/lib/profile"
	"nishiki/internal/lib/scalar"
	"nishiki/procgen"
	"nishiki/procgen/terrain"
	"nishiki/render/internal/air"
	"nishiki/render/internal/fish"
	"nishiki/render/internal/landscape"
	"nishiki/render/internal/paint"
	"nishiki/render/internal/scenery"
	"nishiki/render/internal/view"
)

// Renderer belongs to the render thread. Each frame calls Read while it holds the stage, and then Draw.
type Renderer struct {
	Camera Camera

	files     assets.Files
	patterns  *procgen.Worker
	passes    *paint.Passes
	reader    *reader
	frame     frame
	landscape *landscape.Painter
	scenery   *scenery.Painter
	fish      *fish.Painter
	beads     beads
	guests    guests
	surface   surface
	carried   carriedKoi
	studio    studio
	marked    map[c.ID]float32

	cached                       cacheKey
	lens                         view.Lens // the camera's, at the render scale
	swimming, leaping, submerged []fish.Koi

	koiDrawn           int // in the last picture
	framesSinceRelight int // frames since the light of the cached targets changed
	cachedSky          c.Sky
	portraitsOnly      bool // the last frame had only portraits
	guestsInView       bool // some guest that moves is in view
	wasLeaping         bool
	koiLight, morning  *fish.Lighting

	shade, ground, relief, underwater, above, air, leaves, scaled *ebiten.Image
	mirror                                                        landscape.Mirror
	airMirror, scale                                              *paint.Shader
}

// cacheKey is everything that the cached targets depend on.
type cacheKey struct {
	lens     view.Lens
	ground   *terrain.Ground
	tuning   *assets.Tuning
	replants int
	light    paint.Light
}

// New compiles the shaders. Fine koi patterns are grown on the worker, and passes are timed in the profiler, which may be nil.
func New(files assets.Files, tuning *assets.Tuning, patterns *procgen.Worker, profiler *profile.Profiler) (*Renderer, error) {
	r := &Renderer{
		files:    files,
		patterns: patterns,
		passes:   paint.NewPasses(profiler),
		surface:  newSurface(),
		marked:   map[c.ID]float32{},
		carried:  carriedKoi{offsets: map[c.ID]mgl32.Vec3{}},
	}
	r.frame = frame{tuning: tuning, flights: map[c.ID]c.Flight{}, lifted: map[c.ID]c.Placement{}}
	var errs [8]error
	r.landscape, errs[0] = landscape.NewPainter(files, tuning)
	sheet := scenery.NewSheet()
	r.scenery, errs[1] = scenery.NewPainter(files, sheet)
	r.fish, errs[2] = fish.NewPainter(files, patterns, qualityTuning.Of(tuning).cacheBytes())
	errs[3] = r.beads.open(files)
	r.airMirror, errs[4] = paint.NewShader(files, "air_mirror", "mirror")
	r.guests.painter, errs[7] = scenery.NewPainter(files, sheet)
	r.scale, errs[6] = paint.NewShader(files, "scale")
	r.surface.air, errs[5] = air.New(files)
	if errs[7] == nil {
		r.guests.painter.Sunken = true
	}
	return r, cmp.Or(cmp.Or(errs[:]...), r.studio.open(files, sheet))
}

// Read copies the garden at a time in ticks out of the scene.
func (r *Renderer) Read(scene *snapshot.Scene, ticks float64) {
	if r.reader == nil {
		r.reader = newReader(scene.World)
	}
	r.frame.view = r.Camera.visibleBounds()
	r.passes.Prepare("read", func() {
		r.reader.read(&r.frame, scene, ticks)
		r.guests.read(&r.frame, scene, ticks)
		clear(r.frame.lifted)
	})
	for _, text := range paint.TakeFallbacks() {
		scene.Notices = append(scene.Notices, c.Notice{Text: text, Grave: true, Topic: text})
	}
	scene.Focus = snapshot.Focus{At: r.Camera.target(), RadiusM: 0.6 * r.Camera.now.DistanceM}
}

// Shore is the shore that is drawn. Until there is one it is nil, and the camera must not be used.
func (r *Renderer) Shore() *terrain.Shore {
	if r.cached.ground == nil {
		return nil
	}
	return r.frame.shore
}

// Draw draws what Read copied. dt is the real time since the last frame, which moves the camera.
func (r *Renderer) Draw(screen *ebiten.Image, dt float32) {
	f, size := &r.frame, screen.Bounds().Size()
	r.portraitsOnly = false
	r.fitPatternCache()
	r.fish.BeginFrame(f.tuning)
	if f.ground == nil {
		screen.Fill(landscape.GroundTuning.Of(f.tuning).HazeColor)
		return
	}
	r.Camera.update(f.ground.Map, f.tuning, size.X, size.Y, dt)
	q, picture := qualityTuning.Of(f.tuning), screen
	if scaled := q.picture(size); scaled != size {
		r.scaled = paint.Fit(r.scaled, paint.Target("scaled picture"), scaled.X, scaled.Y)
		picture = r.scaled
	} else {
		r.scaled = paint.Free(r.scaled)
	}
	r.fish.Detail, r.scenery.ImpostorBytes = q.Detail, q.impostorBytes()
	r.drawPasses(picture, dt)
	if picture != screen {
		r.passes.Start("scale", screen, func() { r.drawScaled(screen, picture) })
	}
}

func (r *Renderer) drawScaled(screen, picture *ebiten.Image) {
	to, from := screen.Bounds().Size(), picture.Bounds().Size()
	var quad paint.Batch
	for _, corner := range [...]mgl32.Vec2{{0, 0}, {1, 0}, {1, 1}, {0, 1}} {
		quad.Vertices = append(quad.Vertices, ebiten.Vertex{
			DstX: corner[0] * float32(to.X), DstY: corner[1] * float32(to.Y), ColorR: scalar.Clamp(float32(to.X)/float32(from.X), 1, 1.3),
			SrcX: 0.5 + corner[0]*float32(from.X-1), SrcY: 0.5 + corner[1]*float32(from.Y-1),
		})
	}
	quad.Quad(0, 1, 2, 3)
	r.scale.Images[0], r.scale.Blend = picture, ebiten.BlendCopy
	quad.Draw(screen, r.scale)
}

// fitPatternCache starts the cache afresh when its size is changed.
func (r *Renderer) fitPatternCache() {
	if wanted := qualityTuning.Of(r.frame.tuning).cacheBytes(); wanted != r.fish.Bytes() {
		if painter, err := fish.NewPainter(r.files, r.patterns, wanted); err == nil { // its shaders compiled at the start
			r.fish.Free()
			r.fish = painter
		}
	}
}

// Settled reports whether the last picture was complete, with no finer pattern or impostor still to come.
func (r *Renderer) Settled() bool {
	return r.Shore() != nil && r.fish.Settled() && (r.portraitsOnly || r.scenery.Settled())
}

// Passes is for the developer's panels, and for what is drawn over the garden.
func (r *Renderer) Passes() *paint.Passes { return r.passes }

// Drawn counts the koi, and the plants and items, in the last picture.
func (r *Renderer) Drawn() (koi, things int) { return r.koiDrawn, r.scenery.Drawn() }

// ThingAt is the plant, item or guest that shows at a pixel, or Nobody.
func (r *Renderer) ThingAt(pixel mgl32.Vec2) c.ID {
	return cmp.Or(r.GuestAt(pixel), r.scenery.At(r.inScene(pixel)))
}

// GuestAt is the moving guest that shows at a pixel, or Nobody.
func (r *Renderer) GuestAt(pixel mgl32.Vec2) c.ID { return r.guests.painter.At(r.inScene(pixel)) }

func (r *Renderer) inScene(pixel mgl32.Vec2) mgl32.Vec2 {
	return pixel.Mul(r.lens.Height / r.Camera.lens.Height)
}

// Lift draws a plant or item raised over another place in the coming frame, while the player moves it.
func (r *Renderer) Lift(id c.ID, over c.Placement) { r.frame.lifted[id] = over }
