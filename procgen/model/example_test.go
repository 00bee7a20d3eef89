package model_test

import (
	"fmt"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	"nishiki/procgen/model"
)

func ExampleBuild() {
	egg := model.Build(func(mesh *model.Mesh, _ float32) {
		mesh.Blob(mgl32.Vec3{0, 0.3, 0}, mgl32.Vec3{0.2, 0.3, 0.2}, 0, assets.Color{1, 0.95, 0.8})
	})
	fmt.Printf("%.1f m high\n", egg.HeightM)
	// Output: 0.6 m high
}
