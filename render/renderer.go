// Package render draws the render world.
//
//	ground tiles ────┬─▶ underwater (caustics, shadows, koi) ───────────┐
//	impostors ───────┴─▶ above water (plants, items, koi in the air) ───┼─▶ water ─▶ picture ◀─ food, spray, air
//	relief ─▶ reflection buffer (where in "above" each reflection is) ──┘
//
// Tiles and impostors outlast the camera's moves. The relief and the reflection buffer are kept while it rests.
package render

import (
	"cmp"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/snapshot"
	"nishiki/internal/lib/profile"
	"nishiki/procgen"
	"nishiki/procgen/terrain"
	"nishiki/render/internal/air"
	"nishiki/render/internal/fish"
	"nishiki/render/internal/landscape"
	"nishiki/render/internal/paint"
	"nishiki/render/internal/scenery"
	"nishiki/render/internal/view"
	"nishiki/render/internal/wildlife"
)

// Renderer belongs to the render thread. Each frame calls Read while it holds the stage, and then Draw.
type Renderer struct {
	Camera Camera
	// ScaleLate leaves most of the scaling to Present. The frame that Draw is given cannot be read then, and some passes
	// use it meanwhile. So it must have a texture of its own, as Ebitengine's has.
	ScaleLate bool

	files        assets.Files
	patterns     *procgen.Worker
	passes       *paint.Passes
	reader       *reader
	frame        frame
	landscape    *landscape.Painter
	scenery      *scenery.Painter
	atlas        scenery.Atlas
	fish         *fish.Painter
	beads        beads
	guests       guests
	preview      preview
	wildlife     *wildlife.Painter
	surroundings surroundings
	surface      surface
	carried      carriedKoi
	studio       studio
	backdrop     paint.Backdrop
	marked       map[c.ID]float32

	cached                       cacheKey
	lens                         view.Lens // the camera's, at the render scale
	swimming, leaping, submerged []fish.Koi
	around                       fish.Surroundings
	leapingIDs                   []c.ID

	koiDrawn           int // in the last picture
	framesSinceRelight int // frames since the light of the cached targets changed
	cachedSky          c.Sky
	portraitsOnly      bool // the last frame had only portraits
	guestsInView       bool // some guest that moves is in view
	bedKept            bool // the copy of the bed is up to date
	wasLeaping         bool
	strip, staleStrips int // of what is above the water: the last that was drawn, and how many lack a change
	koiLight, morning  *fish.Lighting

	relief, underwater, above, air, leaves *ebiten.Image
	underwaterHost                         *ebiten.Image // that underwater is a part of, or nil
	scaled                                 paint.Stash   // the picture at the render scale, and a copy of the bed
	mirror                                 landscape.Mirror
	airMirror, scale                       *paint.Shader
	overBed, overPicture                   paint.Damage // what the last frame drew over each
	reserve                                paint.Reserve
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
	scenery.DrawSheetEarly()
	var errs [10]error
	r.landscape, errs[0] = landscape.NewPainter(files, tuning)
	r.scenery, errs[1] = scenery.NewPainter(files, &r.atlas, scenery.Standing)
	r.fish, errs[2] = fish.NewPainter(files, patterns, qualityTuning.Of(tuning).cacheBytes())
	errs[3] = r.beads.open(files)
	r.airMirror, errs[4] = paint.NewShader(files, "air_mirror", "mirror")
	r.guests.painter, errs[7] = scenery.NewPainter(files, &r.atlas, scenery.Moving)
	r.preview.painter, errs[9] = scenery.NewPainter(files, &r.atlas, scenery.Moving)
	r.scale, errs[6] = paint.NewShader(files, "scale")
	r.surface.air, errs[5] = air.New(files)
	r.wildlife, errs[8] = wildlife.NewPainter(files)
	r.atlas.Fit(qualityTuning.Of(tuning).sceneryAtlas())
	return r, cmp.Or(cmp.Or(errs[:]...), r.studio.open(files, &r.atlas))
}

// Read copies the garden at a time in ticks out of the scene.
func (r *Renderer) Read(scene *snapshot.Scene, ticks float64) {
	if r.reader == nil {
		r.reader = newReader(scene.World)
	}
	r.frame.view = r.Camera.visibleBounds()
	r.frame.specks = r.speckRange()
	r.passes.Prepare("read", func() {
		r.reader.read(&r.frame, scene, ticks)
		r.guests.read(&r.frame, scene, ticks)
		r.preview.read(&r.frame)
		r.wildlife.Read(scene.World)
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

// Draw draws what Read copied. dt is the real time since the last frame, which moves the camera. If it is 0, the picture
// is a still, and no work is put off to later frames.
func (r *Renderer) Draw(screen *ebiten.Image, dt float32) {
	f, size := &r.frame, screen.Bounds().Size()
	r.portraitsOnly = false
	r.backdrop.Drop()
	r.fitPatternCache()
	r.fish.BeginFrame(f.tuning)
	r.reserve.Keep(f.crowd.mostVertices())
	if f.ground == nil {
		screen.Fill(landscape.GroundTuning.Of(f.tuning).HazeColor)
		return
	}
	r.Camera.update(f.ground.Shore, f.tuning, size.X, size.Y, dt)
	q, picture := qualityTuning.Of(f.tuning), screen
	if scaled := q.picture(size); scaled != size {
		r.scaled.Fit(paint.Target("scaled picture"), scaled, q.keepsBed(landscape.WaterTuning.Of(f.tuning)))
		picture = r.scaled.Target
	} else {
		r.scaled.Free()
	}
	r.fish.Detail = q.Detail
	r.drawPasses(screen, picture, dt)
	if picture != screen {
		r.passes.Start("scale", screen, func() { r.drawScaled(screen, picture) })
	}
}

func (r *Renderer) drawScaled(screen, picture *ebiten.Image) {
	r.backdrop.Begin(screen, picture, r.scale)
	if !r.ScaleLate {
		r.backdrop.Fill()
	}
}

// Present draws a finished frame on the real screen.
func (r *Renderer) Present(screen ebiten.FinalScreen, frame *ebiten.Image, place ebiten.GeoM) {
	r.backdrop.Present(screen, frame, place)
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

// Settled reports whether the last picture was complete, with no finer pattern, tile or impostor still to come.
func (r *Renderer) Settled() bool {
	garden := r.scenery.Settled() && r.landscape.Settled() && r.staleStrips == 0
	return r.Shore() != nil && r.fish.Settled() && (r.portraitsOnly || garden)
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
