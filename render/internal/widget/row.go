package widget

// Row lays things out from its two ends. Each takes the width that it needs, and Rect is the room that is left.
type Row struct {
	Rect
	kit *Kit
	gap float32
}

// Row lays out in a rectangle, with a gap between things.
func (k *Kit) Row(r Rect, gap float32) Row { return Row{r, k, gap} }

// Left takes the room for something from the left end.
func (r *Row) Left(width float32) Rect {
	place := r.CutLeft(width)
	r.CutLeft(r.gap)
	return place
}

// Right takes the room for something from the right end.
func (r *Row) Right(width float32) Rect {
	place := r.CutRight(width)
	r.CutRight(r.gap)
	return place
}

// Button draws a button at the left end, and reports whether it was pressed.
func (r *Row) Button(b Button) bool { return r.kit.Button(r.Left(r.kit.ButtonWidth(b, r.H)), b) }

// ButtonRight draws a button at the right end, and reports whether it was pressed.
func (r *Row) ButtonRight(b Button) bool { return r.kit.Button(r.Right(r.kit.ButtonWidth(b, r.H)), b) }

// Text sets words at the left end.
func (r *Row) Text(words string, s Style) {
	r.kit.Text(r.Left(min(r.kit.Width(words, s), r.W)), words, s)
}

// TextRight sets words at the right end.
func (r *Row) TextRight(words string, s Style) {
	r.kit.Text(r.Right(min(r.kit.Width(words, s), r.W)), words, s)
}

// Fill sets words in all the room that is left, and makes them smaller if they need that.
func (r *Row) Fill(words string, s Style) {
	const leastShare = 0.75
	r.kit.Text(r.Rect, words, r.kit.Shrunk(words, r.W, leastShare, s))
}

// RowWidth is the width that a Row needs for some buttons.
func (k *Kit) RowWidth(height, gap float32, buttons ...Button) (width float32) {
	for n, b := range buttons {
		width += k.ButtonWidth(b, height) + gap*oneIf(n > 0)
	}
	return width
}

// LeastRowWidth is the width in which Column.Buttons can still set some buttons on one row.
func (k *Kit) LeastRowWidth(height, gap float32, buttons ...Button) (width float32) {
	for n, b := range buttons {
		width += k.LeastButtonWidth(b, height) + gap*oneIf(n > 0)
	}
	return width
}

// Flow lays out buttons of some height in rows across a width, from the corner 0, 0. It appends their places.
func (k *Kit) Flow(places []Rect, buttons []Button, width, height, gap float32) []Rect {
	var x, y float32
	for _, b := range buttons {
		w := min(k.ButtonWidth(b, height), width)
		if x+w > width+0.5 {
			x = 0
			y += height + gap
		}
		places = append(places, Rect{x, y, w, height})
		x += w + gap
	}
	return places
}
