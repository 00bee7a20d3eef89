package listing

import (
	"fmt"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	"nishiki/internal/game/gametext"
	"nishiki/procgen/appraisal"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/card"
	"nishiki/render/ui/internal/ledger"
)

// rowHeights are the sizes of a table's rows.
var rowHeights = [Sizes]float32{42, 56, 80, 116}

const (
	headingHeight = 28
	pictureAspect = 1.9
	tickRoom      = 28
)

// table is the layout of a list's table in one frame.
type table struct {
	*List
	k                       *widget.Kit
	pictureWidth, nameWidth float32
	columns                 []column
}

// DrawTable shows the entries in rows, under headings that sort them. Only the rows that show cost anything.
// point is told of the row under the cursor, and reports whether it was clicked.
func (l *List) DrawTable(r widget.Rect, point func(e *ledger.Entry) (clicked bool)) {
	k := l.ctx.Kit
	r.CutLeft(widget.GapSmall)
	r.CutBottom(1)
	rowHeight := rowHeights[l.Size]
	t := table{List: l, k: k, pictureWidth: (rowHeight - widget.GapSmall) * pictureAspect}
	left := tickRoom + t.pictureWidth + widget.GapSmall
	t.nameWidth, t.columns = l.layOut(left, r.W-widget.ScrollBarWidth-left)
	t.drawHeadings(r.CutTop(headingHeight))
	l.Listen(r, 1, r.H/rowHeight)

	entries := l.Entries()
	pointed := false
	k.List(l.ID+".table", r, &l.Scroll, len(entries), rowHeight, func(n int, row widget.Rect) {
		t.drawRow(row, entries[n], n)
		l.MarkFocus(n, row.Inset(3, 3))
		if k.Hot(row) {
			pointed = true
			if point(entries[n]) {
				l.Click(n, k.Cursor()[0] < row.X+tickRoom)
			}
		}
	})
	r.CutRight(widget.ScrollBarWidth)
	if !pointed && k.Clicked("no card", r) && !k.In.Ctrl() && !k.In.Shift() {
		l.Ledger.ChooseNone()
	}
}

func (t *table) drawHeadings(r widget.Rect) {
	r.CutRight(widget.ScrollBarWidth)
	t.k.Rule(widget.Rect{X: r.X, Y: r.Bottom() - 1, W: r.W})
	name := column{order: t.order("name"), x: tickRoom + t.pictureWidth + widget.GapSmall, width: t.nameWidth}
	for _, col := range append([]column{name}, t.columns...) {
		t.drawHeading(col.in(r).Inset(0, 3), col.order)
	}
}

func (t *table) drawHeading(r widget.Rect, o *order) {
	k := t.k
	id := t.ID + ".by " + o.Key
	sorted := o.Key == t.View.Property.Key
	if _, entered := k.Focusable(id, r); k.Clicked(id, r) || entered {
		t.ctx.Sound("click")
		if sorted {
			t.reverse()
		} else {
			t.sortBy(o)
		}
	}
	k.Highlight(id, r, widget.RowCorner, k.Hot(r))
	if k.Hot(r) {
		k.Tip(r, t.headingTip(o))
	}
	style := k.Small()
	words := r.Inset(cellPad, 0)
	words.W = k.Width(o.label(), style)
	if o.centred() {
		words = r.Centred(words.W, r.H)
	}
	if sorted {
		style = style.In(k.Ink).Strong()
		arrow := widget.ArrowUp
		if t.View.Falling {
			arrow = widget.ArrowDown
		}
		k.Icon(arrow, mgl32.Vec2{words.Right() + arrowRoom/2, r.Middle()[1]}, arrowRoom-1, k.Seal)
	}
	k.Text(words, o.label(), style)
}

func (t *table) headingTip(o *order) string {
	if isPart(o) {
		return assets.Count("roster.tip.part", t.partOf(o).Most(), o.label())
	}
	return assets.Say("roster.tip.heading", o.label())
}

func (l *List) partOf(o *order) appraisal.Part {
	return appraisal.Part(slices.Index(l.orders, o) - slices.IndexFunc(l.orders, isPart))
}

