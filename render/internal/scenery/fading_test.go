package scenery

import (
	"maps"
	"testing"

	"nishiki/procgen/model"
)

func TestEachSprayIsAPartOfItsOwn(t *testing.T) {
	clump := model.Clump{Paint: func(*model.Vertex, float32) {}}
	tree := model.Build(func(mesh *model.Mesh, _ float32) {
		mesh.Clump(clump)
		mesh.Grid(model.Twigs, 1, 2, func(_, _ float32) model.Vertex { return model.Vertex{} })
		mesh.Clump(clump)
	})
	found := maps.Collect(parts(reaches([]uint16{9, 9}, &tree.Meshes[0])))
	if !maps.Equal(found, map[int]int{0: 5, 5: 11, 11: 16}) {
		t.Errorf("the parts start and end at %v", found)
	}
}
