package components

import (
	"fmt"

	"nishiki/assets"
	"nishiki/internal/lib/ecs"
	"nishiki/internal/lib/origin"
	"nishiki/procgen/item"
	"nishiki/procgen/koicode"
	"nishiki/procgen/model"
	"nishiki/procgen/variety"
)

// The components of what mods bring into the garden. A guest also has a Placement, which its mod may change at every tick.
var (
	Guests = register[Guest]("guest", Spec{Saved: true, Snapshot: OnChange})
	// Trails follows the Placement of a guest that moves, so that frames can interpolate it.
	Trails = register[Placement]("trail", Spec{Snapshot: EveryTick, ActiveOnly: true})
)

// Guest is one thing of a kind that RegisterSort added.
type Guest struct {
	Kind CardKind
	Seed uint32  // sets it apart from others, in its looks and in trades
	Size float32 // 1 is usual; from 0.02 to 5
	// WasWild is kept by the game, so that it knows a wild guest while its mod is absent.
	WasWild bool
}

// IsWild reports whether the player must leave the guest alone.
func (g Guest) IsWild() bool {
	if sort, present := g.Sort(); present {
		return sort.Wild
	}
	return g.WasWild
}

// SolidM is the radius of what koi go round. It is 0 for most guests.
func (g Guest) SolidM() float32 { return g.Kind.sort().SolidM * g.Size }

// guestForm is filled in by init, because naming a guest looks its kind up, which leads back here.
var guestForm = new(form)

func init() {
	*guestForm = form{
		read: func(w *World, id ID, _ float64) (Thing, bool) {
			guest := ecs.Peek(Guests, w, id)
			if guest == nil {
				return Thing{}, false
			}
			return Thing{Kind: guest.Kind, Guest: *guest}, true
		},
		parts:    func(t *Thing, _ float64, _ *Breeding) []Part { return []Part{Guests.With(t.Guest)} },
		identify: func(data []byte, t *Thing) []byte { return fmt.Append(data, " ", t.Guest.Seed) },
		called:   func(t *Thing) string { return t.Kind.Name() },
		measure: func(t *Thing, _ *Breeding) (float32, variety.Rarity) {
			return t.Guest.Size, min(t.Kind.sort().Rarity, variety.RarityCount-1)
		},
		encode: func(t *Thing) koicode.Card {
			return koicode.Card{Guest: &koicode.Guest{Kind: string(t.Kind), Seed: t.Guest.Seed, Size: codeSize(t.Guest.Size)}}
		},
		decode: func(card koicode.Card) (Thing, bool) {
			if card.Guest == nil {
				return Thing{}, false
			}
			kind := CardKind(card.Guest.Kind)
			return Thing{Kind: kind, Guest: Guest{Kind: kind, Seed: card.Guest.Seed, Size: card.Guest.Size}}, true
		},
	}
}

// Sort is the guest's, and whether its mod is here. If not, it is that of a plain stone.
func (g Guest) Sort() (sort *Sort, present bool) {
	sort = g.Kind.sort()
	if sort.form != guestForm {
		sort = &absentSort
	}
	return sort, sort != &absentSort
}

var absentSort = Sort{LeastM: -anywhereM, MostM: anywhereM, Seal: "？", Build: buildAbsent, form: guestForm}

// buildAbsent hides a wild guest, because the player could never clear its stone away.
func buildAbsent(g Guest, tuning *assets.Tuning) *model.Model {
	if g.WasWild {
		return model.Build(func(*model.Mesh, float32) {})
	}
	return buildStone(g, tuning)
}

func buildStone(g Guest, tuning *assets.Tuning) *model.Model {
	return item.Build(item.Item{Kind: item.Rock, Seed: g.Seed, Size: 0.25}, tuning)
}

// Model builds the guest's model. If its mod fails at that, it is a stone's, and the error says why.
func (g Guest) Model(tuning *assets.Tuning) (made *model.Model, err error) {
	sort, _ := g.Sort()
	doing := "the model of its " + string(g.Kind)
	err = origin.Guard(sort.owner, doing, func() { made = sort.Build(g, tuning) })
	if err == nil {
		err = origin.Failure(sort.owner, doing, made.Check())
	}
	if err != nil {
		made = buildStone(g, tuning)
	}
	return made, err
}
