// Package waves simulates the water's surface in a square that follows the camera. Only pictures use it.
package waves

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/scalar"
	"nishiki/procgen/terrain"
)

// Side is the cells along the square.
const Side = 256

// Field is a height field under the wave equation. Land holds it level, so waves bounce off any shore.
type Field struct {
	Corner mgl32.Vec2 // the north-west one
	CellM  float32

	shore       *terrain.Shore
	now, before []float32 // heights in metres at the last two steps
	open        []float32 // 1 in open water, 0 on land, and less toward the rim, which must not echo
	spare       []float32
	pix         []byte
}

// New makes level water that lies nowhere yet.
func New() *Field {
	cells := func() []float32 { return make([]float32, Side*Side) }
	return &Field{now: cells(), before: cells(), open: cells(), spare: cells(), pix: make([]byte, 4*Side*Side)}
}

const finestCellM = 0.044

// Follow moves the square over a point, with cells coarse enough that it spans about widthM. Waves keep their places.
func (f *Field) Follow(shore *terrain.Shore, centre mgl32.Vec2, widthM float32) {
	cellM := f.CellM
	if span := cellM * Side; span < widthM*0.85 || span > widthM*1.9 { // the gap keeps it from flickering between two
		for cellM = finestCellM; cellM*Side < widthM*0.85; {
			cellM *= 2
		}
	}
	corner := mgl32.Vec2{float32(scalar.Floor(centre[0]/cellM) - Side/2), float32(scalar.Floor(centre[1]/cellM) - Side/2)}.Mul(cellM)
	if shore == f.shore && cellM == f.CellM && corner.Sub(f.Corner).Len() < 10*cellM {
		return
	}
	if f.shore != nil {
		f.now, f.spare = f.resample(f.now, f.spare, corner, cellM), f.now
		f.before, f.spare = f.resample(f.before, f.spare, corner, cellM), f.before
	}
	f.shore, f.Corner, f.CellM = shore, corner, cellM
	for cell := range f.open {
		column, row := cell%Side, cell/Side
		rim := float32(min(column, row, Side-1-column, Side-1-row))
		// The surface reaches a little under the bank, so that it still moves at the waterline.
		f.open[cell] = scalar.Clamp(shore.Distance(f.centre(column, row))/cellM+1.5, 0, 1) * min(rim, 0.9+rim*0.008, 1)
	}
}

func (f *Field) centre(column, row int) mgl32.Vec2 {
	return mgl32.Vec2{f.Corner[0] + (float32(column)+0.5)*f.CellM, f.Corner[1] + (float32(row)+0.5)*f.CellM}
}

func (f *Field) resample(from, to []float32, corner mgl32.Vec2, cellM float32) []float32 {
	scale, shift := cellM/f.CellM, corner.Sub(f.Corner).Mul(1/f.CellM)
	for cell := range to {
		x, z := shift[0]+(float32(cell%Side)+0.5)*scale-0.5, shift[1]+(float32(cell/Side)+0.5)*scale-0.5
		to[cell] = 0
		if x >= 0 && z >= 0 && x < Side-1 && z < Side-1 {
			at, east := from[int(z)*Side+int(x):], x-float32(int(x))
			to[cell] = scalar.Mix(scalar.Mix(at[0], at[1], east), scalar.Mix(at[Side], at[Side+1], east), z-float32(int(z)))
		}
	}
	return to
}

// Poke dents the surface and raises a rim around the dent, so that it spreads as rings and adds no water.
func (f *Field) Poke(at mgl32.Vec2, radiusM, depthM float32) {
	if coarse := 2.2 * f.CellM; radiusM < coarse { // the grid cannot carry anything finer
		radiusM, depthM = coarse, depthM*radiusM/coarse
	}
	reach := int(2.2*radiusM/f.CellM) + 1
	column, row := scalar.Floor((at[0]-f.Corner[0])/f.CellM), scalar.Floor((at[1]-f.Corner[1])/f.CellM)
	for r := max(1, row-reach); r <= min(Side-2, row+reach); r++ {
		for c := max(1, column-reach); c <= min(Side-2, column+reach); c++ {
			off := f.centre(c, r).Sub(at)
			out := 2 * off.Dot(off) / (radiusM * radiusM)
			dent := depthM * (1 - 2*out + out*out/2) * scalar.Exp(-out) * f.open[r*Side+c]
			f.now[r*Side+c] -= dent
			f.before[r*Side+c] -= dent
		}
	}
}

// Step advances the waves. They travel at speedMps, and fade by a factor of e in lifeS.
func (f *Field) Step(dt, speedMps, lifeS float32) {
	courant := min(speedMps*dt/f.CellM, 0.7) // any faster would be unstable
	pull, keep := courant*courant/6, 1-2*dt/lifeS
	for row := 1; row < Side-1; row++ {
		north, here, south := f.now[(row-1)*Side:][:Side], f.now[row*Side:][:Side], f.now[(row+1)*Side:][:Side]
		next, open := f.before[row*Side:][:Side], f.open[row*Side:][:Side]
		for c := 1; c < Side-1; c++ {
			if open[c] == 0 {
				next[c] = 0
				continue
			}
			// The corners count too, which keeps rings round.
			curve := 4*(north[c]+south[c]+here[c-1]+here[c+1]) + north[c-1] + north[c+1] + south[c-1] + south[c+1] - 20*here[c]
			// The last term keeps still water away from denormal numbers, which are very slow.
			next[c] = (here[c]+(here[c]-next[c])*keep+curve*pull)*open[c] + 1e-12
		}
	}
	f.now, f.before = f.before, f.now
}

// Height is the surface's y at a point after the last step.
func (f *Field) Height(at mgl32.Vec2) float32 {
	column, row := scalar.Floor((at[0]-f.Corner[0])/f.CellM), scalar.Floor((at[1]-f.Corner[1])/f.CellM)
	if min(column, row) < 0 || max(column, row) >= Side {
		return 0
	}
	return f.now[row*Side+column]
}

// Pixels gives the surface the share t of the way through the last step, as waves.kage reads it: the slopes to the
// east and south in R and G, and how much it bulges in B.
func (f *Field) Pixels(t float32) []byte {
	blend := f.spare
	for cell, before := range f.before {
		blend[cell] = scalar.Mix(before, f.now[cell], t)
	}
	slope, bulge := 127/(2*f.CellM*steepest), 127/(f.CellM*f.CellM*roundest)
	for row := 1; row < Side-1; row++ {
		north, here, south := blend[(row-1)*Side:][:Side], blend[row*Side:][:Side], blend[(row+1)*Side:][:Side]
		out := f.pix[4*row*Side:][:4*Side]
		for c := 1; c < Side-1; c++ {
			texel := out[4*c:][:4]
			texel[0], texel[1] = signed((here[c+1]-here[c-1])*slope), signed((south[c]-north[c])*slope)
			texel[2], texel[3] = signed((4*here[c]-north[c]-south[c]-here[c-1]-here[c+1])*bulge), 255
		}
	}
	return f.pix
}

// The slope, and the curvature per metre, at which Pixels saturates.
const steepest, roundest = 0.3, 2.5

func signed(x float32) byte { return byte(int32(128.5 + scalar.Clamp(x, -127, 127))) }
