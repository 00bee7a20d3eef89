package fish

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	"nishiki/components"
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/genome"
)

// shine adds light that nears white and never passes it, so that a school of glowing koi keeps its colour.
var shine = ebiten.Blend{
	BlendFactorSourceRGB:        ebiten.BlendFactorOneMinusDestinationColor,
	BlendFactorDestinationRGB:   ebiten.BlendFactorOne,
	BlendFactorSourceAlpha:      ebiten.BlendFactorZero,
	BlendFactorDestinationAlpha: ebiten.BlendFactorOne,
}

// glower is a koi as its aura needs it.
type glower struct {
	at               mgl32.Vec3 // its shoulder
	heading          mgl32.Vec2
	bend             float32 // the mean angle of its spine
	lengthM, opacity float32
	sketch           *Sketch
}

// drawAuras lights the water under the glowing ones of the koi in view.
func (p *Painter) drawAuras(onto *ebiten.Image, koi []Koi) {
	p.batch.Reset()
	for i := range p.seen {
		if !p.seen[i].altered {
			continue
		}
		k := &koi[p.seen[i].koi]
		g := glower{at: k.Pose.At, heading: k.Pose.Heading, lengthM: k.Pose.LengthM, opacity: k.Opacity, sketch: k.Sketch}
		for _, bend := range k.Pose.Bend {
			g.bend += bend / components.Joints
		}
		p.addAura(&g)
	}
	p.batch.Draw(onto, p.aura)
}

// addAura appends a level rectangle for koi_aura.kage, if the koi glows. A vertex holds its place from the koi's middle in
// SrcX and SrcY, in units of the light's reach, and the light in its colour. The custom values are its place among
// the ripples, half the length of the koi's shining part, and how much the ripples show.
func (p *Painter) addAura(g *glower) {
	const shiningHalf, ripplesFromPx, ripplesFullPx = 0.27, 15, 50
	one := p.alteration(g.sketch.figure.Look)
	if one.Glow == 0 {
		return
	}
	s, l := &p.scene, p.look
	reach, strength := l.PortraitAuraReach, l.PortraitAura
	if s.inGarden {
		reach = l.AuraReach * scalar.Mix(0.45, 1, p.darkness()) * scalar.Mix(0.5, 1, one.Glow)
		strength = scalar.Mix(l.AuraByDay, l.AuraByNight, p.darkness())
		// Each koi breathes in its own time.
		turns := p.Around.Seconds/float64(l.GlowPulseTime) + float64(g.sketch.genes.Seed%64)/64
		strength *= 1 + l.GlowPulse*scalar.Sin(scalar.Tau*float32(turns-float64(int64(turns))))
	}
	light := l.auraColor(one, g.sketch)
	v := ebiten.Vertex{ColorR: light[0], ColorG: light[1], ColorB: light[2], ColorA: strength * one.Glow * g.opacity}
	v.Custom2 = shiningHalf / reach

	sin, cos := sincos(0.7 * g.bend)
	ahead := mgl32.Vec2{g.heading[0]*cos - g.heading[1]*sin, g.heading[0]*sin + g.heading[1]*cos}.Mul(g.lengthM)
	aside := mgl32.Vec2{-ahead[1], ahead[0]}
	middle := mgl32.Vec2{g.at[0], g.at[2]}.Sub(ahead.Mul(0.45*g.sketch.length - components.Shoulder))
	first := uint32(len(p.batch.Vertices))
	for _, corner := range [...][2]float32{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}} {
		v.SrcX, v.SrcY = corner[0]*(1+v.Custom2), corner[1]
		at := middle.Add(ahead.Mul(v.SrcX * reach)).Add(aside.Mul(v.SrcY * reach))
		px, py, nearness := s.lens.Project(at[0], s.flatten(g.at[1]), at[1])
		v.DstX, v.DstY = px+s.left, py+s.top
		v.Custom0, v.Custom1 = at[0]/l.DappleSize, at[1]/l.DappleSize
		v.Custom3 = float32(bit(s.inGarden)) * scalar.Smoothstep(ripplesFromPx, ripplesFullPx, s.lens.FocalPx*nearness)
		p.batch.Vertices = append(p.batch.Vertices, v)
	}
	p.batch.Quad(first, first+1, first+2, first+3)
}

// auraColor is the gene's, or else that of the koi's uppermost marking. glowOf in koi_altered.kage does the same for skin.
func (l *look) auraColor(one *alteration, s *Sketch) assets.Color {
	if one.GlowColor.Given {
		return one.GlowColor.RGB
	}
	if s.glow == ([3]uint8{}) {
		pigment := s.figure.Traits.Layers[genome.PatchLayer]
		if pigment == genome.NoPigment {
			pigment = s.figure.Traits.Base
		}
		skin := l.colorOf(s.figure.Look.Dye(s.genes, pigment))
		most := max(skin[0], skin[1], skin[2], tiny)
		vivid := scalar.Smoothstep(0.12, 0.45, most-min(skin[0], skin[1], skin[2]))
		for i, channel := range skin {
			s.glow[i] = uint8(255 * scalar.Mix(l.PaleGlowColor[i], channel/most, vivid*l.AuraHue))
		}
	}
	return assets.Color{float32(s.glow[0]) / 255, float32(s.glow[1]) / 255, float32(s.glow[2]) / 255}
}
