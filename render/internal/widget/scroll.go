package widget

import (
	"fmt"

	"nishiki/internal/lib/scalar"
)

// Scroll is how far down a list has been moved. It counts in rows, and in float64, as a list may be millions of points long.
type Scroll struct {
	at, goal float64
	held     bool
	grip     float32 // from the top of the thumb to the cursor
}

// Top jumps to the start.
func (s *Scroll) Top() { s.at, s.goal = 0, 0 }

// By moves on by some rows.
func (s *Scroll) By(rows float64) { s.goal += rows }

// Show moves as little as brings a row into a view that is some rows high.
func (s *Scroll) Show(row int, view float32) {
	s.goal = min(max(s.goal, float64(row+1)-float64(view)), float64(row))
}

// Scaled keeps the place in a list whose number of rows changes by a factor.
func (s *Scroll) Scaled(factor float64) { s.at, s.goal = s.at*factor, s.goal*factor }

// ScrollBarWidth is the room that a list leaves at its right.
const ScrollBarWidth = 14

// List draws the rows that show, of any number, with a scroll bar if they do not all fit.
func (k *Kit) List(r Rect, s *Scroll, rows int, rowHeight float32, draw func(row int, r Rect)) {
	view := float64(r.H / rowHeight)
	most := max(float64(rows)-view, 0)
	if k.Hot(r) {
		s.goal -= float64(k.In.Wheel * k.WheelStep / rowHeight)
	}
	s.goal = min(max(s.goal, 0), most)
	// A long jump starts near its end, so that the rows between are never drawn.
	s.at = min(max(s.at, s.goal-view), s.goal+view, most)
	if s.at += (s.goal - s.at) * float64(scalar.Ease(k.Dt, k.EaseTime)); scalar.Abs(float32(s.goal-s.at)*rowHeight) < 0.2 {
		s.at = s.goal
	}
	if track := r.CutRight(ScrollBarWidth); most > 0 {
		k.scrollBar(track, s, most, float32(view)/float32(rows))
	}
	k.Clipped(r, func() {
		for row := int(s.at); row < rows && float64(row) < s.at+view; row++ {
			draw(row, Rect{r.X, r.Y + float32(float64(row)-s.at)*rowHeight, r.W, rowHeight})
		}
	})
}

func (k *Kit) scrollBar(track Rect, s *Scroll, most float64, share float32) {
	const shortest = 32
	id, thumb := fmt.Sprintf("scroll %p", s), track
	thumb.H = min(max(track.H*share, shortest), track.H-1)
	way := track.H - thumb.H
	thumb.Y += way * float32(s.at/most)
	if k.Clicked(id, track); k.Hot(track) && k.In.Left.Pressed {
		if s.held, s.grip = true, thumb.H/2; k.Hot(thumb) {
			s.grip = k.Cursor()[1] - thumb.Y
		}
	}
	if s.held {
		s.goal = most * float64(scalar.Clamp((k.Cursor()[1]-s.grip-track.Y)/way, 0, 1))
		s.at, s.held = s.goal, k.In.Left.Down
	}
	lit := k.Fade(id, s.held || k.Hot(track))
	k.Box(track.Inset(6, 0), Round, k.Ink, 0.08)
	k.Box(thumb.Inset(4.5-lit, 0), Round, k.Gold, 0.6+0.4*lit)
}
