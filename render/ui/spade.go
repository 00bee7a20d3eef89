package ui

import (
	"fmt"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/render/internal/input"
	"nishiki/render/internal/widget"
)

// spadeRadiiM are the sizes of the brush.
var spadeRadiiM = [...]float32{0.4, 0.6, 0.9, 1.3, 2, 3}

// spade digs water, or fills it with land, along a stroke.
type spade struct {
	simple
	fills    bool
	size     *int // into spadeRadiiM, shared by digging and filling
	stroking bool
	last     mgl32.Vec2
}

func newSpades() (dig, fill *spade) {
	size := new(2)
	return &spade{size: size}, &spade{size: size, fills: true}
}

func (s *spade) action() action {
	if s.fills {
		return action{icon: widget.Mound, tip: assets.Say("garden.tool.fill"), key: "6", chords: input.Keys(ebiten.KeyDigit6)}
	}
	return action{icon: widget.Spade, tip: assets.Say("garden.tool.dig"), key: "5", chords: input.Keys(ebiten.KeyDigit5)}
}

func (s *spade) use(i *Interface) {
	at := i.aim()
	tended, begins := i.trespass(at) == "", i.in.Left.Pressed && i.exposed
	if i.exposed && tended {
		i.pointer = ebiten.CursorShapeCrosshair
	} else if i.exposed {
		i.pointer = ebiten.CursorShapeNotAllowed
	}
	if begins && tended {
		s.last = at
	}
	if tended && (begins || s.stroking && at.Sub(s.last).Len() > 0.1) {
		i.send(c.Reshape{From: s.last, To: at, RadiusM: spadeRadiiM[*s.size], Fill: s.fills, Continues: !begins})
		s.last, s.stroking = at, true
	}
	s.stroking = s.stroking && i.in.Left.Down
}

// cancel takes back the stroke that is under way.
func (s *spade) cancel(i *Interface) bool {
	was := s.stroking
	if s.stroking = false; was {
		i.send(c.Restore{})
	}
	return was
}

func (s *spade) draw(i *Interface) {
	k := i.kit
	if i.drawPlot(); i.exposed && i.sheets.open == nil {
		_, perMetre := i.onScreen(i.aim())
		k.Ring(k.Cursor(), spadeRadiiM[*s.size]*perMetre, i.squash(i.in.Cursor), 1.5, k.PaleGold, 0.9)
		if why := i.trespass(i.aim()); why != "" {
			i.drawTag(i.belowCursor(40), widget.Barred, why, k.Seal)
		}
	}
	title := assets.Say("garden.spade.dig")
	if s.fills {
		title = assets.Say("garden.spade.fill")
	}
	less := widget.Button{Icon: widget.Minus, Tip: assets.Say("garden.spade.smaller"), Key: "[", Chords: input.Keys(ebiten.KeyBracketLeft), Disabled: *s.size == 0}
	more := widget.Button{Icon: widget.Plus, Tip: assets.Say("garden.spade.larger"), Key: "]", Chords: input.Keys(ebiten.KeyBracketRight), Disabled: *s.size == len(spadeRadiiM)-1}
	*s.size += i.drawToolOptions(title, assets.Say("garden.spade.metres", fmt.Sprintf("%.1f", 2*spadeRadiiM[*s.size])), less, more)
}

// drawToolOptions is a small panel under the tools with a pair of buttons. It returns -1 or 1 if one was pressed.
func (i *Interface) drawToolOptions(title, caption string, less, more widget.Button) (way int) {
	k := i.kit
	r := widget.Rect{X: k.Margin, Y: k.Margin + barHeight + 8, W: optionsWidth, H: chipHeight + 2*optionsPad}
	k.Panel(r, k.Corner)
	if r = r.Inset(optionsPad, optionsPad); k.Button(r.CutRight(r.H), more) {
		way = 1
	}
	if r.CutRight(4); k.Button(r.CutRight(r.H), less) {
		way = -1
	}
	r.CutRight(8)
	k.Text(r, caption, k.Small().Flush())
	k.Text(r.Moved(2, 0), title, k.Heading().Sized(15))
	return way
}
