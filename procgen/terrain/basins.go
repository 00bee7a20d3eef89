package terrain

// passageM is the Room that an adult koi needs to swim through a gap.
const passageM = 0.3

// IsMoreDivided reports whether obstacles cut the ponds into more parts than in another shore of the same land.
// Such a pond is still one of Ponds, but its koi cannot get from one part to the other.
func (s *Shore) IsMoreDivided(than *Shore) bool {
	for cell, pond := range s.pond {
		if pond > 0 && s.room[cell] < passageM && than.room[cell] >= passageM {
			return s.countBasins() > than.countBasins()
		}
	}
	return false
}

// countBasins counts the parts of ponds that koi can live in, and cannot leave for another.
func (s *Shore) countBasins() (count int) {
	seen := make([]bool, len(s.room))
	var queue []int
	for first, room := range s.room {
		if seen[first] || room < RoomyM || s.pond[first] <= 0 {
			continue
		}
		count++
		for queue = append(queue[:0], first); len(queue) > 0; {
			cell := queue[len(queue)-1]
			queue = queue[:len(queue)-1]
			for _, next := range [...]int{cell - 1, cell + 1, cell - s.Columns, cell + s.Columns} {
				if next >= 0 && next < len(seen) && !seen[next] && s.room[next] >= passageM && s.pond[next] == s.pond[first] {
					seen[next] = true
					queue = append(queue, next)
				}
			}
		}
	}
	return count
}
