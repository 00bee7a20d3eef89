package model_test

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
	"nishiki/procgen/model"
)

// Plants grow along level directions, so the least error here would change every card's picture.
func TestALevelDirectionIsExactlyTheFlatOne(t *testing.T) {
	for angle := float32(-7); angle < 7; angle += 0.13 {
		flat := scalar.Direction(angle)
		if got, want := model.Direction(angle, 0), (mgl32.Vec3{flat[0], 0, flat[1]}); got != want {
			t.Errorf("at %v it is %v, not %v", angle, got, want)
		}
	}
}
