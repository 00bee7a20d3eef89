package shot

import (
	"github.com/go-gl/mathgl/mgl32"

	c "nishiki/components"
	"nishiki/procgen/item"
	"nishiki/procgen/terrain"
)

// brushScene shows every cover and a hill, on land that is cleared south of the main pond.
var brushScene = scene{"brushes", func(s *studio) error {
	middle := mgl32.Vec2{-5, 6.8}
	s.open(func() { s.approach(middle, 16) })
	for _, id := range s.game.World.Holders(c.Placements) {
		if at := c.Placements.Get(s.game.World, id).At; at[1] > 4.6 && at[0] < 0.5 {
			s.game.World.Destroy(id)
		}
	}
	stroke := func(fromX, fromZ, toX, toZ, radiusM float32) c.Stroke {
		return c.Stroke{From: middle.Add(mgl32.Vec2{fromX, fromZ}), To: middle.Add(mgl32.Vec2{toX, toZ}), RadiusM: radiusM}
	}
	s.game.Send(c.RaiseLand{Stroke: stroke(-4.2, 0.6, -4.2, 0.6, 3), ByM: 0.7})
	s.game.Send(c.PaintLand{Stroke: stroke(-4.2, 0.4, -3.6, 0.8, 2), Cover: terrain.Grass})
	s.game.Send(c.PaintLand{Stroke: stroke(2.5, -1.2, 4.5, -1, 0.9), Cover: terrain.Sand})
	s.game.Send(c.PaintLand{Stroke: stroke(4, 0.1, 4.5, 0.9, 0.9), Cover: terrain.Pebbles})
	s.game.Send(c.PaintLand{Stroke: stroke(-0.8, 0.4, 1.6, 0.9, 2), Cover: terrain.Gravel})
	s.game.Send(c.PaintLand{Stroke: stroke(-1.9, 0.9, -2.3, 0.2, 0.8), Cover: terrain.Moss})
	for i, at := range []mgl32.Vec2{{-0.4, 0}, {1.7, 1.1}, {2.2, 1.4}, {-4.2, 0.6}} {
		rock := item.Item{Kind: item.Rock, Seed: uint32(i), Size: 0.45 - 0.15*float32(i%3/2)}
		s.game.World.Create(c.Items.With(rock), c.Placements.With(c.Placement{At: middle.Add(at)}))
	}
	s.film(1.2)
	s.drawUntilSettled(s.frame)
	return nil
}}
