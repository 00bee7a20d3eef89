package model

import (
	"errors"
	"slices"

	"nishiki/internal/lib/scalar"
)

// MostM bounds every measure of a model. It is far more than any garden has room for.
const MostM = 1000

// Check says why a model cannot be drawn, or is nil. A mod may have built it by hand, or from a NaN.
func (m *Model) Check() error {
	if m == nil {
		return errors.New("there is no model")
	}
	if !measurable(m.RadiusM, m.HeightM, m.ReachM, m.SwayM, m.FlameM) {
		return errors.New("the model's size is NaN or too large")
	}
	for level := range m.Meshes {
		mesh := &m.Meshes[level]
		for _, point := range mesh.Points {
			if !measurable(point.At[:]...) {
				return errors.New("a point of the model is NaN or too far away")
			}
		}
		if len(mesh.Indices)%3 != 0 || len(mesh.Indices) > 0 && int(slices.Max(mesh.Indices)) >= len(mesh.Points) {
			return errors.New("a triangle of the model lacks a point")
		}
		start := 0
		for _, end := range mesh.BandEnds {
			if end < start || end > len(mesh.Indices) || end%3 != 0 {
				return errors.New("the model's bands do not match its triangles")
			}
			start = end
		}
	}
	return nil
}

func measurable(lengthsM ...float32) bool {
	for _, lengthM := range lengthsM {
		if !(scalar.Abs(lengthM) < MostM) {
			return false
		}
	}
	return true
}
