package shot

import (
	"fmt"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/go-gl/mathgl/mgl32"

	c "nishiki/components"
)

type scene struct {
	name  string
	stage func(*studio) error
}

// liveScene is played on the real threads.
type liveScene struct {
	name string
	play func(Options, *ebiten.Image) error
}

var scenes = slices.Concat(
	gardens, skyScenes, sheets, screens, gamepadScenes, storageScenes, cardScenes, bookScenes, catalogueScenes, broodScenes, showScenes,
	seasonScenes,
)

var gardens = []scene{
	{"garden", func(s *studio) error {
		s.open(func() {})
		s.film(1.2)
		s.drawUntilSettled(s.frame)
		return nil
	}},
	{"shore", func(s *studio) error {
		s.open(func() {
			s.approach(s.bank().Add(mgl32.Vec2{0, 0.8}), 7.5)
			s.renderer.Camera.Orbit(0, mgl32.DegToRad(-9))
		})
		s.game.Send(c.Feed{At: s.bank().Add(mgl32.Vec2{0.3, 1})})
		s.skip(4.5)
		s.film(1.5)
		s.drawUntilSettled(s.frame)
		return nil
	}},
	{"splash", func(s *studio) error {
		at := func() mgl32.Vec2 {
			pond, _ := s.game.Shore.PondAt(s.game.Shore.MainPond)
			return s.game.Shore.Ponds[pond].Deepest
		}
		s.open(func() { s.approach(at(), 9) })
		koi := s.game.World.Query(c.Has(c.Poses)).Refresh()
		s.game.Send(c.PickUp{Koi: koi[:1], At: at()})
		s.skip(1)
		s.game.Send(c.Drop{At: at()})
		s.game.Send(c.PickUp{Koi: koi[len(koi)/2:][:1], At: at().Add(mgl32.Vec2{1.7, 0.3})})
		s.film(1.05)
		s.drawUntilSettled(s.frame)
		return nil
	}},
	brushScene,
	motionScene,
}

// Scenes lists the names of the scenes.
func Scenes() []string {
	var names []string
	for _, s := range scenes {
		names = append(names, s.name)
	}
	for _, s := range panelScenes {
		names = append(names, s.name)
	}
	return names
}

// Check says whether a scene exists.
func Check(name string) error {
	if !slices.Contains(Scenes(), name) {
		return fmt.Errorf("must be one of %s, not %q", strings.Join(Scenes(), ", "), name)
	}
	return nil
}

// open generates the garden, lets the koi find their schools, and aims the camera.
func (s *studio) open(aim func()) {
	s.game.Settle()
	s.skip(16)
	s.frame()
	aim()
	camera := &s.renderer.Camera
	camera.Shift(s.AsideM)
	camera.Orbit(s.YawRad, s.PitchRad)
	camera.Zoom(1/s.Zoom, mgl32.Vec2{float32(s.Width) / 2, float32(s.Height) / 2})
}

func (s *studio) approach(at mgl32.Vec2, distanceM float32) {
	s.renderer.Camera.Centre(at)
	s.renderer.Camera.Approach(distanceM)
}

// bank is a place in the main pond a little off its northern shore.
func (s *studio) bank() mgl32.Vec2 {
	at := s.game.Shore.MainPond
	for s.game.Shore.Distance(at) > 0.7 {
		at[1] -= 0.1
	}
	return at
}
