package components

import (
	"fmt"
	"slices"

	"nishiki/assets"
	"nishiki/procgen/appraisal"
	"nishiki/procgen/variety"
)

// These are on the Garden.
var (
	Albums   = register[Album]("album", Spec{Saved: true, Snapshot: OnChange})
	Judgings = register[Judging]("judging", Spec{Saved: true})
	// Records has one for each page of the album, and follows from it. A change makes a new slice.
	Records = register[[]Record]("nishiki.records", Spec{Snapshot: OnChange})
)

// NoVariety is the page of the album for all the koi that a judge can only describe.
const NoVariety = "other"

// Album is the best koi of each variety that has hatched in the garden.
type Album struct {
	Pages []Leaf // in the order of discovery. A change makes a new slice.
}

// Leaf is one variety in the album.
type Leaf struct {
	Variety string // one of variety.Judged, or NoVariety
	Hatched int
	Best    Thing // as it hatched
}

// Record is the points of the best koi on a page of the album, and who that is.
type Record struct {
	Variety string // as in its Leaf
	Score   appraisal.Score
	Print   Fingerprint
	Koi     ID // it may be gone
}

// Title is the variety as the player reads it.
func (r Record) Title() fmt.Stringer {
	if r.Variety == NoVariety {
		return assets.NewMessage("book.album_other")
	}
	return variety.Message(r.Variety)
}

// Page finds a variety, or returns nil if none has hatched.
func (a *Album) Page(name string) *Leaf {
	if at := slices.IndexFunc(a.Pages, func(p Leaf) bool { return p.Variety == name }); at >= 0 {
		return &a.Pages[at]
	}
	return nil
}

// Judging is the fry that the album has yet to see.
type Judging struct{ Fry []ID }
