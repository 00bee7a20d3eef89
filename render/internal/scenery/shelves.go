package scenery

import (
	"image"
	"slices"
)

// span is a free stretch of a row or a column.
type span struct{ from, to int }

// spans lists free stretches, in order.
type spans []span

// take returns the start of the first free stretch of some length, or false if there is none.
func (s *spans) take(length int) (from int, found bool) {
	at := slices.IndexFunc(*s, func(free span) bool { return free.to-free.from >= length })
	if at < 0 {
		return 0, false
	}
	from = (*s)[at].from
	(*s)[at].from += length
	if (*s)[at].from == (*s)[at].to {
		*s = slices.Delete(*s, at, at+1)
	}
	return from, true
}

// give frees a stretch, and joins it to its neighbours.
func (s *spans) give(freed span) {
	at, _ := slices.BinarySearchFunc(*s, freed.from, func(free span, from int) int { return free.from - from })
	end := at
	if at < len(*s) && (*s)[at].from == freed.to {
		freed.to = (*s)[at].to
		end++
	}
	if at > 0 && (*s)[at-1].to == freed.from {
		at--
		freed.from = (*s)[at].from
	}
	*s = slices.Replace(*s, at, end, freed)
}

// shelves divides a rectangle into cells of any size. Cells of about one height share a shelf, which is given back when
// it is empty.
type shelves struct {
	area  image.Rectangle
	rows  spans
	inUse []shelf
}

type shelf struct {
	rows    span
	columns spans
}

func newShelves(area image.Rectangle) shelves {
	return shelves{area: area, rows: spans{{area.Min.Y, area.Max.Y}}}
}

// allocate returns a free cell of some size, or an empty rectangle if there is no room.
func (s *shelves) allocate(size image.Point) image.Rectangle {
	height := 8
	for height < size.Y {
		height += max(4, height/5)
	}
	// A taller shelf wastes room, so it is the last resort.
	cell := s.onShelf(size, height)
	if cell.Empty() && s.addShelf(height) {
		cell = s.onShelf(size, height)
	}
	if cell.Empty() {
		cell = s.onShelf(size, 2*height)
	}
	return cell
}

func (s *shelves) addShelf(height int) bool {
	top, found := s.rows.take(height)
	if found {
		s.inUse = append(s.inUse, shelf{span{top, top + height}, spans{{s.area.Min.X, s.area.Max.X}}})
	}
	return found
}

func (s *shelves) onShelf(size image.Point, mostHeight int) image.Rectangle {
	for i := range s.inUse {
		on := &s.inUse[i]
		if height := on.rows.to - on.rows.from; height < size.Y || height > mostHeight {
			continue
		}
		left, found := on.columns.take(size.X)
		if found {
			return image.Rect(left, on.rows.from, left+size.X, on.rows.from+size.Y)
		}
	}
	return image.Rectangle{}
}

// release frees a cell. It reports false if the cell is not one of these.
func (s *shelves) release(cell image.Rectangle) bool {
	if !cell.In(s.area) {
		return false
	}
	at := slices.IndexFunc(s.inUse, func(on shelf) bool { return on.rows.from == cell.Min.Y })
	on := &s.inUse[at]
	on.columns.give(span{cell.Min.X, cell.Max.X})
	if on.columns[0] == (span{s.area.Min.X, s.area.Max.X}) {
		s.rows.give(on.rows)
		s.inUse = slices.Delete(s.inUse, at, at+1)
	}
	return true
}
