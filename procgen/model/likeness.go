package model

import "nishiki/internal/lib/scalar"

// MarkAs sets the model's MeanColor, and its Likeness from that and the number of its species.
func (m *Model) MarkAs(species uint8) {
	const steps = 7
	var sum [3]float32
	points := m.Meshes[0].Points
	for i := range points {
		r, g, b := points[i].RGB()
		sum = [3]float32{sum[0] + r, sum[1] + g, sum[2] + b}
	}
	m.Likeness = uint32(species) + 1
	for i, channel := range sum {
		m.MeanColor[i] = channel / float32(max(1, len(points)))
		m.Likeness = m.Likeness<<4 | uint32(scalar.Floor(steps*m.MeanColor[i]))
	}
}
