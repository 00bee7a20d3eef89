package challenge

import (
	"hash/fnv"
	"math/rand/v2"
	"slices"
	"strings"

	"nishiki/procgen/appraisal"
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
// A crown can grow into a patch on the back. Such a koi is passed over, as the player could not see what it is for.
func (r Recipe) Rear(rng *rand.Rand) (koi genome.Koi) {
	const tries = 8
	for range tries {
		koi, _ = variety.Specimen(r.Variety, rng, r.Genes...) // Load refuses a recipe that would fail
		if koi.Shown(genome.Patches) != genome.Crown || variety.Of(koi).Patches == variety.OnCrown {
			break
		}
	}
	return koi
}

// Strain is the first quality that the recipe of a wild koi sets. It reports false for any other recipe.
func (r Recipe) Strain() (genome.Quality, bool) {
	for _, gene := range r.Genes {
		name, _, _ := strings.Cut(gene, "=")
		if quality, is := genome.QualityNamed(name); is && strings.EqualFold(r.Variety, "wild") {
			return quality, true
		}
	}
	return 0, false
}

// Example is the koi in a challenge's picture, the same at every call. It is varied until it looks as the challenge
// asks, which is a job for a worker.
func (c *Challenge) Example() genome.Koi {
	name := fnv.New64a()
	name.Write([]byte(c.Name))
	rng := rand.New(rand.NewPCG(name.Sum64(), 0))
	return c.improve(c.mark(rng), rng)
}

// only is the challenge with just some kinds of its needs.
func (c *Challenge) only(keep func(Kind) bool) *Challenge {
	return &Challenge{Needs: slices.DeleteFunc(slices.Clone(c.Needs), func(n Need) bool { return !keep(n.Kind) })}
}

// mark finds a koi with the markings that are asked for.
func (c *Challenge) mark(rng *rand.Rand) genome.Koi {
	const tries = 300
	visible := c.only(Kind.Visible)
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

// improve raises a koi's qualities and varies its shape until it has the points that are asked for. It keeps its variety.
func (c *Challenge) improve(best genome.Koi, rng *rand.Rand) genome.Koi {
	const tries = 900
	visible, judged := c.only(Kind.Visible), c.only(Kind.Judged)
	if len(judged.Needs) == 0 {
		return best
	}
	miss := func(koi genome.Koi) float32 {
		adult := Adult(koi)
		return 100*visible.Miss(adult) + judged.Miss(adult)
	}
	for n, least := 0, miss(best); n < tries && least > 0; n++ {
		koi := best
		switch n % 3 {
		case 0:
			quality := rng.IntN(int(genome.LateBlack)) // late black earns no points
			koi.Sets[rng.IntN(2)].Merits[quality] |= uint8(rng.IntN(1 << genome.QualityGenes))
		case 1:
			koi.SetLevel(genome.Quantity(rng.IntN(int(genome.QuantityCount))), rng.IntN(genome.MaxLevel+1))
		default:
			koi.Seed = rng.Uint32()
		}
		if its := miss(koi); its <= least {
			best, least = koi, its
		}
	}
	return best
}

// Adult is a grown koi as a challenge sees it, without its length or its ancestors.
func Adult(genes genome.Koi) Koi {
	looks, measures := appraisal.Survey(genes)
	score := measures.Score(&looks)
	return Koi{Points: score.Points, Parts: score.Parts, Looks: &looks, Adult: true}
}
