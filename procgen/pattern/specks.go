package pattern

import (
	"math"

	"nishiki/procgen/genome"
)

// Speck is a stray dot of dark pigment. It is no part of a Mask, so it never changes a koi's variety.
// Its place is laid out as in a Field, and all three measures are in 4096ths of a Field's width or height.
type Speck struct{ Along, Around, Radius int }

// Specks lists the stray dots of a koi, the largest first. They all show from above.
func Specks(koi *genome.Koi) []Speck {
	const spotless, levelsPerSpeck = 176, 15
	count := max(spotless-koi.QualityLevel(genome.Clarity)+levelsPerSpeck-1, 0) / levelsPerSpeck
	chance := splitMix(koi.Seed)<<8 | genome.LayerCount
	specks := make([]Speck, 0, count)
	for len(specks) < count {
		speck := Speck{Along: chance.between(350, 3500), Around: bodyLength/2 + chance.between(-560, 560)}
		speck.Radius = max(24+3*count-3*len(specks), 26)
		if !speck.crowds(specks) {
			specks = append(specks, speck)
		}
	}
	return specks
}

// crowds reports whether a speck is so near another that they would look like one.
func (s Speck) crowds(others []Speck) bool {
	for _, other := range others {
		if other.distance(s.place()) < s.Radius+other.Radius+30 {
			return true
		}
	}
	return false
}

func (s Speck) place() point { return point{s.Along, (s.Around - bodyLength/2) / 2} }

// distance is over the skin, from the speck's middle.
func (s Speck) distance(to point) int {
	from := s.place()
	dx, dy := to.x-from.x, (to.y-from.y)*girthAt(from.x)/unit
	return int(math.Sqrt(float64(dx*dx + dy*dy))) // a square root is rounded alike on every processor
}

// warp leans and stretches the skin around a speck, each in its own way, because a round dot looks like an eye.
func (s Speck) warp(p point) point {
	from := s.place()
	dx, dy := p.x-from.x, p.y-from.y
	lean, stretch := s.Along%13-6, 16+s.Around%7
	return point{from.x + dx*16/stretch + dy*lean/16, from.y + dy*stretch/16}
}

// mark writes the speck into a field's fourth channel. In a coarse field it is enlarged, or it could fall between the texels.
func (s Speck) mark(field Field) {
	texel := bodyLength / field.Width
	radius := max(s.Radius, texel*9/10)
	reach := (radius + speckSpread*texel) * 3 / 2
	first, last := max(s.Along-reach, 0)/texel, min((s.Along+reach)/texel, field.Width-1)
	middle := s.place()
	for row := range field.Height {
		y := row*texel + texel/2 - around/2
		nearest := point{middle.x, s.warp(point{middle.x, y}).y}
		if s.distance(nearest) >= radius+speckSpread*texel {
			continue
		}
		for column := first; column <= last; column++ {
			outside := s.distance(s.warp(point{column*texel + texel/2, y})) - radius
			level := &field.Pix[4*(row*field.Width+column)+3]
			*level = min(*level, byte(clamp(128+128*outside/(speckSpread*texel), 0, 255)))
		}
	}
}
