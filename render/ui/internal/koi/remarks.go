package koi

import (
	"strconv"

	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	"nishiki/internal/lib/names"
	"nishiki/procgen/appraisal"
	"nishiki/procgen/genome"
	"nishiki/render/internal/input"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/card"
)

// Remarks is a judge's remarks on screen. It knows which one the player points at, with the cursor or the focus.
// A click keeps one marked. The zero value is an empty list.
type Remarks struct {
	List []appraisal.Remark
	// Hint is an action that steps through the list, for the tips.
	Hint input.Action

	genes         genome.Koi
	edition       int64 // of the words
	pointed, kept int   // counted from 1; 0 is none
	marks         card.Marks
}

// On fills the list with the remarks on a koi. Call it in each frame: it works only when the koi or the language changes.
func (r *Remarks) On(genes genome.Koi) {
	if genes != r.genes || r.edition != assets.Edition() {
		*r = Remarks{List: appraisal.Of(genes).Remarks, Hint: r.Hint, genes: genes, edition: assets.Edition()}
	}
}

// Pointed is the remark that was pointed at or kept when the list was last drawn, or nil.
func (r *Remarks) Pointed() *appraisal.Remark {
	if r.pointed == 0 || r.pointed > len(r.List) {
		return nil
	}
	return &r.List[r.pointed-1]
}

// Keep marks the remark at an index as a click does. An index outside the list marks none.
func (r *Remarks) Keep(index int) {
	r.kept = 0
	if index >= 0 && index < len(r.List) {
		r.kept = index + 1
	}
}

// Step keeps the next remark or the one before, and none after the last.
func (r *Remarks) Step(by int) {
	stops := len(r.List) + 1
	r.kept = (r.kept + by + stops) % stops
}

// Marks is what to ring on the koi in this frame.
func (r *Remarks) Marks() card.Marks { return r.marks }

// Draw lists the remarks. id tells the list from any other on the screen.
func (r *Remarks) Draw(k *widget.Kit, column *widget.Column, id string, style widget.Style) {
	const signRoom, pad = 25, 2
	pointed, hovered := r.kept, 0
	for n, remark := range r.List {
		words := func(column *widget.Column) { column.Line(names.Capital(remark.Text), style) }
		row := column.CutTop(k.Measure(column.W-signRoom-pad, words) + 2*pad)
		rowID := id + " " + strconv.Itoa(n)
		focused, entered := k.Focusable(rowID, row)
		k.Name(remark.Text, row)
		if k.Clicked(rowID, row) || entered {
			r.toggle(k, n+1)
		}
		if focused {
			pointed = n + 1
		}
		if k.Hot(row) {
			hovered = n + 1
			k.CursorShape = ebiten.CursorShapePointer
		}
		k.Highlight(rowID, row, widget.RowCorner, r.pointed == n+1)
		if r.kept == n+1 {
			k.Outline(row, widget.RowCorner, 1, k.Gold, 0.7)
		}
		row = row.Inset(0, pad)
		sign := row.CutLeft(signRoom)
		if k.Hot(sign) {
			k.TipWithKey(sign, signWords(remark), r.Hint)
		}
		DrawSign(k, sign.CutTop(style.Line()).Centred(style.Size+1, style.Size+1), remark.Praise)
		row.CutRight(pad)
		words(k.Column(row))
	}
	if hovered > 0 {
		pointed = hovered
	}
	if k.Alpha > 0 { // or else the list is only being measured
		r.point(k, id, pointed)
	}
}

func (r *Remarks) toggle(k *widget.Kit, number int) {
	k.Sound("click")
	if r.kept == number {
		number = 0
	}
	r.kept = number
}

// point has the marks of a remark close in. When none is pointed at, the last ones fade.
func (r *Remarks) point(k *widget.Kit, id string, number int) {
	r.pointed = number
	if remark := r.Pointed(); remark != nil {
		r.marks.Remark = *remark
	}
	r.marks.Shown = k.Fade(id+" marks "+r.marks.Rule, number > 0)
	r.marks.Dimmed = k.Fade(id+" dimmed", number > 0)
}

func signWords(remark appraisal.Remark) string {
	if remark.Praise {
		return assets.Say("profile.praise", remark.Part.Name())
	}
	return assets.Say("profile.fault", remark.Part.Name())
}

// DrawSign fills a square with a plus on a gold disc for praise, or a minus in a red ring for a fault.
func DrawSign(k *widget.Kit, r widget.Rect, praise bool) {
	const (
		disc  widget.Icon = "D 12 12 11.5"
		minus widget.Icon = "A 12 12 10.6 0 360 M 7 11.5 L 17 11.5 M 7 12.5 L 17 12.5"
		plus  widget.Icon = "M 6.5 11.6 L 17.5 11.6 M 6.5 12.4 L 17.5 12.4 M 11.6 6.5 L 11.6 17.5 M 12.4 6.5 L 12.4 17.5"
	)
	if praise {
		k.Icon(disc, r.Middle(), r.H, k.Gold)
		k.Icon(plus, r.Middle(), r.H, k.Paper)
	} else {
		k.Icon(minus, r.Middle(), r.H, k.Seal)
	}
}
