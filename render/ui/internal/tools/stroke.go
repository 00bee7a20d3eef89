package tools

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/render/internal/widget"
)

// brushRadiiM are the sizes of the spade and the brushes.
var brushRadiiM = [...]float32{0.4, 0.6, 0.9, 1.3, 2, 3}

// strokeTool is a tool that is dragged over the player's land, with a size.
type strokeTool struct {
	basicTool
	size     *int // an index into brushRadiiM, which tools may share
	stroking bool
	last     mgl32.Vec2
}

// follow returns the next piece of the stroke, if the cursor has moved on or if one is due anyway.
func (s *strokeTool) follow(t *Tools, due bool) (piece c.Stroke, drawn bool) {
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
	drawn = allowed && (begins || s.stroking && (due || at.Sub(s.last).Len() > 0.1))
	if drawn {
		piece = c.Stroke{From: s.last, To: at, RadiusM: brushRadiiM[*s.size], Continues: !begins}
		s.last, s.stroking = at, true
	}
	s.stroking = s.stroking && t.In.Primary().Down
	return piece, drawn
}

// cancel takes back the stroke that is under way.
func (s *strokeTool) cancel(t *Tools) bool {
	was := s.stroking
	s.stroking = false
	if was {
		t.Send(c.Restore{})
	}
	return was
}

func (s *strokeTool) drawMarks(t *Tools) {
	k := t.Kit
	t.drawPlot()
	if t.Exposed && !t.Sheets.AnyOpen() {
		_, perMetre := t.OnScreen(t.Aim())
		k.Ring(k.Cursor(), brushRadiiM[*s.size]*perMetre, t.Squash(t.In.Cursor()), 1.5, k.PaleGold, 0.9)
	}
}

func (s *strokeTool) drawLabels(t *Tools) {
	if why := t.Trespass(t.Aim()); why != "" && t.Exposed {
		t.DrawCursorTag(40, widget.Barred, why, t.Kit.Seal)
	}
}

// drawSize draws the line that sets the size. title is the key of a phrase.
func (s *strokeTool) drawSize(k *widget.Kit, column *widget.Column, title string) {
	width := assets.SayLength("garden.spade.metres", assets.Metres(2*brushRadiiM[*s.size], 1))
	size := newStepper(assets.Say(title), width, "garden.spade.smaller", "garden.spade.larger")
	size.less.Disabled = *s.size == 0
	size.more.Disabled = *s.size == len(brushRadiiM)-1
	*s.size += size.draw(k, column)
}
