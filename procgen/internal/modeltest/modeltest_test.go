package modeltest_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"nishiki/assets"
	"nishiki/procgen/internal/modeltest"
	"nishiki/procgen/model"
	"nishiki/procgen/plant"
)

func TestEachFaultIsFound(t *testing.T) {
	for want, spoil := range map[string]func(*model.Model){
		"<nil>":               func(*model.Model) {},
		"0 indices":           func(m *model.Model) { m.Meshes[1].Indices = nil },
		"past the vertices":   func(m *model.Model) { m.Meshes[0].Indices[0] = math.MaxUint16 },
		"bands end":           func(m *model.Model) { m.Meshes[0].BandEnds[0] = math.MaxInt },
		"NaN":                 func(m *model.Model) { m.Meshes[2].Points[0].At[0] = float32(math.NaN()) },
		"level 2 grows":       func(m *model.Model) { m.Meshes[2] = m.Meshes[0] },
		"coarsest level keep": func(m *model.Model) { m.Meshes[1], m.Meshes[2] = m.Meshes[0], m.Meshes[0] },
	} {
		m := plant.Grow(plant.Plant{Species: plant.Fern, Size: 1}, assets.Defaults())
		spoil(m)
		if got := fmt.Sprint(modeltest.Check(m)); !strings.Contains(got, want) {
			t.Errorf("want %q, got %s", want, got)
		}
	}
}
