package qrscan

import (
	"cmp"
	"image"
	"math"
	"slices"
)

const (
	// A code's side has 21, 25, 29… modules.
	fewestModules, mostModules, moduleStep = 21, 177, 4
	// mostNeighbours is how many of the nearest marks are tried as a mark's partners.
	mostNeighbours = 16
	// clearTiming is the share of the timing lines that must be right for three marks to be surely one code.
	clearTiming = 0.8
)

// triple is three marks that may be one code's: the corner, the one across from it, and the one below it.
type triple struct {
	marks  [3]*mark
	sides  []int   // how many modules the code may have a side, the likeliest first
	timing float64 // how well the likeliest fits
}

func (t triple) area() area {
	corner, side := t.marks[0].at, float64(t.sides[0])
	across, down := t.marks[1].at.Sub(corner), t.marks[2].at.Sub(corner)
	half := side / (side - markModules) / 2
	return area{corner.Add(across.Add(down).Mul(0.5)), across.Mul(half), down.Mul(half)}
}

// triples lists the ways in which marks may make codes, the likeliest first.
func (p *plane) triples(marks []*mark) (triples []triple) {
	grid := newMarkGrid(marks, p.budget)
	for _, corner := range marks {
		if p.spent() {
			break
		}
		near := grid.partners(corner)
		for _, across := range near {
			for _, down := range near {
				if squareCorner(corner.toward(across), corner.toward(down)) {
					triples = append(triples, p.newTriple(corner, across, down))
				}
			}
		}
	}
	slices.SortStableFunc(triples, func(a, b triple) int { return cmp.Compare(b.timing, a.timing) })
	return triples
}

// squareCorner reports whether b is about a quarter turn clockwise from a, and about as long. A photo is never exact.
func squareCorner(a, b point) bool {
	sine := cross(a, b) / (a.Len() * b.Len())
	return sine > 0.93 && similar(a.Len(), b.Len())
}

func similar(a, b float64) bool { return max(a, b) < 1.45*min(a, b) }

func (p *plane) newTriple(corner, across, down *mark) triple {
	t := triple{marks: [3]*mark{corner, across, down}}
	modulePx := (2*corner.modulePx + across.modulePx + down.modulePx) / 4
	apartPx := (corner.toward(across).Len() + corner.toward(down).Len()) / 2
	estimate := apartPx/modulePx + markModules
	timings := map[int]float64{}
	for side := fewestModules; side <= mostModules; side += moduleStep {
		if math.Abs(float64(side)-estimate) <= moduleStep+estimate/20 || side == mostModules && t.sides == nil {
			t.sides = append(t.sides, side)
			timings[side] = p.timing(t, side)
		}
	}
	slices.SortStableFunc(t.sides, func(a, b int) int { return cmp.Compare(timings[b], timings[a]) })
	t.timing = timings[t.sides[0]]
	return t
}

// timing is the share that is right of the two lines of alternating modules that join the marks.
func (p *plane) timing(t triple, side int) float64 {
	const line = 6
	place, right, all := t.flat(side), 0, 0
	for along := 8; along < side-8; along++ {
		for _, at := range [...]point{place(float64(along), line), place(line, float64(along))} {
			inked := t.marks[0].ink*p.sample(at) > 0
			if inked == (along%2 == 0) {
				right++
			}
			all++
		}
	}
	return float64(right) / float64(all)
}

// markGrid finds the marks near a mark without looking at all of them.
type markGrid struct {
	cells map[image.Point][]*mark
	count int
	*budget
}

const gridCellPx = 64

func newMarkGrid(marks []*mark, b *budget) markGrid {
	grid := markGrid{map[image.Point][]*mark{}, len(marks), b}
	for _, m := range marks {
		cell := pixelOf(m.at).Div(gridCellPx)
		grid.cells[cell] = append(grid.cells[cell], m)
	}
	return grid
}

// partners are the nearest marks that could share a code with one.
func (g markGrid) partners(of *mark) (near []*mark) {
	home := pixelOf(of.at).Div(gridCellPx)
	furthest := int(mostModules*of.modulePx)/gridCellPx + 1
	seen := 0
	for ring := 0; ring <= furthest && len(near) < mostNeighbours && seen < g.count; ring++ {
		for _, cell := range ringOfCells(home, ring) {
			g.samples -= 1 + len(g.cells[cell])
			seen += len(g.cells[cell])
			for _, other := range g.cells[cell] {
				if arePartners(of, other) {
					near = append(near, other)
				}
			}
		}
	}
	distance := func(m *mark) float64 { return m.at.Sub(of.at).LenSqr() }
	slices.SortStableFunc(near, func(a, b *mark) int { return cmp.Compare(distance(a), distance(b)) })
	return near[:min(len(near), mostNeighbours)]
}

func ringOfCells(home image.Point, ring int) (cells []image.Point) {
	if ring == 0 {
		return []image.Point{home}
	}
	for along := -ring; along < ring; along++ {
		for _, off := range [...]image.Point{{along, -ring}, {ring, along}, {-along, ring}, {-ring, -along}} {
			cells = append(cells, home.Add(off))
		}
	}
	return cells
}

// arePartners reports whether two marks are alike, and the second lies off one side of the first.
func arePartners(a, b *mark) bool {
	const leastModulesApart, mostSkew = 12, 0.3
	off := a.toward(b)
	if a.ink != b.ink || !similar(a.modulePx, b.modulePx) || off.Len() < leastModulesApart*a.modulePx {
		return false
	}
	return math.Abs(math.Remainder(math.Atan2(off[1], off[0])-a.angle, math.Pi/2)) < mostSkew
}
