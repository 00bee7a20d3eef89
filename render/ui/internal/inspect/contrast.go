package inspect

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/shell"
)

// contrast is one row of details, with a cell for each card. A card that has no such detail has an empty one.
type contrast struct {
	label   string
	cells   []detail
	differs bool
}

// contrasts lines up what a chapter has on each card.
func (s *comparison) contrasts(ch chapter, ctx *shell.Context) (rows []contrast) {
	for n, one := range s.specimens {
		for _, d := range ch.details(one.face, ctx.State.Breeding) {
			at := slices.IndexFunc(rows, func(row contrast) bool { return row.label == d.label && row.cells[n].label == "" })
			if at < 0 {
				at = len(rows)
				rows = append(rows, contrast{label: d.label, cells: make([]detail, len(s.specimens))})
			}
			rows[at].cells[n] = d
		}
	}
	for n := range rows {
		rows[n].differs = differ(rows[n].cells, ctx.Painter.Notable)
	}
	return rows
}

// differ ignores small differences between measurements, because hardly any two are equal.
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

// drawTable shades and marks each row that differs, and points out the highest of a measurement.
func (s *comparison) drawTable(k *widget.Kit, r widget.Rect, rows []contrast, margin float32) {
	const unequal widget.Icon = "M 5 9 L 19 9 M 5 15 L 19 15 M 15.5 4 L 8.5 20"
	r.W += widget.ScrollBarWidth // the scroll bar lies in the margin of the sheet
	k.PageKeys(&s.scroll, r.H/compareRow)
	k.List("compare.table", r, &s.scroll, len(rows), compareRow, func(n int, line widget.Rect) {
		row := rows[n]
		style := k.Tag().In(k.FaintInk)
		if row.differs {
			style.Color = k.Ink
			k.Box(line.Inset(0, 1), 5, k.Gold, 0.15)
			k.Icon(unequal, mgl32.Vec2{line.X + 12, line.Middle()[1]}, 13, k.Seal)
		}
		k.Text(line.CutLeft(margin).Inset(widget.GapLarge, 0).Moved(widget.GapLarge, 0), row.label, style)
		highest := slices.MaxFunc(row.cells, func(a, b detail) int { return cmp.Compare(a.share, b.share) }).share
		for column, d := range row.cells {
			cell := line.Part(column, len(row.cells), compareGap)
			cell = widget.Around(cell.Middle(), min(cell.W-8, 230), cell.H)
			if d.measured && row.differs && d.share == highest {
				k.Icon(widget.ArrowUp, mgl32.Vec2{cell.X - 7, cell.Middle()[1]}, 12, k.Seal)
			}
			d.value = cmp.Or(d.value, "–")
			drawDetail(k, cell, d, style)
		}
	})
}
