package widget

import "slices"

// Column lays things out from the top down. Each takes the height that it needs, and Rect is the room that is left.
type Column struct {
	Rect
	kit *Kit
}

// Column starts at the top of a rectangle.
func (k *Kit) Column(r Rect) *Column { return &Column{r, k} }

// Measure is the height that fill takes in a column of some width. Nothing is drawn, and controls ignore the player.
// So a panel calls the same function twice: first to find its size, and then to draw.
func (k *Kit) Measure(width float32, fill func(*Column)) float32 {
	const endless = 1e4
	alpha, measuring := k.Alpha, k.measuring
	k.Alpha = 0
	k.measuring = true
	column := k.Column(Rect{W: width, H: endless})
	k.Blocked(true, func() { fill(column) })
	k.Alpha, k.measuring = alpha, measuring
	return column.Y
}

// Footer draws something at the bottom of a rectangle, and cuts off the room that it takes.
func (k *Kit) Footer(r *Rect, fill func(*Column)) { fill(k.Column(r.CutBottom(k.Measure(r.W, fill)))) }

// Middle draws something halfway down a rectangle.
func (k *Kit) Middle(r Rect, fill func(*Column)) {
	fill(k.Column(r.Centred(r.W, k.Measure(r.W, fill))))
}

// Space leaves a gap.
func (c *Column) Space(gap float32) { c.CutTop(gap) }

// Rule draws a hairline with half of a gap over it, and half under it.
func (c *Column) Rule(gap float32) { c.kit.Rule(c.CutTop(gap)) }

// Row takes the room for a row.
func (c *Column) Row(height, gap float32) Row { return c.kit.Row(c.CutTop(height), gap) }

// Text sets words on as many lines as they need.
func (c *Column) Text(words string, s Style) {
	for _, line := range c.kit.Wrap(words, c.W, s) {
		c.kit.Text(c.CutTop(s.Line()), line, s)
	}
}

// Line is Text for words that look best on one line. It makes them a little smaller if that is enough.
func (c *Column) Line(words string, s Style) {
	leastShare := min(max(0.92, c.kit.Fine().Size/s.Size), 1) // any less would show beside its neighbours
	if smaller := c.kit.Shrunk(words, c.W, leastShare, s); words != "" && c.kit.Fits(words, c.W, smaller) {
		c.kit.Text(c.CutTop(s.Line()), words, smaller)
	} else {
		c.Text(words, s)
	}
}

// LineWithNote sets words at the left, and a note at the right. If both do not fit, the note goes under the words.
func (c *Column) LineWithNote(words string, s Style, note string, noteStyle Style) {
	k := c.kit
	if note == "" || k.Width(words, s)+Gap+k.Width(note, noteStyle) > c.W {
		c.Line(words, s)
		c.Text(note, noteStyle)
		return
	}
	line := c.CutTop(s.Line())
	k.Text(line, words, s)
	k.Text(line, note, noteStyle.Flush())
}

// AtLeast lays something out, and then leaves the rest of some height empty.
func (c *Column) AtLeast(height float32, fill func()) {
	end := c.Y + height
	fill()
	c.Space(max(end-c.Y, 0))
}

// Split lays out equal columns side by side, and takes the height of the longest.
func (c *Column) Split(count int, gap float32, fill func(n int, part *Column)) {
	bottom := c.Y
	for n := range count {
		part := c.kit.Column(c.Part(n, count, gap))
		fill(n, part)
		bottom = max(bottom, part.Y)
	}
	c.Space(bottom - c.Y)
}

// Labelled lays out words at the left of a control, in a row of at least some height. It returns the control's place.
func (c *Column) Labelled(leastHeight, controlWidth, controlHeight float32, words func(*Column)) Rect {
	height := c.kit.Measure(c.W-controlWidth-Gap, words)
	row := c.CutTop(max(leastHeight, height+GapTight))
	control := row.CutRight(controlWidth).Centred(controlWidth, controlHeight)
	row.CutRight(Gap)
	words(c.kit.Column(row.Centred(row.W, height)))
	return control
}

