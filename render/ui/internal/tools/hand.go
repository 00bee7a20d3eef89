package tools

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	c "nishiki/components"
	"nishiki/render/internal/input"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/shell"
)

// hand carries a koi or a thing, opens a koi's or a plant's panel, taps the water and drags the land.
type hand struct {
	basicTool
	pressed bool
	from    mgl32.Vec2 // the pixel that was pressed
	koi     c.ID       // the koi under the press
	thing   scenery
	onLand  bool
	heldS   float32
	strayed bool // the press has moved far enough to be a drag

	clicked    c.ID // the koi of the last click, for as long as a second click would count as a double click
	sinceClick float32
}

func (*hand) control() shell.Control {
	return shell.Control{Action: input.HandTool, Icon: widget.Hand, Tip: "garden.tool.hand"}
}

func (h *hand) points() bool { return !h.pressed }

func (h *hand) use(t *Tools) {
	// Time is counted after the press is handled. So a press in the next frame is never too late, even if frames are slow.
	if t.In.Primary().Pressed {
		h.press(t)
	} else if h.pressed {
		h.heldS += t.Dt
	}
	h.sinceClick += t.Dt
	if h.sinceClick > t.Kit.DoubleClickTime {
		h.clicked = c.Nobody
	}
	if t.hover.koi.ID != c.Nobody || t.hover.lastThing.opensPanel() {
		t.CursorShape = ebiten.CursorShapePointer
	}
	if h.pressed {
		h.hold(t)
	}
	if h.pressed && !t.In.Primary().Down {
		h.release(t)
	}
}

func (h *hand) press(t *Tools) {
	// The first click opened a panel, which may lie under the second.
	second := h.clicked != c.Nobody && !t.Strayed(h.from)
	if second && !t.Exposed {
		t.Follow(h.clicked)
		h.clicked = c.Nobody
		t.In.TakePrimary()
	}
	if !t.Exposed {
		return
	}
	*h = hand{pressed: true, from: t.In.Cursor(), koi: t.hover.koi.ID, onLand: !t.AimsAtWater(), clicked: h.clicked}
	switch {
	case second:
		h.koi = h.clicked
	case h.koi == c.Nobody && t.hover.lastKoi != c.Nobody && t.In.Primary().Down:
		// In a slow frame the drag is well under way by the time that its press is seen.
		h.koi = t.hover.lastKoi
		h.from = t.In.LastCursor()
		h.clicked = c.Nobody
	default:
		h.clicked = c.Nobody
	}
	if h.koi == c.Nobody && (t.hover.lastThing.handy || t.hover.lastThing.opensPanel()) {
		h.thing = t.hover.lastThing
		h.from = t.In.LastCursor()
	}
}

func (h *hand) hold(t *Tools) {
	h.strayed = h.strayed || t.Strayed(h.from)
	h.sinceClick = 0
	switch {
	case t.Carrying():
	case h.koi != c.Nobody && (h.strayed || h.heldS >= t.Kit.HoldTime && t.In.Primary().Down):
		t.koiDrag.lift(t, []c.ID{h.koi})
	case h.koi != c.Nobody:
		t.Garden.Mark(h.koi, 1)
	case h.thing.handy && h.strayed:
		t.sceneryDrag.lift(t, h.thing.joined(), h.from)
	case h.onLand && h.strayed && !t.In.Mouseless():
		t.camera.drag(t)
		t.CursorShape = ebiten.CursorShapeMove
	}
}

func (h *hand) release(t *Tools) {
	double := h.clicked != c.Nobody
	h.pressed, h.clicked = false, c.Nobody
	switch {
	case h.strayed && t.CarriesKoi():
		t.koiDrag.drop(t, false)
	case h.strayed:
	case h.koi != c.Nobody && double:
		t.koiDrag.putBack(t)
		t.Follow(h.koi)
	case h.koi != c.Nobody:
		t.koiDrag.putBack(t) // it was only a slow click
		t.Panel.Show(h.koi)
		h.clicked = h.koi
	case h.thing.opensPanel():
		t.Panel.ShowPlant(h.thing.id)
	case h.onLand:
		t.Panel.Close()
	default:
		t.Send(c.Startle{At: t.Aim()})
	}
}

func (h *hand) cancel(*Tools) bool {
	was := h.pressed
	*h = hand{}
	return was
}

func (h *hand) drawLabels(t *Tools) {
	if !h.pressed {
		t.hover.draw(t)
	}
}
