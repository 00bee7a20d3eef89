package ui

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/render/internal/input"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/card"
)

// comparison is the sheet that sets cards side by side and marks where they differ.
type comparison struct {
	study
	upClose bool // stages stand in for the cards
	brood   brood
	scroll  widget.Scroll // for cards of several kinds, which have more rows together
}

// compare opens the sheet for two to four cards.
func (i *Interface) compare(ids []c.ID) {
	const most = 4
	if len(ids) >= 2 {
		i.sheets.push(i, &comparison{study: newStudy(ids[:min(len(ids), most)]...)})
	}
}

func (s *comparison) frame() (title string, w, h float32) {
	return assets.Say("study.compare"), 620 + 130*float32(len(s.specimens)), 620
}

// contrast is one row of details, with a cell for each card. A card that has no such detail has an empty one.
type contrast struct {
	label   string
	cells   []detail
	differs bool
}

// contrasts lines up what a chapter has on each card.
func (s *comparison) contrasts(ch chapter, i *Interface) (rows []contrast) {
	for n, one := range s.specimens {
		for _, d := range ch.details(one.face, i.almanac.breeding) {
			at := slices.IndexFunc(rows, func(row contrast) bool { return row.label == d.label && row.cells[n].label == "" })
			if at < 0 {
				at, rows = len(rows), append(rows, contrast{label: d.label, cells: make([]detail, len(s.specimens))})
			}
			rows[at].cells[n] = d
		}
	}
	for n := range rows {
		rows[n].differs = differ(rows[n].cells, i.gallery.Notable)
	}
	return rows
}

// differ overlooks measurements that are less than some share apart, as hardly any two are equal.
func differ(cells []detail, notable float32) bool {
	for _, a := range cells {
		for _, b := range cells {
			if a.measured && b.measured && a.share-b.share >= notable || (!a.measured || !b.measured) && a.value != b.value {
				return true
			}
		}
	}
	return false
}

// pair reports whether just two koi are compared.
func (s *comparison) pair() bool {
	return len(s.specimens) == 2 && s.specimens[0].face.Kind == c.KoiCard && s.specimens[1].face.Kind == c.KoiCard
}

const (
	compareMargin, compareGap = 132, 10
	compareRows, compareRow   = 14, 18
)

func (s *comparison) draw(i *Interface, r widget.Rect) {
	if !s.ready(i, s) {
		return
	}
	k, table := i.kit, r.CutBottom(compareRows*compareRow)
	r.CutBottom(8)
	s.drawViews(i, widget.Rect{X: r.X, Y: r.Y - 43, W: r.W - 40, H: 30})
	s.drawChapters(i, r.CutLeft(compareMargin-16))
	r.CutLeft(16)
	if first, second := s.specimens[0].face, s.specimens[1].face; s.chapter == broodChapter {
		s.brood.await(i, first.Genes, second.Genes)
		s.brood.draw(i, table, first.Looks.Variety, second.Looks.Variety)
	} else {
		s.drawTable(k, table, s.contrasts(s.chapter, i))
	}

	over := r
	for n := range s.specimens {
		one, place := &s.specimens[n], r.Column(n, len(s.specimens), compareGap)
		if !s.upClose {
			s.drawCard(i, one, place.Middle().Sub(mgl32.Vec2{0, 3}), min(0.95*place.H, 0.9*place.W/card.Aspect))
			continue
		}
		if i.gallery.DrawStage(one.face, place, k.Corner-4, s.table.view); k.Hot(place) {
			over = place
		}
		name := widget.Rect{X: place.X + 7, Y: place.Y + 7, W: min(k.Width(one.face.Called(), k.Body())+20, place.W-14), H: 24}
		k.Slip(name, widget.Round)
		k.Text(name.Inset(9, 0), one.face.Called(), k.Body().Centred())
	}
	if s.upClose {
		s.table.steer(i, r, over)
	} else {
		s.spin.steer(i, r)
	}
}

