package inspect

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/gametext"
	"nishiki/internal/lib/scalar"
	"nishiki/render/internal/input"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/card"
	"nishiki/render/ui/internal/kinds"
	"nishiki/render/ui/internal/koi"
	"nishiki/render/ui/internal/shell"
)

// inspection is the sheet for one thing: its card, the specimen up close, and all that is known of it.
type inspection struct {
	study
	name    widget.Field
	list    browsed
	parents koi.Parents
	scroll  widget.Scroll
}

func (*inspection) Title() string { return assets.Say("study.inspect") }

func (*inspection) Size(*shell.Context) (w, h float32) { return 1160, 580 }

func (s *inspection) Draw(ctx *shell.Context, r widget.Rect) {
	const gap = widget.GapWide
	if !s.ready(ctx, s) {
		return
	}
	k, one := ctx.Kit, &s.specimens[0]
	factsWidth := factsWidthFor(k)
	left := r.CutLeft(0.41 * (r.W - factsWidth - 2*gap))
	r.CutLeft(gap)
	k.Footer(&left, func(column *widget.Column) { s.drawName(ctx, column) }) // first, because typing captures the keys
	s.drawChapters(ctx, r.CutRight(factsWidth), one)
	r.CutRight(gap)

	ctx.Painter.DrawMarkedStage(one.face, r, k.Corner-2, s.table.view, s.marks(one))
	s.table.drawButtons(ctx, mgl32.Vec2{r.Middle()[0], r.Bottom() - 28})
	s.table.steer(ctx, r, r)
	k.Faded("turn hint", s.table.goal == card.View{} && s.marks(one).Shown == 0 && !k.In.Mouseless(), func(float32) {
		ctx.DrawTag(mgl32.Vec2{r.Middle()[0], r.Y + 24}, "", assets.Say("study.turn_hint"), k.FaintInk)
	})

	flip := flipButton()
	flipRow := left.CutBottom(widget.ButtonHeight + widget.Padding)
	if k.Button(flipRow.Centred(max(132, k.ButtonWidth(flip, widget.ButtonHeight)), widget.ButtonHeight), flip) {
		s.spin.flip()
	}
	s.spin.steer(ctx, left)
	s.drawCard(ctx, one, left.Middle(), min(left.W/card.Aspect*0.97, 0.94*left.H))
}

// factsWidthFor has room for the tabs of all chapters on one row, unless that would squeeze the card.
func factsWidthFor(k *widget.Kit) float32 {
	const least, most = 340, 400
	var width float32
	for _, ch := range chapters {
		width += k.LeastButtonWidth(chapterButton(ch, ch), widget.RowHeight) + widget.GapHair
	}
	return scalar.Clamp(width, least, most)
}

func (s *inspection) drawName(ctx *shell.Context, column *widget.Column) {
	const buttonSize = 28
	k, one := ctx.Kit, &s.specimens[0]
	column.Rule(widget.GapLarge)
	row := column.Row(widget.ButtonHeight, 0)
	if kinds.Of(one.face.Kind).Koi && !one.visiting() {
		rename := widget.Button{ID: "study.rename", Icon: widget.Brush, Tip: assets.Say("study.rename"), Action: input.Rename, Plain: true}
		if !s.name.Editing() && k.Button(row.Right(buttonSize).Centred(buttonSize, buttonSize), rename) {
			ctx.In.TakePrimary() // or the field would end its editing at this click
			s.name.Edit(one.face.Name)
		}
		name, accepted := k.Field("study.name", row.Rect, &s.name, one.face.Name, k.NameTitle())
		if accepted && name != one.face.Name {
			ctx.Send(c.Rename{Koi: one.id, Name: name})
		}
	} else {
		row.Rect = row.Inset(widget.FieldPad, 0)
		row.Fill(one.face.Called(), k.NameTitle())
	}
	column.Rect = column.Inset(widget.FieldPad, 0)
	column.AtLeast(widget.ButtonHeight, func() {
		column.Space(1)
		switch {
		case !s.name.Editing():
			column.Text(gametext.Title(one.face), k.Small())
		case s.name.Problem() != nil:
			column.Text(assets.Complaint(s.name.Problem()), k.Warning())
		default:
			column.Text(renamingAdvice(k, "study.renaming"), k.Small())
		}
	})
}

func (s *inspection) drawChapters(ctx *shell.Context, r widget.Rect, one *specimen) {
	k, life, face := ctx.Kit, ctx.State.Breeding, one.face
	open := s.open(life)
	had := slices.DeleteFunc(slices.Clone(chapters), func(ch chapter) bool { return ch.details(face, life) == nil })
	tabs := make([]widget.Button, len(had))
	for n, ch := range had {
		tabs[n] = chapterButton(ch, open)
	}
	column := k.Column(r)
	if pressed := column.Tabs(widget.RowHeight, tabs...); pressed >= 0 {
		s.chapter = had[pressed]
		s.scroll.Top()
	}
	column.Space(widget.GapLarge)
	if open == familyChapter {
		drawFamily(ctx, column.Rect, face, s.parents.Both)
		return
	}
	k.Footer(&column.Rect, func(foot *widget.Column) {
		foot.AtLeast(widget.Gap, func() {
			if s.note(open) != "" {
				foot.Rule(widget.Gap)
			}
		})
		foot.AtLeast(widget.LargeHeight, func() { foot.Text(s.note(open), k.Small()) })
	})
	k.Scrolled("study.page", column.Rect, &s.scroll, func(page *widget.Column) {
		switch {
		case open == pointsChapter:
			drawAppraisal(ctx, page, one)
		case open == genesChapter && !breeds(face):
			drawGenes(k, page, face)
		default:
			details := open.details(face, life)
			drawDetails(k, page, details, column.H/float32(len(details)))
		}
	})
}

// drawGenes sets the qualities over the genes that have names.
func drawGenes(k *widget.Kit, column *widget.Column, face *c.Face) {
	column.Space(-widget.Gap) // the tabs have left that
	drawHeading(k, column, assets.Say("study.qualities"))
	drawDetails(k, column, qualitiesOf(face), lowestRow)
	drawHeading(k, column, genesChapter.title())
	drawDetails(k, column, genesOf(&face.Genes), lowestRow)
}

const lowestRow, tallestRow = 24, 35

// smallestLabel is the share of its size to which the label of a detail may shrink.
const smallestLabel = 0.75

// labelWidthFor is the width of a column of labels. They shrink only if they would leave the values too little of a row.
func labelWidthFor(k *widget.Kit, details []detail, rowWidth float32) float32 {
	const least, mostShare = 92, 0.41
	var widest float32
	for _, d := range details {
		widest = max(widest, k.Width(d.label, k.Small())+widget.GapTight)
	}
	return max(least, min(widest, mostShare*rowWidth), smallestLabel*widest)
}

// drawDetails gives each detail a row, as near to some height as reads well.
func drawDetails(k *widget.Kit, column *widget.Column, details []detail, height float32) {
	height = scalar.Clamp(height, lowestRow, tallestRow)
	labelWidth := labelWidthFor(k, details, column.W)
	for _, d := range details {
		row := column.Row(height, widget.GapTight)
		k.Box(widget.Rect{X: row.X, Y: row.Bottom(), W: row.W, H: 1 / k.PerPt}, 0, k.Gold, 0.2)
		k.Text(row.Left(labelWidth), d.label, k.Shrunk(d.label, labelWidth, smallestLabel, k.Small()))
		drawDetail(k, row.Rect, d, k.Body())
	}
}
