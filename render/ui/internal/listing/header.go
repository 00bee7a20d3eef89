package listing

import (
	"nishiki/assets"
	"nishiki/render/internal/input"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/shell"
)

// DrawHeader draws the controls beside a sheet's title, from the right. extra may add more, or be nil.
func (l *List) DrawHeader(r widget.Rect, extra func(*widget.Row)) {
	const widestSearch = 340
	row := l.ctx.Kit.Row(r.Centred(r.W, widget.RowHeight), 0)
	row.CutRight(widget.GapHair)
	undo := l.ctx.Bars.Control(input.Undo)
	undoButton := undo.Button()
	undoButton.ID = l.ID + ".undo"
	undoButton.Action = undo.Action
	if row.ButtonRight(undoButton) {
		undo.Do()
	}
	l.drawSizeButtons(&row)
	if extra != nil {
		extra(&row)
	}
	row.CutRight(widget.GapLarge)
	l.drawSortButtons(&row)
	row.CutRight(widget.GapSmall)
	l.drawFilterButton(&row)
	row.CutRight(widget.GapSmall)
	l.drawSearch(row.Right(min(row.W, widestSearch)))
}

func (l *List) drawSizeButtons(row *widget.Row) {
	larger := widget.Button{
		ID: l.ID + ".larger", Icon: widget.Plus, Tip: assets.Say("deck.cards_larger"), Action: input.LargerCards, Plain: true,
		Disabled: l.Size == Sizes-1,
	}
	smaller := widget.Button{
		ID: l.ID + ".smaller", Icon: widget.Minus, Tip: assets.Say("deck.cards_smaller"), Action: input.SmallerCards, Plain: true,
		Disabled: l.Size == 0,
	}
	if l.Swimming {
		larger.Tip = assets.Say("roster.larger")
		smaller.Tip = assets.Say("roster.smaller")
	}
	if row.ButtonRight(larger) {
		l.Size++
	}
	if row.ButtonRight(smaller) {
		l.Size--
	}
}

func (l *List) drawSortButtons(row *widget.Row) {
	reverse := widget.Button{ID: l.ID + ".reverse", Icon: widget.ArrowUp, Tip: assets.Say("deck.rising"), Action: input.ReverseOrder}
	if l.View.Falling {
		reverse.Icon = widget.ArrowDown
		reverse.Tip = assets.Say("deck.falling")
	}
	if row.ButtonRight(reverse) {
		l.reverse()
	}
	row.CutRight(widget.GapTight)
	sort := widget.Button{
		ID: l.ID + ".sort", Icon: widget.Unfold, Label: l.order(l.View.Property.Key).label(),
		Tip: assets.Say("deck.sort_by"), Action: input.Sort, Quiet: true,
	}
	if row.ButtonRight(sort) {
		l.ctx.Popup.Show(l.ctx.Kit.PlaceOf(sort.ID), l.sortQuestion())
	}
}

func (l *List) sortQuestion() *shell.ListQuestion {
	question := &shell.ListQuestion{Title: assets.Say("deck.sort_by")}
	for n, o := range l.orders {
		answer := shell.Answer{Color: l.ctx.Kit.Ink, Label: o.label(), Do: func() {
			l.sortBy(o)
			l.ctx.Sound("click")
		}}
		if isPart(o) {
			answer.Note = assets.Say("roster.part_note")
		}
		if o.Key == l.View.Property.Key {
			answer.Icon = widget.Tick
			question.Lit = n
		}
		question.Answers = append(question.Answers, answer)
	}
	return question
}

func (l *List) drawFilterButton(row *widget.Row) {
	button := widget.Button{
		ID: l.ID + ".filter", Icon: widget.Funnel, Label: assets.Say("deck.filter"), Tip: assets.Say("deck.tip.filter"),
		Action: input.Filter, Quiet: true,
	}
	if l.Swimming {
		button.Tip = assets.Say("roster.tip.filter")
	}
	if rules := len(l.Filter.Filter); rules > 0 {
		button.On = true
		button.Label = assets.Count("deck.rules", rules)
	}
	if row.ButtonRight(button) {
		l.Filter.Browsing = true
		l.ctx.Popup.Show(l.ctx.Kit.PlaceOf(button.ID), filterQuestion{l})
	}
}

func (l *List) drawSearch(r widget.Rect) {
	was := l.View.Search
	words := shell.SearchWords{Empty: assets.Say("deck.search"), Tip: assets.Say("deck.tip.search")}
	l.View.Search = shell.DrawSearch(l.ctx.Kit, l.ID, r, &l.search, was, words)
	if l.View.Search != was {
		l.viewChanged()
	}
}

// filterQuestion asks which entries a list shows.
type filterQuestion struct{ list *List }

func (filterQuestion) Width(*shell.Context) float32 { return 370 }

func (q filterQuestion) Draw(ctx *shell.Context, column *widget.Column) {
	l := q.list
	l.Filter.Prepare(l.View.Choices(l.Ledger, l.Filter.Topic))
	if l.Filter.Draw(ctx.Kit, column) {
		l.View.Filter(l.Filter.Filter)
		l.viewChanged()
	}
}
