package qrscan

import (
	"math"

	"github.com/makiuchi-d/gozxing"
	"github.com/makiuchi-d/gozxing/common"
	"github.com/makiuchi-d/gozxing/qrcode/decoder"
)

// placement says where in a plane the middle of a module lies.
type placement func(column, row float64) point

// markMiddle is the column and row of the corner mark's middle.
const markMiddle = 3

// flat places the modules of a code that is seen from straight ahead.
func (t triple) flat(side int) placement {
	corner, steps := t.marks[0].at, float64(side-markModules)
	across := t.marks[1].at.Sub(corner).Mul(1 / steps)
	down := t.marks[2].at.Sub(corner).Mul(1 / steps)
	return func(column, row float64) point {
		return corner.Add(across.Mul(column - markMiddle)).Add(down.Mul(row - markMiddle))
	}
}

// slanted places the modules of a code that is seen in perspective. small is the alignment mark near its fourth corner.
func (t triple) slanted(side int, small point) placement {
	far, inner := float64(side-1-markMiddle), float64(side-markModules)
	corner := t.marks[0].at
	across := t.marks[1].at
	down := t.marks[2].at
	transform := common.PerspectiveTransform_QuadrilateralToQuadrilateral(
		markMiddle, markMiddle, far, markMiddle, inner, inner, markMiddle, far,
		corner[0], corner[1], across[0], across[1], small[0], small[1], down[0], down[1])
	return func(column, row float64) point {
		at := point{column, row}
		transform.TransformPoints(at[:])
		return at
	}
}

func (p *plane) decode(t triple) (text string, ok bool) {
	sides := t.sides
	if t.timing >= clearTiming {
		sides = sides[:1]
	}
	for _, side := range sides {
		text, ok = p.decodePlaced(t.flat(side), side, t.marks[0].ink)
		if ok {
			return text, true
		}
		for _, reachModules := range [...]float64{2, 7} {
			small := p.findSmallMark(t, side, reachModules)
			text, ok = p.decodePlaced(t.slanted(side, small), side, t.marks[0].ink)
			if ok {
				return text, true
			}
		}
	}
	return "", false
}

// findSmallMark is the place near the fourth corner that is most like a dot in a ring.
func (p *plane) findSmallMark(t triple, side int, reachModules float64) point {
	place, inner := t.flat(side), float64(side-markModules)
	best, bestMatch := point{inner, inner}, math.Inf(-1)
	for _, pass := range [...]struct{ reach, step float64 }{{reachModules, 0.5}, {0.375, 0.125}} {
		from := best
		for y := -pass.reach; y <= pass.reach; y += pass.step {
			for x := -pass.reach; x <= pass.reach; x += pass.step {
				at := from.Add(point{x, y})
				if match := t.marks[0].ink * p.matchSmallMark(place, at); match > bestMatch {
					best, bestMatch = at, match
				}
			}
		}
	}
	return place(best[0], best[1])
}

func (p *plane) matchSmallMark(place placement, at point) (match float64) {
	weights := [...]float64{4, -2, 1} // by ring, so that a plain area matches little
	for y := -2; y <= 2; y++ {
		for x := -2; x <= 2; x++ {
			match += weights[max(x, -x, y, -y)] * p.sample(place(at[0]+float64(x), at[1]+float64(y)))
		}
	}
	return match
}

// decodePlaced samples the modules and decodes them, mirrored or not.
func (p *plane) decodePlaced(place placement, side int, ink float64) (text string, ok bool) {
	values := make([]float64, side*side)
	for i := range values {
		values[i] = ink * p.sample(place(float64(i%side), float64(i/side)))
	}
	// In a small picture, neighbouring modules blur into each other. The second try sharpens them.
	for _, stain := range [...]float64{0, 0.14} {
		modules, err := gozxing.NewSquareBitMatrix(side)
		if err != nil {
			return "", false
		}
		at := func(x, y int) float64 { return values[min(max(y, 0), side-1)*side+min(max(x, 0), side-1)] }
		for i, value := range values {
			x, y := i%side, i/side
			if value > stain*(at(x-1, y)+at(x+1, y)+at(x, y-1)+at(x, y+1)) {
				modules.Set(x, y)
			}
		}
		p.samples -= 2 * len(values) // decoding takes about as long as that
		result, err := decoder.NewDecoder().Decode(modules, nil)
		if err == nil && result != nil {
			return result.GetText(), true
		}
	}
	return "", false
}
