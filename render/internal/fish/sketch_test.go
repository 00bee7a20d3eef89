package fish

import (
	"testing"
)

func TestASketchThatPassesToAnotherKoiStartsOver(t *testing.T) {
	p, lens := newPainter(t, false), lensAt(0, 90, 12, 64, 64)
	first := []Koi{specimen(t, "Kohaku")}
	fresh := []Koi{specimen(t, "Showa")}
	heir := make([]Koi, 1)
	frame(p, lens, first)
	heir[0] = fresh[0]
	heir[0].Sketch = first[0].Sketch
	frame(p, lens, fresh)
	frame(p, lens, heir)
	if *heir[0].Sketch != *fresh[0].Sketch {
		t.Errorf("the heir has %+v, want %+v", *heir[0].Sketch, *fresh[0].Sketch)
	}
}
