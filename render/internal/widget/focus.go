package widget

import (
	"cmp"
	"slices"

	"nishiki/internal/lib/scalar"
	"nishiki/render/internal/input"
)

// Focus is which widget the keyboard or the gamepad works. In the zero value, none is.
//
// The order is the order of drawing, except that widgets on one line go from left to right.
type Focus struct {
	// InQuestion lets Tab move the focus. Elsewhere Tab opens storage.
	InQuestion bool
	// Always gives the focus to the likeliest widget whenever none has it.
	Always bool
	// Origin is the place from which a direction leads while no widget has the focus. It may have no size.
	Origin Rect

	id    string
	index int // of the widget that last had the focus, from where the next move starts if that widget is gone
	stops []focusStop
	stop  focusStop // the one with the focus, when it was last drawn

	pressed bool // Enter was pressed on the widget in this frame
	seen    bool // the widget has been drawn in this frame
	moved   bool // the focus came to the widget in the last frame, so a list should scroll to it
	chosen  bool // the player has moved or used the focus, so it stays where it is
	step    int  // a move along the order that a text field has asked for
}

type focusStop struct {
	id          string
	place, clip Rect
	part        Rect // what the ring goes round: the place, or one thing in an area
	rank        rank
	passesEnter bool
}

// rank says how likely a player is to want a widget first.
type rank uint8

const (
	litRank rank = iota + 1
	mainRank
	suggestedRank
)

// Active reports whether a widget that is drawn has the focus.
func (f *Focus) Active() bool { return f.id != "" && f.seen }

// ID is that of the widget with the focus, or empty.
func (f *Focus) ID() string { return f.id }

// Place is where the focus shows. It has no size if that is out of sight.
func (f *Focus) Place() Rect { return f.stop.part.Intersect(f.stop.clip) }

// MoveTo gives the focus to a widget, or with an empty id to none.
func (f *Focus) MoveTo(id string) {
	f.id = id
	f.moved = id != ""
	f.chosen = id != ""
}

// BeginFocus lets the player move among all the widgets that are drawn until EndFocus, unless their input is blocked.
func (k *Kit) BeginFocus(f *Focus) {
	if k.In.Primary().Pressed && !k.In.Mouseless() {
		f.MoveTo("")
		f.index = 0
	}
	f.pressed = f.Active() && !f.stop.passesEnter && k.In.Take(input.Confirm)
	f.chosen = f.chosen || f.pressed
	f.seen = false
	f.stops = f.stops[:0]
	k.focus = f
}

// EndFocus draws the ring, and follows the keys that no widget has taken.
func (k *Kit) EndFocus() {
	f := k.focus
	k.focus = nil
	if f == nil || len(f.stops) == 0 {
		return
	}
	f.sortLines()
	at := slices.IndexFunc(f.stops, func(stop focusStop) bool { return stop.id == f.id })
	if at >= 0 {
		f.index = at
	}
	if at >= 0 && k.Caret.Empty() {
		k.drawFocusRing(f.stops[at])
	}
	next := at
	if f.Always && (at < 0 || !f.chosen) {
		next = f.likeliest()
	}
	if asked := f.asked(k.In, next); asked != next {
		next = asked
		f.chosen = true
		if k.In.Mouseless() {
			k.Sound("card_hover")
		}
	}
	f.moved = next != at
	f.id = ""
	f.seen = next >= 0
	if f.seen {
		f.stop = f.stops[next]
		f.id = f.stop.id
	}
}

func (k *Kit) drawFocusRing(stop focusStop) {
	const reach, width = 3, 2
	ring := stop.part.Inset(-reach, -reach)
	radius := min(ring.H/2, k.Corner+reach+width)
	k.Clipped(stop.clip.Inset(-reach-1, -reach-1), func() {
		k.Outline(ring.Inset(-1, -1), radius+1, width+2, k.Paper, 1) // so that it also shows on ink and over the garden
		k.Outline(ring, radius, width, k.Seal, 1)
	})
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
		f.stops = append(f.stops, focusStop{id: id, place: r, part: r, clip: k.clip})
	}
	if focused {
		f.seen = true
		f.stop.place = r
	}
	return focused, focused && f.pressed
}

// adjustStop changes the stop of a widget that has been drawn in this frame.
func (k *Kit) adjustStop(id string, change func(*focusStop)) {
	if k.focus == nil || k.InputBlocked {
		return
	}
	for n := range slices.Backward(k.focus.stops) {
		if k.focus.stops[n].id == id {
			change(&k.focus.stops[n])
			return
		}
	}
}

// Suggest makes a widget that has just been drawn the first to get the focus, for a player who has no mouse.
func (k *Kit) Suggest(id string) {
	k.adjustStop(id, func(stop *focusStop) { stop.rank = suggestedRank })
}

// HandFocusOn moves the focus to a widget if the player has put it on another. It keeps the ring on the open tab when a page is turned.
func (k *Kit) HandFocusOn(from, to string) {
	if f := k.focus; f != nil && f.chosen && f.id == from {
		f.MoveTo(to)
	}
}

// FocusPart puts the ring of a list or a grid round the one thing in it that the keys are on.
func (k *Kit) FocusPart(id string, part Rect) {
	k.adjustStop(id, func(stop *focusStop) { stop.part, stop.clip = part, k.clip })
}

// PassEnter leaves Enter to the main button while a widget has the focus.
func (k *Kit) PassEnter(id string) {
	k.adjustStop(id, func(stop *focusStop) { stop.passesEnter = true })
}

// AnyFocused reports whether a widget has the focus.
func (k *Kit) AnyFocused() bool { return k.focus != nil && k.focus.id != "" }

// focusLeaves reports whether the player moves the focus on from a text field.
func (k *Kit) focusLeaves(id string) bool {
	f := k.focus
	if f == nil {
		return false
	}
	f.step = f.takeStep(k.In)
	if f.step != 0 {
		f.MoveTo(id)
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

// likeliest is the first widget of the highest rank. Once the player has moved the focus, a widget that has gone
// leaves it to the one that took its place, unless there is a main one.
func (f *Focus) likeliest() int {
	best := 0
	for n, stop := range f.stops {
		if stop.rank > f.stops[best].rank {
			best = n
		}
	}
	if f.chosen && f.stops[best].rank < mainRank {
		return min(f.index, len(f.stops)-1)
	}
	return best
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

// asked is the widget to which the player moves the focus from the one with an index, which may be -1.
func (f *Focus) asked(in *input.State, at int) int {
	step := cmp.Or(f.step, f.takeStep(in))
	f.step = 0
	count := len(f.stops)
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
	place := func(n int) (place, clip Rect) { return f.stops[n].place, f.stops[n].clip }
	for _, way := range Directions {
		switch {
		case !in.Take(way.Action):
		case next >= 0:
			next = way.Neighbour(next, count, place)
		case f.Origin.W > 0:
			next = way.nearest(f.Origin, Rect{}, count, place)
		default:
			next = resume
		}
	}
	return next
}