// drawViews sets the controls in the sheet's heading, from the right.
func (s *comparison) drawViews(i *Interface, r widget.Rect) {
	k := i.kit
	if s.pair() {
		why := ""
		for _, one := range s.specimens {
			if !one.face.Adult {
				why = assets.Say("forecast.young", one.face.Name)
			}
		}
		if k.Button(r.CutRight(120), pairButton(why)) {
			i.send(c.Mate{First: s.specimens[0].id, Second: s.specimens[1].id})
			i.sheets.under = nil // the garden is where they court
			i.sheets.close(i)
		}
		r.CutRight(12)
	}
	upClose := widget.Button{
		Icon: widget.Lens, Label: assets.Say("study.specimens"), Tip: assets.Say("study.specimens_tip"), Key: "Z", Chords: input.Keys(ebiten.KeyZ),
	}
	if s.upClose {
		upClose.Icon, upClose.Label, upClose.Tip = widget.Cards, assets.Say("study.cards"), assets.Say("study.cards_tip")
	}
	if k.Button(r.CutRight(112), upClose) {
		s.upClose = !s.upClose
	}
	if r.CutRight(12); s.upClose {
		s.table.drawButtons(i, r.CutRight(turntableButtons*turntableButton).Middle())
	} else {
		s.spin.drawButton(k, r.CutRight(116))
	}
}

// drawChapters lists the chapters, each with how many differences it has.
func (s *comparison) drawChapters(i *Interface, r widget.Rect) {
	const height, gap = 30, 4
	k := i.kit
	for _, ch := range chapters {
		rows := s.contrasts(ch, i)
		if rows == nil {
			continue
		}
		tab := r.CutTop(height)
		r.CutTop(gap)
		count, badge := len(slices.DeleteFunc(rows, func(row contrast) bool { return !row.differs })), tab.CutRight(30)
		if s.chapterButton(k, tab, ch); count > 0 {
			disc := widget.Around(badge.Middle(), 22, 20)
			k.Box(disc, widget.Round, k.Gold, 0.22)
			k.Text(disc, strconv.Itoa(count), k.Body().Sized(12).Centred())
		}
		if k.Hot(badge) {
			k.Tip(badge, assets.Count("study.differences", count), "")
		}
	}
	if s.pair() {
		tab := r.CutTop(height)
		k.Icon(widget.Heart, tab.CutRight(30).Middle(), 17, k.Seal)
		s.chapterButton(k, tab, broodChapter)
	}
}

// drawTable shades and marks each row that differs, and points out the highest of a measurement.
func (s *comparison) drawTable(k *widget.Kit, r widget.Rect, rows []contrast) {
	const unequal widget.Icon = "M 5 9 L 19 9 M 5 15 L 19 15 M 15.5 4 L 8.5 20"
	k.List(r.Inset(-widget.ScrollBarWidth/2, 0).Moved(widget.ScrollBarWidth/2, 0), &s.scroll, len(rows), compareRow, func(n int, line widget.Rect) {
		row, style := rows[n], k.Small().Sized(12.5)
		if row.differs {
			style.Color = k.Ink
			k.Box(line.Inset(0, 1), 5, k.Gold, 0.15)
			k.Icon(unequal, mgl32.Vec2{line.X + 12, line.Middle()[1]}, 13, k.Seal)
		}
		k.Text(line.CutLeft(compareMargin).Inset(12, 0).Moved(12, 0), row.label, style)
		highest := slices.MaxFunc(row.cells, func(a, b detail) int { return cmp.Compare(a.share, b.share) }).share
		for column, d := range row.cells {
			cell := line.Column(column, len(row.cells), compareGap)
			cell = widget.Around(cell.Middle(), min(cell.W-8, 230), cell.H)
			if d.measured && row.differs && d.share == highest {
				k.Icon(widget.ArrowUp, mgl32.Vec2{cell.X - 7, cell.Middle()[1]}, 12, k.Seal)
			}
			d.value = cmp.Or(d.value, "–")
			drawDetail(k, cell, d, style)
		}
	})
}
