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

// coat is what the shaders know of a koi, as whole numbers that koi_coat.kage unpacks. Each has at most 20 bits,
// so that it survives being interpolated as a float.
type coat struct {
	pigments uint32 // palette columns of 5 bits for the base and two layers, spotted 1, the tone 4
	marks    uint32 // the part 3, net 3, scale cover 2, metallic 1, ginrin 1, the fins' column 5, the blaze's 5
	place    uint32 // a place in the atlas 16, the highlight 4
	setting  uint32 // the depth in centimetres 10, how far the finest details have faded in 6, a ribbon's tilt 4
}

func coatOf(k *Koi, pattern place, medium Medium, closeness float32) coat {
	s := k.sketch()
	c := coat{pigments: s.pigments, marks: s.marks, place: uint32(pattern) | nibble(k.Highlight)<<16}
	c.setting = uint32(closeness*63) << 10
	if medium == Underwater {
		c.setting |= uint32(scalar.Clamp(-100*k.Pose.At[1], 0, 1023))
	}
	return c
}

// dyes is the part of a coat that never changes.
func dyes(t *genome.Traits) (pigments, marks uint32) {
	fin, blaze := finPigments(t)
	dye := func(p genome.Pigment) uint32 { return column(p, t.Metallic) }
	return dye(t.Base) | dye(t.Layers[genome.UnderLayer])<<5 | dye(t.Layers[genome.PatchLayer])<<10 | bit(t.Spotted)<<15 | nibble(t.Tone)<<16,
		netOf(t)<<3 | uint32(t.Scales)<<6 | bit(t.Metallic)<<8 | bit(t.Ginrin)<<9 | dye(fin)<<10 | dye(blaze)<<15
}

// stamp is a vertex with only the coat filled in.
func (c *coat) stamp(p part) ebiten.Vertex {
	return ebiten.Vertex{
		Custom0: float32(c.pigments), Custom1: float32(c.marks | uint32(p)), Custom2: float32(c.place), Custom3: float32(c.setting),
	}
}

// tilt records how far a ribbon points at the camera, from -1 to 1.
func (c *coat) tilt(toward float32) { c.setting |= nibble(0.5+toward/2) << 16 }

// finPigments gives the colour of the fins, and that of a blaze at the root of the pectorals if there is one:
// black motoguro, or the red of an Asagi.
func finPigments(t *genome.Traits) (fin, blaze genome.Pigment) {
	switch under := t.Layers[genome.UnderLayer]; {
	case t.Motifs != [genome.LayerCount]genome.Motif{}:
		return t.Base, genome.NoPigment
	case t.Base == genome.Black && under != genome.NoPigment:
		return under, genome.Black
	case t.Base == genome.Slate:
		return genome.White, t.Layers[genome.PatchLayer]
	default:
		return t.Base, genome.NoPigment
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
