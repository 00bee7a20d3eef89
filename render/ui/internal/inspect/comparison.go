package inspect

import (
	"slices"
	"strconv"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/render/internal/input"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/card"
	"nishiki/render/ui/internal/kinds"
	"nishiki/render/ui/internal/shell"
)

// comparison is the sheet that sets cards side by side and marks where they differ.
type comparison struct {
	study
	upClose bool // the things themselves show, in place of their cards
	brood   brood
	scroll  widget.Scroll // for cards of several kinds, which have more rows together
	contest widget.Scroll // of the chapter of points
}

func (*comparison) Title() string { return assets.Say("study.compare") }

func (s *comparison) Size(*shell.Context) (w, h float32) {
	return 620 + 130*float32(len(s.specimens)), 640
}

// pair reports whether just two koi are compared.
func (s *comparison) pair() bool {
	return len(s.specimens) == 2 && kinds.Of(s.specimens[0].face.Kind).Koi && kinds.Of(s.specimens[1].face.Kind).Koi
}

const (
	leastCompareMargin, compareGap = 132, 10
	compareGutter, badgeRoom       = 16, 30
	compareRow                     = 18
	tableHeight                    = 15 * compareRow
	leastPictureHeight             = 222 // the buttons of the chapters need that
)

func (s *comparison) Draw(ctx *shell.Context, r widget.Rect) {
	if !s.ready(ctx, s) {
		return
	}
	k := ctx.Kit
	table := r.CutBottom(min(tableHeight, r.H-leastPictureHeight))
	r.CutBottom(widget.Gap)
	open := s.open(ctx.State.Breeding)
	rows := s.contrasts(open, ctx)
	margin := s.marginFor(k, rows)
	s.drawChapters(ctx, r.CutLeft(margin-compareGutter), open)
	r.CutLeft(compareGutter)
	switch first, second := s.specimens[0].face, s.specimens[1].face; open {
	case broodChapter:
		s.brood.await(ctx, first.Thing, second.Thing)
		s.brood.draw(ctx, table, first.Looks.Variety, second.Looks.Variety)
	case pointsChapter:
		k.Scrolled("compare.points", table, &s.contest, func(column *widget.Column) { s.drawContest(ctx, column, margin) })
	default:
		s.drawTable(k, table, rows, margin)
	}

	over := r
	for n := range s.specimens {
		one := &s.specimens[n]
		place := r.Part(n, len(s.specimens), compareGap)
		if s.upClose {
			s.drawStage(ctx, one, place)
			if k.Hot(place) {
				over = place
			}
			continue
		}
		// The koi on a card is too small for marks, so its stage comes over the card while a remark is pointed at.
		s.drawCard(ctx, one, place.Middle().Sub(mgl32.Vec2{0, 3}), min(0.95*place.H, 0.9*place.W/card.Aspect))
		marked := open == pointsChapter && one.remarks.Pointed() != nil
		k.Faded("compare.stage "+strconv.Itoa(n), marked, func(float32) { s.drawStage(ctx, one, place) })
	}
	if s.upClose {
		s.table.steer(ctx, r, over)
	} else {
		s.spin.steer(ctx, r)
	}
}

func (s *comparison) drawStage(ctx *shell.Context, one *specimen, r widget.Rect) {
	k := ctx.Kit
	ctx.Painter.DrawMarkedStage(one.face, r, k.Corner-4, s.table.view, s.marks(one))
	name := widget.Rect{X: r.X + 7, Y: r.Y + 7, W: min(k.Width(one.face.Called(), k.Body())+20, r.W-14), H: 24}
	k.Slip(name, widget.Round)
	k.Text(name.Inset(9, 0), one.face.Called(), k.Body().Centred())
}

// DrawHeader sets the controls beside the title, from the right.
func (s *comparison) DrawHeader(ctx *shell.Context, r widget.Rect) {
	const leastWidth = 114
	if !s.loaded() {
		return
	}
	k := ctx.Kit
	r.CutRight(widget.Gap)
	row := k.Row(r.Centred(r.W, widget.RowHeight), widget.GapLarge)
	pressed := func(b widget.Button) bool { return k.Button(row.Right(max(leastWidth, k.ButtonWidth(b, row.H))), b) }
	ours := !s.specimens[0].visiting()
	if s.pair() && ours && pressed(pairButton(s.objection())) {
		ctx.Send(c.Mate{First: s.specimens[0].id, Second: s.specimens[1].id})
		ctx.Sheets.CloseAll() // they court in the garden
	}
	upClose := widget.Button{
		ID: "study.up_close", Icon: widget.Lens, Label: assets.Say("study.specimens"),
		Tip: assets.Say("study.specimens_tip"), Action: input.UpClose,
	}
	if s.upClose {
		upClose.Icon = widget.Cards
		upClose.Label = assets.Say("study.cards")
		upClose.Tip = assets.Say("study.cards_tip")
	}
	if pressed(upClose) {
		s.upClose = !s.upClose
	}
	if s.upClose {
		s.table.drawButtons(ctx, row.Right(turntableButtons*turntableButton).Middle())
	} else if pressed(flipButton()) {
		s.spin.flip()
	}
}

// objection is why the two koi cannot be paired, or empty.
func (s *comparison) objection() (why string) {
	for _, one := range s.specimens {
		if !one.face.Adult {
			why = assets.Say("forecast.young", one.face.Name)
		}
	}
	return why
}

// marginFor is the width of the first column, which has the chapters and the labels of the rows.
func (s *comparison) marginFor(k *widget.Kit, rows []contrast) float32 {
	margin := float32(leastCompareMargin)
	for _, ch := range chapters {
		margin = max(margin, k.LeastButtonWidth(chapterButton(ch, ch), widget.RowHeight)+badgeRoom+compareGutter)
	}
	for _, row := range rows {
		margin = max(margin, k.Width(row.label, k.Tag())+2*widget.GapLarge)
	}
	return margin
}

// drawChapters lists the chapters, each with how many differences it has.
func (s *comparison) drawChapters(ctx *shell.Context, r widget.Rect, open chapter) {
	const height = widget.RowHeight
	gap := min(r.H/float32(len(chapters)+1)-height, widget.GapTight)
	k := ctx.Kit
	for _, ch := range chapters {
		rows := s.contrasts(ch, ctx)
		if rows == nil {
			continue
		}
		tab := r.CutTop(height)
		r.CutTop(gap)
		count := len(slices.DeleteFunc(rows, func(row contrast) bool { return !row.differs }))
		badge := tab.CutRight(badgeRoom)
		if k.Button(tab, chapterButton(ch, open)) {
			s.chapter = ch
			s.scroll.Top()
		}
		if count > 0 {
			disc := widget.Around(badge.Middle(), 22, 20)
			k.Box(disc, widget.Round, k.Gold, 0.22)
			k.Text(disc, strconv.Itoa(count), k.Body().Sized(12).Centred())
		}
		if k.Hot(badge) {
			k.Tip(badge, assets.Count("study.differences", count))
		}
	}
	if s.pair() {
		tab := r.CutTop(height)
		k.Icon(widget.Heart, tab.CutRight(badgeRoom).Middle(), 17, k.Seal)
		if k.Button(tab, chapterButton(broodChapter, open)) {
			s.chapter = broodChapter
		}
	}
}
