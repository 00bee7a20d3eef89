// Package modeltest checks what the renderer relies on in every model.
package modeltest

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"nishiki/procgen/model"
)

// Check reports the first fault in a model.
func Check(m *model.Model) error {
	for level := range m.Meshes {
		mesh := &m.Meshes[level]
		if err := checkMesh(mesh); err != nil {
			return fmt.Errorf("level %d: %w", level, err)
		}
		if level > 0 && len(mesh.Vertices) > len(m.Meshes[level-1].Vertices) {
			return fmt.Errorf("level %d grows from %d to %d vertices", level, len(m.Meshes[level-1].Vertices), len(mesh.Vertices))
		}
	}
	if finest, coarsest := len(m.Meshes[0].Vertices), len(m.Meshes[model.Levels-1].Vertices); 4*coarsest > 3*finest {
		return fmt.Errorf("the coarsest level keeps %d of %d vertices", coarsest, finest)
	}
	return nil
}

func checkMesh(mesh *model.Mesh) error {
	switch {
	case len(mesh.Indices) == 0 || len(mesh.Indices)%3 != 0 || len(mesh.Vertices) > math.MaxUint16:
		return fmt.Errorf("%d indices for %d vertices", len(mesh.Indices), len(mesh.Vertices))
	case int(slices.Max(mesh.Indices)) >= len(mesh.Vertices):
		return errors.New("an index is past the vertices")
	case !slices.IsSorted(mesh.BandEnds[:]) || mesh.BandEnds[len(mesh.BandEnds)-1] != len(mesh.Indices):
		return fmt.Errorf("bands end at %v of %d", mesh.BandEnds, len(mesh.Indices))
	}
	for _, v := range mesh.Vertices {
		// No comparison holds for a NaN.
		sound := v.At.Len() < 20 && v.Normal.Len() > 0.5 && v.Normal.Len() < 1.01 && v.SwayM >= 0 && v.SwayM < 0.2 &&
			min(v.Color[0], v.Color[1], v.Color[2], v.Sheet[0], v.Sheet[1]) >= 0 && max(v.Sheet[0], v.Sheet[1]) <= model.SheetPx
		if !sound {
			return fmt.Errorf("vertex %+v", v)
		}
	}
	return nil
}
