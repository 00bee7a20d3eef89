package fish

import (
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/internal/lib/scalar"
	"nishiki/render/internal/paint"
)

// meshDetail is one level of detail of the mesh.
type meshDetail struct {
	belowPx    float32 // the length on screen up to which it serves
	vertebrae  int
	ringStride int
	arcPoints  int
	rayStride  int // of the pectorals and the tail
	finSteps   int // along the rays of a pectoral fin
}

const maxArcPoints = 21

var cuts = [...]meshDetail{
	{belowPx: 70, vertebrae: 8, ringStride: 4, arcPoints: 4, rayStride: 4, finSteps: 1},
	{belowPx: closeFromPx, vertebrae: 12, ringStride: 4, arcPoints: 5, rayStride: 2, finSteps: 2},
	{belowPx: 380, vertebrae: 24, ringStride: 2, arcPoints: 9, rayStride: 1, finSteps: 4},
	{vertebrae: maxVertebrae, ringStride: 1, arcPoints: maxArcPoints, rayStride: 1, finSteps: 10},
}

func cutFor(lengthPx float32) *meshDetail {
	i := 0
	for i < len(cuts)-1 && lengthPx >= cuts[i].belowPx {
		i++
	}
	return &cuts[i]
}

// lesser returns the detail for small fins, which is lower in a coarse mesh.
func (c *meshDetail) lesser() (rayStride, steps int) {
	if c.finSteps <= 2 {
		return 2 * c.rayStride, 1
	}
	return c.rayStride, c.finSteps / 2
}

// mesh builds the triangles of one koi after another for koi_mesh.kage.
//
// A vertex holds a place on the skin in SrcX and SrcY, three numbers that depend on its part in ColorR to ColorB,
// its opacity and the coat's grades in ColorA, and the rest of the coat in the custom values.
type mesh struct {
	figure
	*meshDetail
	batch *paint.Batch
	coat  coat
	above overshadow
	// detailPx is the length on screen that the level of detail goes by.
	detailPx float32
}

// add appends a koi. With no depth buffer, whatever grows from the far side goes before the trunk and the rest after.
func (m *mesh) add(batch *paint.Batch, s *scene, k *Koi, c coat, detailPx float32) {
	m.batch = batch
	m.coat = c
	m.meshDetail = cutFor(detailPx)
	m.detailPx = detailPx
	m.pose(s, k, m.vertebrae)
	first := m.next()
	m.limbs(false)
	m.trunk()
	m.limbs(true)
	m.mouth()
	added := batch.Vertices[first:]
	for i := range added {
		added[i].ColorA += c.grades
	}
}

func (m *mesh) limbs(near bool) {
	m.tail(near)
	m.ridge(&analRidge, &m.body.Anal, near)
	for _, side := range [...]float32{-1, 1} {
		m.paddle(&ventralPaddle, &m.body.Ventral, side, near)
		m.paddle(&pectoralPaddle, &m.body.Pectoral, side, near)
		m.barbels(side, near)
		m.eyeball(side, near)
	}
	m.ridge(&dorsalRidge, &m.body.Dorsal, near)
}

func (m *mesh) stamp(p part) ebiten.Vertex {
	v := ebiten.Vertex{ColorA: m.koi.Opacity}
	m.coat.stamp(&v, p)
	return v
}

// unlikeRibbon fades in what a ribbon lacks, as a koi grows past the length at which it stops being one.
func (m *mesh) unlikeRibbon() float32 {
	return scalar.Smoothstep(m.look.MeshFrom, 1.6*m.look.MeshFrom, m.detailPx)
}

// flourish is how far the fins are drawn out beyond those of a portrait. Long fins gain less, but stay the longest.
func (m *mesh) flourish() float32 {
	if !m.inGarden {
		return 0
	}
	return m.look.Flourish * (1 - 0.5*m.body.Flow) * m.unlikeRibbon()
}

func (m *mesh) next() uint32 { return uint32(len(m.batch.Vertices)) }

// put appends a vertex at a point in the koi's space.
func (m *mesh) put(v *ebiten.Vertex, at vec) {
	offset := m.toGarden.out(at)
	v.DstX, v.DstY, _ = m.offsetPixel(offset)
	if m.inGarden { // the depth is in the lowest bits, so it can vary over a triangle and leave the others alone
		v.Custom3 = float32(m.coat.setting&^depthMask) + depthSteps(m.koi.Pose.At[1]+offset.y)
	}
	if len(m.above.over) > 0 { // a fraction small enough to be rounded off
		v.Custom2 = float32(m.coat.place) + m.above.at(v.DstX, v.DstY)/4
	}
	m.batch.Vertices = append(m.batch.Vertices, *v)
}

// band joins two rows of vertices.
func band(batch *paint.Batch, row, other uint32, length int) {
	for i := range uint32(length - 1) {
		batch.Quad(row+i, row+i+1, other+i+1, other+i)
	}
}

// sheet joins all the vertices from first on, which come in rows of one length.
func sheet(batch *paint.Batch, first uint32, length int) {
	indices, across := batch.Indices, uint32(length)
	for row, end := first, uint32(len(batch.Vertices)); row+2*across <= end; row += across {
		for i := row; i < row+across-1; i++ {
			indices = append(indices, i, i+1, i+across+1, i, i+across+1, i+across)
		}
	}
	batch.Indices = indices
}
