package widget

import (
	"cmp"
	"slices"

	"nishiki/internal/lib/scalar"
	"nishiki/render/internal/input"
)

// Focus is which widget of a sheet or a question the keyboard works. In the zero value, none is.
//
// The order is the order of drawing, except that widgets on one line go from left to right.
type Focus struct {
	// InQuestion lets Tab move the focus. Elsewhere Tab opens storage.
	InQuestion bool

	id    string
	index int // of the widget that last had the focus, from where the next move starts if that widget is gone
	stops []focusStop

	pressed bool // Enter was pressed on the widget in this frame
	seen    bool // the widget has been drawn in this frame
	place   Rect // where
	moved   bool // the focus came to the widget in the last frame, so a list should scroll to it
	step    int  // a move along the order that a text field has asked for
}

type focusStop struct {
	id          string
	place, clip Rect
}

// WithFocus draws widgets among which the keyboard can move.
func (k *Kit) WithFocus(f *Focus, draw func()) {
	if k.InputBlocked {
		draw()
		return
	}
	if k.In.Primary().Pressed {
		f.id = ""
		f.index = 0
	}
	f.pressed = f.id != "" && k.In.Take(input.Confirm)
	f.seen = false
	f.stops = f.stops[:0]
	k.focus = f
	draw()
	k.focus = nil

	f.sortLines()
	at := slices.IndexFunc(f.stops, func(stop focusStop) bool { return stop.id == f.id })
	if at >= 0 {
		f.index = at
		k.drawFocusRing(f.stops[at])
	} else {
		f.id = ""
	}
	f.move(k.In, at)
}

func (k *Kit) drawFocusRing(stop focusStop) {
	const reach, width = 3, 2
	ring := stop.place.Inset(-reach, -reach)
	k.Clipped(stop.clip.Inset(-reach, -reach), func() { k.Outline(ring, min(ring.H/2, k.Corner+reach+width), width, k.Seal, 1) })
}

// Focusable puts a widget in the focus order. It reports whether the widget has the focus, and whether Enter pressed it.
func (k *Kit) Focusable(id string, r Rect) (focused, pressed bool) {
	if id == "" {
		panic("widget: a control needs an ID that stays the same in every frame and language")
	}
	if k.measuring {
		return false, false
	}
	k.byID[id] = r
	if k.InputBlocked {
		return false, false
	}
	k.covers.addControl(r)
	f := k.focus
	focused = f != nil && f.id == id
	k.report(Mark{Kind: ControlMark, Rect: r, Text: id, Focused: focused})
	if f != nil {
		f.stops = append(f.stops, focusStop{id, r, k.clip})
	}
	if focused {
		f.seen = true
		f.place = r
	}
	return focused, focused && f.pressed
}

// AnyFocused reports whether a widget of the sheet or question that is being drawn has the focus.
func (k *Kit) AnyFocused() bool { return k.focus != nil && k.focus.id != "" }

// focusLeaves reports whether the player moves the focus on from a text field.
func (k *Kit) focusLeaves(id string) bool {
	f := k.focus
	if f == nil {
		return false
	}
	f.step = f.takeStep(k.In)
	if f.step != 0 {
		f.id = id
	}
	return f.step != 0
}

// focusArrivesIn draws something, and reports whether the focus has just come to a widget in it.
func (k *Kit) focusArrivesIn(draw func()) bool {
	f := k.focus
	waiting := f != nil && f.moved && !f.seen
	draw()
	return waiting && f.seen
}

// sortLines puts widgets that were drawn one after another on the same line in order from left to right.
func (f *Focus) sortLines() {
	for first := 0; first < len(f.stops); {
		end := first + 1
		for end < len(f.stops) && scalar.Abs(f.stops[end].place.Middle()[1]-f.stops[first].place.Middle()[1]) < GapTight {
			end++
		}
		slices.SortStableFunc(f.stops[first:end], func(a, b focusStop) int { return cmp.Compare(a.place.X, b.place.X) })
		first = end
	}
}

// takeStep is 1 for the next widget in the order, -1 for the one before, and else 0.
func (f *Focus) takeStep(in *input.State) int {
	switch asked := in.Take(input.NextWidget) || f.InQuestion && in.Take(input.NextAnswer); {
	case !asked:
		return 0
	case in.Shift():
		return -1
	default:
		return 1
	}
}

var directions = [...]struct {
	action input.Action
	axis   int
	sign   float32
}{{input.Up, 1, -1}, {input.Down, 1, 1}, {input.Left, 0, -1}, {input.Right, 0, 1}}

// move follows the keys that no widget has taken. at is the index of the widget with the focus, or -1.
func (f *Focus) move(in *input.State, at int) {
	step := cmp.Or(f.step, f.takeStep(in))
	f.step = 0
	f.moved = false
	count := len(f.stops)
	if count == 0 {
		return
	}
	resume := min(f.index, count-1)
	next := at
	switch {
	case step != 0 && at >= 0:
		next = (at + step + count) % count
	case step > 0:
		next = resume
	case step < 0:
		next = (resume - 1 + count) % count
	}
	for _, d := range directions {
		switch {
		case !in.Take(d.action):
		case next < 0:
			next = resume
		default:
			next = f.nearest(next, d.axis, d.sign)
		}
	}
	if next != at {
		f.id = f.stops[next].id
		f.moved = true
	}
}

// nearest is the next widget in a direction. If there is none, it is the one that the search began from.
func (f *Focus) nearest(from, axis int, sign float32) int {
	const sidewaysCost = 4
	start := f.stops[from].place
	best, bestCost := from, float32(0)
	for n, stop := range f.stops {
		offset := stop.place.Middle().Sub(start.Middle())
		reach := [2]float32{(stop.place.W + start.W) / 2, (stop.place.H + start.H) / 2}
		ahead := sign*offset[axis] - reach[axis]
		sideways := scalar.Abs(offset[1-axis])
		cost := ahead + sidewaysCost*max(sideways-reach[1-axis], 0) + sideways/100
		if ahead > -GapTight && (best == from || cost < bestCost) {
			best, bestCost = n, cost
		}
	}
	return best
}
