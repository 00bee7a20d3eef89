// Package shot draws single pictures of the real game. The same arguments give the same picture.
package shot

import (
	"cmp"
	"image"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	c "nishiki/components"
	"nishiki/internal/game/snapshot"
	"nishiki/internal/play"
	"nishiki/procgen"
	"nishiki/render"
	"nishiki/render/ui"
	"nishiki/systems"
)

// Options describe a picture.
type Options struct {
	play.Garden
	Scene         string
	Width, Height int
	// These adjust the camera of a scene in the garden.
	YawRad, PitchRad float32
	Zoom             float32
	AsideM           mgl32.Vec2
	// Variety is what the scenes of single koi show; empty for their own choice.
	Variety string
	// Press is the English labels of buttons to press, in a scene of the interface.
	Press []string
}

// Take opens a hidden window for as long as drawing a scene takes.
func Take(o Options) (picture *image.RGBA, err error) {
	size := image.Pt(play.MinSide, play.MinSide)
	if live(o.Scene) != nil { // they show the window's own memory
		size = image.Pt(o.Width, o.Height)
	}
	err = inHiddenWindow(size, func(screen *ebiten.Image) (err error) {
		picture, err = Draw(o, screen)
		return err
	})
	return picture, err
}

func inHiddenWindow(size image.Point, draw func(screen *ebiten.Image) error) error {
	ebiten.SetWindowSize(size.X, size.Y)
	ebiten.SetWindowVisible(false)
	return play.Open(&once{size: size, draw: draw})
}

// once is a game that does its work in one frame.
type once struct {
	size   image.Point
	draw   func(*ebiten.Image) error
	screen *ebiten.Image
}

func (o *once) Update() error {
	if o.screen == nil {
		return nil
	}
	return cmp.Or(o.draw(o.screen), ebiten.Termination)
}

func (o *once) Draw(screen *ebiten.Image)  { o.screen = screen }
func (o *once) Layout(_, _ int) (int, int) { return o.size.X, o.size.Y }

func live(name string) *liveScene {
	if at := slices.IndexFunc(panelScenes, func(s liveScene) bool { return s.name == name }); at >= 0 {
		return &panelScenes[at]
	}
	return nil
}

// Draw draws a scene. Ebitengine must be running. Only the developer's panels use screen, which has the picture's size.
func Draw(o Options, screen *ebiten.Image) (picture *image.RGBA, err error) {
	if err := Check(o.Scene); err != nil {
		return nil, err
	}
	if scene := live(o.Scene); scene != nil {
		err := scene.play(o, screen)
		return play.PixelsOf(screen), err
	}
	err = inStudio(o, func(s *studio) error {
		err := scenes[slices.IndexFunc(scenes, func(s scene) bool { return s.name == o.Scene })].stage(s)
		picture = s.picture()
		return err
	})
	return picture, err
}

func inStudio(o Options, work func(*studio) error) (err error) {
	s := &studio{Options: o, pool: procgen.NewPool(nil, nil), stage: snapshot.NewStage(o.Tuning), screen: ebiten.NewImage(o.Width, o.Height)}
	defer s.pool.Close()
	defer s.screen.Deallocate()
	defer render.FreeImages()
	s.game = systems.New(systems.Setup{
		Seed: o.Seed, Layout: o.Layout, Koi: o.Koi, World: o.World, Tuning: o.Tuning, Pool: s.pool, Stage: s.stage,
	})
	s.renderer, err = render.New(o.Files, o.Tuning, s.pool.Patterns, nil)
	if err != nil {
		return err
	}
	s.ui, err = ui.New(o.Files, s.renderer, s.pool.Patterns, s.game.Send, func(c.Sound) {})
	if err != nil {
		return err
	}
	return work(s)
}

func (s *studio) picture() *image.RGBA { return play.PixelsOf(s.screen) }

// studio runs the game's ticks and frames by turns on one thread, waiting for the workers in between.
type studio struct {
	Options
	pool     *procgen.Pool
	stage    *snapshot.Stage
	game     *systems.Game
	renderer *render.Renderer
	ui       *ui.Interface
	screen   *ebiten.Image
}

// skip lets the garden live for some seconds, and draws nothing.
func (s *studio) skip(seconds float32) {
	for range int(seconds / s.game.TickS()) {
		s.game.Tick()
		s.pool.Wait()
	}
	s.stage.Hold(func(scene *snapshot.Scene) { scene.Notices = nil })
}

// film lets it live with frames drawn now and then, so that the water moves.
func (s *studio) film(seconds float32) {
	const frameS = 0.15
	for ; seconds > 0; seconds -= frameS {
		s.skip(min(seconds, frameS))
		s.frame()
	}
}

// frame draws the newest state.
func (s *studio) frame() {
	s.stage.Hold(func(scene *snapshot.Scene) {
		s.renderer.Read(scene, float64(scene.Tick))
		s.ui.Read(scene)
	})
	s.renderer.Camera.Arrive()
	s.renderer.Draw(s.screen, 0)
}

// drawUntilSettled repeats draw until every koi in it has its finest pattern.
func (s *studio) drawUntilSettled(draw func()) {
	draw()
	for ; !s.renderer.Settled() || !s.ui.Settled(); draw() {
		s.pool.Wait()
	}
}
