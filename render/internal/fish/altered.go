package fish

import (
	"maps"

	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/genome"
	"nishiki/procgen/koilook"
	"nishiki/render/internal/paint"
)

// switches are the constants of the koi shaders.
type switches struct{ Altered bool }

// markingColumn is the first of the palette's columns for markings that a gene has coloured.
const markingColumn = copperColumn + 1

// keptPalettes is how many there may be before those out of use are freed.
const keptPalettes = 32

// alterations is what koi are drawn with whose looks a mod's gene has changed. It stays empty in a game with none.
type alterations struct {
	shaders  [styles]*paint.Shader
	palettes map[koilook.Dyes]*dyedPalette
	known    map[koilook.Effect]*alteration

	// The shaders hold slices of these uniforms.
	glow, sheen, glowOnSkin [1]float32
	glowColor, sheenColor   [4]float32
	ink                     assets.Color
}

type alteration struct {
	koilook.Sum
	palette *dyedPalette
}

type dyedPalette struct {
	image *ebiten.Image
	used  uint64 // the frame
}

func (a *alterations) bind(s *paint.Shader) {
	maps.Copy(s.Uniforms, map[string]any{
		"GeneGlow": a.glow[:], "GeneSheen": a.sheen[:], "GlowOnSkin": a.glowOnSkin[:],
		"GeneGlowColor": a.glowColor[:], "GeneSheenColor": a.sheenColor[:], "GeneInk": a.ink[:],
	})
}

// forget frees the palettes that were last used before some frame.
func (a *alterations) forget(frame uint64) {
	for dyes, palette := range a.palettes {
		if palette.used < frame {
			paint.Free(palette.image)
			delete(a.palettes, dyes)
			clear(a.known)
		}
	}
}

func (p *Painter) alteration(look koilook.Effect) *alteration {
	a := &p.altered
	if known := a.known[look]; known != nil {
		return known
	}
	if a.known == nil {
		a.known, a.palettes = map[koilook.Effect]*alteration{}, map[koilook.Dyes]*dyedPalette{}
	}
	sum := look.Sum()
	if a.palettes[sum.Dyes] == nil {
		image := paint.NewTarget(paint.Atlas("koi pigments of mods"), paletteBounds.Dx(), paletteBounds.Dy())
		image.WritePixels(p.look.dyedPalette(&sum.Dyes))
		a.palettes[sum.Dyes] = &dyedPalette{image, p.atlas.frame}
	}
	a.known[look] = &alteration{sum, a.palettes[sum.Dyes]}
	return a.known[look]
}

// shader is the one that draws some style of koi with a look. It holds until the next call.
func (p *Painter) shader(s style, look koilook.Effect) *paint.Shader {
	if look.Plain() {
		return p.shaders[s]
	}
	a, one := &p.altered, p.alteration(look)
	if a.shaders[s] == nil {
		variant, err := paint.NewVariant(p.files, shaderParts[s][0], switches{Altered: true}, shaderParts[s][1:]...)
		if err != nil {
			panic(err) // the plain variant has the same text, and Kage checks both sides of a branch
		}
		variant.DrawTrianglesShaderOptions = p.shaders[s].DrawTrianglesShaderOptions // they share one map of uniforms
		a.shaders[s] = variant
	}
	one.palette.used = p.atlas.frame
	a.shaders[s].Images[1] = one.palette.image
	a.glow[0], a.sheen[0] = one.Glow, one.Sheen
	a.glowOnSkin[0] = scalar.Mix(p.look.GlowByDay, 1, p.darkness())
	a.glowColor, a.sheenColor = withPresence(one.GlowColor), withPresence(one.SheenColor)
	a.ink = p.look.InkColor
	if black := one.Pigments[genome.Black]; black != (koilook.Dye{}) {
		a.ink = p.look.colorOf(black)
	}
	return a.shaders[s]
}

