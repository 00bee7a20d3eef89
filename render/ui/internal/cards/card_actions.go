package cards

import (
	"nishiki/assets"
	"nishiki/render/internal/input"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/ledger"
	"nishiki/render/ui/internal/shell"
)

// MostCompared is how many cards can lie side by side.
const MostCompared = 4

// cardAction is something that can be done with a pile of cards.
type cardAction struct {
	action     input.Action
	icon       widget.Icon
	label, tip string // keys of phrases
	// do is given the place beside which it may ask a question.
	do        func(d *Deck, pile ledger.Pile, beside widget.Rect)
	objection string // why it cannot be done now
}

// cardActions lists what can be done with a pile.
func (d *Deck) cardActions(pile ledger.Pile) []cardAction {
	take := cardAction{action: input.TakeCard, icon: widget.Hand, label: "deck.deed.take", tip: "deck.tip.take", do: takeCards}
	inspect := cardAction{action: input.Inspect, icon: widget.Eye, label: "deck.deed.inspect", tip: "deck.tip.inspect", do: inspectCard}
	compare := cardAction{
		action: input.StowOrCompare, icon: widget.Cards, label: "deck.deed.compare", tip: "deck.tip.compare", do: compareCards,
	}
	favour := cardAction{
		action: input.FollowOrFavour, icon: widget.Star, label: "deck.deed.favour", tip: "deck.tip.favour", do: favourCards,
	}
	file := cardAction{action: input.FileCard, icon: widget.Folder, label: "deck.deed.file", tip: "deck.tip.file", do: askWhereToFile}
	share := cardAction{action: input.ShareCard, icon: widget.Outward, label: "deck.deed.share", tip: "deck.tip.share", do: askHowToShare}
	release := cardAction{
		action: input.ReleaseCard, icon: widget.Stream, label: "deck.deed.release", tip: "deck.tip.release", do: releaseCards,
	}
	discard := cardAction{
		action: input.ReleaseOrDiscard, icon: widget.Bin, label: "deck.deed.discard", tip: "deck.tip.discard", do: discardCards,
	}

	count := pile.Len()
	if pile.InHand == count {
		take.objection = assets.Say("deck.taken")
	}
	if count > 1 {
		inspect.objection = assets.Say("deck.inspect_one")
	}
	if max(count, d.Chosen().Len()) > MostCompared {
		compare.objection = assets.Count("deck.compare_few", MostCompared)
	}
	if count > 0 && pile.Favourites == count {
		favour.icon = widget.SolidStar
		favour.tip = "deck.tip.unfavour"
	}
	if pile.Koi == 0 {
		release.objection = assets.Say("deck.release_koi")
	}
	if count > 0 && pile.InBin == count {
		discard = cardAction{
			action: input.RestoreCard, icon: widget.Undo, label: "deck.deed.restore", tip: "deck.tip.restore", do: restoreCards,
		}
	}
	actions := []cardAction{take, inspect, compare, favour, file, share, release, discard}
	if take.objection != "" && !d.Sheets.Has(&d.storage) { // in storage it stays, so that the buttons keep their places
		return actions[1:]
	}
	return actions
}

// button has no label. Its id begins with that of the bar that it is on.
func (a *cardAction) button(bar string) widget.Button {
	b := widget.Button{ID: bar + string(a.action), Icon: a.icon, Tip: assets.Say(a.tip), Hint: a.action, Plain: true, Quiet: true}
	b.Refuse(a.objection)
	return b
}

func (d *Deck) listenForCardActions(pile ledger.Pile) {
	for _, a := range d.cardActions(pile) {
		if !d.In.Take(a.action) {
			continue
		}
		if a.objection != "" {
			d.Refuse(a.objection)
		} else {
			a.do(d, pile, widget.Around(d.Kit.Cursor(), 0, 0))
		}
	}
}

// drawActionBar draws a floating bar of what can be done with a pile. It is given the bar's width, and returns its place.
func (d *Deck) drawActionBar(pile ledger.Pile, chosen bool, place func(width float32) widget.Rect) widget.Rect {
	k := d.Kit
	actions := d.cardActions(pile)
	buttons := make([]widget.Button, 0, len(actions)+1)
	if chosen {
		buttons = append(buttons, widget.Button{
			ID: "hand.choose_none", Icon: widget.Close, Label: assets.Count("deck.chosen", pile.Len()), Tip: assets.Say("deck.choose_none"),
			Hint: input.Cancel,
		})
	}
	first := len(buttons)
	for n := range actions {
		buttons = append(buttons, actions[n].button("hand."))
	}
	r := place(shell.BarWidth(k, shell.BarHeight, buttons...))
	switch pressed := shell.DrawBar(k, r, buttons...); {
	case pressed >= first:
		actions[pressed-first].do(d, pile, r.Centred(0, r.H))
	case pressed >= 0:
		d.ChooseNone()
	}
	return r
}
