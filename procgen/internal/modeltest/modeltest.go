// Package modeltest checks what the renderer relies on in every model.
package modeltest

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/procgen/model"
)

// Check reports the first fault in a model.
func Check(m *model.Model) error {
	for level := range m.Meshes {
		mesh := &m.Meshes[level]
		if err := checkMesh(mesh, m.Solid); err != nil {
			return fmt.Errorf("level %d: %w", level, err)
		}
		if level > 0 && len(mesh.Points) > len(m.Meshes[level-1].Points) {
			return fmt.Errorf("level %d grows from %d to %d vertices", level, len(m.Meshes[level-1].Points), len(mesh.Points))
		}
	}
	if finest, coarsest := len(m.Meshes[0].Points), len(m.Meshes[model.Levels-1].Points); 4*coarsest > 3*finest {
		return fmt.Errorf("the coarsest level keeps %d of %d vertices", coarsest, finest)
	}
	return nil
}

// CheckBudget reports a level that has too many vertices. The first may have most, the next a third and the last a tenth.
func CheckBudget(m *model.Model, most int) error {
	for level, limit := range [model.Levels]int{most, most / 3, most / 10} {
		if count := len(m.Meshes[level].Points); count > limit {
			return fmt.Errorf("level %d has %d vertices, and may have %d", level, count, limit)
		}
	}
	return nil
}

func checkMesh(mesh *model.Mesh, solid bool) error {
	switch {
	case len(mesh.Indices) == 0 || len(mesh.Indices)%3 != 0 || len(mesh.Points) > math.MaxUint16:
		return fmt.Errorf("%d indices for %d vertices", len(mesh.Indices), len(mesh.Points))
	case int(slices.Max(mesh.Indices)) >= len(mesh.Points):
		return errors.New("an index is past the vertices")
	case !slices.IsSorted(mesh.BandEnds[:]) || mesh.BandEnds[len(mesh.BandEnds)-1] != len(mesh.Indices):
		return fmt.Errorf("bands end at %v of %d", mesh.BandEnds, len(mesh.Indices))
	}
	for _, v := range mesh.Points {
		leastNormal := float32(0.5)
		if !solid && !v.Closed() { // see ShadeLeaves
			leastNormal = 0.03
		}
		sheetX, sheetY := v.Sheet()
		// No comparison holds for a NaN.
		normal := mgl32.Vec3{v.Facing(&mgl32.Vec3{1, 0, 0}), v.Facing(&mgl32.Vec3{0, 1, 0}), v.Facing(&mgl32.Vec3{0, 0, 1})}
		sound := v.At.Len() < 20 && normal.Len() > leastNormal && normal.Len() < 1.01 && v.SwayM() < 0.2 && sheetX <= model.SheetWidthPx &&
			sheetY <= model.SheetHeightPx
		if !sound {
			return fmt.Errorf("vertex %+v", v)
		}
	}
	return nil
}
