package render

import (
	"cmp"
	"image"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	c "nishiki/components"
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
	eggs    eggPainter
	floor   *terrain.Shore
	calm    *waves.Field
	shade   *ebiten.Image
}

// studioShadePx is the side of the target that blurs a subject's shadow.
const studioShadePx = 128

func (s *studio) open(files assets.Files, atlas *scenery.Atlas) error {
	const cells = 128 // wide enough that its middle is clear of the hills
	// Alternating water and land puts the waterline everywhere, which makes the ground level.
	s.floor = terrain.NewShore(
		&terrain.Map{Grid: terrain.Grid{Columns: cells, Rows: cells}, Wet: slices.Repeat([]int16{1, -1}, cells*cells/2)},
	)
	s.calm = waves.New()
	s.shade = paint.NewTarget(paint.Target("card shade"), studioShadePx, studioShadePx)
	var errs [2]error
	s.scenery, errs[0] = scenery.NewPainter(files, atlas, scenery.Alone)
	errs[1] = s.eggs.open(files)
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
		r.studio.drawEggs(onto, &lens, s.brood, how, r.frame.tuning)
	}
}

func (s *studio) drawModel(onto *ebiten.Image, lens *view.Lens, subject *Subject, how Staging, tuning *assets.Tuning) {
	const finest, breeze, shadeStrength = 100, 0.6, 0.32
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

// drawEggs shows a clutch a metre across, with its fry well grown.
func (s *studio) drawEggs(onto *ebiten.Image, lens *view.Lens, brood *c.Brood, how Staging, tuning *assets.Tuning) {
	const tuftM, eggM, ripe, longLaidS = 0.55, 0.04, 0.7, 10
	s.eggs.aim(tuning, paint.LightOf(tuning))
	s.eggs.add(lens, clutch{brood: brood, tuftM: tuftM, eggM: eggM, turnRad: -how.TurnRad, ripe: ripe, ageS: longLaidS + how.Seconds})
	s.eggs.draw(onto, nil)
}
