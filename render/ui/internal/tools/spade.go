package tools

import (
	c "nishiki/components"
	"nishiki/render/internal/input"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/shell"
)

// spade digs water, or fills it with land, along a stroke.
type spade struct {
	strokeTool
	fills bool
}

// newSpades makes the two, which share a size.
func newSpades() (dig, fill *spade) {
	shared := strokeTool{size: new(2)}
	return &spade{strokeTool: shared}, &spade{strokeTool: shared, fills: true}
}

func (s *spade) control() shell.Control {
	if s.fills {
		return shell.Control{Action: input.FillTool, Icon: widget.Mound, Tip: "garden.tool.fill"}
	}
	return shell.Control{Action: input.DigTool, Icon: widget.Spade, Tip: "garden.tool.dig"}
}

func (s *spade) use(t *Tools) {
	piece, drawn := s.follow(t, false)
	if drawn {
		t.Send(c.Reshape{From: piece.From, To: piece.To, RadiusM: piece.RadiusM, Fill: s.fills, Continues: piece.Continues})
	}
}

func (s *spade) drawOptions(t *Tools) {
	title := "garden.spade.dig"
	if s.fills {
		title = "garden.spade.fill"
	}
	t.drawOptionsPanel(1, func(column *widget.Column) { s.drawSize(t.Kit, column, title) })
}
