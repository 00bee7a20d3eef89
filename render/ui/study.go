package ui

import (
	"github.com/go-gl/mathgl/mgl32"

	c "nishiki/components"
	"nishiki/internal/game/grow"
	"nishiki/internal/game/snapshot"
	"nishiki/procgen/variety"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/card"
)

// specimen is a card, or a thing in the garden seen as the card that it would make.
type specimen struct {
	id        c.ID
	face      *c.Face // nil until it has been read; it stays when the thing goes
	favourite bool
	gone      bool
}

func (s *specimen) read(scene *snapshot.Scene) {
	w := scene.World
	if face, lies := c.Faces.Get(w, s.id), c.Cards.Get(w, s.id); face != nil && lies != nil {
		s.face, s.favourite, s.gone = *face, lies.Favourite, false
		return
	}
	thing, found := c.ThingOf(w, s.id)
	if s.gone = !found; s.gone {
		return
	}
	var looks variety.Phenotype
	if skin := c.Skins.Get(w, s.id); skin != nil {
		looks = skin.Value.Phenotype
	} else if thing.Kind == c.KoiCard {
		return
	}
	s.face, s.favourite = grow.KnownFace(thing, looks, c.LifeTuning.Of(scene.Tuning)), false
}

// study is what the inspecting and the comparing sheet share.
type study struct {
	specimens []specimen
	chapter   chapter
	table     turntable
	spin      spinner
}

func newStudy(ids ...c.ID) study {
	s := study{chapter: aboutChapter}
	for _, id := range ids {
		s.specimens = append(s.specimens, specimen{id: id})
	}
	return s
}

func (s *study) reread(scene *snapshot.Scene) {
	for n := range s.specimens {
		s.specimens[n].read(scene)
	}
}

// ready reports whether there is something to draw, and closes the sheet if one of its things has gone.
func (s *study) ready(i *Interface, own sheet) bool {
	ready, gone := true, false
	for _, one := range s.specimens {
		ready, gone = ready && one.face != nil, gone || one.gone
	}
	if gone && i.sheets.open == own {
		i.sheets.close(i)
	}
	return ready
}

// drawCard stands a live card in a place, turned as the spinner has it.
func (s *study) drawCard(i *Interface, one *specimen, middle mgl32.Vec2, height float32) {
	i.drawCard(one.face, card.Pose{Middle: middle, Height: height, Tilt: s.spin.tilt, Lift: 0.3, Live: true, Favourite: one.favourite})
}

// chapterButton turns to a chapter.
func (s *study) chapterButton(k *widget.Kit, r widget.Rect, ch chapter) {
	if k.Button(r, widget.Button{ID: "chapter", Label: ch.title(), On: s.chapter == ch, Plain: true}) {
		s.chapter = ch
	}
}

// drawDetail sets a detail's value in a row, with its meter or its alleles.
func drawDetail(k *widget.Kit, r widget.Rect, d detail, style widget.Style) {
	if d.measured {
		k.Meter(r.CutLeft(0.36*r.W).Inset(0, r.H/2-2.5), d.share)
		r.CutLeft(8)
	}
	if d.code != "" {
		chip := widget.Around(r.CutRight(28).Middle(), 28, min(r.H-3, 19))
		k.Box(chip, 5, k.Gold, 0.16)
		k.Text(chip, d.code, k.Body().Sized(12).Centred())
	}
	if d.hidden {
		style.Color = k.Seal
	}
	if style = k.Shrunk(d.value, r.W, 0.78, style); k.Hot(r) && k.Width(d.value, style) > r.W {
		k.Tip(r, d.value, "")
	}
	k.Text(r, d.value, style)
}
