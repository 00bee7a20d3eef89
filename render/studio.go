package render

import (
	"cmp"
	"image"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/terrain"
	"nishiki/render/internal/fish"
	"nishiki/render/internal/paint"
	"nishiki/render/internal/scenery"
	"nishiki/render/internal/view"
	"nishiki/render/internal/waves"
)

// studio draws subjects with painters of its own, so that the garden's painters keep their projected vertices.
type studio struct {
	scenery *scenery.Painter
	beads   beads
	floor   *terrain.Shore
	calm    *waves.Field
	shade   *ebiten.Image
}

// studioShadePx is the side of the target that blurs a subject's shadow.
const studioShadePx = 128

func (s *studio) open(files assets.Files, atlas *scenery.Atlas) error {
	const cells = 8
	// Alternating water and land puts the waterline everywhere, which makes the ground level.
	s.floor = terrain.NewShore(
		&terrain.Map{Grid: terrain.Grid{Columns: cells, Rows: cells}, Wet: slices.Repeat([]int16{1, -1}, cells*cells/2)},
	)
	s.calm = waves.New()
	s.shade = paint.NewTarget(paint.Target("card shade"), studioShadePx, studioShadePx)
	var errs [2]error
	s.scenery, errs[0] = scenery.NewPainter(files, atlas, scenery.Alone)
	s.beads.shader, errs[1] = paint.NewShader(files, "bead")
	return cmp.Or(errs[:]...)
}

// SubjectReady reports whether a subject of some size would be drawn with every detail. If not, it soon will be.
func (r *Renderer) SubjectReady(s *Subject, spanPx float32) bool {
	if s.Figure == nil {
		return true
	}
	koi := s.koi(Staging{})
	return r.fish.Ready(&koi, portraitDetail*spanPx/s.Figure.Body.Length)
}

// DrawSubject draws a subject and its shadow over a backdrop, on an image whose corner is 0, 0.
// Call it after Draw or BeginPortraits.
func (r *Renderer) DrawSubject(onto *ebiten.Image, s *Subject, how Staging) {
	size := onto.Bounds().Size()
	lens := s.lens(how, mgl32.Vec2{float32(size.X), float32(size.Y)})
	switch {
	case s.Figure != nil:
		r.drawPortraitKoi(onto, &lens, []fish.Koi{s.koi(how)})
	case s.model != nil:
		r.studio.drawModel(onto, &lens, s, how, r.frame.tuning)
	default:
		r.studio.drawEggs(onto, &lens, s.eggs, how, r.frame.tuning)
	}
}

func (s *studio) drawModel(onto *ebiten.Image, lens *view.Lens, subject *Subject, how Staging, tuning *assets.Tuning) {
	const finest, breeze, shadeStrength = 100, 0.6, 0.5
	thing := scenery.Thing{Placement: c.Placement{Turn: -how.TurnRad}, Model: subject.model, Scale: 1}
	s.scenery.Place([]scenery.Thing{thing}, s.floor, tuning)
	s.scenery.Aim(scenery.View{Lens: lens, Light: paint.LightOf(tuning), Detail: finest, Scale: 1})
	s.scenery.Project(true)
	shrink := studioShadePx / max(lens.Width, lens.Height)
	small := lens.Scaled(shrink)
	s.shade.Clear()
	s.scenery.DrawShade(s.shade, &small, view.Around(mgl32.Vec2{}, 1))
	options := ebiten.DrawImageOptions{Blend: ebiten.BlendSourceAtop}
	options.ColorScale.Scale(0, 0, 0, shadeStrength)
	paint.Stretch(onto, image.Rect(0, 0, int(studioShadePx/shrink), int(studioShadePx/shrink)), s.shade, &options)
	s.scenery.Sway(breeze, float64(how.Seconds), s.calm)
	s.scenery.Draw(paint.Whole(onto), nil)
}

// drawEggs heaps a clutch a metre across, each egg with its fry curled up inside.
func (s *studio) drawEggs(onto *ebiten.Image, lens *view.Lens, eggs int, how Staging, tuning *assets.Tuning) {
	const goldenAngle, tailBeads = 2.39996, 9
	b := &s.beads
	b.aim(tuning, paint.LightOf(tuning))
	b.batch.Reset()
	gap := 0.5 / (scalar.Sqrt(float32(eggs)) + 0.6)
	places := make([]mgl32.Vec3, eggs)
	for i := range places {
		sin, cos := scalar.Sincos(float32(i)*goldenAngle - how.TurnRad)
		out := gap * scalar.Sqrt(float32(i)+0.4)
		places[i] = mgl32.Vec3{cos * out, 0.08 - out*out + 0.006*scalar.Sin(how.Seconds*1.3+float32(i)), sin * out}
		b.add(lens, bead{at: places[i].Add(mgl32.Vec3{-0.04, -0.12, -0.02}), radiusM: gap, opacity: 0.12})
	}
	order := make([]int, eggs)
	for i := range order {
		order[i] = i
	}
	slices.SortFunc(order, func(i, j int) int { return cmp.Compare(places[j].Dot(lens.Forward), places[i].Dot(lens.Forward)) })
	for _, i := range order {
		egg, radius := b.water.EggColor, gap*(0.94+0.1*scalar.Hash(i, eggs, 1))
		inside := func(angle, out float32) mgl32.Vec3 {
			sin, cos := scalar.Sincos(angle + scalar.Tau*scalar.Hash(i, eggs, 2) + 0.25*scalar.Sin(how.Seconds*2.1+float32(i)*5))
			return places[i].Add(lens.Right.Mul(cos * out * radius)).Add(lens.Up.Mul(sin * out * radius))
		}
		yolk := assets.Color{egg[0], egg[1] * egg[1], egg[2] * egg[2] * egg[2]}
		b.add(lens, bead{at: places[i], radiusM: radius, color: egg, opacity: 0.8})
		b.add(lens, bead{at: places[i], radiusM: 0.55 * radius, color: yolk, opacity: 0.8})
		for n := tailBeads; n >= 0; n-- {
			b.add(
				lens,
				bead{
					at:      inside(0.3*float32(n), 0.5),
					radiusM: radius * (0.26 - 0.021*float32(n)),
					color:   b.water.SprayColor.Mix(egg, 0.5),
					opacity: 0.5,
				},
			)
		}
		for _, out := range [...]float32{0.36, 0.66} {
			b.add(lens, bead{at: inside(-0.08, out), radiusM: 0.095 * radius, opacity: 0.9})
		}
		b.add(lens, bead{at: places[i], radiusM: radius, color: egg.Mix(b.water.SprayColor, 0.4), opacity: 0.28})
	}
	b.batch.Draw(onto, b.shader)
}
