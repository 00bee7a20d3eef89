package model

// Sleeve adds an open tube between two rings, which are its ends 0 and 1. Like a Panel, it saves vertices by staying
// whole, and takes its place in the order at one height.
func (m *Mesh) Sleeve(sides int, heightM float32, corner func(side, end int) Vertex) {
	from := m.ring(sides, func(side int) Vertex { return corner(side, 0) })
	to := m.ring(sides, func(side int) Vertex { return corner(side, 1) })
	for side := range sides {
		next := (side + 1) % sides
		m.triangle(from+side, from+next, to+next, heightM)
		m.triangle(from+side, to+next, to+side, heightM)
	}
}

// Ribbon adds a strip of some lengths between its edges 0 and 1. It is ordered as a Sleeve is.
func (m *Mesh) Ribbon(lengths int, heightM float32, corner func(step, edge int) Vertex) {
	left := m.ring(lengths+1, func(step int) Vertex { return corner(step, 0) })
	right := m.ring(lengths+1, func(step int) Vertex { return corner(step, 1) })
	for step := range lengths {
		m.triangle(left+step, left+step+1, right+step+1, heightM)
		m.triangle(left+step, right+step+1, right+step, heightM)
	}
}
