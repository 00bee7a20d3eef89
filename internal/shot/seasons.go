package shot

import (
	"image"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	c "nishiki/components"
	"nishiki/procgen/visitor"
	"nishiki/render"
)

var seasonScenes = []scene{
	{"seasons", screen(0, func(p *player, _ []sighting) error { return p.push("Menu", "Seasons") })},
	{"visitors", func(s *studio) error {
		s.game.Send(c.Tune{Key: "visitors.quiet_start", Value: "0"})
		s.game.Send(c.Tune{Key: "visitors.try_every", Value: "1"})
		s.game.Settle()
		s.skip(45)
		s.open(s.approachVisitors)
		s.film(0.45)
		s.drawUntilSettled(s.frame)
		return nil
	}},
	{"wildlife", drawWildlife},
	{"sightings", screen(0, func(p *player, _ []sighting) error {
		p.game.Send(c.Tune{Key: "visitors.quiet_start", Value: "0"})
		p.game.Send(c.Tune{Key: "visitors.try_every", Value: "1"})
		p.skip(60)
		p.film(0.1)
		p.rest()
		p.press("book")
		err := p.push("Album", "Visitors")
		p.cursor = mgl32.Vec2{-1, -1}
		return err
	})},
	{"away", screen(2, func(p *player, koi []sighting) error {
		const nightS = 14 * 3600
		if err := p.raiseBrood(koi); err != nil {
			return err
		}
		p.game.Send(c.ComeBack{AwayS: nightS})
		p.game.Settle()
		p.tickQuietly()
		p.film(1)
		p.rest()
		return nil
	})},
}

// approachVisitors looks at the visitor that has the most others near it.
func (s *studio) approachVisitors() {
	const nearM = 1.8
	var places []mgl32.Vec2
	for _, kind := range visitor.Kinds {
		if at, here := s.renderer.FindVisitor(kind.Name); here {
			places = append(places, at)
		}
	}
	company := func(at mgl32.Vec2) int {
		return len(slices.DeleteFunc(slices.Clone(places), func(other mgl32.Vec2) bool { return other.Sub(at).Len() > nearM }))
	}
	if len(places) > 0 {
		s.approach(slices.MaxFunc(places, func(a, b mgl32.Vec2) int { return company(a) - company(b) }), 6)
	}
}

// drawWildlife is a sheet of every kind of visitor.
func drawWildlife(s *studio) error {
	const columns = 4
	rows := (len(visitor.Kinds) + columns - 1) / columns
	cell := image.Pt(s.Width/columns, s.Height/rows)
	s.renderer.Draw(s.screen, 0) // with no garden yet, that is a plain background
	for n, kind := range visitor.Kinds {
		corner := image.Pt(n%columns*cell.X, n/columns*cell.Y)
		s.renderer.DrawVisitor(s.screen, render.VisitorPortrait{Kind: kind.Name, Place: image.Rectangle{Max: cell}.Add(corner), Opacity: 1})
	}
	return nil
}
