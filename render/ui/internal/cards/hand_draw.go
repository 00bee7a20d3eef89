package cards

import (
	"strconv"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/lib/scalar"
	"nishiki/render/internal/input"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/card"
	"nishiki/render/ui/internal/ledger"
	"nishiki/render/ui/internal/shell"
)

func (h *hand) draw(d *Deck) {
	k := d.Kit
	h.drawTray(d)
	if len(h.row) > 0 {
		k.Cover(h.extent(d))
	}
	h.spread.BackToFront(func(slot int) {
		n := slot
		if h.gap >= 0 && slot > h.gap {
			n--
		}
		if slot == h.gap {
			h.drawGap(d)
		} else if e := h.row[n]; e.ID != h.held {
			h.drawResting(d, e, slot)
		}
	})
	h.forget(d)
	h.drawStacks(d)
	h.buttons = (widget.Rect{})
	if h.held == c.Nobody && len(h.row) > 0 {
		h.drawFocusStop(d, h.extent(d))
	}
	if h.held != c.Nobody {
		h.drawHeld(d, h.row[h.heldAt])
	} else if d.Chosen().Len() > 0 && !d.Sheets.AnyOpen() && !d.Dragging() {
		h.buttons = d.drawActionBar(d.Chosen(), true, func(width float32) widget.Rect {
			r := widget.Around(mgl32.Vec2{k.Screen.W / 2, h.tray(d).Y - 42}, width, shell.BarHeight)
			// It stays for long, so it keeps off the panels at the sides if it can.
			if lane := k.Between(r.Centred(k.Safe().W, r.H)); lane.W >= r.W {
				return r.Within(lane)
			}
			return r
		})
	}
	if before := h.before(); d.inReach() {
		d.drag.offer(d, h.dropZone(d), dropTarget{do: func(cards []c.ID) {
			d.Send(c.File{Cards: cards, To: c.Hand, Before: before})
			d.Sound("card_drop")
		}})
	}
}

// drawTray shows where things go to become cards: a tab while there are none, and all of the room during a drag.
func (h *hand) drawTray(d *Deck) {
	k, tray := d.Kit, h.tray(d)
	wanted := d.tools.Carrying() || d.drag.carrying()
	if d.drag.carrying() {
		h.zone = h.dropZone(d)
	} else if wanted {
		h.zone = tray
	}
	k.Faded("tray", wanted, func(shown float32) {
		lit := k.Fade("over tray", h.zone.Has(k.Cursor()))
		r := h.zone.Moved(0, 24*(1-shown))
		r.H += 2 * k.Corner
		k.Box(r, k.Corner+4, k.Ink.Mix(k.PoolDeep, lit), 0.5)
		k.Outline(r, k.Corner+4, 1.5, k.PaleGold, 0.55+0.45*lit)
		if d.tools.Carrying() && lit < 1 {
			k.Faded("tray words", !tray.Has(k.Cursor()), func(float32) {
				d.DrawTag(mgl32.Vec2{r.Middle()[0], r.Y - 8}, widget.ArrowDown, assets.Say("deck.drop_here"), k.Ink)
			})
		}
	})
	k.Faded("no cards", len(h.row) == 0 && !wanted, func(shown float32) {
		words := assets.Say("deck.no_cards")
		style := k.Tag().In(k.Paper)
		if d.Sheets.AnyOpen() {
			words = assets.Say("deck.no_cards_stored")
		}
		r := widget.Around(mgl32.Vec2{k.Screen.W / 2, k.Safe().Bottom() - 20 + 20*(1-shown)}, min(k.Width(words, style)+58, tray.W), 34)
		k.KeepClear(r)
		k.Box(r, widget.Round, k.Ink, 0.62)
		k.Outline(r, widget.Round, 1, k.PaleGold, 0.6)
		k.Icon(widget.Card, r.CutLeft(40).Moved(3, 0).Middle(), 20, k.PaleGold)
		k.Text(r, words, k.Shrunk(words, r.W/0.97, 0.75, style))
	})
}

