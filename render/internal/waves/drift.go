package waves

// drifts says where the stream brings each of its cells' heights from, in one step.
type drifts struct {
	cells float32 // how far it carries them in midstream; 0 if the list is out of date
	list  []drift
}

type drift struct {
	cell, from  uint16
	east, south float32 // in shares of a cell, past from
	now, before float32 // the heights on their way
}

// drift carries the heights downstream, by some metres in midstream.
func (f *Field) drift(metres float32) {
	cells := min(metres/f.CellM, 0.95)
	if cells == 0 {
		return
	}
	// The length of a tick differs in its last bits from one to the next.
	if change := cells - f.drifts.cells; change > cells/1000 || change < -cells/1000 {
		f.findDrifts(cells)
	}
	now, before, list := f.now, f.before, f.drifts.list
	for i := range list {
		d := &list[i]
		d.now = between(now, d.from, d.east, d.south)
		d.before = between(before, d.from, d.east, d.south)
	}
	for i := range list {
		d := &list[i]
		now[d.cell] = d.now
		before[d.cell] = d.before
	}
}

func (f *Field) findDrifts(cells float32) {
	list := f.drifts.list[:0]
	for _, c := range f.survey.currents {
		if min(c.column, c.row) < rim || max(c.column, c.row) >= Side-rim {
			continue
		}
		column, row := float32(c.column)-c.flow[0]*cells, float32(c.row)-c.flow[1]*cells
		west, north := int32(column), int32(row)
		list = append(list, drift{
			cell: uint16(c.row*Side + c.column), from: uint16(north*Side + west), east: column - float32(west), south: row - float32(north),
		})
	}
	f.drifts = drifts{cells, list}
}
