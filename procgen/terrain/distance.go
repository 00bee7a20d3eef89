package terrain

import "nishiki/internal/lib/scalar"

// offset leads from a cell to the nearest point of the waterline, in cells.
type offset struct{ x, z float32 }

func (o offset) squared() float32 { return o.x*o.x + o.z*o.z }

// distances measures from every cell to the waterline. Cells beside it find where it crosses, and two sweeps
// hand those points on to the rest.
func distances(m *Map) []float32 {
	nearest := crossings(m)
	sweep(m.Grid, nearest, 1)
	sweep(m.Grid, nearest, -1)

	distance := make([]float32, len(nearest))
	for cell, o := range nearest {
		swept, wet := scalar.Sqrt(o.squared())*cellM, float32(m.Wet[cell])/1000
		if wet <= 0 {
			swept = -swept
		}
		// Close to the waterline, distances to single points would scallop it; the map's own values are smooth.
		distance[cell] = scalar.Mix(wet, swept, scalar.Smoothstep(cellM, 3*cellM, scalar.Abs(swept)))
	}
	return distance
}

func crossings(m *Map) []offset {
	nearest := make([]offset, len(m.Wet))
	for cell := range nearest {
		nearest[cell] = offset{x: float32(m.Columns + m.Rows)}
	}
	cross := func(a, b int, way offset) {
		if (m.Wet[a] > 0) == (m.Wet[b] > 0) {
			return
		}
		t := float32(m.Wet[a]) / float32(m.Wet[a]-m.Wet[b])
		keepNearer(&nearest[a], offset{way.x * t, way.z * t})
		keepNearer(&nearest[b], offset{way.x * (t - 1), way.z * (t - 1)})
	}
	for cell := range nearest {
		if (cell+1)%m.Columns != 0 {
			cross(cell, cell+1, offset{x: 1})
		}
		if cell+m.Columns < len(nearest) {
			cross(cell, cell+m.Columns, offset{z: 1})
		}
	}
	return nearest
}

func keepNearer(kept *offset, other offset) {
	if other.squared() < kept.squared() {
		*kept = other
	}
}

// sweep goes south (way 1) or north (way -1), taking from the row before and then along the row in both directions.
func sweep(g Grid, nearest []offset, way int) {
	for i := range g.Rows {
		r := i
		if way < 0 {
			r = g.Rows - 1 - i
		}
		row := nearest[r*g.Columns:][:g.Columns]
		if i > 0 {
			for c, o := range nearest[(r-way)*g.Columns:][:g.Columns] {
				keepNearer(&row[c], offset{o.x, o.z - float32(way)})
			}
		}
		for c := 1; c < len(row); c++ {
			keepNearer(&row[c], offset{row[c-1].x - 1, row[c-1].z})
		}
		for c := len(row) - 2; c >= 0; c-- {
			keepNearer(&row[c], offset{row[c+1].x + 1, row[c+1].z})
		}
	}
}
