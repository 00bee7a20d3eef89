package roster

import (
	"slices"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/snapshot"
	"nishiki/render/internal/input"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/koi"
	"nishiki/render/ui/internal/ledger"
	"nishiki/render/ui/internal/listing"
)

// waiting is a koi that waits for a second, to be paired or compared with. That may be in another pond, or need a search.
type waiting struct {
	koi    c.ID
	action input.Action
}

// actions lists what can be done with the chosen koi.
func (s *roster) actions() []listing.Action {
	chosen := s.koi.Chosen()
	show := listing.Action{Key: input.Confirm, Icon: widget.Crosshair, Label: "roster.deed.show", Tip: "roster.tip.show", Do: s.show}
	inspect := listing.Action{Key: input.Inspect, Icon: widget.Eye, Label: "deck.deed.inspect", Tip: "profile.inspect_tip", Do: s.inspect}
	compare := listing.Action{Key: input.StowOrCompare, Icon: widget.Cards, Label: "deck.deed.compare", Tip: "deck.tip.compare", Do: s.compare}
	pair := listing.Action{Key: input.Pair, Icon: widget.Heart, Label: "profile.pair", Tip: "roster.tip.pair", Do: s.mate}
	favour := s.deck.FavourAction(chosen)
	move := listing.Action{Key: input.FileCard, Icon: widget.Pond, Label: "roster.deed.move", Tip: "roster.tip.move", Do: s.move}
	stow := listing.Action{Key: input.TakeCard, Icon: widget.Card, Label: "roster.deed.card", Tip: "roster.tip.card", Do: s.stow}

	if chosen.Len() > 1 {
		show.Objection = assets.Say("roster.just_one")
		inspect.Objection = show.Objection
	}
	if chosen.Len() > listing.MostCompared {
		compare.Objection = assets.Count("roster.compare_few", listing.MostCompared)
	}
	pair.Objection = s.pairObjection(chosen)
	show.Main = s.waiting.koi == c.Nobody
	compare.Main = s.waiting.action == compare.Key
	pair.Main = s.waiting.action == pair.Key
	return []listing.Action{show, inspect, compare, pair, favour, s.list.TagAction(&s.deck.Ledger), move, stow, s.deck.ReleaseAction()}
}

// listen gives the keys to the chosen koi. Enter does what the button that stands out does.
func (s *roster) listen(actions []listing.Action) {
	k, chosen := s.Kit, s.koi.Chosen()
	if chosen.Len() == 0 || !k.In.AnyKey() {
		return
	}
	for _, a := range actions {
		entered := a.Main && k.Take(input.Confirm)
		deleted := a.Key == input.ReleaseCard && k.Take(input.ReleaseOrDiscard) // as on a koi's panel
		if entered || deleted || a.Key != input.Confirm && k.Take(a.Key) {
			a.Try(s.Context, chosen, k.PlaceOf("roster."+string(a.Key)))
			return
		}
	}
}

func (s *roster) show(pile ledger.Pile, _ widget.Rect) { s.Reveal(pile.IDs[0]) }

func (s *roster) move(pile ledger.Pile, beside widget.Rect) { s.AskToMove(beside, pile.IDs) }

func (s *roster) inspect(pile ledger.Pile, _ widget.Rect) {
	s.deck.Browse(listing.IDs(s.list.Entries(), pile.IDs[0]))
}

func (s *roster) stow(pile ledger.Pile, beside widget.Rect) { s.deck.AskWhereToStow(pile.IDs, beside) }

func (s *roster) compare(pile ledger.Pile, _ widget.Rect) {
	if several := s.withWaiting(pile, input.StowOrCompare); several != nil {
		s.deck.Study(several...)
	}
}

func (s *roster) mate(pile ledger.Pile, _ widget.Rect) { s.pair = s.withWaiting(pile, input.Pair) }

// withWaiting is a pile of several koi, or one koi after the one that waited. A koi alone waits, and then it is nil.
func (s *roster) withWaiting(pile ledger.Pile, action input.Action) []c.ID {
	was := s.waiting
	s.waiting = waiting{}
	switch {
	case pile.Len() > 1:
		return slices.Clone(pile.IDs)
	case was.action == action && was.koi != pile.IDs[0]:
		return []c.ID{was.koi, pile.IDs[0]}
	default:
		s.waiting = waiting{pile.IDs[0], action}
		s.Sound("click")
		return nil
	}
}

func (s *roster) pairObjection(chosen ledger.Pile) string {
	if chosen.Len() > 2 {
		return assets.Say("roster.pair_two")
	}
	for _, id := range chosen.IDs {
		if face := s.koi.Find(id).Face; !face.Adult {
			return assets.Say("pond.too_young", face.Name)
		}
	}
	return ""
}

// forecast opens the likely brood of the pair, from where they can be paired.
func (s *roster) forecast(scene *snapshot.Scene) {
	var both [2]koi.Profile
	for n := range both {
		both[n].Watch(s.pair[n])
		both[n].Read(scene)
	}
	s.pair = nil
	if both[0].Present && both[1].Present {
		s.tools.Panel.Forecast(both[0], both[1])
	}
}

// hasMate reports whether a koi is chosen that the waiting one can be paired with.
func (s *roster) hasMate() bool {
	chosen := s.koi.Chosen()
	return chosen.Len() == 1 && chosen.IDs[0] != s.waiting.koi && s.pairObjection(chosen) == ""
}

// drawWaiting takes the place of the title.
func (s *roster) drawWaiting(row *widget.Row) {
	k := s.Kit
	cancel := widget.Button{ID: "roster.stop", Label: assets.Say("deck.cancel"), Tip: assets.Say("deck.cancel"), Hint: input.Cancel}
	name := s.koi.Find(s.waiting.koi).Face.Name
	icon, words := widget.Cards, assets.Say("roster.comparing", name)
	if s.waiting.action == input.Pair {
		icon, words = widget.Heart, assets.Say("garden.sign.pairing", name)
		if s.hasMate() {
			words = assets.Say("roster.mate_chosen", assets.Say("profile.pair"))
		}
	}
	if row.ButtonRight(cancel) {
		s.waiting = waiting{}
	}
	k.Icon(icon, row.Left(row.H-widget.GapTight).Middle(), 18, k.Seal)
	row.Fill(words, k.PanelTitle().In(k.Seal))
}
