package qrscan

import (
	"image"
	"math"
)

// A mark is a dark square of 3 modules, in a light ring, in a dark ring: 7 modules in all. Any line through its
// middle meets five runs with the lengths 1:1:3:1:1.
const (
	markModules = 7
	// Wider marks are found in a smaller plane.
	narrowestMarkPx, widestMarkPx = 8, 100
	// A match is 1 for a perfect mark, and 0 for something quite unlike one.
	roughMatch, goodMatch, clearMatch = 0.45, 0.65, 0.85
)

type mark struct {
	at       point
	modulePx float64
	stretch  float64 // its height over its width, for a picture that was squeezed
	angle    float64 // of its sides, in radians
	ink      float64 // 1 for dark on light, and -1 in an inverted picture
	clear    bool    // it is surely part of a code, even if it stands alone
}

// axes are steps of one module along the mark's sides.
func (m mark) axes() (across, down point) {
	sin, cos := math.Sincos(m.angle)
	return point{cos, sin * m.stretch}.Mul(m.modulePx), point{-sin, cos * m.stretch}.Mul(m.modulePx)
}

// toward is the way to another mark, as it was before any squeezing.
func (m mark) toward(other *mark) point {
	off := other.at.Sub(m.at)
	return point{off[0], off[1] / m.stretch}
}

// reach is where the other marks of the same card can lie.
func (m mark) reach() area {
	const modules = 62
	across, down := m.axes()
	return area{m.at, across.Mul(modules), down.Mul(modules)}
}

// findMarks finds the corner marks of the plane. It skips places for which done is true.
func (p *plane) findMarks(done func(point) bool) (marks []*mark) {
	const cellPx = 3
	tried := map[image.Point]bool{} // several rows cross each mark
	var edges []float64
	for y := 0; y < p.height && !p.spent(); y++ {
		row := p.darkness[y*p.width:][:p.width]
		edges = appendEdges(edges[:0], row)
		for i := 0; i+6 <= len(edges); i++ {
			middle, width, ok := measureRuns(edges[i : i+6])
			if !ok {
				continue
			}
			m, ok := p.crossCheck(int(middle), y, width)
			cell := pixelOf(m.at).Div(cellPx)
			if !ok || tried[cell] {
				continue
			}
			tried[cell] = true
			if !p.hasSolidMiddle(m) || done(m.at) || !p.fit(&m) {
				continue
			}
			for near := range 9 {
				tried[cell.Add(image.Pt(near%3-1, near/3-1))] = true
			}
			marks = append(marks, &m)
		}
	}
	return marks
}

// appendEdges appends the places where a line changes between dark and light, and both its ends.
func appendEdges(edges []float64, line []int8) []float64 {
	edges = append(edges, 0)
	for x := 1; x < len(line); x++ {
		if line[x-1]^line[x] < 0 { // their signs differ
			before, after := float64(line[x-1])+0.5, float64(line[x])+0.5
			edges = append(edges, float64(x)-0.5+before/(before-after))
		}
	}
	return append(edges, float64(len(line)))
}

// measureRuns reports whether six edges are a mark's. It measures pairs of runs, which blur does not change.
func measureRuns(edges []float64) (middle, width float64, ok bool) {
	module := (edges[5] - edges[1] + edges[4] - edges[0]) / 12
	width = markModules * module
	if width < narrowestMarkPx || width > widestMarkPx {
		return 0, 0, false
	}
	for i, modules := range [...]float64{2, 4, 4, 2} {
		if math.Abs(edges[i+2]-edges[i]-modules*module) > 0.6*module {
			return 0, 0, false
		}
	}
	centre := edges[3] - edges[2]
	return (edges[1] + edges[2] + edges[3] + edges[4]) / 4, width, centre > 2*module
}

