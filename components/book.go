package components

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	"nishiki/internal/game/challenge"
	"nishiki/internal/lib/ecs"
	"nishiki/procgen/terrain"
)

// The components of the book, all on the Garden.
var (
	// Books comes from files, as tuning does, so it is not saved.
	Books      = register[*challenge.Book]("book", Spec{Snapshot: OnChange})
	Progresses = register[Progress]("progress", Spec{Saved: true, Snapshot: OnChange})
)

// BookOf is the book in force: the embedded one, until a ReloadChallenges.
func BookOf(w *World) *challenge.Book {
	if book := ecs.Peek(Books, w, Garden); book != nil {
		return *book
	}
	return challenge.Default()
}

// Progress is how far the player has come. It keeps names that the book has lost, which a mod may bring back.
type Progress struct {
	Feats []Feat  // in the order of completion. A change makes a new slice.
	LandM float32 // by which the plot has widened on every side
}

// Feat is a completed challenge.
type Feat struct {
	Challenge string
	Koi       Thing // as it was when it was shown
	Gifts     []Thing
	AtS       float64
}

// Feat finds how a challenge was completed, or returns nil.
func (p *Progress) Feat(name string) *Feat {
	if at := slices.IndexFunc(p.Feats, func(f Feat) bool { return f.Challenge == name }); at >= 0 {
		return &p.Feats[at]
	}
	return nil
}

// Open reports whether a challenge is unlocked and not yet complete.
func (p *Progress) Open(c *challenge.Challenge) bool {
	return p.Feat(c.Name) == nil && !slices.ContainsFunc(c.After, func(name string) bool { return p.Feat(name) == nil })
}

// Trespass says why the player may not dig or plant at a point. It is nil if they may.
func (p *Progress) Trespass(land *terrain.Map, at mgl32.Vec2) *assets.Message {
	switch {
	case land.Plot(p.LandM).Has(at):
		return nil
	case land.Tends(at):
		return assets.NewMessage("book.not_yours_yet")
	default:
		return assets.NewMessage("book.outside")
	}
}

// Entrant is a koi's or a plant's card as a challenge sees it.
func (f *Face) Entrant() challenge.Koi {
	if f.Kind == PlantCard {
		return challenge.Koi{Plant: &f.Plant}
	}
	return challenge.Koi{
		Points: f.Score.Points, Parts: f.Score.Parts, Promise: f.Promise, Looks: &f.Looks, LengthM: f.SizeM, Adult: f.Adult, Pedigree: f.Pedigree,
	}
}

// Enters reports whether a card is of the kind that a challenge asks for. Of plants, only those with genes are.
func (f *Face) Enters(asked *challenge.Challenge) bool {
	if asked.ForPlant() {
		return f.Kind == PlantCard && f.Plant.Species.Breeds()
	}
	return f.Kind == KoiCard
}

// Present shows a card or a swimming koi to a challenge, which is complete if it fits. The player keeps it.
type Present struct {
	Challenge string
	Card      ID
}

// ReloadChallenges swaps the book. Progress stays.
type ReloadChallenges struct{ Book *challenge.Book }

// CommandName is "present".
func (Present) CommandName() string { return "present" }

// CommandName is "rebind".
func (ReloadChallenges) CommandName() string { return "rebind" }