func (t *table) drawRow(row widget.Rect, e *ledger.Entry, n int) {
	k := t.k
	id := fmt.Sprint(t.ID, " row ", e.ID)
	hot := k.Hot(row)
	well := row.Inset(0, 1)
	k.Name(e.Face.Called(), row)
	if n%2 == 1 {
		k.Box(well, widget.RowCorner, k.Paper, 0.5)
	}
	k.Box(well, widget.RowCorner, k.PaleGold, 0.7*k.Lit(id, e.Chosen))
	k.Highlight(id, well, widget.RowCorner, hot)
	if e.Chosen {
		k.Outline(well, widget.RowCorner, 1.2, k.Gold, 1)
	}
	for _, col := range t.columns {
		t.drawCell(col.in(row), col.order, e)
	}
	tick := row.CutLeft(tickRoom).Middle()
	if e.Chosen || hot {
		DrawTickBox(k, tick, 18, e.Chosen)
	} else {
		k.Outline(widget.Around(tick, 16, 16), widget.Round, 1, k.Gold, 0.45)
	}
	face := *e.Face // a worker reads it, and a swimming koi's face changes
	t.ctx.Painter.DrawStage(&face, row.CutLeft(t.pictureWidth).Inset(0, widget.GapSmall/2), widget.RowCorner-1, card.View{})
	row.CutLeft(widget.GapSmall)
	t.drawName(row.CutLeft(t.nameWidth).Inset(cellPad, 0), e)
}

// drawName sets the name with its star and tags, and the variety under it.
func (t *table) drawName(r widget.Rect, e *ledger.Entry) {
	const starRoom, lineHeight, leastShare = 19, 18, 0.8
	k := t.k
	r = r.Centred(r.W, 2*lineHeight)
	line := r.CutTop(lineHeight)
	style := k.Lead().Strong()
	var reserved float32
	if e.Favourite {
		reserved += starRoom
	}
	if e.Tags != "" {
		reserved += widget.Gap + tagHeight
	}
	k.TextOrTip(line.CutLeft(min(k.Width(e.Face.Called(), style), line.W-reserved)), e.Face.Called(), style)
	if e.Favourite {
		k.Icon(widget.SolidStar, line.CutLeft(starRoom).Moved(2, 0).Middle(), 14, k.Gold)
	}
	line.CutLeft(widget.Gap)
	t.DrawTags(line, e.Tags, 0)
	title := gametext.Title(e.Face)
	if isKoi(e.Face) && !e.Face.Adult {
		title = assets.Say("roster.fry", title)
	}
	k.TextOrTip(r, title, k.Shrunk(title, r.W, leastShare, k.Small()))
}

func (t *table) drawCell(r widget.Rect, o *order, e *ledger.Entry) {
	const leastShare = 0.8
	k := t.k
	words := o.words(e)
	switch {
	case o.Key == pointsKey && e.Face.Adult:
		k.Text(r, words, k.Heading().Sized(18).Centred())
	case o.Key == pointsKey:
		k.Text(r, words, k.Lead().Centred())
		if k.Hot(r) && words != "" {
			k.Tip(r, assets.Say("roster.tip.promise"))
		}
	case isPart(o) && e.Face.Adult:
		part := t.partOf(o)
		k.Text(r.Centred(r.W, k.Cell().Line()).Moved(0, -3), words, k.Cell().Centred())
		bar := r.Centred(28, 3).Moved(0, 10)
		k.Box(bar, widget.Round, k.Ink, 0.12) // the meter's own track is the colour of the table
		bar.W *= float32(e.Face.Score.Parts[part]) / float32(part.Most())
		k.Box(bar, widget.Round, k.Gold, 1)
	case isPart(o) && isKoi(e.Face):
		k.Box(r.Centred(8, 1.2), 0, k.FaintInk, 0.6)
		if k.Hot(r) {
			k.Tip(r, assets.Say("roster.tip.no_parts"))
		}
	default:
		r = r.Inset(cellPad, 0)
		k.TextOrTip(r, words, k.Shrunk(words, r.W/0.97, leastShare, k.Cell()))
	}
}

// DrawTickBox marks something as chosen, or shows where a click would choose it.
func DrawTickBox(k *widget.Kit, middle mgl32.Vec2, size float32, chosen bool) {
	r := widget.Around(middle, size, size)
	k.Box(r, widget.Round, k.Paper, 1)
	if !chosen {
		k.Outline(r, widget.Round, 1.5, k.Ink, 0.6)
		return
	}
	k.Box(r.Inset(1.5, 1.5), widget.Round, k.Ink, 1)
	k.Icon(widget.Tick, middle, 0.68*size, k.PaleGold)
}
