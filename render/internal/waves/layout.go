package waves

// rim is how many cells along each edge of the square stay flat, so that every other cell has all its neighbours.
const rim = 2

// span is a run of whole blocks in one row, from one cell up to another. Heights outside all spans are 0.
type span struct{ from, to uint16 }

// bank is a cell of land near the water. It takes the level of the cells on its water side, so a wave meets it
// as it would meet its own reflection.
type bank struct {
	cell   uint16
	beside [4]uint16 // unused ones are cell 0, which is flat
	share  float32   // of each used one
}

// layOut derives the open water, the banks and the spans from the survey.
func (f *Field) layOut() {
	f.Corner = f.survey.corner()
	f.CellM = f.survey.cellM
	var water [Side]bitRow
	for row := rim; row < Side-rim; row++ {
		for i, word := range f.survey.water[row] {
			water[row][i] = word & innerColumns[i]
		}
	}
	f.findOpen(&water)
	used := f.findBanks(water)
	f.findSpans(&used)
	f.drifts.cells = 0
	f.version++
	f.picture.stale = true
}

// openness is less than 1 in the rows or columns near the rim, which must not echo.
var openness = func() (shares [Side]float32) {
	for i := range shares {
		shares[i] = min(0.9+0.008*float32(min(i, Side-1-i)), 1)
	}
	return shares
}()

func (f *Field) findOpen(water *[Side]bitRow) {
	clear(f.open[:])
	for row := range water {
		open := f.open[row*Side:][:Side]
		for column := range water[row].columns {
			open[column] = openness[min(row, Side-1-row, column, Side-1-column)]
		}
	}
}

// findBanks lists the land near water ring by ring, so that each ring follows the one before. It returns the water
// together with its banks.
func (f *Field) findBanks(water [Side]bitRow) [Side]bitRow {
	const rings = 4
	f.banks = f.banks[:0]
	inner, used := water, water
	for range rings {
		var ring [Side]bitRow
		for row := rim; row < Side-rim; row++ {
			west, east := inner[row].from(-1), inner[row].from(1)
			for i := range ring[row] {
				ring[row][i] = (west[i] | east[i] | inner[row-1][i] | inner[row+1][i]) & innerColumns[i] &^ used[row][i]
				used[row][i] |= ring[row][i]
			}
			for column := range ring[row].columns {
				f.banks = append(f.banks, newBank(&inner, column, row))
			}
		}
		inner = ring
	}
	return used
}

func newBank(inner *[Side]bitRow, column, row int) bank {
	b, count := bank{cell: uint16(row*Side + column)}, 0
	add := func(column, row int) {
		if inner[row].has(column) {
			b.beside[count] = uint16(row*Side + column)
			count++
		}
	}
	add(column-1, row)
	add(column+1, row)
	add(column, row-1)
	add(column, row+1)
	b.share = 1 / float32(count)
	return b
}

func (f *Field) findSpans(used *[Side]bitRow) {
	f.spans = f.spans[:0]
	for row := rim; row < Side-rim; row++ {
		for column := 0; column < Side; column += block {
			if !used[row].hasBlock(column) {
				continue
			}
			cell := uint16(row*Side + column)
			if column > 0 && used[row].hasBlock(column-block) {
				f.spans[len(f.spans)-1].to += block
			} else {
				f.spans = append(f.spans, span{cell, cell + block})
			}
		}
	}
}
