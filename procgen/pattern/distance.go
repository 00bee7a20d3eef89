package pattern

import "math"

// Distances are finer than places on the skin, so that rounding never shows in an outline.
const (
	fineLength = 16384
	fineAround = fineLength / 2
	fineSpread = int32(Spread * fineLength)
)

// offset leads from a texel's centre to the nearest outline found so far.
type offset struct{ x, y, squared int32 }

// distanceTransform turns a lattice into distances. It traces the outlines, measures the texels beside them, and
// propagates each nearest point to the texels further away. It is stored column by column.
type distanceTransform struct {
	height  int
	step    int32
	nearest []offset
}

var outOfSight = offset{squared: fineSpread * fineSpread}

// measure writes the signed distances to the lattice's outlines into one channel of the field.
func (s *distanceTransform) measure(l *lattice, field Field, channel int) {
	size := field.Width * field.Height
	if cap(s.nearest) < size {
		s.nearest = make([]offset, size)
	}
	s.height = field.Height
	s.step = int32(fineAround / field.Height)
	s.nearest = s.nearest[:size]
	for i := range s.nearest {
		s.nearest[i] = outOfSight
	}
	l.trace(s)
	for i := range field.Width {
		s.sweep(i, -1)
	}
	for i := field.Width - 1; i >= 0; i-- {
		s.sweep(i, 1)
	}
	for i := range field.Width {
		for j, nearest := range s.column(i) {
			// A square root is rounded alike on every processor.
			depth := byte(min(int32(math.Sqrt(float64(nearest.squared)))*255/(2*fineSpread), 127))
			level := 127 - depth
			if l.inside(i, j, field.Height) {
				level = 128 + depth
			}
			field.Pix[4*(j*field.Width+i)+channel] = level
		}
	}
}

func (s *distanceTransform) column(i int) []offset { return s.nearest[i*s.height : (i+1)*s.height] }

// outline measures the texels around one short piece of an outline.
func (s *distanceTransform) outline(from, to point) {
	step := int(s.step)
	dx, dy := to.x-from.x, to.y-from.y
	length := max(dx*dx+dy*dy, 1)
	middleX, middleY := (from.x+to.x)/2/step, (from.y+to.y)/2/step
	for i := max(middleX-1, 0); i <= min(middleX+1, 2*s.height-1); i++ {
		column := s.column(i)
		for j := middleY - 1; j <= middleY+1; j++ {
			x, y := from.x-i*step-step/2, from.y-j*step-step/2
			if along := -x*dx - y*dy; along >= length {
				x, y = x+dx, y+dy
			} else if along > 0 {
				x += int(int32(dx*along) / int32(length))
				y += int(int32(dy*along) / int32(length))
			}
			column[j&(s.height-1)].consider(int32(x), int32(y))
		}
	}
}

func (o *offset) consider(x, y int32) {
	if squared := x*x + y*y; squared < o.squared {
		*o = offset{x, y, squared}
	}
}

// sweep improves a column from the one on the given side of it, then along itself both ways.
func (s *distanceTransform) sweep(i, side int) {
	column, last := s.column(i), s.height-1
	if i+side >= 0 && i+side < 2*s.height {
		for j, from := range s.column(i + side) {
			if from.squared < outOfSight.squared {
				x := from.x + int32(side)*s.step
				column[(j-1)&last].consider(x, from.y+s.step)
				column[j].consider(x, from.y)
				column[(j+1)&last].consider(x, from.y-s.step)
			}
		}
	}
	// Going on past the seam, as far as distances reach, joins the two sides of the belly.
	for j := range s.height + s.height/4 {
		if from := column[j&last]; from.squared < outOfSight.squared {
			column[(j+1)&last].consider(from.x, from.y-s.step)
		}
		if from := column[^j&last]; from.squared < outOfSight.squared {
			column[(^j-1)&last].consider(from.x, from.y+s.step)
		}
	}
}
