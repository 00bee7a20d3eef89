package pattern

// trace finds every piece of outline by marching squares, and passes it to s.
func (l *lattice) trace(s *distanceTransform) {
	step := fineAround / l.height
	for i := range 2*l.height - 1 {
		front, back := l.column(i), l.column(i+1)
		for j := range l.height {
			next := (j + 1) & (l.height - 1)
			a := -front[j]
			b := -back[j]
			c := -back[next]
			d := -front[next]
			if (a^b)|(a^c)|(a^d) < 0 { // the corners differ in sign
				traceSquare(s, point{i*step + step/2, j*step + step/2}, step, [4]int32{-a, -b, -c, -d})
			}
		}
	}
}

var squareCorners = [4]point{{0, 0}, {1, 0}, {1, 1}, {0, 1}}

func traceSquare(s *distanceTransform, origin point, step int, stains [4]int32) {
	var crossings [4]point
	count := 0
	for corner, stain := range stains {
		next := (corner + 1) % 4
		if stain > 0 == (stains[next] > 0) {
			continue
		}
		from, to := squareCorners[corner], squareCorners[next]
		gone := int(stain * int32(step) / (stain - stains[next]))
		crossings[count] = point{origin.x + from.x*step + (to.x-from.x)*gone, origin.y + from.y*step + (to.y-from.y)*gone}
		count++
	}
	// At a saddle, the middle of the square decides which corners are joined.
	if count == 4 && stains[0] > 0 != (stains[0]+stains[1]+stains[2]+stains[3] > 0) {
		crossings = [4]point{crossings[3], crossings[0], crossings[1], crossings[2]}
	}
	for i := 0; i < count; i += 2 {
		s.outline(crossings[i], crossings[i+1])
	}
}

// inside reports whether a texel is coloured, in a field as high as the lattice or half as high.
func (l *lattice) inside(column, row, height int) bool {
	if height == l.height {
		return l.stain[column*height+row] > 0
	}
	front, back := l.column(2*column), l.column(2*column+1)
	return front[2*row]+front[2*row+1]+back[2*row]+back[2*row+1] > 0
}