// crossCheck looks down the column of a pixel whose row is like a mark's.
func (p *plane) crossCheck(x, y int, width float64) (m mark, ok bool) {
	var lineRoom [2*widestMarkPx + 1]int8
	var edgeRoom [32]float64
	top, bottom := max(y-int(width), 0), min(y+int(width), p.height-1)
	column := lineRoom[:bottom-top+1]
	for i := range column {
		column[i] = p.darkness[(top+i)*p.width+x]
	}
	edges := appendEdges(edgeRoom[:0], column)
	for i := 0; i+6 <= len(edges); i++ {
		if here := float64(y-top) + 0.5; here < edges[i+2] || here > edges[i+3] {
			continue
		}
		middle, height, ok := measureRuns(edges[i : i+6])
		m = mark{at: point{float64(x) + 0.5, float64(top) + middle}, modulePx: width / markModules, stretch: height / width}
		if math.Abs(m.stretch-1) < 0.15 { // that much may be only noise
			m.modulePx, m.stretch = (width+height)/2/markModules, 1
		}
		m.ink = math.Copysign(1, float64(column[y-top]))
		return m, ok && height > 0.55*width && width > 0.55*height
	}
	return mark{}, false
}

// hasSolidMiddle is a cheap test that most of a code's speckle fails.
func (p *plane) hasSolidMiddle(m mark) bool {
	const modules = 0.5
	for _, off := range [...]point{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}} {
		off[1] *= m.stretch
		if m.ink*p.sample(m.at.Add(off.Mul(modules*m.modulePx))) <= 0 {
			return false
		}
	}
	return true
}

// fit turns, moves and sizes a mark until it matches the picture best. It reports whether it is a mark at all.
func (p *plane) fit(m *mark) bool {
	upright, best := *m, 0.0
	for degrees := -45.0; degrees < 45; degrees += 15 {
		turned := upright
		turned.angle = degrees * math.Pi / 180
		turned.modulePx *= math.Cos(turned.angle) // a row crosses a turned mark on a slant
		if match := p.match(turned); match > best {
			*m, best = turned, match
		}
	}
	if best < roughMatch {
		return false
	}
	for _, step := range [...]float64{0.3, 0.15, 0.07} {
		for _, by := range [...]float64{step, -step} {
			for _, change := range markChanges {
				other := *m
				change(&other, by)
				if match := p.match(other); match > best {
					*m, best = other, match
				}
			}
		}
	}
	m.clear = best >= clearMatch && p.hasQuietCorner(*m)
	return best >= goodMatch
}

// markChanges each move a mark's rim by about some modules.
var markChanges = [...]func(m *mark, modules float64){
	func(m *mark, modules float64) { m.at[0] += modules * m.modulePx },
	func(m *mark, modules float64) { m.at[1] += modules * m.modulePx },
	func(m *mark, modules float64) { m.angle += modules / 3 },
	func(m *mark, modules float64) { m.modulePx *= 1 + modules/4 },
}

// match is the correlation of the picture with a mark and the light ring around it.
func (p *plane) match(m mark) float64 {
	const inked, all = 33, 81
	across, down := m.axes()
	var onInk, sum, squares float64
	for y := -4; y <= 4; y++ {
		start := m.at.Add(down.Mul(float64(y)))
		for x := -4; x <= 4; x++ {
			value := m.ink * p.sample(start.Add(across.Mul(float64(x))))
			sum += value
			squares += value * value
			if ring := max(x, -x, y, -y); ring <= 1 || ring == 3 {
				onInk += value
			}
		}
	}
	spread := (squares - sum*sum/all) * inked * (all - inked) / all
	return (onInk - sum*inked/all) / math.Sqrt(spread+1)
}

// hasQuietCorner reports whether a mark has a code's speckle along one of its sides and a plain margin along the
// opposite one. That tells it from an icon that looks like a mark.
func (p *plane) hasQuietCorner(m mark) bool {
	across, down := m.axes()
	for range 4 {
		if p.changes(m, across, down) >= 4 && p.changes(m, across.Mul(-1), down) == 0 {
			return true
		}
		across, down = down, across.Mul(-1)
	}
	return false
}

// changes counts the changes between ink and paper in the two lines of modules beyond one side of a mark.
func (p *plane) changes(m mark, outward, along point) (count int) {
	for out := 5.0; out <= 6; out++ {
		wasInked := false
		for step := -3.0; step <= 3; step++ {
			inked := m.ink*p.sample(m.at.Add(outward.Mul(out)).Add(along.Mul(step))) > 1
			if inked != wasInked {
				count++
			}
			wasInked = inked
		}
	}
	return count
}
