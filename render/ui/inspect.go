package ui

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/wording"
	"nishiki/internal/lib/names"
	"nishiki/procgen/koicode"
	"nishiki/render/internal/input"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/card"
)

// inspection is the sheet for one thing: its card, the specimen up close, and all that is known of it.
type inspection struct {
	study
	name widget.Field
}

// inspect opens the sheet for one card, koi, plant or item.
func (i *Interface) inspect(id c.ID) {
	i.sheets.push(i, &inspection{study: newStudy(id), name: widget.Field{Check: names.Clean}})
}

func (*inspection) frame() (title string, w, h float32) {
	return assets.Say("study.inspect"), 1120, 560
}

func (s *inspection) draw(i *Interface, r widget.Rect) {
	const gap, factsWidth = 20, 316
	if !s.ready(i, s) {
		return
	}
	k, one := i.kit, &s.specimens[0]
	left := r.CutLeft(0.27 * r.W)
	r.CutLeft(gap)
	s.drawName(i, left.CutBottom(76)) // first, as typing takes the keys
	s.drawChapters(i, r.CutRight(factsWidth), one.face)
	r.CutRight(gap)

	i.gallery.DrawStage(one.face, r, k.Corner-2, s.table.view)
	s.table.drawButtons(i, mgl32.Vec2{r.Middle()[0], r.Bottom() - 28})
	s.table.steer(i, r, r)
	k.Faded("turn hint", s.table.goal == card.View{}, func(float32) {
		i.drawTag(mgl32.Vec2{r.Middle()[0], r.Y + 24}, "", assets.Say("study.turn_hint"), k.FaintInk)
	})

	s.spin.drawButton(k, widget.Around(left.CutBottom(46).Middle(), 132, 32))
	s.spin.steer(i, left)
	s.drawCard(i, one, left.Middle(), min(left.W/card.Aspect*0.97, 0.94*left.H))
}

func (s *inspection) drawName(i *Interface, r widget.Rect) {
	k, one := i.kit, &s.specimens[0]
	k.Rule(r.CutTop(12))
	row, style, under, color := r.CutTop(32), k.Title().Sized(20), wording.Title(one.face), k.FaintInk
	if one.face.Kind != c.KoiCard {
		k.Text(row.Inset(widget.FieldPad, 0), one.face.Called(), k.Shrunk(one.face.Called(), row.W-2*widget.FieldPad, 0.7, style))
	} else {
		rename := widget.Button{ID: "study", Icon: widget.Brush, Tip: assets.Say("study.rename"), Key: "F2", Chords: input.Keys(ebiten.KeyF2), Plain: true}
		begin := !s.name.Editing() && k.Button(row.CutRight(28).Inset(0, 2), rename)
		if begin && !k.In.Left.Released {
			s.name.Edit(one.face.Name) // before the field: in a slow frame, the first letters come with the key
		}
		if name, accepted := k.Field(row, &s.name, one.face.Name, style); accepted && name != one.face.Name {
			i.send(c.Rename{Koi: one.id, Name: name})
		}
		if begin && k.In.Left.Released {
			s.name.Edit(one.face.Name) // after the field, which would take this click for one elsewhere
		}
	}
	if s.name.Editing() {
		if under = assets.Say("study.renaming"); s.name.Problem() != nil {
			under, color = names.Sentence(s.name.Problem()), k.Seal
		}
	}
	r = r.Inset(widget.FieldPad, 1)
	k.Paragraph(&r, under, k.Small().In(color))
}

func (s *inspection) drawChapters(i *Interface, r widget.Rect, face *c.Face) {
	k, life := i.kit, i.almanac.breeding
	tabs := r.CutTop(30)
	k.Box(tabs, widget.Round, k.PaperShade, 1)
	had := slices.DeleteFunc(slices.Clone(chapters), func(ch chapter) bool { return ch.details(face, life) == nil })
	for n, ch := range had {
		s.chapterButton(k, tabs.Column(n, len(had), -5), ch)
	}
	r.CutTop(12)
	if s.chapter == familyChapter {
		drawFamily(k, r, face)
		return
	}
	note := r.CutBottom(36)
	k.Paragraph(&note, s.chapter.note(), k.Small())
	details := s.chapter.details(face, life)
	height := min(r.H/float32(len(details)), 35)
	for _, d := range details {
		row := r.CutTop(height)
		k.Box(widget.Rect{X: row.X, Y: row.Bottom(), W: row.W, H: 1 / k.PerPt}, 0, k.Gold, 0.2)
		k.Text(row.CutLeft(96), d.label, k.Shrunk(d.label, 92, 0.8, k.Small()))
		drawDetail(k, row, d, k.Body())
	}
}

// drawFamily draws a tree on its side, with each ancestor between its own parents.
func drawFamily(k *widget.Kit, r widget.Rect, face *c.Face) {
	const indent, rows = 46, 7
	p, pitch := face.Pedigree, r.H/rows
	place := func(row, generation int) widget.Rect {
		return widget.Rect{X: r.X + indent*float32(generation), Y: r.Y + pitch*float32(row), W: r.W - 2*indent, H: pitch}.Inset(0, (pitch-min(pitch-8, 52))/2)
	}
	branch := func(row, generation, reach int) {
		x, top, bottom := place(row, generation).X+indent/2, place(row-reach, 0).Middle()[1], place(row+reach, 0).Middle()[1]
		for _, line := range [...]widget.Rect{{X: x, Y: top, W: 1.5, H: bottom - top + 1.5}, {X: x, Y: top, W: indent, H: 1.5}, {X: x, Y: bottom, W: indent, H: 1.5}} {
			k.Box(line, 0, k.Gold.Mix(k.Paper, 0.3), 1)
		}
	}
	leaf := func(row, generation int, a koicode.Ancestor) {
		box, ink, faint := place(row, generation), k.Ink, k.FaintInk
		switch {
		case generation == 0:
			k.Box(box, 9, k.Ink, 1)
			ink, faint = k.PaleGold, k.PaperShade
		case a.Known:
			k.Box(box, 9, k.PaperShade, 1)
		default:
			k.Box(box, 9, k.Paper, 1)
			k.Outline(box, 9, 1, k.Gold, 0.35)
			k.Text(box.Inset(12, 0), assets.Say("study.unknown"), k.Small())
			return
		}
		box = widget.Around(box.Middle(), box.W-24, 38)
		name := cmp.Or(a.Name, assets.Say("study.unnamed"))
		k.Text(box.CutTop(20), name, k.Shrunk(name, box.W, 0.7, k.Heading().Sized(14.5).In(ink)))
		k.Text(box, a.Variety, k.Shrunk(a.Variety, box.W, 0.75, k.Small().In(faint)))
	}
	branch(3, 0, 2)
	for n, parent := range p.Parents {
		row := 1 + 4*n
		branch(row, 1, 1)
		leaf(row, 1, parent)
		leaf(row-1, 2, p.Grandparents[2*n])
		leaf(row+1, 2, p.Grandparents[2*n+1])
	}
	leaf(3, 0, koicode.Ancestor{Known: true, Name: face.Called(), Variety: wording.Title(face)})
}
