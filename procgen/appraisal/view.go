package appraisal

import (
	"math/bits"

	"nishiki/procgen/genome"
	"nishiki/procgen/pattern"
)

// view is a koi as a judge sees it from above.
type view struct {
	koi    *genome.Koi
	traits genome.Traits
	specks []pattern.Speck
	layers [genome.LayerCount]pattern.Mask // where each layer changes the colour

	patches pattern.Mask // where they show
	sumi    pattern.Mask // black bands, waves and spots
	marked  pattern.Mask // everything but the ground
}

var everywhere = pattern.Everywhere()

func see(koi *genome.Koi, grown *pattern.Pattern) *view {
	v := &view{koi: koi, traits: koi.Traits(), specks: pattern.Specks(koi)}
	ground := v.traits.Base
	if koi.Banded() {
		ground = v.traits.Layers[genome.UnderLayer]
	}
	for layer, pigment := range v.traits.Layers {
		if pigment != genome.NoPigment && (pigment != ground || layer == genome.UnderLayer && koi.Banded()) {
			v.layers[layer] = grown.Mask(layer)
		}
	}
	for row := range everywhere {
		under, patches, spots := v.layers[genome.UnderLayer][row], v.layers[genome.PatchLayer][row], v.layers[genome.SpotLayer][row]
		v.patches[row] = patches &^ spots
		v.sumi[row] = spots
		v.marked[row] = under | patches | spots
		if koi.Banded() {
			v.sumi[row] |= ^(under | patches)
			v.marked[row] = v.sumi[row] | patches
		}
	}
	return v
}

// where is the skin whose uppermost pigment is one that is wanted.
func (v *view) where(wanted func(genome.Pigment) bool) (mask pattern.Mask) {
	if wanted(v.traits.Base) {
		mask = everywhere
	}
	for layer, pigment := range v.traits.Layers {
		for row, painted := range v.layers[layer] {
			mask[row] &^= painted
			if wanted(pigment) {
				mask[row] |= painted
			}
		}
	}
	return mask
}

// zone is a part of the skin: some columns of a mask, and the rows at some distances from the spine.
type zone struct {
	from, to     int // columns; the nose is 0
	inner, outer int // rows; the lateral lines are 8 from the spine
}

const (
	spine       = pattern.MaskHeight / 2
	lateralLine = pattern.MaskHeight / 4
)

var (
	back      = zone{0, 64, 0, lateralLine}
	nose      = zone{0, 4, 0, lateralLine}
	forehead  = zone{4, 14, 0, 5}
	eyes      = zone{5, 9, 5, lateralLine}
	head      = zone{0, 14, 0, lateralLine}
	trunk     = zone{14, 64, 0, lateralLine}
	shoulders = zone{14, 31, 0, lateralLine}
	waist     = zone{31, 46, 0, lateralLine}
	hind      = zone{46, 64, 0, lateralLine}
	tailRoot  = zone{59, 64, 0, lateralLine}
	lowFlanks = zone{14, 59, lateralLine, lateralLine + 3}
)

func (z zone) columns() uint64 { return ^uint64(0) >> (64 - (z.to - z.from)) << z.from }

// cut is the part of a mask that lies in the zone.
func (z zone) cut(mask *pattern.Mask) (part pattern.Mask) {
	for away := z.inner; away < z.outer; away++ {
		part[spine+away] = mask[spine+away] & z.columns()
		part[spine-1-away] = mask[spine-1-away] & z.columns()
	}
	return part
}

// cover is the percentage of the zone that a mask takes.
func (z zone) cover(mask *pattern.Mask) int {
	part := z.cut(mask)
	whole := z.cut(&everywhere)
	if z.inner >= lateralLine { // which cannot be seen from above
		return percent(count(&part), count(&whole))
	}
	return percent(area(&part), area(&whole))
}

func area(mask *pattern.Mask) int { return mask.Area(^uint64(0)) }

func count(mask *pattern.Mask) (cells int) {
	for _, row := range mask {
		cells += bits.OnesCount64(row)
	}
	return cells
}

func percent(part, whole int) int { return (100*part + whole/2) / max(whole, 1) }

// sides parts a mask at the spine.
func sides(mask *pattern.Mask) (left, right pattern.Mask) {
	copy(left[:spine], mask[:spine])
	copy(right[spine:], mask[spine:])
	return left, right
}

// unmatched is the cells of a mask whose mirror image on the other side is bare.
func unmatched(mask *pattern.Mask) (odd pattern.Mask) {
	for row := range mask {
		odd[row] = mask[row] &^ mask[pattern.MaskHeight-1-row]
	}
	return odd
}

// outline is the cells of the back that differ from a neighbour.
func outline(mask *pattern.Mask) (edge pattern.Mask) {
	const inside = ^uint64(0) >> 2 << 1
	for row := spine - lateralLine; row < spine+lateralLine; row++ {
		cells := mask[row]
		edge[row] = ((cells ^ cells<<1) | (cells ^ cells>>1) | (cells ^ mask[row-1]) | (cells ^ mask[row+1])) & inside
	}
	return edge
}

// frayed is the cells of the back that differ from most of those around them.
func frayed(mask *pattern.Mask) (stray pattern.Mask) {
	for row, edge := range outline(mask) {
		for ; edge != 0; edge &= edge - 1 {
			column := bits.TrailingZeros64(edge)
			around := 0
			for _, cells := range mask[row-1 : row+2] {
				around += bits.OnesCount64(cells >> (column - 1) & 7)
			}
			if around >= 5 != (mask[row]>>column&1 == 1) {
				stray[row] |= 1 << column
			}
		}
	}
	return stray
}
