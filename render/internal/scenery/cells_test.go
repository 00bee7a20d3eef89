package scenery

import (
	"image"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func TestCellsInUseNeverOverlap(t *testing.T) {
	atlas := image.Rect(0, 0, 2*pagePx, 2*pagePx)
	rapid.Check(t, func(t *rapid.T) {
		c := newCells(atlas.Size())
		var used []image.Rectangle
		t.Repeat(map[string]func(*rapid.T){
			"take": func(t *rapid.T) {
				side := rapid.SampledFrom(cellSides[:]).Draw(t, "side")
				cell := c.allocate(side)
				if cell.Empty() {
					return
				}
				if cell.Size() != image.Pt(side, side) || !cell.In(atlas) || slices.ContainsFunc(used, cell.Overlaps) {
					t.Fatalf("got %v for a side of %d, with %v in use", cell, side, used)
				}
				used = append(used, cell)
			},
			"give": func(t *rapid.T) {
				if len(used) == 0 {
					t.Skip("no cell is in use")
				}
				i := rapid.IntRange(0, len(used)-1).Draw(t, "cell")
				c.release(used[i])
				used = slices.Delete(used, i, i+1)
			},
		})
	})
}

func TestAnEmptiedPageServesAnotherSize(t *testing.T) {
	c := newCells(image.Pt(pagePx, pagePx))
	small := c.allocate(12)
	if !c.allocate(128).Empty() {
		t.Fatal("one page holds two sizes")
	}
	c.release(small)
	for n := range 5 {
		if full := c.allocate(128).Empty(); full != (n == 4) {
			t.Errorf("after %d cells of 128 the page is full: %v", n, full)
		}
	}
}
