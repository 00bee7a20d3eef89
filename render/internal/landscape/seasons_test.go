package landscape

import (
	"reflect"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
)

// A tunable that was compiled in, and that a season then changed, would slow the ground's shaders for good.
func TestSeasonsChangeOnlyTheTunablesThatAreNotCompiledIn(t *testing.T) {
	ground := GroundTuning.Of(assets.Defaults())
	turned := reflect.ValueOf(ground.inSeason(mgl32.Vec4{0.1, 0.2, 0.3, 0.4}).Ground)
	for field, value := range reflect.ValueOf(*ground).Fields() {
		changed := !value.Equal(turned.FieldByName(field.Name))
		if changed != slices.Contains(seasonal, field.Name) {
			t.Errorf("seasons change %s: %v", field.Name, changed)
		}
	}
}