// drawGap outlines the place of the card that would come.
func (h *hand) drawGap(d *Deck) {
	if k, r := d.Kit, cardRect(h.resting(d, h.gap)); d.tools.Carrying() {
		k.Box(r, 8, k.Paper, 0.25+0.4*k.Fade("over gap", h.tray(d).Has(k.Cursor())))
		k.Outline(r, 8, 2, k.PaleGold, 1)
		k.Icon(widget.Plus, r.Middle(), 30, k.Paper)
	}
}

func (h *hand) drawResting(d *Deck, e *ledger.Entry, slot int) {
	const raised, parted = 16, 26
	goal, from := h.resting(d, slot), h.gap
	if h.held != c.Nobody {
		from = h.heldAt
	}
	// Its neighbours make room for the card that is held up, or about to be dropped.
	if x, _ := h.spread.At(slot); from >= 0 && !d.tools.Carrying() {
		room := h.tray(d).W/2 - cardRect(goal).W/2 - scalar.Abs(x) - 10
		goal.Middle[0] += parted / float32(slot-from) * scalar.Smoothstep(0, h.spread.Step, room)
	}
	if e.Chosen {
		goal.Middle[1] -= raised
		goal.Lift = 0.4
	}
	pose := h.move(d, e, goal)
	strip := cardRect(pose)
	d.Kit.Name(e.Face.Called(), strip.CutLeft(h.spread.Step).Inset(0, 20).Moved(0, -20))
	if e.Chosen {
		drawTickBox(d.Kit, tickPlace(pose), true)
	}
}

func (h *hand) drawHeld(d *Deck, e *ledger.Entry) {
	k := d.Kit
	goal := card.Pose{
		Middle: mgl32.Vec2{h.resting(d, h.heldAt).Middle[0], k.Screen.H - fanFloor - d.tuning.HeldHeight/2},
		Height: d.tuning.HeldHeight, Lift: 1, Live: true,
	}
	place := cardRect(goal)
	if k.Hot(place) {
		goal.Tilt = d.tuning.tiltToward(k.Cursor(), goal)
	}
	pose := h.move(d, e, goal)
	if e.Chosen || d.Chosen().Len() > 0 {
		drawTickBox(d.Kit, tickPlace(pose), e.Chosen)
	}
	h.drawFocusStop(d, place)
	buttons := d.drawActionBar(d.With(e), e.Chosen, func(width float32) widget.Rect {
		middle := mgl32.Vec2{goal.Middle[0], place.Y - widget.Padding - shell.BarHeight/2}
		return widget.Around(middle, width, shell.BarHeight).Within(k.Safe())
	})
	h.reach = widget.Rect{X: buttons.X, Y: buttons.Y - 6, W: buttons.W, H: k.Screen.H - buttons.Y + 6}
	k.Cover(h.reach)
	if !k.Hot(place) && !k.Hot(h.extent(d)) {
		return
	}
	k.CursorShape = ebiten.CursorShapePointer
	if d.drag.point(d, e, pose) {
		d.Click(h.row, h.heldAt, true, k.In.Shift())
	}
}

// drawStacks counts the cards in each stack, on a button that scrolls to them.
func (h *hand) drawStacks(d *Deck) {
	k, tray := d.Kit, h.tray(d)
	first, last := h.spread.Open()
	page := float32(last - first)
	for _, end := range [...]struct {
		id    string
		cards int
		way   float32
		icon  widget.Icon
	}{{"stack.left", first, -1, widget.Back}, {"stack.right", h.spread.Count - 1 - last, 1, widget.Forward}} {
		if end.cards <= 0 {
			continue
		}
		b := widget.Button{
			ID: end.id, Icon: end.icon, Label: strconv.Itoa(end.cards),
			Tip: assets.Count("deck.stacked", end.cards), Hint: input.ScrollHand, Plain: true,
		}
		width := k.ButtonWidth(b, 28) - 6
		r := widget.Around(mgl32.Vec2{tray.Middle()[0] + end.way*(tray.W/2+width/2-6), k.Safe().Bottom() - 62}, width, 28)
		k.Slip(r, widget.Round)
		k.Cover(r)
		if k.Button(r, b) {
			h.goal += end.way * page
		}
	}
}
