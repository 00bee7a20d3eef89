package devui

import (
	"nishiki/internal/lib/profile"
	"nishiki/render/internal/widget"
)

// summary is all that a small panel shows: the latest ticks, and the highest spike.
type summary struct {
	ticks plot
	parts map[string]profile.Timing
}

func (*summary) name() string { return "summary" }

func (s *summary) refresh(p *Panels, due bool) bool {
	if due {
		report := p.game.Monitor.Report()
		s.parts = report.TickParts()
		s.ticks = timePlot(p, profile.UpdateLane, profile.TickSpan, p.look.TickColor)
	}
	return false
}

func (s *summary) draw(p *Panels, r widget.Rect) {
	drawSpikes(p, r.CutBottom(rowHeight), s.parts)
	r.CutBottom(3)
	s.ticks.draw(p, r, false)
}
