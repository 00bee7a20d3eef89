package item_test

import (
	"testing"

	"nishiki/assets"
	"nishiki/procgen/internal/modeltest"
	"nishiki/procgen/item"
)

func TestAFittedPieceIsSoundAndCheap(t *testing.T) {
	const mostVertices = 150
	tuning := assets.Defaults()
	for _, kind := range item.AllKinds() {
		if !kind.Drawn() {
			continue
		}
		usualM := kind.Drawing().UsualM
		for n, spanM := range []float32{item.LeastSpanM, 0.5 * usualM, usualM, 1.35 * usualM, item.MostSpanM} {
			for seed := range uint32(12) {
				piece := item.Item{Kind: kind, Seed: seed, Size: 0.5 + float32(seed)/10, Color: uint8(n), SpanM: spanM, RiseM: 0.2, BaseM: 0.05}
				built := item.Build(piece, tuning)
				if err := modeltest.Check(built); err != nil {
					t.Errorf("%+v: %v", piece, err)
				}
				if count := len(built.Meshes[0].Points); count > mostVertices && kind != item.Bridge {
					t.Errorf("%+v has %d vertices", piece, count)
				}
			}
		}
	}
}
