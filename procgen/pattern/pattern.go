// Package pattern grows a koi's markings from pigment cells and turns them into distance fields.
package pattern

import (
	"slices"
	"sync"

	"nishiki/procgen/genome"
)

// Pattern is the grown pigment cells of one koi. It never changes, so goroutines may share it.
type Pattern struct {
	tissues [genome.LayerCount]tissue
	banded  bool // the under layer's cells are black ones, and that layer and the patches lie where they are not
	masks   [genome.LayerCount]Mask
	specks  []Speck
}

// scratch is the working memory of one Grow or Field.
type scratch struct {
	cultures [genome.LayerCount]culture
	lattices [genome.LayerCount]lattice
	survey   distanceTransform
}

var nurseries sync.Pool

func borrowNursery() *scratch {
	if n, ok := nurseries.Get().(*scratch); ok {
		return n
	}
	return new(scratch)
}

// Grow grows the pattern of a valid koi. The same koi gives the same pattern on every machine.
func Grow(koi genome.Koi) *Pattern {
	n := borrowNursery()
	defer nurseries.Put(n)
	p := &Pattern{banded: koi.Banded(), specks: Specks(&koi)}
	for layer := range n.cultures {
		c := &n.cultures[layer]
		// A stream for each layer, so that a gene of one leaves the others as they were.
		c.start(splitMix(koi.Seed)<<8 | splitMix(layer))
		c.growLayer(&koi, layer)
		p.tissues[layer] = tissue{slices.Clone(c.cells), c.flood}
	}
	if p.banded {
		cutBands(&n.cultures[genome.UnderLayer].lattice, &n.cultures[genome.PatchLayer].lattice)
	}
	for layer := range p.masks {
		p.masks[layer] = n.cultures[layer].mask(0, MaskHeight)
	}
	return p
}

func (c *culture) growLayer(koi *genome.Koi, layer int) {
	g, faulty := &koi.Genome, koi.Generator > genome.FirstGenerator
	under, patches := layer == genome.UnderLayer, layer == genome.PatchLayer
	switch {
	case g.Motif(layer) != genome.NoMotif:
		c.growMotif(g, layer)
	case under && g.Banded() && g.Shown(genome.Sumi) == genome.Bands:
		c.growBands(g)
	case under && g.Banded():
		c.growWaves(g)
	case under && g.Shown(genome.Design) == genome.Present:
		c.growStripe(g)
	case patches && g.Shown(genome.Patches) == genome.Stepped:
		c.growSteps(g)
		if faulty {
			c.overrun(g)
		}
	case patches && g.Shown(genome.Patches) == genome.Flanks && faulty:
		c.growStrayFlanks(g)
	case patches && g.Shown(genome.Patches) == genome.Crown && faulty:
		c.growStrayCrown(g)
	case patches && g.Shown(genome.Patches) == genome.Flanks:
		c.growFlanks(g)
	case patches && g.Shown(genome.Patches) == genome.Crown:
		c.growCrown(g)
	case layer == genome.SpotLayer && g.Shown(genome.Spots) == genome.Present:
		c.growSpots(g)
	}
}

// cutBands turns the stain of black cells into that of the ground between them, and cuts the patches to it.
func cutBands(under, patches *lattice) {
	// Patches reach a hair further into the black than the ground does, or the ground would outline them.
	const overlap = threshold / 6
	for i, black := range under.stain {
		under.stain[i] = -black
		patches.stain[i] = min(patches.stain[i], overlap-black)
	}
}

// Field measures the pattern at a height of 16, 32, 64 or 128 texels. It panics at any other.
func (p *Pattern) Field(height int) Field {
	field := p.spotlessField(height)
	for _, speck := range p.specks {
		speck.mark(field)
	}
	return field
}

func (p *Pattern) spotlessField(height int) Field {
	if height < 16 || height > 128 || height&(height-1) != 0 {
		panic("pattern: a field is 16, 32, 64 or 128 texels high")
	}
	n := borrowNursery()
	defer nurseries.Put(n)
	for layer := range p.tissues {
		// Outlines traced more coarsely than they were grown would lose small spots.
		p.tissues[layer].sample(&n.lattices[layer], max(height, MaskHeight))
	}
	if p.banded {
		cutBands(&n.lattices[genome.UnderLayer], &n.lattices[genome.PatchLayer])
	}
	field := Field{Width: 2 * height, Height: height, Pix: make([]byte, 8*height*height)}
	for i := 3; i < len(field.Pix); i += 4 {
		field.Pix[i] = 255
	}
	for layer, t := range p.tissues {
		if len(t.cells) > 0 || t.flood > 0 {
			n.survey.measure(&n.lattices[layer], field, layer)
		}
	}
	return field
}
