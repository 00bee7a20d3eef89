package cards

import (
	"strings"

	c "nishiki/components"
	"nishiki/render/internal/input"
	"nishiki/render/internal/widget"
)

// This file is how a player with no mouse works the hand. All its cards are one stop for the focus.

// handID is that stop's id. The ids of the buttons over a card begin with handButtons.
const handID, handButtons = "cards in hand", "hand."

// holdFocused holds up the card that the focus is on, and keeps it up while the focus is on its buttons or its question.
func (h *hand) holdFocused(d *Deck) {
	focused := d.Pointer.Focused()
	onButtons := h.held != c.Nobody && (d.Popup.IsOpen() || strings.HasPrefix(focused, handButtons))
	if len(h.row) == 0 || !d.inReach() || focused != handID && !onButtons {
		h.held, h.hot = c.Nobody, false
		return
	}
	first, last := h.spread.Open()
	if h.held == c.Nobody {
		h.focusedAt = last // the newest in sight
	} else if h.heldAt >= 0 {
		h.focusedAt = h.heldAt
	}
	h.focusedAt = min(h.focusedAt, len(h.row)-1)
	if focused == handID {
		h.stepFocus(d)
	}
	h.heldAt, h.held, h.hot = h.focusedAt, h.row[h.focusedAt].ID, true
	h.goal = min(max(h.goal, float32(h.heldAt-(last-first))), float32(h.heldAt))
}

// stepFocus goes from card to card. Past either end, the focus moves on to another control.
func (h *hand) stepFocus(d *Deck) {
	switch {
	case h.focusedAt > 0 && d.In.Take(input.Left):
		h.focusedAt--
	case h.focusedAt < len(h.row)-1 && d.In.Take(input.Right):
		h.focusedAt++
	default:
		return
	}
	d.Sound("card_hover")
}

// drawFocusStop takes the place of the held card, or else of all the cards.
func (h *hand) drawFocusStop(d *Deck, r widget.Rect) {
	k := d.Kit
	if !d.In.Mouseless() {
		return
	}
	focused, entered := k.Focusable(handID, r)
	if entered && h.held != c.Nobody {
		d.Sound("click")
		d.Click(h.row, h.heldAt, true, false)
	}
	if h.held != c.Nobody && (focused || d.Pointer.Aiming()) {
		d.Pointer.OfferCarry()
	}
}

// goToCards follows ToCards. It takes the focus to the hand, or else what the player carries.
func (d *Deck) goToCards() {
	if !d.Pointer.Aiming() || !d.Playing() {
		return
	}
	switch {
	case d.Dragging() && d.In.Take(input.ToCards):
		d.Pointer.GoToPoint(d.Tray().Middle())
	case len(d.hand.row) > 0 && d.In.Take(input.ToCards):
		d.Pointer.FocusOn(handID)
	}
}

func (d *Deck) hintCards() {
	switch {
	case !d.Pointer.Aiming() || !d.Playing():
	case d.drag.previewed:
		d.Kit.Hint("controls.hint.turn", input.Smaller, input.Larger)
	case d.drag.carrying():
		d.Kit.Hint("controls.hint.pond", input.Previous, input.Next)
	case d.Dragging():
		d.Kit.Hint("controls.hint.to_cards", input.ToCards)
	case len(d.hand.row) > 0:
		d.Kit.Hint("controls.hint.cards", input.ToCards)
	}
}
