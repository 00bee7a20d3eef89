package ui

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	c "nishiki/components"
)

// hover is the koi that the cursor is on. Koi move and frames may be slow, so it errs toward keeping one.
type hover struct {
	koi    profile
	thing  thing      // the plant, item or eggs under the cursor, if no koi is
	left   c.ID       // the koi that the cursor was on a frame ago
	wasOn  thing      // and the thing
	seenAt mgl32.Vec2 // the cursor when the koi was last really under it
	lostS  float32    // since then
	restS  float32    // how long the cursor has been still
}

func (h *hover) step(i *Interface) {
	if h.restS += i.dt; i.moved.Len() > 0 || i.in.Left.Down || i.in.Left.Released {
		h.restS = 0
	}
	h.left, h.wasOn, h.thing = h.koi.id, h.thing, thing{}
	if !i.exposed || i.engaged() || i.view.orbiting || i.view.panning || !i.tool.points() {
		h.koi.watch(c.Nobody)
		return
	}
	if i.garden.GuestAt(i.in.Cursor) != c.Nobody { // it swims over the koi
		h.koi.watch(c.Nobody)
	} else if id := i.garden.KoiAt(i.in.Cursor, i.kit.PickReach*i.kit.PerPt); id != c.Nobody {
		h.koi.watch(id)
		h.seenAt, h.lostS = i.in.Cursor, 0
	} else if h.lostS += i.dt; h.lostS > i.kit.LingerTime || i.strayed(h.seenAt) {
		h.koi.watch(c.Nobody)
	}
	if eggs := h.nest(i); eggs != nil {
		h.koi.watch(c.Nobody)
		h.thing.id = eggs.id
	} else if h.koi.id != c.Nobody {
		i.garden.Mark(h.koi.id, 1)
	} else {
		h.thing.id = i.garden.ThingAt(i.in.Cursor)
	}
}

// draw tells of the koi, eggs or water under the cursor.
func (h *hover) draw(i *Interface) {
	k := i.kit
	switch eggs := h.nest(i); {
	case !i.exposed || i.engaged():
	case eggs != nil:
		k.Faded("egg label", true, func(float32) { h.drawEggs(i, eggs) })
	case i.panel.open && i.panel.koi.id == h.koi.id:
	case h.koi.present:
		k.Faded("koi label", true, func(float32) { i.drawKoiLabel(&h.koi, h.koi.doing(), k.Ink) })
	case h.restS >= k.TipDelay && h.thing.handy:
		k.Faded("thing label", true, func(float32) { i.drawTag(i.belowCursor(34), "", h.thing.name, k.Ink) })
	case h.restS >= k.TipDelay:
		k.Faded("water label", true, func(float32) { h.drawWater(i) })
	}
}

func (h *hover) nest(i *Interface) *nest {
	const radiusM = 0.3
	for n := range i.almanac.nests {
		at, perMetre := i.onScreen(i.almanac.nests[n].at)
		if at.Sub(i.kit.Points(i.in.Cursor)).Len() < max(radiusM*perMetre, i.kit.PickReach) {
			return &i.almanac.nests[n]
		}
	}
	return nil
}

func (h *hover) drawEggs(i *Interface, eggs *nest) {
	k, parents, leftS := i.kit, eggs.Pedigree.Parents, eggs.HatchS-i.almanac.clock.Seconds
	whose := assets.Say("garden.eggs_of", parents[0].Name, parents[1].Name)
	r := i.besideCursor(min(max(k.Width(whose, k.Body()), 150), 330)+26, 92)
	k.Slip(r, 10)
	r = r.Inset(13, 9)
	k.Text(r.CutTop(23), assets.Count("things.eggs", eggs.Brood.Eggs), k.Heading())
	k.Text(r.CutTop(20), whose, k.Body())
	k.Text(r.CutTop(19), assets.Say("garden.hatching", duration(leftS)), k.Small())
	k.Meter(r.Inset(0, 3.5), 1-float32(leftS/max(eggs.HatchS-eggs.LaidS, 1e-3)))
}

func (h *hover) drawWater(i *Interface) {
	if pond, counted := i.pondAt(i.aim()); counted && pond.Capacity > 0 {
		i.drawTag(i.belowCursor(38), "", headcount(pond), i.kit.Ink)
	} else if i.garden.Shore().InStream(i.aim()) {
		i.drawTag(i.belowCursor(38), "", assets.Say("garden.stream"), i.kit.Ink)
	}
}
