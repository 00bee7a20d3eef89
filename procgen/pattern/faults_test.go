package pattern_test

import (
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"

	"nishiki/procgen/genome"
	"nishiki/procgen/pattern"
	"nishiki/procgen/variety"
)

const spineRow = pattern.MaskHeight / 2

// redIn counts the cells of a mask in some columns and rows.
func redIn(mask *pattern.Mask, fromColumn, toColumn, fromRow, toRow int) (cells int) {
	for _, row := range mask[fromRow:toRow] {
		cells += bits.OnesCount64(row >> fromColumn << (64 - toColumn + fromColumn))
	}
	return cells
}

// twins grows the patches of koi that differ only in their seeds.
func twins(koi genome.Koi, count int) []pattern.Mask {
	masks := make([]pattern.Mask, count)
	for i := range masks {
		koi.Seed = uint32(i)
		masks[i] = pattern.Grow(koi).Mask(genome.PatchLayer)
	}
	return masks
}

func TestEachFaultRunsInFamilies(t *testing.T) {
	for _, c := range []struct {
		variety, fault string
		gene           genome.Quantity
		has            func(*pattern.Mask) bool
	}{
		{"Kohaku", "red on the nose", genome.Hood, func(m *pattern.Mask) bool { return redIn(m, 0, 3, 8, 24) > 3 }},
		{"Kohaku", "red over an eye", genome.Stretch, func(m *pattern.Mask) bool { return redIn(m, 5, 9, 8, 10)+redIn(m, 5, 9, 22, 24) > 4 }},
		{"Kohaku", "red in the tail", genome.Balance, func(m *pattern.Mask) bool { return redIn(m, 61, 64, 8, 24) > 3 }},
		{"Tancho", "a spot off the head", genome.Balance, func(m *pattern.Mask) bool { return redIn(m, 15, 64, 8, 24) > 0 }},
		{"Asagi", "a stained head", genome.Hood, func(m *pattern.Mask) bool { return redIn(m, 4, 14, spineRow-3, spineRow+3) > 0 }},
		{"Asagi", "a broken flank", genome.Steps, func(m *pattern.Mask) bool { return redIn(m, 20, 54, 8, 9)+redIn(m, 20, 54, 23, 24) < 62 }},
	} {
		koi := specimen(t, c.variety, rand.New(rand.NewPCG(1, 1)))
		var faulty [2]int
		for i, level := range [...]int{40, 215} {
			koi.SetLevel(c.gene, level)
			for _, mask := range twins(koi, 60) {
				if c.has(&mask) {
					faulty[i]++
				}
			}
		}
		if faulty[1] < faulty[0]+6 || faulty[1] > 45 {
			t.Errorf("of 60 %s, %d have %s where %s is low, and %d where it is high", c.variety, faulty[0], c.fault, c.gene, faulty[1])
		}
	}
}

func TestSiblingsDifferInTheirRedAndKeepTheirVariety(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for _, name := range []string{"Tancho", "Asagi", "Shusui"} {
		a, b := specimen(t, name, rng), specimen(t, name, rng)
		var covers []float32
		for range 40 {
			if seen := variety.Of(genome.Breed(a, b, 0, rng)); seen.Variety == name {
				covers = append(covers, seen.RedCover)
			}
		}
		slices.Sort(covers)
		if len(covers) < 34 || covers[len(covers)-4] < 1.3*covers[3] {
			t.Errorf("%d of 40 young are %s, with red covers of %v", len(covers), name, covers)
		}
	}
}
