package shot

import (
	"image"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/internal/game/snapshot"
	"nishiki/render"
)

// motionScene shows the middle of six consecutive frames, in two rows, while the camera turns and zooms. Unlike a still,
// each frame bakes only its usual share of tiles and impostors.
var motionScene = scene{"motion", func(s *studio) error {
	const columns, rows, runUp = 3, 2, 8
	s.open(func() {})
	s.film(0.6)
	s.drawUntilSettled(s.frame)
	strip := ebiten.NewImage(s.Width, s.Height)
	defer strip.Deallocate()
	cell := image.Pt(s.Width/columns, s.Height/rows)
	middle := image.Rectangle{Max: cell}.Add(image.Pt(s.Width, s.Height).Sub(cell).Div(2))
	for n := -runUp; n < columns*rows; n++ {
		s.movingFrame(&s.renderer.Camera)
		if n >= 0 {
			var place ebiten.DrawImageOptions
			place.GeoM.Translate(float64(n%columns*cell.X), float64(n/columns*cell.Y))
			part, _ := s.screen.SubImage(middle).(*ebiten.Image)
			strip.DrawImage(part, &place)
		}
	}
	s.screen.DrawImage(strip, nil)
	return nil
}}

// movingFrame lets a tick pass, and draws it as the game would.
func (s *studio) movingFrame(camera *render.Camera) {
	const turnRadPerS, zoomPerS = 0.5, 0.4
	dt := s.game.TickS()
	s.game.Tick()
	s.pool.Wait()
	s.stage.Hold(func(scene *snapshot.Scene) { s.renderer.Read(scene, float64(scene.Tick)) })
	camera.Orbit(turnRadPerS*dt, 0)
	camera.Zoom(1-zoomPerS*dt, mgl32.Vec2{float32(s.Width) / 2, float32(s.Height) / 2})
	s.renderer.Draw(s.screen, dt)
}
