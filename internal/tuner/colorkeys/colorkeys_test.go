package colorkeys_test

import (
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	"nishiki/internal/tuner/colorkeys"
	"nishiki/procgen/model"
)

var heron = assets.RegisterWith[struct{ Beak, Egg, Feather, Leg assets.Color }]("heron",
	"beak = \"#808080\"\negg = \"#123456\"\nfeather = \"#ffffff\"\nleg = \"#000000\"\n")

func TestOnlyTheColoursThatShowAreFoundTheLargestFirst(t *testing.T) {
	build := func(tuning *assets.Tuning) *model.Model {
		colors := heron.Of(tuning)
		return model.Build(func(mesh *model.Mesh, _ float32) {
			for _, color := range []assets.Color{colors.Feather, colors.Feather.Mix(colors.Leg, 0.1), colors.Beak} {
				mesh.Blob(mgl32.Vec3{0, 1, 0}, mgl32.Vec3{0.2, 0.2, 0.2}, 0, color)
			}
		})
	}
	if keys := colorkeys.Of(build, assets.Defaults()); !slices.Equal(keys, []string{"heron.feather", "heron.beak", "heron.leg"}) {
		t.Errorf("got %v", keys)
	}
}
