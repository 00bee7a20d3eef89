package pattern

import "nishiki/procgen/genome"

// Speck is a stray dot of dark pigment. It is no part of a Mask, so it never changes a koi's variety.
// Its place is laid out as in a Field, and all three measures are in 4096ths of a Field's width or height.
type Speck struct{ Along, Around, Radius int }

// Specks lists the stray dots of a koi, the largest first. They all show from above.
func Specks(koi *genome.Koi) []Speck {
	const spotless, levelsPerSpeck = 176, 15
	count := max(spotless-koi.QualityLevel(genome.Clarity)+levelsPerSpeck-1, 0) / levelsPerSpeck
	chance := splitMix(koi.Seed)<<8 | genome.LayerCount
	specks := make([]Speck, count)
	for i := range specks {
		specks[i] = Speck{Along: chance.between(350, 3500), Around: bodyLength/2 + chance.between(-560, 560), Radius: max(22+2*count-3*i, 18)}
	}
	return specks
}
