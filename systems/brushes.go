package systems

import (
	"cmp"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/terrain"
)

const maxBrushM = 8

var (
	_ = handle(handlePaintLand)
	_ = handle(handleRaiseLand)
	_ = handle(handleLevelLand)
)

func handlePaintLand(g *Game, p c.PaintLand) {
	if s := p.Stroke; p.Cover.Valid() {
		brushLand(g, s, func(m *terrain.Map) *terrain.Map {
			return m.Covered(m.Plot(c.Progresses.Get(g.World, c.Garden).LandM), s.From, s.To, s.RadiusM, p.Cover)
		})
	}
}

func handleRaiseLand(g *Game, r c.RaiseLand) {
	if s := r.Stroke; scalar.Abs(r.ByM) <= terrain.MostRiseM {
		brushLand(g, s, func(m *terrain.Map) *terrain.Map {
			const topM = 0.88 * terrain.MostRiseM
			next := m.Raised(s.From, s.To, s.RadiusM, r.ByM)
			if r.ByM > 0 && next.RiseAt(s.To) > topM && (!s.Continues || m.RiseAt(s.To) <= topM) {
				tell(g, assets.NewMessage("brush.highest"))
			}
			return next
		})
	}
}

func handleLevelLand(g *Game, l c.LevelLand) {
	if s := l.Stroke; scalar.Abs(l.HeightM) <= terrain.HighestM {
		brushLand(g, s, func(m *terrain.Map) *terrain.Map { return g.Shore.Levelled(m, s.From, s.To, s.RadiusM, l.HeightM) })
	}
}

func brushLand(g *Game, s c.Stroke, change func(*terrain.Map) *terrain.Map) {
	if editLand(g, s, change) {
		soundAt(g, "fill", s.To, s.RadiusM/2)
	}
}

// editLand changes the map as a step that can be undone, and reports whether the stroke was allowed.
func editLand(g *Game, s c.Stroke, change func(*terrain.Map) *terrain.Map) bool {
	land := c.Terrains.Get(g.World, c.Garden)
	sized := s.RadiusM > 0 && s.RadiusM <= maxBrushM
	if isFounding(g) || !sized {
		return false
	}
	if why := cmp.Or(trespass(g, s.From), trespass(g, s.To)); why != nil {
		tell(g, why)
		return false
	}
	history := *sharedHistory.Of(g.World)
	if !s.Continues || len(history) == 0 || history[len(history)-1].land == nil {
		recordEdit(g, edit{land: land.Map})
	}
	land.Map = change(land.Map)
	return true
}