func withPresence(color koilook.Color) [4]float32 {
	return [4]float32{color.RGB[0], color.RGB[1], color.RGB[2], float32(bit(color.Given))}
}

// darkness is 0 by day and in portraits, and 1 at night.
func (p *Painter) darkness() float32 {
	if p.Around == nil {
		return 0
	}
	return scalar.Clamp(p.Around.Light.Lamps, 0, 1)
}

func (l *look) colorOf(dye koilook.Dye) assets.Color {
	if dye.Color.Given {
		return dye.Color.RGB
	}
	return l.matte()[dye.Pigment]
}

// dyedPalette is the palette with some dyes in place of the pigments, and with columns for the markings that have one.
func (l *look) dyedPalette(dyes *koilook.Dyes) []byte {
	pix := l.palette()
	paintColumn := func(column uint32, dye koilook.Dye, quality genome.Quality, sunken float32) {
		if dye == (koilook.Dye{}) {
			return
		}
		for grade := range grades {
			l.paintTones(pix, int(column)*grades+grade, l.gradedAt(l.colorOf(dye), quality, grade).Mix(l.SunkenBlack, sunken))
		}
	}
	for pigment, dye := range dyes.Pigments {
		switch pigment := genome.Pigment(pigment); pigment {
		case genome.Black:
			for hidden := range uint32(grades) {
				paintColumn(blackColumn+hidden, dye, genome.Lacquer, float32(hidden)/(grades-1))
			}
		case genome.White:
			paintColumn(whiteColumn, dye, genome.Purity, 0)
			paintColumn(platinumColumn, dye, genome.Purity, 0)
		default:
			paintColumn(column(pigment, false), dye, genome.Depth, 0)
			paintColumn(column(pigment, true), dye, genome.Depth, 0)
		}
	}
	for marking, dye := range dyes.Markings {
		paintColumn(markingColumn+uint32(marking), dye, genome.Depth, 0)
	}
	return pix
}

// markedColumns points the layers of a coat's pigments at the columns of the markings that a look colours.
func markedColumns(pigments uint32, genes *genome.Koi, traits *genome.Traits, look koilook.Effect) uint32 {
	dyes := look.Sum().Markings
	for layer, marking := range koilook.Layers(genes, traits) {
		if marking < koilook.MarkingCount && dyes[marking] != (koilook.Dye{}) {
			pigments = pigments&^(31<<(5*layer)) | (markingColumn+uint32(marking))<<(5*layer)
		}
	}
	return pigments
}

// maxLookSwitches bounds the draw calls spent on keeping distant koi of different looks in order.
const maxLookSwitches = 48

// groupLooks brings together the ribbons of each look, if they would take too many draw calls. Meshes keep their order.
func groupLooks(ordered, spare []visibleKoi, koi []Koi) {
	handovers := 0
	for i := 1; i < len(ordered); i++ {
		if ordered[i].style == farStyle && lookOf(koi, &ordered[i]) != lookOf(koi, &ordered[i-1]) {
			handovers++
		}
	}
	if handovers <= maxLookSwitches {
		return
	}
	ranks := map[koilook.Effect]uint8{{}: 0}
	for i := range koi { // in their own order, which lasts from frame to frame
		if koi[i].sketch().altered && ranks[koi[i].Figure.Look] == 0 {
			ranks[koi[i].Figure.Look] = uint8(min(len(ranks), 255))
		}
	}
	radixPass(spare, ordered, func(s *visibleKoi) uint8 {
		if s.style != farStyle {
			return 0
		}
		return ranks[lookOf(koi, s)]
	})
	radixPass(ordered, spare, func(s *visibleKoi) uint8 { return uint8(s.style) })
}

// lookOf does not touch the figure of a plain koi, which spares a cache miss.
func lookOf(koi []Koi, seen *visibleKoi) koilook.Effect {
	if !seen.altered {
		return koilook.Effect{}
	}
	return koi[seen.koi].Figure.Look
}
