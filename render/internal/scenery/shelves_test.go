package scenery

import (
	"image"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestCellsNeverOverlapAndAllTheRoomComesBack(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	area := image.Rect(512, 100, 1024, 700)
	rack := newShelves(area)
	var cells []image.Rectangle
	refused := 0
	for range 4000 {
		if len(cells) > 0 && rng.IntN(5) < 2 {
			at := rng.IntN(len(cells))
			rack.release(cells[at])
			cells = slices.Delete(cells, at, at+1)
			continue
		}
		size := image.Pt(1+rng.IntN(90), 1+rng.IntN(90))
		cell := rack.allocate(size)
		if cell.Empty() {
			refused++
			continue
		}
		if cell.Size() != size || !cell.In(area) || slices.ContainsFunc(cells, cell.Overlaps) {
			t.Fatalf("a cell of %v came out as %v", size, cell)
		}
		cells = append(cells, cell)
	}
	for _, cell := range cells {
		rack.release(cell)
	}
	if whole := rack.allocate(image.Pt(512, 480)); refused == 0 || whole.Empty() {
		t.Errorf("after %d refusals, the empty rack gave %v", refused, whole)
	}
}
