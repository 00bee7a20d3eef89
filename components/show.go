package components

import (
	"slices"

	"nishiki/assets"
	"nishiki/internal/game/show"
	"nishiki/internal/lib/ecs"
)

// The components of the shows, both on the Garden.
var (
	// Ladders comes from files, as tuning does, so it is not saved.
	Ladders  = register[*show.Ladder]("nishiki.ladder", Spec{Snapshot: OnChange})
	Circuits = register[Circuit]("nishiki.shows", Spec{Saved: true, Snapshot: OnChange})
)

// LadderOf is the ladder in force: that of the game and its mods, until a ReloadShows.
func LadderOf(w *World) *show.Ladder {
	if ladder := ecs.Peek(Ladders, w, Garden); ladder != nil {
		return *ladder
	}
	return show.Default()
}

// Circuit is how the player stands with the shows. It keeps names that the ladder has lost, which a mod may bring back.
type Circuit struct {
	Seed      uint64     // of the rivals at every sitting
	Standings []Standing // A change makes a new slice.
}

// Standing is how the player stands with one show. What it points to never changes.
type Standing struct {
	Show  string
	Best  Award
	Entry *Entry // until its ribbon has been collected

	Result *show.Result // of the latest sitting that the player entered
	Gifts  []Thing      // that it gave
	LandM  float32
}

// Entry is a koi that has been entered. It is judged as it was then, wherever it is by now.
type Entry struct {
	Koi     Thing
	Sitting int
	HeldS   float64
	Judged  bool // the Standing's Result is this entry's, and waits to be watched
}

// Waiting reports whether a result waits to be watched.
func (s Standing) Waiting() bool { return s.Entry != nil && s.Entry.Judged }

// Closed reports whether it is too late to change the entry.
func (s Standing) Closed(nowS float64) bool {
	return s.Entry != nil && (s.Entry.Judged || nowS >= s.Entry.HeldS-show.ClosingS)
}

// At is the standing with a show, which is empty if the player has never entered it.
func (c *Circuit) At(name string) Standing {
	if at := slices.IndexFunc(c.Standings, func(s Standing) bool { return s.Show == name }); at >= 0 {
		return c.Standings[at]
	}
	return Standing{Show: name}
}

// Open reports whether the player may enter a show.
func (c *Circuit) Open(s *show.Show) bool { return s.After == "" || c.At(s.After).Best > 0 }

// Objection says why a card cannot be entered in a show now. It is nil if it can.
func (c *Circuit) Objection(s *show.Show, card *Face, nowS float64) *assets.Message {
	switch standing := c.At(s.Name); {
	case !c.Open(s):
		return assets.NewMessage("shows.refused.locked")
	case standing.Waiting():
		return assets.NewMessage("shows.refused.waiting")
	case standing.Closed(nowS):
		return assets.NewMessage("shows.refused.closed")
	case card.Kind != KoiCard:
		return assets.NewMessage("shows.refused.no_koi")
	case !card.Adult:
		return assets.NewMessage("shows.refused.fry", assets.Verbatim(card.Name))
	case card.Ribbons.Has(Ribbon{s.Name, BestInShow}):
		return assets.NewMessage("shows.refused.champion", assets.Verbatim(card.Name))
	default:
		return nil
	}
}

// Husbandry is how the rivals at a show breed and grow.
func (b *Breeding) Husbandry() show.Husbandry {
	return show.Husbandry{Mutation: b.Mutation, AdultAgeS: b.AdultAge, FullGrownAgeS: b.FullGrownAge, LengthM: b.LengthM}
}

// EnterShow enters a card in the next sitting of a show, in place of any other. The player keeps the card.
type EnterShow struct {
	Show string
	Card ID
}

// WithdrawFromShow takes an entry back, until entries close.
type WithdrawFromShow struct{ Show string }

// CollectRibbon ends a sitting that has been judged: the koi gets its ribbon, and the player the prizes.
type CollectRibbon struct{ Show string }

// ReloadShows swaps the ladder. The player's standings stay.
type ReloadShows struct{ Ladder *show.Ladder }

// ShowDone is the event of the player collecting what a sitting gave. Award is 0 for a koi that was not placed, and
// Koi is Nobody if it has left the garden.
type ShowDone struct {
	Show  string
	Koi   ID
	Award Award
}

// CommandName is "nishiki.enter_show".
func (EnterShow) CommandName() string { return "nishiki.enter_show" }

// CommandName is "nishiki.withdraw_from_show".
func (WithdrawFromShow) CommandName() string { return "nishiki.withdraw_from_show" }

// CommandName is "nishiki.collect_ribbon".
func (CollectRibbon) CommandName() string { return "nishiki.collect_ribbon" }

// CommandName is "nishiki.reload_shows".
func (ReloadShows) CommandName() string { return "nishiki.reload_shows" }
