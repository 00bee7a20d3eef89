package fish

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/internal/lib/scalar"
	"nishiki/render/internal/paint"
)

// darken multiplies what is there by the shadow's colour, and leaves its alpha alone.
var darken = ebiten.Blend{
	BlendFactorSourceRGB:        ebiten.BlendFactorDestinationColor,
	BlendFactorDestinationRGB:   ebiten.BlendFactorOneMinusSourceAlpha,
	BlendFactorSourceAlpha:      ebiten.BlendFactorZero,
	BlendFactorDestinationAlpha: ebiten.BlendFactorOne,
}

// shadow appends a ribbon on the floor for koi_shadow.kage, with the blur of its edge in ColorR, in koi lengths.
func (s *strip) shadow(batch *paint.Batch, sc *scene, k *Koi, shift mgl32.Vec2) {
	pose := &k.Pose
	fall := scalar.Clamp(pose.At[1]-k.FloorM, 0, maxFallM)
	x := pose.At[0] + shift[0]*fall
	y := sc.flatten(k.FloorM)
	z := pose.At[2] + shift[1]*fall
	reachM := k.reachM()
	px, py, nearness := sc.lens.Project(x, y, z)
	reachPx := reachM * sc.lens.FocalPx * nearness
	lengthPx := reachPx / reachM * pose.LengthM
	opacity := k.Opacity * sc.unlikeSpeck(lengthPx)
	if opacity <= 0 || reachPx <= invisiblePx || !sc.lens.Near(px, py, nearness, reachM) {
		return
	}
	if k.Sketch.altered {
		opacity *= scalar.Mix(1, sc.look.GlowShadow, k.Figure.Look.Sum().Glow)
	}
	spread := sc.look.ShadowBlur
	if sc.inGarden {
		spread *= sc.look.BedBlur
	}
	blur := scalar.Clamp(0.012+fall*spread/pose.LengthM+0.5/lengthPx, 0, 0.25)
	half := k.Sketch.halfWidthWith(k.Pose.Fan) + blur*0.8
	v := ebiten.Vertex{ColorR: blur, ColorB: ribbonShape(k), ColorA: opacity}
	ribs := s.lay(k, sc.look, min(2+int((lengthPx+6)/20), maxRibs), blur, 1)
	headX := pose.Heading[0] * pose.LengthM
	headZ := pose.Heading[1] * pose.LengthM
	if len(ribs) == 2 { // so small that perspective is the same all over it
		aheadX, aheadY := sc.levelPixels(px, py, nearness, headX, headZ)
		rightX, rightY := sc.levelPixels(px, py, nearness, -headZ, headX)
		flat := flatKoi{px + sc.left, py + sc.top, aheadX, aheadY, rightX, rightY, rightX * half, rightY * half, half}
		flat.add(batch, &v, ribs)
		return
	}

	edges := []float32{-half, 0, half} // without the middle row, a large shadow would zigzag in a turn
	if lengthPx < 60 {
		edges = []float32{-half, half}
	}
	_, level := sincos(pose.Pitch)
	first := uint32(len(batch.Vertices))
	added := batch.Extend(len(ribs) * len(edges))
	for _, r := range ribs {
		for _, across := range edges {
			ahead, right := (r.x-r.sin*across)*level, r.z+r.cos*across
			px, py, _ := sc.lens.Project(x+ahead*headX-right*headZ, y, z+ahead*headZ+right*headX)
			added[0] = v
			added[0].DstX = px + sc.left
			added[0].DstY = py + sc.top
			added[0].SrcX = r.along
			added[0].SrcY = across
			added = added[1:]
		}
	}
	sheet(batch, first, len(edges))
}

// maxFallM keeps the shadow of a koi that is carried high from wandering off.
const maxFallM = 4
