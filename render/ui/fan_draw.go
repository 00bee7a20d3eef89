package ui

import (
	"strconv"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/lib/scalar"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/card"
	"nishiki/render/ui/internal/ledger"
)

const deedsHeight = 40

func (f *cardFan) draw(i *Interface) {
	k, d := i.kit, &i.deck
	f.drawTray(i)
	if len(f.row) > 0 {
		k.Cover(f.extent(i))
	}
	f.spread.BackToFront(func(slot int) {
		n := slot
		if f.gap >= 0 && slot > f.gap {
			n--
		}
		if slot == f.gap {
			f.drawGap(i)
		} else if e := f.row[n]; e.ID != f.held {
			f.drawResting(i, e, slot)
		}
	})
	f.forget(i)
	f.drawStacks(i)
	if f.buttons = (widget.Rect{}); f.held != c.Nobody {
		f.drawHeld(i, f.row[f.heldAt])
	} else if d.Chosen().Len() > 0 && i.sheets.open == nil && !i.engaged() {
		f.buttons = i.drawDeeds(mgl32.Vec2{k.Screen.W / 2, f.tray(i).Y - 42}, d.Chosen(), true)
	}
	if before := f.before(); d.inReach(i) {
		d.grip.offer(i, f.tray(i), dropTarget{do: func(cards []c.ID) {
			i.send(c.File{Cards: cards, To: c.Hand, Before: before})
			i.sound("card_drop")
		}})
	}
}

// drawTray shows where things go to become cards: a tab while there are none, and all of the room during a drag.
func (f *cardFan) drawTray(i *Interface) {
	k, tray := i.kit, f.tray(i)
	wanted := i.bringing() || i.deck.grip.carrying()
	k.Faded("tray", wanted, func(shown float32) {
		lit, r := k.Fade("over tray", tray.Has(k.Cursor())), tray.Moved(0, 24*(1-shown))
		r.H += 2 * k.Corner
		k.Box(r, k.Corner+4, k.Ink.Mix(k.PoolDeep, lit), 0.5)
		k.Outline(r, k.Corner+4, 1.5, k.PaleGold, 0.55+0.45*lit)
		if i.bringing() && lit < 1 {
			k.Faded("tray words", !tray.Has(k.Cursor()), func(float32) {
				i.drawTag(mgl32.Vec2{r.Middle()[0], r.Y - 8}, widget.ArrowDown, assets.Say("deck.drop_here"), k.Ink)
			})
		}
	})
	k.Faded("no cards", len(f.row) == 0 && !wanted, func(shown float32) {
		words, style := assets.Say("deck.no_cards"), k.Body().Sized(12.5).In(k.Paper)
		if i.sheets.open != nil {
			words = assets.Say("deck.no_cards_stored")
		}
		r := widget.Around(mgl32.Vec2{k.Screen.W / 2, k.Safe().Bottom() - 20 + 20*(1-shown)}, min(k.Width(words, style)+58, tray.W), 34)
		k.Box(r, widget.Round, k.Ink, 0.62)
		k.Outline(r, widget.Round, 1, k.PaleGold, 0.6)
		k.Icon(widget.Card, r.CutLeft(40).Moved(3, 0).Middle(), 20, k.PaleGold)
		k.Text(r, words, style)
	})
}

// drawGap outlines the place of the card that would come.
func (f *cardFan) drawGap(i *Interface) {
	if k, r := i.kit, cardRect(f.resting(i, f.gap)); i.bringing() {
		k.Box(r, 8, k.Paper, 0.25+0.4*k.Fade("over gap", f.tray(i).Has(k.Cursor())))
		k.Outline(r, 8, 2, k.PaleGold, 1)
		k.Icon(widget.Plus, r.Middle(), 30, k.Paper)
	}
}

func (f *cardFan) drawResting(i *Interface, e *ledger.Entry, slot int) {
	const raised, parted = 16, 26
	goal, from := f.resting(i, slot), f.gap
	if f.held != c.Nobody {
		from = f.heldAt
	}
	// Its neighbours make room for the card that is held up, or about to be dropped.
	if x, _ := f.spread.At(slot); from >= 0 && !i.bringing() {
		goal.Middle[0] += parted / float32(slot-from) * scalar.Smoothstep(0, f.spread.Step, f.tray(i).W/2-cardRect(goal).W/2-scalar.Abs(x)-10)
	}
	if e.Chosen {
		goal.Middle[1], goal.Lift = goal.Middle[1]-raised, 0.4
	}
	pose := f.move(i, e, goal)
	strip := cardRect(pose)
	if i.kit.Name(e.Face.Called(), strip.CutLeft(f.spread.Step).Inset(0, 20).Moved(0, -20)); e.Chosen {
		i.drawTickBox(tickPlace(pose), true)
	}
}

// tickPlace is the upper left corner of a card.
func tickPlace(pose card.Pose) mgl32.Vec2 {
	return pose.Middle.Add(mgl32.Rotate2D(pose.RollRad).Mul2x1(mgl32.Vec2{5 - pose.Height*card.Aspect/2, 5 - pose.Height/2}))
}

func (f *cardFan) drawHeld(i *Interface, e *ledger.Entry) {
	k, d := i.kit, &i.deck
	goal := card.Pose{Middle: mgl32.Vec2{f.resting(i, f.heldAt).Middle[0], k.Screen.H - fanFloor - d.feel.HeldHeight/2}, Height: d.feel.HeldHeight, Lift: 1, Live: true}
	place := cardRect(goal)
	if k.Hot(place) {
		goal.Tilt = d.feel.tiltToward(k.Cursor(), goal)
	}
	pose := f.move(i, e, goal)
	if e.Chosen || d.Chosen().Len() > 0 {
		i.drawTickBox(tickPlace(pose), e.Chosen)
	}
	buttons := i.drawDeeds(mgl32.Vec2{goal.Middle[0], place.Y - 14 - deedsHeight/2}, d.With(e), e.Chosen)
	f.reach = widget.Rect{X: buttons.X, Y: buttons.Y - 6, W: buttons.W, H: k.Screen.H - buttons.Y + 6}
	k.Cover(f.reach)
	if (k.Hot(place) || k.Hot(f.extent(i))) && d.point(i, e, pose) {
		d.Click(f.row, f.heldAt, true, k.In.Shift)
	}
}

// drawStacks counts the cards in each stack, on a button that scrolls to them.
func (f *cardFan) drawStacks(i *Interface) {
	k, tray := i.kit, f.tray(i)
	first, last := f.spread.Open()
	page := float32(last - first)
	for _, end := range [...]struct {
		cards int
		way   float32
		icon  widget.Icon
	}{{first, -1, widget.Back}, {f.spread.Count - 1 - last, 1, widget.Forward}} {
		if end.cards <= 0 {
			continue
		}
		b := widget.Button{ID: "stack", Icon: end.icon, Label: strconv.Itoa(end.cards), Tip: assets.Count("deck.stacked", end.cards), Key: assets.Say("deck.key.wheel"), Plain: true}
		width := k.ButtonWidth(b, 28) - 6
		r := widget.Around(mgl32.Vec2{tray.Middle()[0] + end.way*(tray.W/2+width/2-6), k.Safe().Bottom() - 62}, width, 28)
		k.Slip(r, widget.Round)
		if k.Cover(r); k.Button(r, b) {
			f.goal += end.way * page
		}
	}
}
