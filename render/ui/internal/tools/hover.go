package tools

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/koi"
	"nishiki/render/ui/internal/shell"
	"nishiki/render/ui/internal/wording"
)

// hover is the koi that the cursor is on. Koi move and frames may be slow, so it keeps a koi a little longer than it is there.
type hover struct {
	koi       koi.Profile
	thing     scenery    // the plant, item or eggs under the cursor, if no koi is
	visitor   string     // the kind of visitor under the cursor, if any
	lastKoi   c.ID       // the koi that the cursor was on a frame ago
	lastThing scenery    // the thing that it was on a frame ago
	seenAt    mgl32.Vec2 // the cursor when the koi was last really under it
	lostS     float32    // the time since the koi was last under the cursor
	restS     float32    // how long the cursor has been still
}

func (h *hover) step(t *Tools) {
	h.restS += t.Dt
	if t.In.Moved().Len() > 0 || t.In.Primary().Down || t.In.Primary().Released {
		h.restS = 0
	}
	h.lastKoi = h.koi.ID
	h.lastThing = h.thing
	h.thing = scenery{}
	h.visitor = ""
	if !t.Exposed || t.Dragging() || t.camera.orbiting || t.camera.panning || !t.current.points() {
		h.koi.Watch(c.Nobody)
		return
	}
	h.visitor = t.Garden.VisitorAt(t.In.Cursor(), t.Kit.PickReach*t.Kit.PerPt)
	if held := t.Pointer.Koi(); held != c.Nobody && t.Pointer.Aiming() {
		h.koi.Watch(held)
	} else if t.Garden.GuestAt(t.In.Cursor()) != c.Nobody { // a guest swims over the koi, and hides it
		h.koi.Watch(c.Nobody)
	} else if id := t.Garden.KoiAt(t.In.Cursor(), t.Kit.PickReach*t.Kit.PerPt); id != c.Nobody {
		h.koi.Watch(id)
		h.seenAt, h.lostS = t.In.Cursor(), 0
	} else {
		h.lostS += t.Dt
		if h.lostS > t.Kit.LingerTime || t.Strayed(h.seenAt) {
			h.koi.Watch(c.Nobody)
		}
	}
	if eggs := h.nest(t); eggs != nil && t.Pointer.Koi() == c.Nobody {
		h.koi.Watch(c.Nobody)
		h.thing.id = eggs.ID
	} else if h.koi.ID != c.Nobody {
		t.Garden.Mark(h.koi.ID, 1)
	} else {
		h.thing.id = t.Garden.ThingAt(t.In.Cursor())
	}
}

// draw labels the koi, the eggs, the thing or the water under the cursor.
func (h *hover) draw(t *Tools) {
	k := t.Kit
	switch eggs := h.nest(t); {
	case !t.Exposed || t.Dragging():
	case eggs != nil && h.koi.ID == c.Nobody:
		k.Faded("egg label", true, func(float32) { h.drawEggs(t, eggs) })
	case h.koi.ID != c.Nobody && h.koi.ID == t.Panel.Koi():
	case h.koi.Present:
		k.Faded("koi label", true, func(float32) { koi.DrawLabel(t.Context, &h.koi, h.koi.Doing(), k.Ink) })
	case h.visitor != "":
		k.Faded("visitor label", true, func(float32) { t.DrawCursorTag(34, "", assets.Say("visitors."+h.visitor+".name"), k.Ink) })
	case h.restS >= k.TipDelay && (h.thing.handy || h.thing.opensPanel()):
		k.Faded("thing label", true, func(float32) { t.DrawCursorTag(34, "", h.thing.name, k.Ink) })
	case h.restS >= k.TipDelay:
		k.Faded("water label", true, func(float32) { h.drawWater(t) })
	}
}

func (h *hover) nest(t *Tools) *shell.Nest {
	const radiusM = 0.3
	for n := range t.State.Nests {
		at, perMetre := t.OnScreen(t.State.Nests[n].At)
		if at.Sub(t.Kit.Points(t.In.Cursor())).Len() < max(radiusM*perMetre, t.Kit.PickReach) {
			return &t.State.Nests[n]
		}
	}
	return nil
}

func (h *hover) drawEggs(t *Tools, eggs *shell.Nest) {
	k := t.Kit
	parents := eggs.Pedigree.Parents
	leftS := eggs.HatchS - t.State.Clock.Seconds
	whose := assets.Say("garden.eggs_of", parents[0].Name, parents[1].Name)
	count := assets.Count("things.eggs", eggs.Brood.Eggs)
	hatching := assets.Say("garden.hatching", wording.Duration(leftS))
	t.DrawCursorLabel(max(k.Width(whose, k.Body()), k.Width(hatching, k.Small()), 150), func(column *widget.Column) {
		column.Text(count, k.Heading())
		column.Text(whose, k.Body())
		column.Text(hatching, k.Small())
		k.Meter(column.CutTop(widget.Padding).Inset(0, 4.5), 1-float32(leftS/max(eggs.HatchS-eggs.LaidS, 1e-3)))
	})
}

func (h *hover) drawWater(t *Tools) {
	if pond, inPond := t.NamedPondAt(t.Aim()); inPond {
		t.DrawCursorTag(38, widget.Pond, pond.Label(), t.Kit.Ink)
	} else if t.Garden.Shore().InStream(t.Aim()) {
		t.DrawCursorTag(38, "", assets.Say("garden.stream"), t.Kit.Ink)
	}
}
