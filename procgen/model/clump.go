package model

import "github.com/go-gl/mathgl/mgl32"

// Clump is a sprite of many leaves, bent like an umbrella so that no view sees all of it edge on.
type Clump struct {
	Sprite Sprite
	At     mgl32.Vec3
	// Across and Along reach from its middle to its sides, along the sprite's u and v.
	Across, Along mgl32.Vec3
	// DroopM is how far its corners hang below its middle. If it is negative, the clump is a cup.
	DroopM float32
	// SinkM lowers its place in the order, so that the rim of a large one does not show through a wall.
	SinkM float32
	// Paint sets the normal, the colour and the sway of a vertex. rim is 0 in the middle and 1 at a corner.
	Paint func(v *Vertex, rim float32)
}

// Clump adds a clump. It is ordered as a whole, by the height of its middle.
func (m *Mesh) Clump(c Clump) {
	vertex := func(u, v, rim float32) Vertex {
		made := Vertex{At: c.At.Add(c.Across.Mul(2*u - 1)).Add(c.Along.Mul(2*v - 1)), Sheet: c.Sprite.At(u, v)}
		made.At[1] -= c.DroopM * rim
		c.Paint(&made, rim)
		return made
	}
	first := m.ring(4, func(i int) Vertex { return vertex(float32((i+1)/2%2), float32(i/2), 1) })
	m.fan(first, 4, vertex(0.5, 0.5, 0), c.At[1]-c.SinkM)
}
