package appraisal

import (
	"cmp"
	"math/bits"
	"slices"

	"nishiki/procgen/genome"
	"nishiki/procgen/pattern"
)

// Place is an oval on a koi's skin, laid out as a pattern.Field is. Along runs from the nose (0) to the root of the
// tail (1). Around runs once around the body: the left lateral line is 0.25, the spine 0.5 and the right line 0.75.
type Place struct {
	Along, Around         float32
	HalfAlong, HalfAround float32
	// Fin stands for the pectoral fin that grows at this place. It has no size.
	Fin bool
}

// mostPlaces keeps a remark from ringing the whole koi.
const mostPlaces = 5

func at(places ...Place) func(*view) []Place { return func(*view) []Place { return places } }

// places is the zone as one oval, or as one on each side if it does not reach the spine.
func (z zone) places() []Place { return around(z.cut(&everywhere)) }

// over points at a marking where it lies in a zone, or at the zone if it is bare.
func over(of marking, z zone) func(*view) []Place {
	return func(v *view) []Place {
		if places := around(z.cut(of(v))); len(places) > 0 {
			return places
		}
		return z.places()
	}
}

func onHeavierSide(of marking) func(*view) []Place {
	return func(v *view) []Place {
		heavier, other := sides(of(v))
		if area(&other) > area(&heavier) {
			heavier = other
		}
		return around(back.cut(&heavier))
	}
}

func onUnmatched(v *view) []Place { return around(back.cut(new(unmatched(&v.patches)))) }

// inPigment points at the middle of the broadest stretch of some pigments.
func inPigment(wanted func(genome.Pigment) bool) func(*view) []Place {
	return func(v *view) []Place {
		core := zone{3, 56, 0, lateralLine - 1}.cut(new(v.where(wanted)))
		radius := 1
		for inner := erode(&core); count(&inner) > 0 && radius < 4; inner = erode(&core) {
			core = inner
			radius++
		}
		return near(&core, radius+1)
	}
}

func onSpecks(v *view) (places []Place) {
	const whole, margin = 4096, 0.015
	for _, speck := range v.specks[:min(len(v.specks), mostPlaces)] {
		half := float32(speck.Radius)/whole + margin
		places = append(places, Place{
			Along: float32(speck.Along) / whole, Around: float32(speck.Around) / whole, HalfAlong: half, HalfAround: 2 * half,
		})
	}
	return places
}

// onRearEdge points at the end of a marking, where judges look for a sharp edge.
func onRearEdge(v *view) []Place {
	var ends pattern.Mask
	for row, cells := range v.marked {
		ends[row] = cells &^ (cells >> 1)
	}
	return near(new(zone{10, 56, 0, lateralLine - 1}.cut(&ends)), 3)
}

func onFraying(v *view) []Place {
	var strays pattern.Mask
	for layer := range v.layers {
		for row, cells := range frayed(&v.layers[layer]) {
			strays[row] |= cells
		}
	}
	if count(&strays) == 0 {
		return onRearEdge(v)
	}
	return near(&strays, 3)
}

// near rings the cell of a mask that is nearest to the middle of the back.
func near(mask *pattern.Mask, radius int) []Place {
	const middle = 26
	column, row, least := middle, spine, -1
	for y, cells := range mask {
		for ; cells != 0; cells &= cells - 1 {
			x := bits.TrailingZeros64(cells)
			if away := (x-middle)*(x-middle) + 9*(y-spine)*(y-spine); least < 0 || away < least {
				column, row, least = x, y, away
			}
		}
	}
	return []Place{box(column-radius+1, column+radius, row-radius+1, row+radius)}
}

// around rings the largest separate pieces of a mask.
func around(mask pattern.Mask) (places []Place) {
	pieces := blobs(mask, 1)
	slices.SortStableFunc(pieces, func(a, b pattern.Mask) int { return cmp.Compare(count(&b), count(&a)) })
	for _, piece := range pieces[:min(len(pieces), mostPlaces)] {
		if 6*count(&piece) < count(&pieces[0]) {
			break
		}
		var columns, rows uint64
		for row, cells := range piece {
			columns |= cells
			rows |= min(cells, 1) << row
		}
		places = append(places, box(bits.TrailingZeros64(columns), bits.Len64(columns), bits.TrailingZeros64(rows), bits.Len64(rows)))
	}
	return places
}

func box(fromColumn, toColumn, fromRow, toRow int) Place {
	const width, height = 2 * pattern.MaskWidth, 2 * pattern.MaskHeight
	return Place{
		Along: float32(fromColumn+toColumn) / width, HalfAlong: float32(toColumn-fromColumn) / width,
		Around: float32(fromRow+toRow) / height, HalfAround: float32(toRow-fromRow) / height,
	}
}

func erode(mask *pattern.Mask) (inner pattern.Mask) {
	for row := 1; row < pattern.MaskHeight-1; row++ {
		inner[row] = mask[row] & (mask[row] << 1) & (mask[row] >> 1) & mask[row-1] & mask[row+1]
	}
	return inner
}

// blobs lists the separate pieces of a mask that have at least some cells.
func blobs(mask pattern.Mask, leastCells int) (pieces []pattern.Mask) {
	for piece := range mask.Pieces() {
		if count(&piece) >= leastCells {
			pieces = append(pieces, piece)
		}
	}
	return pieces
}
