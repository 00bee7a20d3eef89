package fish

import (
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/genome"
)

// A grade is a quality in four bits. Each of genome.FirstLevels that the shaders know is a whole grade.
const (
	grades         = 16
	levelsPerGrade = 16
)

func gradeOf(t *genome.Traits, q genome.Quality) uint32 {
	return min(uint32(t.Quality[q]*genome.MaxLevel/levelsPerGrade+0.5), grades-1)
}

// standing says how far a grade is below or above that of the first generator's koi, each from 0 to 1.
// koi_coat.kage has the same function.
func standing(q genome.Quality, grade int) (poor, fine float32) {
	first := float32(genome.FirstLevels[q]) / levelsPerGrade
	poor = max(1-float32(grade)/first, 0)
	return poor * (0.7 + 0.3*poor), scalar.Clamp((float32(grade)-first)/(grades-1-first), 0, 1)
}

// pigmentGrades is what a coat adds to each vertex's opacity. The shaders take it off again.
func pigmentGrades(t *genome.Traits) float32 {
	return float32(2 * (gradeOf(t, genome.Depth) | gradeOf(t, genome.Purity)<<4 | gradeOf(t, genome.Lacquer)<<8))
}
