package script

import (
	c "nishiki/components"
	"nishiki/internal/lib/ecs"
)

// kind is a sort of thing that timers visit and components are on.
type kind struct {
	opaque
	name  string
	card  c.CardKind
	marks c.Component // all of its things have this
	where c.Component // and this, while they are in the garden
	guest *guestKind  // nil for the game's own kinds
}

var (
	gardenKind = &kind{name: "GARDEN", card: "garden", marks: c.Clocks, where: c.Clocks}
	koiKind    = &kind{name: "KOI", card: c.KoiCard, marks: c.Genes, where: c.Poses}

	ownKinds = []*kind{
		gardenKind,
		koiKind,
		{name: "EGGS", card: c.EggCard, marks: c.Clutches, where: c.Placements},
		{name: "PLANTS", card: c.PlantCard, marks: c.Plants, where: c.Placements},
		{name: "ITEMS", card: c.ItemCard, marks: c.Items, where: c.Placements},
	}
)

func (k *kind) String() string { return k.name }

// Type names it in messages.
func (*kind) Type() string { return "kind of thing" }

// terms match its things in the garden. For a guest they match other guests too, which has tells apart.
func (k *kind) terms() []c.Term { return []c.Term{c.Has(k.marks), c.Has(k.where)} }

func (k *kind) has(w *c.World, id c.ID) bool {
	if k.guest == nil {
		return ecs.Holds(w, id, k.marks)
	}
	guest := ecs.Peek(c.Guests, w, id)
	return guest != nil && guest.Kind == k.card
}

// sharedLists holds a world's query for each component that marks a kind.
var sharedLists = ecs.NewResource(func(*c.World) *map[c.Component]*c.Query { return &map[c.Component]*c.Query{} })

// candidates are in order of ID, and good until the next call.
func (k *kind) candidates(w *c.World) []c.ID {
	queries := *sharedLists.Of(w)
	if queries[k.marks] == nil {
		queries[k.marks] = w.Query(k.terms()...)
	}
	return queries[k.marks].Refresh()
}
