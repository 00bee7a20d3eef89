package card

import (
	"image"
	"slices"
)

// atlas shares out a texture of fixed size among stills of many sizes, in rows of equal slots.
// It never reuses a slot of this frame or the one before, so that cards in view never evict each other.
type atlas struct {
	size  image.Point
	rows  []*row // from the top, covering the whole height
	index map[stillKey]*slot
	frame uint64
}

// row holds stills of one size. With no slots it is free room.
type row struct {
	top, height int
	slots       []slot
}

type slot struct {
	at    image.Rectangle
	key   stillKey
	used  uint64 // the frame in which it was last wanted; 0 while it is empty
	final bool   // else it lacks its subject or some letters, and will be painted again
	whole bool   // it has its subject
}

func newAtlas(size image.Point) *atlas {
	return &atlas{size: size, rows: []*row{{height: size.Y}}, index: map[stillKey]*slot{}, frame: 2}
}

// find returns a still's slot, or nil, and marks it as used.
func (a *atlas) find(key stillKey) *slot {
	s := a.index[key]
	if s != nil {
		s.used = a.frame
	}
	return s
}

func (a *atlas) idle(used uint64) bool { return used+1 < a.frame }

// oldestSlot is the slot of some size that has been idle for longest, or nil.
func (a *atlas) oldestSlot(size image.Point) (best *slot) {
	for _, r := range a.rows {
		for i := 0; i < len(r.slots) && r.slots[0].at.Size() == size; i++ {
			if s := &r.slots[i]; a.idle(s.used) && (best == nil || s.used < best.used) {
				best = s
			}
		}
	}
	return best
}

// fits reports whether take would find room.
func (a *atlas) fits(size image.Point) bool {
	if a.oldestSlot(size) != nil {
		return true
	}
	_, count, _ := a.oldestRun(size.Y)
	return count > 0
}

// take gives a still the room that has been idle for longest, or returns nil if all of it is in use.
func (a *atlas) take(key stillKey, size image.Point) *slot {
	best := a.oldestSlot(size)
	if best == nil || best.used > 0 {
		if first, count, used := a.oldestRun(size.Y); count > 0 && (best == nil || used < best.used) {
			best = &a.recut(first, count, size).slots[0]
		}
	}
	if best != nil {
		a.empty(best)
		best.key = key
		best.used = a.frame
		a.index[key] = best
	}
	return best
}

func (a *atlas) empty(s *slot) {
	if s.used > 0 {
		delete(a.index, s.key)
	}
	*s = slot{at: s.at}
}

// oldestRun finds idle rows, one under another, that are some height together.
func (a *atlas) oldestRun(height int) (first, count int, used uint64) {
	for from := range a.rows {
		sum := 0
		latest := uint64(0)
		to := from
		for ; to < len(a.rows) && sum < height; to++ {
			sum += a.rows[to].height
			for i := range a.rows[to].slots {
				latest = max(latest, a.rows[to].slots[i].used)
			}
		}
		if sum >= height && a.idle(latest) && (count == 0 || latest < used) {
			first = from
			count = to - from
			used = latest
		}
	}
	return first, count, used
}

// recut replaces some rows with one for stills of a size, and free room.
func (a *atlas) recut(first, count int, size image.Point) *row {
	for first+count < len(a.rows) && a.rows[first+count].slots == nil {
		count++
	}
	cut := &row{top: a.rows[first].top, height: size.Y, slots: make([]slot, a.size.X/size.X)}
	left := -size.Y
	for _, r := range a.rows[first : first+count] {
		left += r.height
		for i := range r.slots {
			a.empty(&r.slots[i])
		}
	}
	for i := range cut.slots {
		cut.slots[i].at = image.Rectangle{Max: size}.Add(image.Pt(i*size.X, cut.top))
	}
	rows := []*row{cut}
	if left > 0 {
		rows = append(rows, &row{top: cut.top + size.Y, height: left})
	}
	a.rows = slices.Replace(a.rows, first, first+count, rows...)
	return cut
}

// outdate has every still painted again. Until then each stays as it is.
func (a *atlas) outdate() {
	for _, s := range a.index {
		s.final = false
	}
}
