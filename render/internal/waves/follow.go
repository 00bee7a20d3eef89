package waves

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
	"nishiki/procgen/terrain"
)

const (
	finestCellM = 0.044
	// The square spans between these shares of the view's width. Their ratio is well over 2, so that a small zoom does
	// not change the cells back and forth.
	leastSpan, mostSpan = 0.85, 2.2
	// slackCells is how far the view may move before the square does.
	slackCells = 6
	// fadeSteps is how many calls of Fade lead up to a change of the cells' size.
	fadeSteps = 12
)

// Follow moves the square over a point, with cells coarse enough that it spans about widthM. Waves keep their places.
// In a zoom, the cells change their size only when Fade has prepared for it.
func (f *Field) Follow(shore *terrain.Shore, centre mgl32.Vec2, widthM float32) {
	cellM := f.cellFor(widthM)
	gradual := shore == f.survey.shore && cellM <= 2*f.CellM && cellM >= f.CellM/2
	switch {
	case !gradual:
		f.coming.begin(shore, centre, cellM)
		f.coming.advance(Side)
		f.changeGrid()
	case cellM == f.CellM:
		f.coming.shore = nil
	case !f.Changing() || cellM != f.coming.cellM:
		f.coming.begin(shore, centre, cellM)
	case f.coming.rowsDone == Side:
		f.changeGrid()
	}
	west, north := cornerFor(centre, f.CellM)
	east, south := west-f.survey.west, north-f.survey.north
	if max(east, -east, south, -south) >= slackCells {
		f.shift(east, south)
	}
}

func (f *Field) cellFor(widthM float32) float32 {
	if span := f.CellM * Side; span >= widthM*leastSpan && span <= widthM*mostSpan {
		return f.CellM
	}
	cellM := float32(finestCellM)
	for cellM*Side < widthM*leastSpan {
		cellM *= 2
	}
	return cellM
}

// Changing reports whether the cells are about to change their size.
func (f *Field) Changing() bool { return f.coming.shore != nil }

// Fade takes one step toward the change of the cells' size. It weakens the waves that the coming grid cannot hold, so
// that they do not vanish all at once, and surveys a part of that grid.
func (f *Field) Fade() {
	f.coming.advance(Side/fadeSteps + 1)
	if f.coming.cellM > f.CellM {
		f.smooth(&f.now)
		f.smooth(&f.before)
	} else {
		f.calmOutside(f.coming.corner(), f.coming.cellM*Side)
	}
	f.version++
}

func (f *Field) smooth(heights **grid) {
	clear(f.spare[:])
	f.stepper.run(f.spans, f.spare, *heights, f.open, stepWeights{level: 1, pull: 1.0 / 60})
	*heights, f.spare = f.spare, *heights
	f.fillBanks(*heights, 1)
}

// calmOutside weakens the waves outside a square, and near its edge.
func (f *Field) calmOutside(corner mgl32.Vec2, sideM float32) {
	const leastKept, edgeShare = 0.8, 0.08
	var kept [2][Side]float32 // by column, and by row
	for axis := range kept {
		for i := range Side {
			along := (f.centre(i, i)[axis] - corner[axis]) / sideM
			kept[axis][i] = scalar.Mix(leastKept, 1, scalar.Smoothstep(0, edgeShare, min(along, 1-along)))
		}
	}
	for _, s := range f.spans {
		for cell := s.from; cell < s.to; cell++ {
			share := kept[0][cell%Side] * kept[1][cell/Side]
			f.now[cell] *= share
			f.before[cell] *= share
		}
	}
}

// changeGrid takes up the coming survey, and resamples the waves.
func (f *Field) changeGrid() {
	scale, offset := float32(1), mgl32.Vec2{}
	if f.CellM == 0 {
		f.allocate()
	} else {
		scale = f.coming.cellM / f.CellM
		offset = f.coming.corner().Sub(f.Corner).Mul(1 / f.CellM)
	}
	f.survey, f.coming = f.coming, f.survey
	f.coming.shore = nil
	f.layOut()
	for _, cells := range [...]**grid{&f.now, &f.before, &f.wet} {
		clear(f.spare[:])
		for _, s := range f.spans {
			row := offset[1] + (float32(s.from/Side)+0.5)*scale - 0.5
			for cell := s.from; cell < s.to; cell++ {
				f.spare[cell] = sample(*cells, offset[0]+(float32(cell%Side)+0.5)*scale-0.5, row)
			}
		}
		*cells, f.spare = f.spare, *cells
	}
}

// shift moves the square by whole cells.
func (f *Field) shift(east, south int) {
	f.survey.shift(east, south)
	f.layOut()
	for _, cells := range [...]**grid{&f.now, &f.before, &f.wet} {
		clear(f.spare[:])
		for _, s := range f.spans {
			row := int(s.from / Side)
			from := max(int(s.from)-row*Side, -east)
			to := min(int(s.to)-row*Side, Side-east)
			if from < to && row+south >= 0 && row+south < Side {
				copy(f.spare[row*Side+from:row*Side+to], (*cells)[(row+south)*Side+from+east:])
			}
		}
		*cells, f.spare = f.spare, *cells
	}
}
