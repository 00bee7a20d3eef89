package brood

import (
	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/challenge"
	"nishiki/internal/game/moddata"
	"nishiki/internal/game/snapshot"
	"nishiki/procgen/appraisal"
	"nishiki/procgen/genome"
	"nishiki/procgen/koilook"
	"nishiki/render"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/shell"
)

// fry is what the sheet knows of one koi of a brood, which may be swimming, on a card or released.
type fry struct {
	c.Hatchling
	name    string
	genes   genome.Koi
	look    koilook.Effect // known only while it has no figure
	ageS    float32
	holder  bool // of a record, now
	pond    int  // the index of the one that it swims in, or 0
	kept    bool
	carded  bool
	leaving bool // it has been released

	wanted *challenge.Challenge // that it is the brood's best for, or nil

	grown  render.Sitter // by the garden; empty for a card
	coming shell.AsyncResult[render.Sitter]
}

// read reports false if the koi is gone for good.
func (f *fry) read(ctx *shell.Context, scene *snapshot.Scene) bool {
	w := scene.World
	genes, who := c.Genes.Get(w, f.Koi), c.Identities.Get(w, f.Koi)
	if genes == nil || who == nil {
		return false
	}
	f.genes, f.name = *genes, who.Name
	f.ageS = shell.AgeS(scene, f.Koi)
	f.holder = ctx.State.Holds(f.Koi)
	f.kept = c.Keepers.Get(w, f.Koi) != nil || c.IsFavourite(w, f.Koi)
	f.carded = c.Cards.Get(w, f.Koi) != nil
	f.leaving = c.Passers.Get(w, f.Koi) != nil
	f.pond = 0
	if flight := c.Flights.Get(w, f.Koi); flight != nil {
		f.pond, _ = ctx.Garden.Shore().PondAt(flight.To)
	} else if pose := c.Poses.Get(w, f.Koi); pose != nil {
		f.pond, _ = ctx.Garden.Shore().PondAt(pose.Ground())
	}
	if figure, skin := c.Figures.Get(w, f.Koi), c.Skins.Get(w, f.Koi); figure != nil && skin != nil {
		f.grown = render.Sitter{Genes: genes, Figure: figure.Value, Skin: skin.Value}
	} else {
		f.look = moddata.Looks().Of(w, f.Koi)
	}
	return true
}

// sitter is the koi as it looks now. It reports false while the worker is still growing it.
func (f *fry) sitter(ctx *shell.Context) (who render.Sitter, ready bool) {
	who, ready = f.grown, true
	if who.Figure == nil {
		genes, look := f.genes, f.look
		who, ready = f.coming.Get(ctx, "brood", func() render.Sitter { return render.NewAlteredSitter(genes, look) })
	}
	who.Youth = ctx.State.Breeding.Youth(f.ageS)
	return who, ready
}

func (f *fry) promise(ctx *shell.Context, who render.Sitter) appraisal.Range {
	return ctx.State.Breeding.Promise(who.Skin.Score, f.ageS)
}

// mark is a label on a fry's picture.
type mark struct {
	icon       widget.Icon
	words, tip string
}

func (f *fry) marks() (marks []mark) {
	switch {
	case f.First:
		marks = append(marks, mark{widget.Sparkle, assets.Say("brood.mark.first"), assets.Say("brood.mark.first_tip")})
	case f.holder:
		marks = append(marks, mark{widget.Crown, assets.Say("brood.mark.record"), assets.Say("brood.mark.record_tip")})
	case f.Record:
		marks = append(marks, mark{widget.Diamond, assets.Say("brood.mark.former"), assets.Say("brood.mark.former_tip")})
	}
	if f.wanted != nil {
		tip := assets.Say("brood.mark.wanted_tip", f.wanted.Says.Title.String())
		marks = append(marks, mark{widget.Book, assets.Say("brood.mark.wanted"), tip})
	}
	if f.Mutant {
		marks = append(marks, mark{widget.Droplet, assets.Say("brood.mark.mutant"), assets.Say("brood.mark.mutant_tip")})
	}
	return marks
}

// fate says what has become of a fry that hatched in some pond. It reports false if nothing has.
func (f *fry) fate(ctx *shell.Context, nursery int) (mark, bool) {
	pond, inPond := ctx.Ponds.ByIndex(f.pond)
	switch {
	case f.leaving:
		return mark{icon: widget.Stream, words: assets.Say("brood.fate.released")}, true
	case f.carded:
		return mark{icon: widget.Card, words: assets.Say("brood.fate.card")}, true
	case inPond && f.pond != nursery:
		return mark{icon: widget.Pond, words: pond.Name}, true
	default:
		return mark{icon: widget.Tick, words: assets.Say("brood.fate.kept")}, f.kept
	}
}
