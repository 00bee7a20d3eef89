package inspect

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/grow"
	"nishiki/internal/game/snapshot"
	"nishiki/procgen/appraisal"
	"nishiki/procgen/variety"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/card"
	"nishiki/render/ui/internal/cards"
	"nishiki/render/ui/internal/kinds"
	"nishiki/render/ui/internal/koi"
	"nishiki/render/ui/internal/shell"
)

// specimen is a card, or a thing in the garden seen as the card that it would make.
type specimen struct {
	id        c.ID
	face      *c.Face // nil until it has been read; it stays when the thing goes
	favourite bool
	gone      bool
	remarks   koi.Remarks
}

func (s *specimen) read(scene *snapshot.Scene) {
	if s.visiting() {
		return
	}
	w := scene.World
	if face, lies := c.Faces.Get(w, s.id), c.Cards.Get(w, s.id); face != nil && lies != nil {
		s.face = *face
		s.favourite = lies.Favourite
		s.gone = false
		return
	}
	thing, found := c.ThingOf(w, s.id)
	s.gone = !found
	if s.gone {
		return
	}
	var looks variety.Phenotype
	var measures appraisal.Measures
	if skin := c.Skins.Get(w, s.id); skin != nil {
		looks = skin.Value.Phenotype
		measures = skin.Value.Measures
	} else if kinds.Of(thing.Kind).Koi {
		return
	}
	s.face = grow.KnownFace(thing, looks, measures, c.LifeTuning.Of(scene.Tuning))
	s.favourite = c.IsFavourite(w, s.id)
}

// study is what the inspecting and the comparing sheet share.
type study struct {
	specimens []specimen
	chapter   chapter
	table     turntable
	spin      spinner
}

func newStudy(ids ...c.ID) study {
	s := study{chapter: pointsChapter}
	for _, id := range ids {
		s.specimens = append(s.specimens, specimen{id: id})
	}
	return s
}

// Study opens the sheet that inspects one card or thing in the garden, or the sheet that compares several.
func Study(ctx *shell.Context, ids ...c.ID) {
	if len(ids) == 1 {
		Browse(ctx, ids, 0)
	} else if len(ids) > 1 {
		ctx.Sheets.Push(&comparison{study: newStudy(ids[:min(len(ids), cards.MostCompared)]...)})
	}
}

// note helps to read a chapter, or is empty.
func (s *study) note(ch chapter) string {
	if ch == genesChapter && breeds(s.specimens[0].face) {
		return assets.Say("plants.genes_note")
	}
	return ch.note()
}

func (s *study) Read(_ *shell.Context, scene *snapshot.Scene) {
	for n := range s.specimens {
		s.specimens[n].read(scene)
	}
}

// loaded reports whether every specimen has been read.
func (s *study) loaded() bool {
	return !slices.ContainsFunc(s.specimens, func(one specimen) bool { return one.face == nil })
}

// ready reports whether there is something to draw, and closes the sheet if one of its things has gone.
func (s *study) ready(ctx *shell.Context, own shell.Sheet) bool {
	gone := slices.ContainsFunc(s.specimens, func(one specimen) bool { return one.gone })
	if gone && ctx.Sheets.Top() == own {
		ctx.Sheets.Close()
	}
	return s.loaded()
}

// drawCard stands a live card in a place, turned as the spinner has it.
func (s *study) drawCard(ctx *shell.Context, one *specimen, middle mgl32.Vec2, height float32) {
	ctx.Painter.Draw(one.face, card.Pose{
		Middle: middle, Height: height, Tilt: s.spin.tilt, Lift: 0.3, Live: true, Favourite: one.favourite,
	})
}

// open is the chapter that shows: the chosen one, or that of looks if no specimen has that.
func (s *study) open(life *c.Breeding) chapter {
	has := func(one specimen) bool { return s.chapter.details(one.face, life) != nil }
	if s.chapter == broodChapter || slices.ContainsFunc(s.specimens, has) {
		return s.chapter
	}
	return aboutChapter
}

// marks is what to ring on a specimen. Remarks are listed only in the chapter of points.
func (s *study) marks(one *specimen) card.Marks {
	if s.chapter != pointsChapter {
		return card.Marks{}
	}
	return one.remarks.Marks()
}

// chapterButton is the button that turns to a chapter.
func chapterButton(ch, open chapter) widget.Button {
	return widget.Button{ID: "chapter " + string(ch), Label: ch.title(), On: ch == open, Plain: true}
}

// drawDetail sets a detail's value in a row, with its meter or its alleles.
func drawDetail(k *widget.Kit, r widget.Rect, d detail, style widget.Style) {
	if d.measured {
		k.Meter(r.CutLeft(0.36*r.W).Inset(0, r.H/2-2.5), d.share)
		r.CutLeft(8)
	}
	if d.code != "" {
		width := max(28, 11*float32(len(d.code)))
		chip := widget.Around(r.CutRight(width).Middle(), width, min(r.H-3, 19))
		k.Box(chip, 5, k.Gold, 0.16)
		k.Text(chip, d.code, k.Body().Sized(12).Centred())
	}
	if d.hidden {
		style.Color = k.Seal
	}
	k.TextOrTip(r, d.value, k.Shrunk(d.value, r.W, 0.78, style))
}
