package ledger

import (
	"slices"

	c "nishiki/components"
	"nishiki/render/ui/internal/kinds"
)

// Pile is some cards, with the counts that say what can be done with them.
type Pile struct {
	// IDs may go into a command: the slice is never written again.
	IDs                            []c.ID
	Koi, Favourites, InHand, InBin int
	Breeding                       int // plants that have genes
}

// PileOf is a pile of one card.
func PileOf(e *Entry) (p Pile) {
	p.add(e)
	return p
}

func (p *Pile) add(e *Entry) {
	if e.Face.Plant.Species.Breeds() {
		p.Breeding++
	}
	tally := func(count *int, is bool) {
		if is {
			*count++
		}
	}
	p.IDs = append(p.IDs, e.ID)
	tally(&p.Koi, kinds.Of(e.Face.Kind).Koi)
	tally(&p.Favourites, e.Favourite)
	tally(&p.InHand, e.Folder == c.Hand)
	tally(&p.InBin, e.Folder == c.Bin)
}

// Len counts its cards.
func (p Pile) Len() int { return len(p.IDs) }

// Chosen is the cards that the player has chosen, in the order of choosing.
func (l *Ledger) Chosen() Pile { return l.chosen }

// With is the chosen cards if this one is among them, and else this one alone.
func (l *Ledger) With(e *Entry) Pile {
	if e.Chosen {
		return l.chosen
	}
	return PileOf(e)
}

// Choose adds cards to those chosen.
func (l *Ledger) Choose(entries ...*Entry) {
	for _, e := range entries {
		if !e.Chosen {
			e.Chosen = true
			l.chosen.add(e)
		}
	}
}

// ChooseNone reports whether any card was chosen.
func (l *Ledger) ChooseNone() bool {
	if l.chosen.Len() == 0 {
		return false
	}
	for n := range l.all {
		l.all[n].Chosen = false
	}
	l.chosen = Pile{}
	return true
}

// Toggle chooses a card, or lets it go if it is chosen.
func (l *Ledger) Toggle(e *Entry) {
	l.anchor = e.ID
	if !e.Chosen {
		l.Choose(e)
		return
	}
	was := l.chosen.IDs
	l.ChooseNone()
	for _, id := range was {
		if id != e.ID {
			l.Choose(l.Find(id))
		}
	}
}

// Click chooses as a file manager does: the one card of a row, with Ctrl one more or less, and with Shift the run
// from the card clicked before.
func (l *Ledger) Click(row []*Entry, at int, ctrl, shift bool) {
	if !ctrl {
		l.ChooseNone()
	}
	from := slices.IndexFunc(row, func(e *Entry) bool { return e.ID == l.anchor })
	if shift && from >= 0 {
		l.Choose(row[min(from, at) : max(from, at)+1]...)
	} else {
		l.Toggle(row[at])
	}
}

// keepChosen chooses the same cards again after a change. It leaves out those that have moved, which may be out of sight.
func (l *Ledger) keepChosen(ids []c.ID) {
	l.chosen = Pile{}
	for _, id := range ids {
		if e := l.Find(id); e != nil && e.Folder == find(l.previous, id).Folder {
			l.Choose(e)
		}
	}
}

// ClickedLast reports whether a run of chosen cards would start from a card.
func (l *Ledger) ClickedLast(e *Entry) bool { return e.Chosen && e.ID == l.anchor }
