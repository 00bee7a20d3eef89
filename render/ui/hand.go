package ui

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/render/internal/input"
	"nishiki/render/internal/widget"
)

// hand carries a koi or a thing, opens a koi's panel, taps the water and drags the land.
type hand struct {
	simple
	pressed bool
	from    mgl32.Vec2
	koi     c.ID // under the press
	thing   thing
	onLand  bool
	heldS   float32
	strayed bool

	clicked    c.ID // by the last click, for as long as a second one would make it double
	sinceClick float32
}

func (*hand) action() action {
	return action{icon: widget.Hand, tip: assets.Say("garden.tool.hand"), key: "1", chords: input.Keys(ebiten.KeyDigit1)}
}

func (h *hand) points() bool { return !h.pressed }

func (h *hand) use(i *Interface) {
	// The time is counted afterwards, so that a press in the very next frame is in time however slow that is.
	if i.in.Left.Pressed {
		h.press(i)
	} else if h.pressed {
		h.heldS += i.dt
	}
	if h.sinceClick += i.dt; h.sinceClick > i.kit.DoubleClickTime {
		h.clicked = c.Nobody
	}
	if i.hover.koi.id != c.Nobody {
		i.pointer = ebiten.CursorShapePointer
	}
	if h.pressed {
		h.hold(i)
	}
	if h.pressed && !i.in.Left.Down {
		h.release(i)
	}
}

func (h *hand) press(i *Interface) {
	// The first click opened a panel, which may lie under the second.
	second := h.clicked != c.Nobody && !i.strayed(h.from)
	if second && !i.exposed {
		i.view.follow(i, h.clicked)
		h.clicked, i.in.Left = c.Nobody, Button{}
	}
	if !i.exposed {
		return
	}
	*h = hand{pressed: true, from: i.in.Cursor, koi: i.hover.koi.id, onLand: !i.aimsAtWater(), clicked: h.clicked}
	switch {
	case second:
		h.koi = h.clicked
	case h.koi == c.Nobody && i.hover.left != c.Nobody && i.in.Left.Down:
		// In a slow frame the drag is well under way by the time that its press is seen.
		h.koi, h.from, h.clicked = i.hover.left, i.in.Cursor.Sub(i.moved), c.Nobody
	default:
		h.clicked = c.Nobody
	}
	if h.koi == c.Nobody && i.hover.wasOn.handy {
		h.thing, h.from = i.hover.wasOn, i.in.Cursor.Sub(i.moved)
	}
}

func (h *hand) hold(i *Interface) {
	h.strayed, h.sinceClick = h.strayed || i.strayed(h.from), 0
	switch {
	case i.bringing():
	case h.koi != c.Nobody && (h.strayed || h.heldS >= i.kit.HoldTime && i.in.Left.Down):
		i.load.lift(i, []c.ID{h.koi})
	case h.koi != c.Nobody:
		i.garden.Mark(h.koi, 1)
	case h.thing.handy && h.strayed:
		i.haul.lift(i, h.thing, h.from)
	case h.onLand && h.strayed:
		i.view.drag(i)
		i.pointer = ebiten.CursorShapeMove
	}
}

func (h *hand) release(i *Interface) {
	double := h.clicked != c.Nobody
	h.pressed, h.clicked = false, c.Nobody
	switch {
	case h.strayed && i.load.count > 0:
		i.load.drop(i)
	case h.strayed:
	case h.koi != c.Nobody && double:
		i.load.putBack(i)
		i.view.follow(i, h.koi)
	case h.koi != c.Nobody:
		i.load.putBack(i) // it was only a slow click
		i.panel.show(i, h.koi)
		h.clicked = h.koi
	case h.onLand:
		i.panel.close(i)
	default:
		i.send(c.Startle{At: i.aim()})
	}
}

func (h *hand) cancel(*Interface) bool {
	was := h.pressed
	*h = hand{}
	return was
}

func (h *hand) draw(i *Interface) {
	if !h.pressed {
		i.hover.draw(i)
	}
}
