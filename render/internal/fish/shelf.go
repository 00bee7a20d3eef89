package fish

import (
	"cmp"
	"image"
	"slices"

	"nishiki/procgen/pattern"
)

// shelf is a band of the atlas cut into equal slots, which holds the patterns of one level of detail.
type shelf struct {
	level, top, columns int
	slots               []slot
	index               map[*pattern.Thumbnail]int32 // by the koi's thumbnail

	// spare lists the slots that were idle in the frame listed, the least recently used last.
	spare  []int32
	listed uint64
}

type slot struct {
	owner   *pattern.Thumbnail
	used    uint64 // the frame in which it was last wanted
	at      place
	growing bool // a worker is growing its pattern
}

func newShelf(level, top, width, height int) shelf {
	s := shelf{level: level, top: top, columns: width / (thumbWidth << level)}
	s.slots = make([]slot, s.columns*(height/(thumbHeight<<level)))
	s.index = make(map[*pattern.Thumbnail]int32, len(s.slots))
	for i := range s.slots {
		s.slots[i].at = placeAt(image.Pt(i%s.columns*thumbWidth<<level, top+i/s.columns*thumbHeight<<level), level)
	}
	return s
}

// find returns a koi's slot, or nil, and marks it as used.
func (s *shelf) find(owner *pattern.Thumbnail, frame uint64) *slot {
	i, found := s.index[owner]
	if !found {
		return nil
	}
	s.slots[i].used = frame
	return &s.slots[i]
}

// findNear is like find, but first tries the slot found last time. With many koi that saves many map lookups.
func (s *shelf) findNear(last *int32, owner *pattern.Thumbnail, frame uint64) *slot {
	if int(*last) >= len(s.slots) || s.slots[*last].owner != owner {
		i, found := s.index[owner]
		if !found {
			return nil
		}
		*last = i
	}
	s.slots[*last].used = frame
	return &s.slots[*last]
}

// full reports whether leastRecentlyUsed has found no slot in this frame.
func (s *shelf) full(frame uint64) bool { return s.listed == frame && len(s.spare) == 0 }

// leastRecentlyUsed finds a slot to reuse. It skips those used in this frame and the one before, so that koi in view
// never evict each other.
func (s *shelf) leastRecentlyUsed(frame uint64) (i int32, found bool) {
	for {
		for len(s.spare) > 0 {
			i = s.spare[len(s.spare)-1]
			if s.slots[i].idle(s.listed) {
				return i, true
			}
			s.spare = s.spare[:len(s.spare)-1]
		}
		if s.listed == frame {
			return 0, false
		}
		s.listSpare(frame)
	}
}

func (s *slot) idle(frame uint64) bool { return s.owner == nil || !s.growing && s.used+1 < frame }

func (s *shelf) listSpare(frame uint64) {
	s.listed = frame
	for i := len(s.slots) - 1; i >= 0; i-- {
		if s.slots[i].idle(frame) {
			s.spare = append(s.spare, int32(i))
		}
	}
	slices.SortFunc(s.spare, func(a, b int32) int { return cmp.Compare(s.slots[b].used, s.slots[a].used) })
}

// assign hands a vacant slot to a koi.
func (s *shelf) assign(i int32, owner *pattern.Thumbnail, frame uint64) *slot {
	given := &s.slots[i]
	delete(s.index, given.owner)
	s.index[owner] = i
	given.owner, given.used = owner, frame
	return given
}
