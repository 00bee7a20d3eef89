package scenery

import (
	"testing"

	"nishiki/internal/lib/scalar"
)

func TestAPlaneIsFoundWithTheThicknessAroundIt(t *testing.T) {
	var fit planeFit
	for i := range 200 {
		x, y, off := float32(i/2%10), float32(i/20), float32(i%2)-0.5
		fit.add(x, y, 3+0.5*x-2*y+off)
	}
	got := fit.solve()
	if scalar.Abs(got.at(4, 5)+5) > 0.05 || scalar.Abs(got.perY+2) > 0.02 || scalar.Abs(got.residual-0.5) > 0.15 {
		t.Errorf("found %+v", got)
	}
}

func TestOnePointGivesALevelPlane(t *testing.T) {
	var fit planeFit
	fit.add(2, 3, 7)
	if got := fit.solve(); got != (plane{middle: 7}) {
		t.Errorf("found %+v", got)
	}
}
