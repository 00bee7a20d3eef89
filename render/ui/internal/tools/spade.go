package tools

import (
	"fmt"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/render/internal/input"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/shell"
)

// spadeRadiiM are the sizes of the brush.
var spadeRadiiM = [...]float32{0.4, 0.6, 0.9, 1.3, 2, 3}

// spade digs water, or fills it with land, along a stroke.
type spade struct {
	basicTool
	fills    bool
	size     *int // an index into spadeRadiiM, which digging and filling share
	stroking bool
	last     mgl32.Vec2
}

func newSpades() (dig, fill *spade) {
	size := new(2)
	return &spade{size: size}, &spade{size: size, fills: true}
}

func (s *spade) control() shell.Control {
	if s.fills {
		return shell.Control{Action: input.FillTool, Icon: widget.Mound, Tip: "garden.tool.fill"}
	}
	return shell.Control{Action: input.DigTool, Icon: widget.Spade, Tip: "garden.tool.dig"}
}

func (s *spade) use(t *Tools) {
	at := t.Aim()
	allowed := t.Trespass(at) == ""
	begins := t.In.Primary().Pressed && t.Exposed
	if t.Exposed && allowed {
		t.CursorShape = ebiten.CursorShapeCrosshair
	} else if t.Exposed {
		t.CursorShape = ebiten.CursorShapeNotAllowed
	}
	if begins && allowed {
		s.last = at
	}
	if allowed && (begins || s.stroking && at.Sub(s.last).Len() > 0.1) {
		t.Send(c.Reshape{From: s.last, To: at, RadiusM: spadeRadiiM[*s.size], Fill: s.fills, Continues: !begins})
		s.last, s.stroking = at, true
	}
	s.stroking = s.stroking && t.In.Primary().Down
}

// cancel takes back the stroke that is under way.
func (s *spade) cancel(t *Tools) bool {
	was := s.stroking
	s.stroking = false
	if was {
		t.Send(c.Restore{})
	}
	return was
}

func (s *spade) drawMarks(t *Tools) {
	k := t.Kit
	t.drawPlot()
	if t.Exposed && !t.Sheets.AnyOpen() {
		_, perMetre := t.OnScreen(t.Aim())
		k.Ring(k.Cursor(), spadeRadiiM[*s.size]*perMetre, t.Squash(t.In.Cursor()), 1.5, k.PaleGold, 0.9)
	}
}

func (s *spade) drawLabels(t *Tools) {
	if why := t.Trespass(t.Aim()); why != "" && t.Exposed {
		t.DrawCursorTag(40, widget.Barred, why, t.Kit.Seal)
	}
}

func (s *spade) drawOptions(t *Tools) {
	title := assets.Say("garden.spade.dig")
	if s.fills {
		title = assets.Say("garden.spade.fill")
	}
	width := assets.Say("garden.spade.metres", fmt.Sprintf("%.1f", 2*spadeRadiiM[*s.size]))
	size := newStepper(title, width, "garden.spade.smaller", "garden.spade.larger")
	size.less.Disabled = *s.size == 0
	size.more.Disabled = *s.size == len(spadeRadiiM)-1
	*s.size += t.drawStepper(size)
}
