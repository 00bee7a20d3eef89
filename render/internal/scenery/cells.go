package scenery

import (
	"image"
	"slices"
)

const pagePx = 256

// cellSides are the sizes of picture. Each divides a page with little left over.
var cellSides = [...]int{12, 16, 21, 28, 36, 51, 64, 85, 128}

// cellAllocator divides an atlas into square pages. A page holds cells of one size for as long as any of them is in
// use.
type cellAllocator struct {
	columns int
	pages   []page
}

type page struct {
	side int
	free []image.Point
	used int
}

func newCells(size image.Point) cellAllocator {
	return cellAllocator{columns: size.X / pagePx, pages: make([]page, size.X/pagePx*(size.Y/pagePx))}
}

// allocate returns a free cell with the given side, or an empty rectangle if there is no room.
func (c *cellAllocator) allocate(side int) image.Rectangle {
	at := slices.IndexFunc(c.pages, func(p page) bool { return p.side == side && len(p.free) > 0 })
	if at < 0 {
		at = slices.IndexFunc(c.pages, func(p page) bool { return p.used == 0 })
		if at < 0 {
			return image.Rectangle{}
		}
		p, across := &c.pages[at], pagePx/side
		p.side, p.free = side, p.free[:0]
		for n := range across * across {
			p.free = append(p.free, image.Pt(at%c.columns*pagePx+n%across*side, at/c.columns*pagePx+n/across*side))
		}
	}
	p := &c.pages[at]
	corner := p.free[len(p.free)-1]
	p.free, p.used = p.free[:len(p.free)-1], p.used+1
	return image.Rectangle{Min: corner, Max: corner.Add(image.Pt(side, side))}
}

func (c *cellAllocator) release(cell image.Rectangle) {
	p := &c.pages[cell.Min.Y/pagePx*c.columns+cell.Min.X/pagePx]
	p.free, p.used = append(p.free, cell.Min), p.used-1
}
