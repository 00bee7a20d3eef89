package fish

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/internal/scalar"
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
	x, y, z := pose.At[0]+shift[0]*fall, sc.flatten(k.FloorM), pose.At[2]+shift[1]*fall
	reachM := k.reachM()
	reachPx, seen := sc.lens.Sees(x, y, z, reachM)
	if !seen || k.Opacity <= 0 || reachPx <= 0 {
		return
	}
	lengthPx := reachPx / reachM * pose.LengthM
	blur := scalar.Clamp(0.012+fall*sc.look.ShadowBlur/pose.LengthM+0.5/lengthPx, 0, 0.25)
	half, finsEnd := ribbonHalfWidth(k)+blur*0.8, 0.25+k.Body.PectoralReach
	count := min(3+int(lengthPx/16), maxRibs)

	v := ebiten.Vertex{ColorR: blur, ColorB: ribbonShape(k), ColorA: k.Opacity}
	_, level := sincos(pose.Pitch)
	headX, headZ := pose.Heading[0]*pose.LengthM, pose.Heading[1]*pose.LengthM
	vertices := extend(batch, count)
	for i, r := range s.lay(k, sc.look, count, blur) {
		if i > 0 && s.ribs[i-1].along > finsEnd { // a wide strip would crease in a turn
			half = ribbonTailHalfWidth(k) + blur
		}
		for j, across := range [...]float32{-half, half} {
			ahead, right := (r.x-r.sin*across)*level, r.z+r.cos*across
			px, py, _ := sc.lens.Project(x+ahead*headX-right*headZ, y, z+ahead*headZ+right*headX)
			out := &vertices[2*i+j]
			*out = v
			out.DstX, out.DstY, out.SrcX, out.SrcY = px+sc.left, py+sc.top, r.along, across
		}
	}
}

// maxFallM keeps the shadow of a koi that is carried high from wandering off.
const maxFallM = 4
