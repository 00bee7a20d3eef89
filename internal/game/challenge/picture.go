package challenge

import (
	"hash/fnv"
	"math/rand/v2"
	"slices"
	"strings"

	"nishiki/procgen/genome"
	"nishiki/procgen/variety"
)

// Recipe describes a koi as variety.Specimen takes one.
type Recipe struct {
	Variety string
	Genes   []string
}

// ParseRecipe reads text such as "Shiro Utsuri ginrin=Gg".
func ParseRecipe(text string) (r Recipe, err error) {
	var name []string
	for _, word := range strings.Fields(text) {
		if strings.Contains(word, "=") {
			r.Genes = append(r.Genes, word)
		} else {
			name = append(name, word)
		}
	}
	r.Variety = strings.Join(name, " ")
	return r, variety.CheckSpecimen(r.Variety, r.Genes...)
}

// Rear makes a koi to a recipe that Load has read, a different one at each call.
func (r Recipe) Rear(rng *rand.Rand) genome.Koi {
	koi, _ := variety.Specimen(r.Variety, rng, r.Genes...) // Load refuses a recipe that would fail
	return koi
}

// Example is the koi in a challenge's picture, the same at every call. Its markings are varied until it looks as
// the challenge asks, which is a job for a worker.
func (c *Challenge) Example() genome.Koi {
	const tries = 300
	name := fnv.New64a()
	name.Write([]byte(c.Name))
	rng := rand.New(rand.NewPCG(name.Sum64(), 0))
	visible := Challenge{Needs: slices.DeleteFunc(slices.Clone(c.Needs), func(n Need) bool { return n.Kind >= LengthAtLeast })}
	miss := func(koi genome.Koi) float32 { return visible.Miss(Koi{Looks: new(variety.Of(koi))}) }

	best := c.Picture.Rear(rng)
	quantities := [...]genome.Quantity{genome.PatchCover, genome.SumiCover, genome.Steps, genome.SpotSize, genome.SpotCount}
	for n, least := 0, miss(best); n < tries && least > 0; n++ {
		koi, quantity := best, quantities[n%len(quantities)]
		koi.Seed = rng.Uint32()
		if n%4 == 0 { // another family may suit better
			koi = c.Picture.Rear(rng)
		}
		koi.SetLevel(quantity, koi.Level(quantity)+rng.IntN(121)-60)
		if its := miss(koi); its <= least {
			best, least = koi, its
		}
	}
	return best
}
