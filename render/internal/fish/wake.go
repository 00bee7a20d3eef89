package fish

import (
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/components"
	"nishiki/internal/lib/scalar"
	"nishiki/render/internal/paint"
)

// lightenWater adds light where there is no koi, which the target's alpha tells, so that no wake streaks a back.
var lightenWater = ebiten.Blend{
	BlendFactorSourceRGB:        ebiten.BlendFactorOneMinusDestinationAlpha,
	BlendFactorDestinationRGB:   ebiten.BlendFactorOne,
	BlendFactorSourceAlpha:      ebiten.BlendFactorZero,
	BlendFactorDestinationAlpha: ebiten.BlendFactorOne,
}

// wakeStrength is 0 for a koi that is deep, gulping or small on screen.
func (s *scene) wakeStrength(k *Koi, lengthPx float32) float32 {
	const backHeight = 0.11 // in koi lengths
	p := &k.Pose
	shallow := 1 - scalar.Smoothstep(0, s.look.WakeDepth, -p.At[1]-backHeight*p.LengthM)
	large := scalar.Smoothstep(s.look.MeshFrom, 1.6*s.look.MeshFrom, lengthPx)
	return s.look.Wake * shallow * large * min(0.6+p.Effort, 1) * (1 - p.Gape) * k.Opacity
}

// wake appends a strip on the surface for koi_wake.kage, which follows the path that the koi swam. A vertex holds its
// place behind the nose and beside the path in SrcX and SrcY, the beat in ColorR, and the arms' slope in ColorG.
func (s *scene) wake(batch *paint.Batch, k *Koi, strength float32) {
	const rows, lead, slope = 8, 0.03, 0.36
	p := &k.Pose
	var path stroke
	path.set(p, s.look)
	path.sway = 0
	gap := s.look.WakeLength / (rows - 1)
	headX, headZ := p.Heading[0]*p.LengthM, p.Heading[1]*p.LengthM
	spine := vertebra{x: components.Shoulder + lead, cos: 1}
	first := uint32(len(batch.Vertices))
	for row := range rows {
		aft := float32(row) * gap
		v := ebiten.Vertex{SrcX: aft, ColorR: p.Beat, ColorG: slope}
		v.ColorA = strength * (1 - scalar.Smoothstep(0.15, 1, aft/s.look.WakeLength))
		half := aft*slope + 0.05
		for _, across := range [...]float32{-half, 0, half} {
			at := spine.point(vec{z: across})
			px, py, _ := s.lens.Project(p.At[0]+at.x*headX-at.z*headZ, 0, p.At[2]+at.x*headZ+at.z*headX)
			v.DstX, v.DstY, v.SrcY = px+s.left, py+s.top, across
			batch.Vertices = append(batch.Vertices, v)
		}
		sin, cos := sincos(0.6 * path.turn(aft+gap)) // with the whole turn, the inner arm would fold
		spine = vertebra{spine.x - (spine.cos+cos)*gap/2, spine.z - (spine.sin+sin)*gap/2, cos, sin}
	}
	sheet(batch, first, 3)
}
