package variety

import (
	"nishiki/procgen/genome"
	"nishiki/procgen/pattern"
)

// zone is a stretch of the koi, with a bit for each column of a mask.
type zone uint64

const (
	back = ^zone(0)
	head = zone(1<<14 - 1) // up to pattern.HeadEnd
	// A head spot may overlap the first scales, so the trunk starts a little behind the head.
	trunk = back &^ (1<<16 - 1)
)

const (
	leftLine  = pattern.MaskHeight / 4
	spineRow  = pattern.MaskHeight / 2
	rightLine = pattern.MaskHeight * 3 / 4
)

// leastCover is the share of the back below which a pigment is a speck that a judge overlooks.
const leastCover = 0.004

var everywhere = pattern.Everywhere()

func (z zone) cover(mask *pattern.Mask) float32 {
	return float32(mask.Area(uint64(z))) / float32(everywhere.Area(uint64(z)))
}

// coat is where each pigment shows once all layers are painted.
type coat [genome.PigmentCount]pattern.Mask

// paint lays a pigment down and returns where that changed the colour.
func (c *coat) paint(pigment genome.Pigment, mask pattern.Mask) (changed pattern.Mask) {
	for row, painted := range mask {
		changed[row] = painted &^ c[pigment][row]
		for other := range c {
			c[other][row] &^= painted
		}
		c[pigment][row] |= painted
	}
	return changed
}

func measure(traits *genome.Traits, p *pattern.Pattern) Phenotype {
	var skin coat
	skin[traits.Base] = everywhere
	var marks [genome.LayerCount]pattern.Mask
	for layer, pigment := range traits.Layers {
		if pigment != genome.NoPigment {
			marks[layer] = skin.paint(pigment, p.Mask(layer))
		}
	}
	red, black := &skin[genome.Red], &skin[genome.Black]
	seen := Phenotype{
		RedCover: back.cover(red), BlackCover: back.cover(black), HeadRed: head.cover(red), HeadBlack: head.cover(black),
		Scales: traits.Scales, Metallic: traits.Metallic, Ginrin: traits.Ginrin, Butterfly: traits.LongFins,
		Spotted: back.cover(&marks[genome.SpotLayer]) > 0,
	}
	seen.list(traits.Base, &skin)
	for _, pigment := range traits.Layers {
		seen.list(pigment, &skin)
	}
	if seen.colorCount() > 1 {
		seen.Patches = layoutOf(&marks[genome.PatchLayer])
		seen.Steps = countPatches(marks[genome.PatchLayer])
		for layer, motif := range traits.Motifs {
			if motif != genome.NoMotif && back.cover(&marks[layer]) >= leastCover {
				seen.Motif = motif
			}
		}
		switch {
		case traits.Motifs[genome.UnderLayer] != genome.NoMotif: // which is neither sumi nor a stripe
		case seen.Colors[0] == genome.Black:
			seen.Sumi = sumiOf(black)
		default:
			seen.Striped = seen.cover(traits.Layers[genome.UnderLayer]) > 0 && back.cover(&marks[genome.UnderLayer]) > 0
		}
	}
	seen.Net = seen.visibleNet(traits)
	return seen
}

// list adds a pigment to Colors if enough of it shows.
func (p *Phenotype) list(pigment genome.Pigment, skin *coat) {
	if cover := back.cover(&skin[pigment]); cover >= leastCover && p.cover(pigment) == 0 {
		i := p.colorCount()
		p.Colors[i], p.Covers[i] = pigment, cover
	}
}

func (p *Phenotype) visibleNet(traits *genome.Traits) genome.Net {
	switch {
	case traits.Net == genome.NetOnBase && (traits.Base == genome.Black || p.Colors[0] != traits.Base),
		traits.Net == genome.NetOnRed && (p.RedCover == 0 || p.Patches == OnCrown && p.Colors[0] != genome.Red),
		p.BlackCover == 1:
		return genome.NoNet
	default:
		return traits.Net
	}
}