// Spread lays out things side by side so that they fill the width, on as many rows as they need, and about as many on each.
// The things of a row are equally wide if there is room for that. least is the width that a thing needs.
func (c *Column) Spread(count int, height, gap float32, least func(n int) float32, draw func(n int, r Rect)) {
	for first := 0; first < count; {
		end, rows := c.fillRows(first, count, gap, least)
		for end-first > (count-first+rows-1)/rows {
			_, rowsAfter := c.fillRows(end-1, count, gap, least)
			if rowsAfter >= rows {
				break
			}
			end--
		}
		needed, widest := -gap, float32(0)
		for n := first; n < end; n++ {
			needed += gap + least(n)
			widest = max(widest, least(n))
		}
		if first > 0 {
			c.Space(gap)
		}
		row := c.Row(height, gap)
		equal := row.Part(0, end-first, gap).W
		spare := (c.W - needed) / float32(end-first)
		for n := first; n < end; n++ {
			if widest <= equal {
				draw(n, row.Left(equal))
			} else {
				draw(n, row.Left(least(n)+spare))
			}
		}
		first = end
	}
}

// fillRows puts as many things on each row as fit, from some thing on. It returns the end of the first row, and the number of rows.
func (c *Column) fillRows(first, count int, gap float32, least func(n int) float32) (end, rows int) {
	var used float32
	for n := first; n < count; n++ {
		used += gap + least(n)
		if n == first || used > c.W {
			used = least(n)
			rows++
		}
		if rows == 1 {
			end = n + 1
		}
	}
	return end, rows
}

// Buttons spreads buttons over the width. It returns the index of the one that was pressed, or -1.
func (c *Column) Buttons(height, gap float32, buttons ...Button) (pressed int) {
	pressed = -1
	least := func(n int) float32 { return c.kit.LeastButtonWidth(buttons[n], height) }
	c.Spread(len(buttons), height, gap, least, func(n int, r Rect) {
		if c.kit.Button(r, buttons[n]) {
			pressed = n
		}
	})
	return pressed
}

// Tabs is Buttons on one background, for a choice between pages. The keys for the next page and the one before go through them.
func (c *Column) Tabs(height float32, tabs ...Button) (pressed int) {
	k := c.kit
	background := c.Rect
	background.H = k.Measure(c.W, func(c *Column) { c.Buttons(height, 0, tabs...) })
	k.Box(background, height/2, k.PaperShade, 1)
	pressed = c.Buttons(height, 0, tabs...)
	if way := k.TakePageTurn(); way != 0 {
		open := slices.IndexFunc(tabs, func(tab Button) bool { return tab.On })
		next := (open + way + len(tabs)) % len(tabs)
		k.Sounds(tabs[next])
		if !tabs[next].Disabled {
			pressed = next
			k.HandFocusOn(tabs[max(open, 0)].ID, tabs[next].ID)
		}
	}
	return pressed
}

// Answers sets the buttons that end a question. The first atLeft of them stand at the left, and the others at the
// right. If they do not fit on one row, it does as Buttons does.
func (c *Column) Answers(height float32, atLeft int, buttons ...Button) (pressed int) {
	k := c.kit
	width := k.AnswersWidth(height, buttons...)
	if width > c.W {
		return c.Buttons(height, GapSmall, buttons...)
	}
	pressed = -1
	row := c.Row(height, GapSmall)
	for n, b := range buttons {
		if n == atLeft {
			row.CutLeft(c.W - width)
		}
		if k.Button(row.Left(k.answerWidth(b, height)), b) {
			pressed = n
		}
	}
	return pressed
}

// AnswersWidth is the width that Answers needs to set buttons on one row.
func (k *Kit) AnswersWidth(height float32, buttons ...Button) (width float32) {
	for n, b := range buttons {
		width += k.answerWidth(b, height) + GapSmall*oneIf(n > 0)
	}
	return width
}

func (k *Kit) answerWidth(b Button, height float32) float32 {
	return max(k.ButtonWidth(b, height), MainButtonWidth*oneIf(b.Label != ""))
}
