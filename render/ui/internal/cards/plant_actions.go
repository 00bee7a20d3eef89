package cards

import (
	"nishiki/assets"
	c "nishiki/components"
	"nishiki/procgen/plant"
	"nishiki/render/internal/input"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/ledger"
	"nishiki/render/ui/internal/listing"
)

// plantActions are crossing and taking a cutting. They are nil unless a pile is all plants with genes.
func (d *Deck) plantActions(pile ledger.Pile) []listing.Action {
	if pile.Len() == 0 || pile.Breeding < pile.Len() {
		return nil
	}
	first, last := pile.IDs[0], pile.IDs[pile.Len()-1]
	mate := last
	if pile.Len() == 1 {
		mate = c.Nobody
	}
	cross := listing.Action{
		Key: input.Pair, Icon: widget.Heart, Label: "plants.cross", Tip: "plants.cross_tip",
		Do: func(ledger.Pile, widget.Rect) { d.Cross(first, mate) },
	}
	cut := listing.Action{
		Icon: widget.Sprout, Key: input.TakeCutting, Label: "plants.cutting", Tip: "plants.cutting_tip",
		Do: func(ledger.Pile, widget.Rect) { d.Send(c.TakeCutting{Plant: first}) },
	}
	if why := plant.Objection(d.Find(first).Face.Plant, d.Find(last).Face.Plant); why != "" {
		cross.Objection = assets.Say(why)
	}
	cut.Objection = cross.Objection
	if pile.Len() > 2 {
		cross.Objection = assets.Say("plants.refuse.two")
	}
	if pile.Len() > 1 {
		cut.Objection = assets.Say("deck.inspect_one")
	}
	return []listing.Action{cross, cut}
}

// AwaitSeeds has the seeds of a cross chosen as they come into the hand, so that one drag sows them all.
func (d *Deck) AwaitSeeds() { d.seedsAfter = new(d.Library.Serial) }

func (d *Deck) chooseSeeds() {
	if d.seedsAfter == nil || d.Library.Serial == *d.seedsAfter {
		return
	}
	var seeds []*ledger.Entry
	for _, e := range d.Hand {
		if e.Number > *d.seedsAfter && e.Face.Plant.Stage == plant.Seed {
			seeds = append(seeds, e)
		}
	}
	d.seedsAfter = nil
	d.Choose(seeds...)
}
