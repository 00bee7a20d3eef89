package pattern

import "math/bits"

// cell stains an oval of skin, most strongly at its middle. Where the stains of all cells add up to more than
// threshold the skin is coloured, so neighbours melt into one smooth outline at any resolution.
type cell struct {
	x, y    int16
	radius  int16 // of a lone cell's marking, across its heading
	heading uint8
	aspect  uint8 // length over width, in sixteenths
	clear   bool  // it has specialised to take pigment away
}

const (
	fullStain = 4096
	// threshold is a cell's stain at its radius, given reach.
	threshold = 1060
	reach     = unit * 166 / 100 // how far a stain goes, in radii
	round     = 16               // the aspect of a circle
)

func newCell(at point, radius, heading, aspect int) cell {
	return cell{x: int16(at.x), y: int16(wrap(at.y)), radius: int16(radius), heading: uint8(heading), aspect: uint8(aspect)}
}

func (c cell) at() point { return point{int(c.x), int(c.y)} }

// lattice samples the summed stain, less threshold, at texel centres. It is stored column by column.
type lattice struct {
	height int
	stain  []int32
}

func (l *lattice) reset(height int, stain int32) {
	size := 2 * height * height
	if cap(l.stain) < size {
		l.stain = make([]int32, size)
	}
	l.height, l.stain = height, l.stain[:size]
	l.stain[0] = stain - threshold
	for filled := 1; filled < size; filled *= 2 {
		copy(l.stain[filled:], l.stain[:filled])
	}
}

func (l *lattice) column(i int) []int32 { return l.stain[i*l.height : (i+1)*l.height] }

// at is the sample nearest to p.
func (l *lattice) at(p point) int {
	column := clamp(p.x, 0, bodyLength-1) * l.height / around
	return int(l.stain[column*l.height+(wrap(p.y)+around/2)*l.height/around])
}

// add lays down one cell's stain.
func (l *lattice) add(c cell) {
	const fine = 20 // fraction bits of the cell's own coordinates, in which its stain ends at 1
	step := around / l.height
	width := int(c.radius) * reach / unit
	length := width * int(c.aspect) / round
	sin, cos := sine(int(c.heading)), cosine(int(c.heading))
	alongX, alongY := cos<<fine/(unit*length), sin<<fine/(unit*length)
	acrossX, acrossY := -sin<<fine/(unit*width), cos<<fine/(unit*width)
	spanX := width + (length-width)*abs(cos)/unit
	spanY := width + (length-width)*abs(sin)/unit
	sign := int32(1)
	if c.clear {
		sign = -1
	}
	x, y := int(c.x), int(c.y)+around/2+around // a turn ahead, so that rows are never negative
	texel := bits.TrailingZeros(uint(step))    // shifts in place of divisions, which would be most of the work
	for i := max((x-spanX+step/2)>>texel, 0); i < 2*l.height && i*step+step/2 <= x+spanX; i++ {
		girth := girthAt(i*step + step/2)
		span := min(spanY*unit/girth, around/2-1)
		first, last := (y-span+step/2)>>texel, (y+span-step/2)>>texel
		dx, dy := i*step+step/2-x, (first*step+step/2-y)*girth/unit
		along, alongStep := dx*alongX+dy*alongY, step*girth*alongY/unit
		across, acrossStep := dx*acrossX+dy*acrossY, step*girth*acrossY/unit
		column := l.column(i)
		for j := first; j <= last; j++ {
			a, b := along>>(fine-12), across>>(fine-12)
			if t := int32(fullStain - (a*a+b*b)>>12); t > 0 {
				column[j&(len(column)-1)] += sign * ((t * t >> 12) * t >> 12)
			}
			along, across = along+alongStep, across+acrossStep
		}
	}
}
