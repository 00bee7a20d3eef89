package listing

import (
	"slices"
	"strings"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/procgen/variety"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/wording"
)

const (
	cellPad        = 6
	cellIndent     = 6  // sets words apart from the numbers before them
	arrowRoom      = 12 // beside the heading that the table is sorted by
	leastNameWidth = 150
	mostNameWidth  = 340
)

// column is one of a table's columns after the picture and the name.
type column struct {
	*order
	x, width float32 // from the left of a row
	rank     int     // when room is short, those of the highest rank are left out first
}

func isPart(o *order) bool { return strings.HasPrefix(o.Key, partKey) }

// wantedColumns lists every column that is worth showing, each as wide as it needs.
func (l *List) wantedColumns() (columns []column) {
	k := l.ctx.Kit
	add := func(o *order, rank int, widest string) {
		if o.Key == l.View.Property.Key && !isPart(o) {
			rank = 0
		}
		width := max(k.Width(o.label(), k.Small())+arrowRoom, k.Width(widest, k.Cell())) + 2*cellPad + cellIndent
		if isPart(o) { // five narrow ones, whose arrow lies in the padding
			width = k.Width(o.label(), k.Small()) + arrowRoom + widget.GapTight
		}
		columns = append(columns, column{order: o, width: width, rank: rank})
	}
	partRank, placeRank := 1, 3
	if l.Swimming {
		partRank, placeRank = 3, 1
	}
	add(l.order(pointsKey), 0, assets.Say("judging.range", "888", "888"))
	for _, o := range l.orders {
		if isPart(o) {
			add(o, partRank, "")
		}
	}
	add(l.order("length"), 2, wording.Length("deck.centimetres", 2.25))
	add(l.order("age"), 4, assets.Say("profile.hours_minutes", "88", "88"))
	add(l.order("rarity"), 5, l.widest(int(variety.RarityCount), rarityName))
	if l.View.Scope.Collects() || l.View.Narrowed() && !l.Swimming {
		add(l.order(placeKey), placeRank, l.widest(usualPonds, pondName))
	}
	sorted := l.order(l.View.Property.Key)
	shown := slices.ContainsFunc(columns, func(col column) bool { return col.order == sorted })
	if sorted.words != nil && !shown {
		add(sorted, 0, l.widest(usualPonds, pondName))
	}
	return columns
}

// usualPonds is how many of the ponds' default names a column has room for.
const usualPonds = 6

func pondName(n int) string   { return c.PondName{Number: n}.String() }
func rarityName(n int) string { return variety.Rarity(n).Label() }

// widest picks the longest of some words, which is another one in each language.
func (l *List) widest(count int, word func(n int) string) (widest string) {
	k := l.ctx.Kit
	for n := range count {
		if k.Width(word(n), k.Cell()) > k.Width(widest, k.Cell()) {
			widest = word(n)
		}
	}
	return widest
}

// layOut chooses the columns that fit in a width, after the name's. They share the room that is spare.
func (l *List) layOut(left, width float32) (nameWidth float32, columns []column) {
	const lastRank = 5
	wanted := l.wantedColumns()
	spare := width - leastNameWidth
	var fits [lastRank + 1]bool
	for rank := range fits {
		var needed float32
		for _, col := range wanted {
			if col.rank == rank {
				needed += col.width
			}
		}
		fits[rank] = rank == 0 || needed <= spare
		if fits[rank] {
			spare -= needed
		}
	}
	columns = slices.DeleteFunc(wanted, func(col column) bool { return !fits[col.rank] })
	nameWidth = min(leastNameWidth+spare, mostNameWidth)
	share := (leastNameWidth + spare - nameWidth) / float32(len(columns))
	x := left + nameWidth
	for n := range columns {
		columns[n].x = x
		columns[n].width += share
		x += columns[n].width
	}
	return nameWidth, columns
}

func (col *column) in(row widget.Rect) widget.Rect {
	r := widget.Rect{X: row.X + col.x, Y: row.Y, W: col.width, H: row.H}
	if col.words != nil && !col.centred() {
		r.CutLeft(cellIndent)
	}
	return r
}

// centred reports whether the column holds a short number.
func (o *order) centred() bool { return o.Key == pointsKey || isPart(o) }
