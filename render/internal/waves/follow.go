package waves

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
	"nishiki/procgen/terrain"
)

const finestCellM = 0.044

// Follow moves the square over a point, with cells coarse enough that it spans about widthM. Waves keep their places.
func (f *Field) Follow(shore *terrain.Shore, centre mgl32.Vec2, widthM float32) {
	cellM := f.CellM
	if span := cellM * Side; span < widthM*0.85 || span > widthM*1.9 { // the gap keeps it from flickering between two
		cellM = finestCellM
		for cellM*Side < widthM*0.85 {
			cellM *= 2
		}
	}
	corner := mgl32.Vec2{float32(scalar.Floor(centre[0]/cellM) - Side/2), float32(scalar.Floor(centre[1]/cellM) - Side/2)}.Mul(cellM)
	if shore == f.shore && cellM == f.CellM && corner.Sub(f.Corner).Len() < 10*cellM {
		return
	}
	if f.shore != nil {
		scale, shift := cellM/f.CellM, corner.Sub(f.Corner).Mul(1/f.CellM)
		for _, cells := range [...]*[]float32{&f.now, &f.before, &f.wet} {
			for cell := range f.spare {
				f.spare[cell] = sample(*cells, shift[0]+(float32(cell%Side)+0.5)*scale-0.5, shift[1]+(float32(cell/Side)+0.5)*scale-0.5)
			}
			*cells, f.spare = f.spare, *cells
		}
	}
	f.shore = shore
	f.Corner = corner
	f.CellM = cellM
	f.findWater()
	f.findBanks()
}

func (f *Field) findWater() {
	f.currents = f.currents[:0]
	for cell := range f.open {
		column, row := cell%Side, cell/Side
		at := f.centre(column, row)
		rim := float32(min(column, row, Side-1-column, Side-1-row))
		f.open[cell] = 0
		if rim == 0 || f.shore.Room(at) <= 0 {
			continue
		}
		f.open[cell] = min(0.9+rim*0.008, 1)
		if flow := f.shore.Flow(at); flow != (mgl32.Vec2{}) {
			f.currents = append(f.currents, current{int32(cell), flow})
		}
	}
}

// findBanks lists the land near water ring by ring, so that each ring follows the one before.
func (f *Field) findBanks() {
	const rings = 4
	ring := f.spare // 1 for water, 2 for the first ring, and so on
	for cell, open := range f.open {
		ring[cell] = 0
		if open > 0 {
			ring[cell] = 1
		}
	}
	f.banks = f.banks[:0]
	for inner := float32(1); inner <= rings; inner++ {
		for row := 2; row < Side-2; row++ {
			for cell := int32(row*Side + 2); cell < int32((row+1)*Side-2); cell++ {
				if ring[cell] != 0 {
					continue
				}
				b := bank{cell: cell}
				for _, beside := range [...]int32{cell - 1, cell + 1, cell - Side, cell + Side} {
					if ring[beside] == inner {
						b.beside[b.count] = beside
						b.count++
					}
				}
				if b.count > 0 {
					f.banks, ring[cell] = append(f.banks, b), inner+1
				}
			}
		}
	}
}
