package fish

import (
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/internal/lib/scalar"
	"nishiki/procgen/genome"
)

// part tells koi_mesh.kage what a triangle belongs to.
type part uint32

const (
	trunkPart part = iota
	pectoralPart
	ventralPart
	tailPart
	ridgePart
	barbelPart
	eyePart
	haloPart
)

// The nets that the shaders know, which tell apart what genome.NetOnBase looks like on different koi.
const (
	plainScales uint32 = iota
	asagiNet
	goshikiNet
	koromoNet
	pineconeNet
	shusuiRow
)

// The kinds of fins: their colour, and that of the blaze at the root of the pectorals.
const (
	plainFins    uint32 = iota // the base, and no blaze
	motoguroFins               // the under layer, and black
	asagiFins                  // white, and the patches
)

// coat is what the shaders know of a koi, as whole numbers that koi_coat.kage unpacks. Each has at most 20 bits,
// so that it survives being interpolated as a float.
type coat struct {
	pigments uint32 // palette columns of 5 bits for the base and two layers, spotted 1, the tone 4
	marks    uint32 // the part 3, net 3, scale cover 2, metallic 1, ginrin 1, the kind of fins 2, sharpness 4, evenness 4
	place    uint32 // a place in the atlas 16, the highlight 4
	setting  uint32 // depthSteps 10, a mesh's closeness or a ribbon's tilt 6, how hidden the black is 4
	// grades has depth, purity and lacquer. No custom value has room for them, so they are added to the opacity.
	grades float32
}

func (c *coat) set(k *Koi, pattern place, medium Medium, closeness float32) {
	s := k.sketch()
	c.pigments, c.marks = s.pigments, s.marks
	c.place, c.grades = uint32(pattern)|nibble(k.Highlight)<<16, s.grades
	c.setting = uint32(closeness*63)<<10 | nibble(k.Youth*s.lateBlack)<<16
	var heightM float32
	if medium == Underwater {
		heightM = k.Pose.At[1]
	}
	c.setting |= depthBits(heightM)
}

// dyes is the part of a coat that never changes.
func dyes(t *genome.Traits) (pigments, marks uint32) {
	dye := func(p genome.Pigment) uint32 { return column(p, t.Metallic) }
	pigments = dye(t.Base) | dye(t.Layers[genome.UnderLayer])<<5 | dye(t.Layers[genome.PatchLayer])<<10
	pigments |= bit(t.Spotted)<<15 | nibble(t.Tone)<<16
	marks = netOf(t)<<3 | uint32(t.Scales)<<6 | bit(t.Metallic)<<8 | bit(t.Ginrin)<<9 | finsOf(t)<<10
	marks |= gradeOf(t, genome.Sharpness)<<12 | gradeOf(t, genome.Evenness)<<16
	return pigments, marks
}

// stamp fills in a vertex's custom values.
func (c *coat) stamp(v *ebiten.Vertex, p part) {
	v.Custom0, v.Custom1 = float32(c.pigments), float32(c.marks|uint32(p))
	v.Custom2, v.Custom3 = float32(c.place), float32(c.setting)
}

// tilt records how far a ribbon points at the camera, from -1 to 1.
func (c *coat) tilt(toward float32) { c.setting = c.setting&^(63<<10) | tiltBits(toward) }

func tiltBits(toward float32) uint32 { return nibble(0.5+toward/2) << 10 }

const depthMask = 1<<10 - 1

// depthSteps counts steps of 2 mm, down from 16 cm above the water. koi_water.kage undoes it.
func depthSteps(heightM float32) float32 { return scalar.Clamp(80-500*heightM, 1, depthMask-1) }

func depthBits(heightM float32) uint32 { return uint32(depthSteps(heightM) + 0.5) }

func finsOf(t *genome.Traits) uint32 {
	switch {
	case t.Motifs != [genome.LayerCount]genome.Motif{}:
		return plainFins
	case t.Base == genome.Black && t.Layers[genome.UnderLayer] != genome.NoPigment:
		return motoguroFins
	case t.Base == genome.Slate:
		return asagiFins
	default:
		return plainFins
	}
}

func netOf(t *genome.Traits) uint32 {
	switch {
	case t.Net == genome.NoNet:
		return plainScales
	case t.Net == genome.NetOnRed:
		return koromoNet
	case t.Net == genome.Pinecone:
		return pineconeNet
	case t.Scales != genome.FullScales:
		return shusuiRow
	case t.Base == genome.Slate:
		return asagiNet
	default:
		return goshikiNet
	}
}

func nibble(share float32) uint32 { return uint32(scalar.Clamp(share, 0, 1)*15 + 0.5) }

func bit(on bool) uint32 {
	if on {
		return 1
	}
	return 0
}
