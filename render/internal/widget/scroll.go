package widget

import (
	"nishiki/internal/lib/scalar"
	"nishiki/render/internal/input"
)

// Scroll is how far down a list has been moved. It counts in rows, and in float64, because a list may be millions of
// points long. For Kit.Scrolled, a row is one point.
type Scroll struct {
	at, goal float64
	held     bool
	grip     float32 // from the top of the thumb to the cursor
	height   float32 // of what Kit.Scrolled drew in the last frame
}

// Top jumps to the start.
func (s *Scroll) Top() { s.at, s.goal = 0, 0 }

// Measured tells Kit.Scrolled how high its column is with no scroll bar. Beside the bar the column is narrower and so
// may be longer, which alone would keep a bar that is no longer needed.
func (s *Scroll) Measured(height, room float32) {
	if height <= room+1 {
		s.height = height
	}
}

// By moves on by some rows.
func (s *Scroll) By(rows float64) { s.goal += rows }

// Show moves as little as brings a row into a view that is some rows high.
func (s *Scroll) Show(row int, view float32) {
	s.goal = min(max(s.goal, float64(row+1)-float64(view)), float64(row))
}

// Scaled keeps the place in a list whose number of rows changes by a factor.
func (s *Scroll) Scaled(factor float64) {
	s.at *= factor
	s.goal *= factor
}

// ScrollBarWidth is the room that a list leaves at its right.
const ScrollBarWidth = 14

// PageKeys lets Page Up, Page Down and the right stick move a list whose view is some rows high.
func (k *Kit) PageKeys(s *Scroll, view float32) {
	const share = 0.8 // of the view, so that some of it stays in sight
	if k.Take(input.PageUp) {
		s.By(-share * float64(view))
	}
	if k.Take(input.PageDown) {
		s.By(share * float64(view))
	}
	if !k.InputBlocked {
		const viewsPerS = 1.6
		s.By(float64(k.In.TakeRightStick()[1] * view * viewsPerS * k.Dt))
	}
}

// List draws the rows that show, of any number, with a scroll bar if they do not all fit.
func (k *Kit) List(id string, r Rect, s *Scroll, rows int, rowHeight float32, draw func(row int, r Rect)) {
	if k.measuring {
		return
	}
	k.scroll(id, r, s, float64(rows), rowHeight)
	r.CutRight(ScrollBarWidth)
	view := r.H / rowHeight
	beyond := 0 // rows that are laid out past each end, so that the focus can move on to them
	if k.AnyFocused() {
		beyond = 2
	}
	at := s.at
	k.Clipped(r, func() {
		for row := max(int(at)-beyond, 0); row < rows && float64(row-beyond) < at+float64(view); row++ {
			place := Rect{r.X, r.Y + float32(float64(row)-at)*rowHeight, r.W, rowHeight}
			if k.focusArrivesIn(func() { draw(row, place) }) {
				s.Show(row, view)
				s.at = s.goal
			}
		}
	})
}

// Scrolled draws a column in a rectangle, with a scroll bar if the column turns out to be longer.
func (k *Kit) Scrolled(id string, r Rect, s *Scroll, fill func(*Column)) {
	if k.measuring {
		return
	}
	if s.height > r.H+1 {
		k.PageKeys(s, r.H)
		k.hintScrolling()
		k.scroll(id, r, s, float64(s.height), 1)
		r.CutRight(ScrollBarWidth)
	} else {
		s.Top()
	}
	top := r.Y - float32(s.at)
	column := k.Column(Rect{r.X, top, r.W, r.H})
	k.Clipped(r.Inset(-GapTight, 0), func() {
		if k.focusArrivesIn(func() { fill(column) }) {
			focused := k.focus.stop.place.Inset(0, -GapWide)
			s.By(float64(max(focused.Bottom()-r.Bottom(), 0) - max(r.Y-focused.Y, 0)))
		}
	})
	s.height = column.Y - top
}

func (k *Kit) hintScrolling() {
	if k.In.Device == input.Gamepad {
		k.Hint("controls.hint.scroll", input.Orbit)
	} else {
		k.Hint("controls.hint.scroll", input.PageUp, input.PageDown)
	}
}

// scroll follows the wheel and the scroll bar, for something that is some rows long.
func (k *Kit) scroll(id string, r Rect, s *Scroll, rows float64, rowHeight float32) {
	view := float64(r.H / rowHeight)
	most := max(rows-view, 0)
	if k.Hot(r) {
		s.goal -= float64(k.In.Zoom() * k.WheelStep / rowHeight)
	}
	s.goal = min(max(s.goal, 0), most)
	// A long jump starts near its end, so that the rows between are never drawn.
	s.at = min(max(s.at, s.goal-view), s.goal+view, most)
	s.at += (s.goal - s.at) * float64(scalar.Ease(k.Dt, k.EaseTime))
	if scalar.Abs(float32(s.goal-s.at)*rowHeight) < 0.2 {
		s.at = s.goal
	}
	if most > 0 {
		k.scrollBar(id, r.CutRight(ScrollBarWidth), s, most, float32(view/rows))
	}
}

func (k *Kit) scrollBar(id string, track Rect, s *Scroll, most float64, share float32) {
	const shortest = 32
	thumb := track
	thumb.H = min(max(track.H*share, shortest), track.H-1)
	way := track.H - thumb.H
	thumb.Y += way * float32(s.at/most)
	k.Clicked(id, track)
	if k.Hot(track) && k.In.Primary().Pressed {
		s.held = true
		s.grip = thumb.H / 2
		if k.Hot(thumb) {
			s.grip = k.Cursor()[1] - thumb.Y
		}
	}
	if s.held {
		s.goal = most * float64(scalar.Clamp((k.Cursor()[1]-s.grip-track.Y)/way, 0, 1))
		s.at = s.goal
		s.held = k.In.Primary().Down
	}
	lit := k.Hovered(id, s.held || k.Hot(track))
	k.Box(track.Inset(6, 0), Round, k.Ink, 0.08)
	k.Box(thumb.Inset(4.5-lit, 0), Round, k.Gold, 0.6+0.4*lit)
}
