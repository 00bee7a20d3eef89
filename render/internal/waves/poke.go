package waves

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
)

const fallSteps = 64

// falls is e to the power of -x, for x from 0 to 10. The last one is 0.
var falls = func() (values [10*fallSteps + 1]float32) {
	for i := range len(values) - 1 {
		values[i] = scalar.Exp(-(float32(i) + 0.5) / fallSteps)
	}
	return values
}()

// spreadOf gives twice the square of a distance in radii, and e to the minus that.
func spreadOf(radii float32) (out, fall float32) {
	step := min(int32(2*radii*radii*fallSteps), int32(len(falls)-1))
	return (float32(step) + 0.5) / fallSteps, falls[step]
}

// dent holds the parts of a poke's shape that depend only on the column. They start at its first column.
type dent struct{ outs, falls [Side]float32 }

// Reaches reports whether a poke would be near enough to the water to stir it.
func (f *Field) Reaches(at mgl32.Vec2, radiusM float32) bool {
	return f.survey.shore.Distance(at) >= -2*radiusM
}

// Poke dents the surface and raises a rim around the dent, so that it spreads as rings and adds no water.
func (f *Field) Poke(at mgl32.Vec2, radiusM, depthM float32) {
	if coarse := 2.3 * f.CellM; radiusM < coarse { // the grid cannot carry anything finer
		radiusM, depthM = coarse, depthM*radiusM/coarse
	}
	reach := int(2.1*radiusM/f.CellM) + 1
	column, row := f.cellOf(at)
	west, east := max(rim, column-reach), min(Side-rim, column+reach+1)
	if west >= east || !f.Reaches(at, radiusM) {
		return
	}
	width := (east - west + block - 1) / block * block
	cellRadii := f.CellM / radiusM
	first := f.centre(west, 0).Sub(at).Mul(1 / radiusM)
	for i := range east - west {
		f.dent.outs[i], f.dent.falls[i] = spreadOf(first[0] + float32(i)*cellRadii)
	}
	clear(f.dent.falls[east-west : width])
	for r := max(rim, row-reach); r < min(Side-rim, row+reach+1); r++ {
		out, fall := spreadOf(first[1] + float32(r)*cellRadii)
		from := uint16(r*Side + west)
		dentSpan(f.now, f.before, f.open, span{from, from + uint16(width)}, &f.dent, out, depthM*fall)
	}
	f.version++
}
