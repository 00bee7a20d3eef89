package cards

import (
	"slices"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/gametext"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/ledger"
	"nishiki/render/ui/internal/shell"
)

// This file has what each cardAction does.

func takeCards(d *Deck, pile ledger.Pile, _ widget.Rect)    { d.file(pile.IDs, c.Hand) }
func discardCards(d *Deck, pile ledger.Pile, _ widget.Rect) { d.file(pile.IDs, c.Bin) }
func restoreCards(d *Deck, pile ledger.Pile, _ widget.Rect) { d.file(pile.IDs, c.Storage) }
func inspectCard(d *Deck, pile ledger.Pile, _ widget.Rect)  { d.Study(pile.IDs[0]) }
func favourCards(d *Deck, pile ledger.Pile, _ widget.Rect) {
	d.Favour(pile.IDs, pile.Favourites < pile.Len())
}

func releaseCards(d *Deck, pile ledger.Pile, _ widget.Rect) {
	d.Send(c.Release{Koi: pile.IDs})
	d.Sound("card_discard")
}

// compareCards compares a pile, or one card with the chosen ones. A card alone is chosen, to wait for another.
func compareCards(d *Deck, pile ledger.Pile, _ widget.Rect) {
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

func askWhereToFile(d *Deck, pile ledger.Pile, beside widget.Rect) {
	answers := d.folderAnswers(func(c.FolderID) bool { return true }, func(place c.FolderID) { d.file(pile.IDs, place) })
	toHand := shell.Answer{
		Icon:  widget.Hand,
		Color: d.Kit.Ink,
		Label: gametext.Folder(&d.Library, c.Hand),
		Do:    func() { d.file(pile.IDs, c.Hand) },
	}
	d.Popup.Show(beside, &shell.ListQuestion{Title: assets.Count("deck.file_where", pile.Len()), Answers: append(answers, toHand)})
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

func askHowToShare(d *Deck, pile ledger.Pile, beside widget.Rect) {
	var faces []*c.Face
	for _, id := range pile.IDs {
		faces = append(faces, d.Find(id).Face)
	}
	d.Popup.Show(beside, &shell.ListQuestion{Title: assets.Say("trade.how"), Answers: []shell.Answer{
		{Icon: widget.Camera, Color: d.Kit.Ink, Label: assets.Count("trade.as_picture", len(faces)), Do: func() { d.Host.Export(faces) }},
		{Icon: widget.Outward, Color: d.Kit.Ink, Label: assets.Count("trade.as_code", len(faces)), Do: func() { d.Host.Copy(faces) }},
	}})
}
