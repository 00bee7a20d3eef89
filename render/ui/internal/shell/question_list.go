package shell

import (
	"strconv"

	"nishiki/assets"
	"nishiki/render/internal/input"
	"nishiki/render/internal/widget"
)

// ListQuestion is a question with a list of answers.
type ListQuestion struct {
	Title   string
	Answers []Answer
	Lit     int // the answer that Enter gives
	scroll  widget.Scroll
	drawn   bool
}

// Answer is one line of a ListQuestion.
type Answer struct {
	Icon   widget.Icon // may be empty
	Color  assets.Color
	Label  string
	Note   string // at the right; may be empty
	Indent float32
	// Objection says why it cannot be chosen. It is empty if it can.
	Objection string
	Do        func()
}

const (
	answerHeight, answerIconRoom = 28, 26
	mostAnswersShown             = 12.5 // the half shows that there are more
)

// Width is that of the longest answer, within limits.
func (q *ListQuestion) Width(ctx *Context) float32 {
	const least, most = 230, 420
	width := float32(least)
	for _, answer := range q.Answers {
		words := ctx.Kit.Width(answer.Label, ctx.Kit.Body()) + answer.noteWidth(ctx.Kit)
		width = max(width, widget.GapTight+answer.Indent+answerIconRoom+words+widget.ScrollBarWidth)
	}
	return min(width, most)
}

func (a *Answer) noteWidth(k *widget.Kit) float32 {
	if a.Note == "" {
		return 0
	}
	return widget.GapWide + k.Width(a.Note, k.Small()) + widget.Gap
}

// Draw implements Question.
func (q *ListQuestion) Draw(ctx *Context, column *widget.Column) {
	k := ctx.Kit
	title := k.Column(column.Inset(widget.Gap, widget.GapHair))
	title.Text(q.Title, k.Small())
	column.Space(title.Y - column.Y + widget.GapSmall)

	count := len(q.Answers)
	shown := min(float32(count), mostAnswersShown)
	r := column.CutTop(answerHeight * shown)
	if float32(count) == shown { // no room is needed for a scroll bar
		r.W += widget.ScrollBarWidth
		r.H++
	}
	if way := takeListStep(k); way != 0 || !q.drawn {
		q.drawn = true
		q.Lit = (q.Lit + way + count) % count
		q.scroll.Show(q.Lit, shown)
	}
	k.List("answers", r, &q.scroll, count, answerHeight, func(n int, row widget.Rect) { q.drawAnswer(ctx, row, n) })
	if k.Take(input.Confirm) {
		q.answer(ctx, q.Lit)
	}
}

// takeListStep is 1 for the next answer, -1 for the one before, and else 0.
func takeListStep(k *widget.Kit) int {
	next := k.Take(input.NextWidget) || k.Take(input.NextAnswer)
	switch {
	case k.Take(input.Up) || next && k.In.Shift():
		return -1
	case k.Take(input.Down) || next:
		return 1
	default:
		return 0
	}
}

func (q *ListQuestion) answer(ctx *Context, n int) {
	if why := q.Answers[n].Objection; why != "" {
		ctx.Refuse(why)
		return
	}
	ctx.Popup.Close()
	q.Answers[n].Do()
}

func (q *ListQuestion) drawAnswer(ctx *Context, r widget.Rect, n int) {
	k, answer := ctx.Kit, q.Answers[n]
	k.Name(answer.Label, r)
	if k.Hot(r) && k.In.Moved().Len() > 0 {
		q.Lit = n
	}
	if n == q.Lit {
		k.Box(r, widget.RowCorner, k.Gold, 0.24)
	}
	if k.Clicked("answer "+strconv.Itoa(n), r) {
		q.answer(ctx, n)
	}
	style := k.Body()
	if answer.Objection != "" {
		style = style.In(k.FaintInk)
		answer.Icon, answer.Color = widget.Barred, k.FaintInk
		if k.Hot(r) || n == q.Lit && k.In.Mouseless() {
			k.Tip(r, answer.Objection)
		}
	}
	if answer.Note != "" {
		k.Text(r.CutRight(answer.noteWidth(k)).Inset(widget.Gap, 0), answer.Note, k.Small().Flush())
	}
	r.CutLeft(widget.GapTight + answer.Indent)
	iconPlace := r.CutLeft(answerIconRoom)
	if answer.Icon != "" {
		k.Icon(answer.Icon, iconPlace.Middle(), 17, answer.Color)
	}
	k.TextOrTip(r, answer.Label, style)
}
