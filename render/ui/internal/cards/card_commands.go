package cards

import (
	"slices"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/gametext"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/ledger"
	"nishiki/render/ui/internal/listing"
	"nishiki/render/ui/internal/shell"
)

// This file has what each of the cardActions does.

func (d *Deck) take(pile ledger.Pile, _ widget.Rect)              { d.file(pile.IDs, c.Hand) }
func (d *Deck) discard(pile ledger.Pile, _ widget.Rect)           { d.file(pile.IDs, c.Bin) }
func (d *Deck) restore(pile ledger.Pile, _ widget.Rect)           { d.file(pile.IDs, c.Storage) }
func (d *Deck) inspectPile(pile ledger.Pile, _ widget.Rect)       { d.inspect(pile.IDs[0]) }
func (d *Deck) askWhichPond(pile ledger.Pile, beside widget.Rect) { d.AskToMove(beside, pile.IDs) }

// inspect opens a card, from which the player can go on to its neighbours in storage or in the hand.
func (d *Deck) inspect(id c.ID) {
	ids, at := listing.IDs(d.Hand, id)
	if d.storage.showing() && id != d.hand.held {
		if stored, n := listing.IDs(d.storage.Entries(), id); n >= 0 {
			ids, at = stored, n
		}
	}
	if at < 0 {
		d.Study(id)
	} else {
		d.Browse(ids, at)
	}
}

func (d *Deck) favourPile(pile ledger.Pile, _ widget.Rect) {
	d.Favour(pile.IDs, pile.Favourites < pile.Len())
}

func (d *Deck) release(pile ledger.Pile, _ widget.Rect) {
	d.Send(c.Release{Koi: pile.IDs})
	d.Sound("card_discard")
}

// compare compares a pile, or one card with the chosen ones. A card alone is chosen, to wait for another.
func (d *Deck) compare(pile ledger.Pile, _ widget.Rect) {
	cards := slices.Clone(d.Chosen().IDs)
	if !slices.Contains(cards, pile.IDs[0]) {
		cards = append(cards, pile.IDs[0])
	}
	if len(cards) == 1 && cards[0] != d.rival && d.Find(d.rival) != nil {
		cards = []c.ID{d.rival, cards[0]}
	}
	d.rival = c.Nobody
	switch {
	case len(cards) > MostCompared:
		d.Refuse(assets.Count("deck.compare_few", MostCompared))
	case len(cards) > 1:
		d.Study(cards...)
	default:
		d.rival = cards[0]
		d.Choose(d.Find(d.rival))
		d.Notices.Tell(assets.Say("deck.compare_more"))
		d.Sound("click")
	}
}

// Favour marks cards or koi as favourites, or takes the mark away.
func (d *Deck) Favour(cards []c.ID, on bool) {
	d.Send(c.Favour{Cards: cards, On: on})
	d.Sound("card_favour")
}

func (d *Deck) file(cards []c.ID, to c.FolderID) {
	d.Send(c.File{Cards: cards, To: to})
	if to == c.Bin {
		d.Sound("card_discard")
	} else {
		d.Sound("card_file")
	}
}

func (d *Deck) askWhereToFile(pile ledger.Pile, beside widget.Rect) {
	do := func(place c.FolderID) { d.file(pile.IDs, place) }
	answers := d.folderAnswers(anyFolder, do)
	answers = append(answers, d.handAnswer(do), d.newFolderAnswer(pile.IDs, beside))
	d.Popup.Show(beside, &shell.ListQuestion{Title: assets.Count("deck.file_where", pile.Len()), Answers: answers})
}

// AskWhereToStow asks where the cards of some things in the garden go, and makes them.
func (d *Deck) AskWhereToStow(things []c.ID, beside widget.Rect) {
	do := func(place c.FolderID) { d.Stow(things, place) }
	answers := append([]shell.Answer{d.handAnswer(do)}, d.folderAnswers(anyFolder, do)...)
	answers = append(answers, d.newFolderAnswer(things, beside))
	d.Popup.Show(beside, &shell.ListQuestion{Title: assets.Count("deck.stow_where", len(things)), Answers: answers})
}

func anyFolder(c.FolderID) bool { return true }

func (d *Deck) handAnswer(do func(c.FolderID)) shell.Answer {
	return shell.Answer{Icon: widget.Hand, Color: d.Kit.Ink, Label: gametext.Folder(&d.Library, c.Hand), Do: func() { do(c.Hand) }}
}

// newFolderAnswer comes last, where the up arrow reaches it at once.
func (d *Deck) newFolderAnswer(things []c.ID, beside widget.Rect) shell.Answer {
	return shell.Answer{Icon: widget.Plus, Color: d.Kit.Ink, Label: assets.Say("deck.new_folder"), Do: func() { d.newFolder(things, beside) }}
}

// folderAnswers offers storage, and those of its folders that fit.
func (d *Deck) folderAnswers(fits func(c.FolderID) bool, do func(c.FolderID)) []shell.Answer {
	answers := []shell.Answer{
		{Icon: widget.Chest, Color: d.Kit.Ink, Label: gametext.Folder(&d.Library, c.Storage), Do: func() { do(c.Storage) }},
	}
	branches, deepest := new(ledger.Tree).Branches(&d.Ledger)
	for _, b := range branches {
		if fits(b.ID) {
			answers = append(answers, shell.Answer{
				Icon: widget.SolidFolder, Color: d.tuning.folderColor(b.Color), Label: b.Name, Indent: indentOf(b.Depth, deepest),
				Do: func() { do(b.ID) },
			})
		}
	}
	return answers
}

// indentOf gets narrower as folders nest deeper, so that the deepest still has room for its name.
func indentOf(depth, deepest int) float32 { return float32(depth) * min(13, 64/float32(deepest)) }

func (d *Deck) askHowToShare(pile ledger.Pile, beside widget.Rect) {
	var faces []*c.Face
	for _, id := range pile.IDs {
		faces = append(faces, d.Find(id).Face)
	}
	d.Popup.Show(beside, &shell.ListQuestion{Title: assets.Say("trade.how"), Answers: []shell.Answer{
		{Icon: widget.Camera, Color: d.Kit.Ink, Label: assets.Count("trade.as_picture", len(faces)), Do: func() { d.Host.Export(faces, "") }},
		{Icon: widget.Outward, Color: d.Kit.Ink, Label: assets.Count("trade.as_code", len(faces)), Do: func() { d.Host.Copy(faces) }},
	}})
}
