package cards

import (
	"nishiki/assets"
	"nishiki/render/internal/input"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/ledger"
	"nishiki/render/ui/internal/listing"
	"nishiki/render/ui/internal/shell"
)

// MostCompared is how many cards can lie side by side.
const MostCompared = listing.MostCompared

// cardActions lists what can be done with a pile.
func (d *Deck) cardActions(pile ledger.Pile) []listing.Action {
	take := listing.Action{Key: input.TakeCard, Icon: widget.Hand, Label: "deck.deed.take", Tip: "deck.tip.take", Do: d.take}
	inspect := listing.Action{Key: input.Inspect, Icon: widget.Eye, Label: "deck.deed.inspect", Tip: "deck.tip.inspect", Do: d.inspectPile}
	compare := listing.Action{Key: input.StowOrCompare, Icon: widget.Cards, Label: "deck.deed.compare", Tip: "deck.tip.compare", Do: d.compare}
	file := listing.Action{Key: input.FileCard, Icon: widget.Folder, Label: "deck.deed.file", Tip: "deck.tip.file", Do: d.askWhereToFile}
	swim := listing.Action{Key: input.CardToPond, Icon: widget.Pond, Label: "deck.deed.swim", Tip: "deck.tip.swim", Do: d.askWhichPond}
	share := listing.Action{
		Key: input.ShareCard, Icon: widget.Outward, Label: "deck.deed.share", Tip: "deck.tip.share", Do: d.askHowToShare, Minor: true,
	}
	release := d.ReleaseAction()
	discard := listing.Action{
		Key: input.ReleaseOrDiscard, Icon: widget.Bin, Label: "deck.deed.discard", Tip: "deck.tip.discard", Do: d.discard, Minor: true,
	}

	count := pile.Len()
	if pile.InHand == count {
		take.Objection = assets.Say("deck.taken")
	}
	if count > 1 {
		inspect.Objection = assets.Say("deck.inspect_one")
	}
	if max(count, d.Chosen().Len()) > MostCompared {
		compare.Objection = assets.Count("deck.compare_few", MostCompared)
	}
	if pile.Koi == 0 {
		release.Objection = assets.Say("deck.release_koi")
		swim.Objection = assets.Say("deck.swim_koi")
	}
	if count > 0 && pile.InBin == count {
		discard = listing.Action{Key: input.RestoreCard, Icon: widget.Undo, Label: "deck.deed.restore", Tip: "deck.tip.restore", Do: d.restore}
	}
	favour := d.FavourAction(pile)
	plants := d.plantActions(pile)
	if d.Sheets.Has(&d.storage) { // every button stays, so that they keep their places
		if plants != nil {
			swim, release = plants[0], plants[1]
		}
		return []listing.Action{take, inspect, compare, favour, d.storage.TagAction(&d.Ledger), file, swim, share, release, discard}
	}
	actions := []listing.Action{take, inspect, compare, favour, file, share, release, discard}
	if plants != nil {
		actions = []listing.Action{take, inspect, compare, plants[0], plants[1], favour, file, share, discard}
	}
	if take.Objection != "" {
		return actions[1:]
	}
	return actions
}

// FavourAction marks a pile of cards or koi as favourites, or unmarks them if all are.
func (d *Deck) FavourAction(pile ledger.Pile) listing.Action {
	favour := listing.Action{
		Key: input.FollowOrFavour, Icon: widget.Star, Label: "deck.deed.favour", Tip: "deck.tip.favour", Do: d.favourPile, Minor: true,
	}
	if pile.Len() > 0 && pile.Favourites == pile.Len() {
		favour.Icon = widget.SolidStar
		favour.Tip = "deck.tip.unfavour"
	}
	return favour
}

// ReleaseAction sends koi down the stream, from cards or from ponds.
func (d *Deck) ReleaseAction() listing.Action {
	return listing.Action{Key: input.ReleaseCard, Icon: widget.Stream, Label: "deck.deed.release", Tip: "deck.tip.release", Do: d.release}
}

func (d *Deck) listenForCardActions(pile ledger.Pile) {
	for _, a := range d.cardActions(pile) {
		if d.In.Take(a.Key) {
			a.Try(d.Context, pile, widget.Around(d.Kit.Cursor(), 0, 0))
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
			ID: handButtons + "choose_none", Icon: widget.Close, Label: assets.Count("deck.chosen", pile.Len()), Tip: assets.Say("deck.choose_none"),
			Hint: input.Cancel,
		})
	}
	first := len(buttons)
	for n := range actions {
		buttons = append(buttons, actions[n].Button(handButtons))
	}
	r := place(shell.BarWidth(k, shell.BarHeight, buttons...))
	switch pressed := shell.DrawBar(k, r, buttons...); {
	case pressed >= first:
		actions[pressed-first].Do(pile, r.Centred(0, r.H))
	case pressed >= 0:
		d.ChooseNone()
	}
	return r
}
