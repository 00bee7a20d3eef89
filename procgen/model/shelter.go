package model

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
)

// FindShelter measures how much of the sky a built model hides from each of its own points, as a roof does from a floor.
func (m *Model) FindShelter() {
	tops := newSkyline(&m.Meshes[0], m.RadiusM, 64)
	for level := range m.Meshes {
		mesh := &m.Meshes[level]
		shelter := make([]uint8, len(mesh.Points))
		for i := range mesh.Points {
			shelter[i] = toByte(max(tops.over(&mesh.Points[i]), mesh.Shelter(uint16(i))))
		}
		mesh.shelter = shelter
	}
}

// Shelter is how much of the sky is hidden from a point, from 0 to 1. A Bare point counts as hidden.
func (m *Mesh) Shelter(point uint16) float32 { return fromByte(m.shelter, point) }

// Worn is as in a point's Vertex.
func (m *Mesh) Worn(point uint16) float32 { return fromByte(m.worn, point) }

// shares packs a number from 0 to 1 for each vertex. It is nil if they are all 0.
func (m *Mesh) shares(of func(*Vertex) float32) (packed []uint8) {
	for i := range m.Vertices {
		share := toByte(of(&m.Vertices[i]))
		if share == 0 {
			continue
		}
		if packed == nil {
			packed = make([]uint8, len(m.Vertices))
		}
		packed[i] = share
	}
	return packed
}

func toByte(share float32) uint8 { return uint8(255*scalar.Clamp(share, 0, 1) + 0.5) }

func fromByte(shares []uint8, point uint16) float32 {
	if int(point) >= len(shares) {
		return 0
	}
	return float32(shares[point]) * (1.0 / 255)
}

// over is how much of the air just outside a point has something above it.
func (s *skyline) over(p *Packed) (shelter float32) {
	const outCells, railM = 1.6, 0.09
	reach := max(0.8, railM/s.cellM) // a rail is too thin to count
	around := [...]mgl32.Vec3{{-reach, 0, 0}, {reach, 0, 0}, {0, 0, -reach}, {0, 0, reach}}
	at := s.inCells(p.At.Add(p.Normal().Mul(outCells * s.cellM)))
	for _, off := range around {
		shelter += scalar.Smoothstep(s.cellM, 2*s.cellM+0.08, s.clearance(at.Add(off))) / float32(len(around))
	}
	return scalar.Smoothstep(0.4, 0.9, shelter)
}

// FindSteepness shelters the leaves of a built plant that stand too steeply to hold snow. Their normals do not tell.
func (m *Model) FindSteepness() {
	for level := range m.Meshes {
		mesh := &m.Meshes[level]
		if mesh.shelter == nil {
			mesh.shelter = make([]uint8, len(mesh.Points))
		}
		for corners := range slices.Chunk(mesh.Indices, 3) {
			a, b, c := mesh.Points[corners[0]].At, mesh.Points[corners[1]].At, mesh.Points[corners[2]].At
			normal := b.Sub(a).Cross(c.Sub(a))
			steepness := scalar.Smoothstep(0.55, 0.25, scalar.Abs(normal[1])/(normal.Len()+1e-9))
			for _, point := range corners {
				if !mesh.Points[point].Closed() {
					mesh.shelter[point] = max(mesh.shelter[point], toByte(steepness))
				}
			}
		}
	}
}
