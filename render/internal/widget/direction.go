package widget

import (
	"nishiki/internal/lib/scalar"
	"nishiki/render/internal/input"
)

// Direction is a way in which the focus can move.
type Direction struct {
	Action input.Action
	axis   int
	sign   float32
}

// Directions are all four.
var Directions = [...]Direction{{input.Up, 1, -1}, {input.Down, 1, 1}, {input.Left, 0, -1}, {input.Right, 0, 1}}

// Neighbour is the index of the next of some widgets in this direction. If there is none, it is the one that the
// search began from. place gives a widget's place, and the part of the window that it is clipped to.
func (d Direction) Neighbour(from, count int, place func(n int) (place, clip Rect)) int {
	start, clip := place(from)
	if next := d.nearest(start, clip, count, place); next >= 0 {
		return next
	}
	return from
}

// nearest is -1 if no widget lies that way.
func (d Direction) nearest(start, startClip Rect, count int, place func(n int) (place, clip Rect)) int {
	const sidewaysCost = 4
	const leavingCost = 1e4 // a list is left only at its end
	best, bestCost := -1, float32(0)
	for n := range count {
		r, clip := place(n)
		var detour float32
		if clip != startClip {
			// From outside its list, a widget that is scrolled out of sight seems to lie at the list's edge.
			detour = r.Middle().Sub(r.Within(clip).Middle()).Len()
			r = r.Within(clip)
		}
		if d.axis == 1 && startClip.W > 0 && clip != startClip && !r.Overlaps(startClip) {
			detour += leavingCost
		}
		offset := r.Middle().Sub(start.Middle())
		reach := [2]float32{(r.W + start.W) / 2, (r.H + start.H) / 2}
		ahead := d.sign*offset[d.axis] - reach[d.axis]
		sideways := scalar.Abs(offset[1-d.axis])
		if start.Overlaps(r) && d.sign*offset[d.axis] > max(sideways, GapTight) { // one lies on the other
			ahead = max(ahead, 1-GapTight)
		}
		cost := detour + ahead + sidewaysCost*max(sideways-reach[1-d.axis], 0) + sideways/100
		if ahead > -GapTight && r != start && (best < 0 || cost < bestCost) {
			best, bestCost = n, cost
		}
	}
	return best
}
