package pattern

import "nishiki/procgen/genome"

// covers is the share of the back that patches aim for, at even steps in the level of their genes. The last of the
// white is the hardest to breed out.
var covers = [...]int{-120, -60, 0, 68, 126, 166, 194, 220, 252}

// patchCover returns the share of the back to cover. As in real broods, it ranges from none to all.
func (c *culture) patchCover(g *genome.Genome) int {
	const step = unit / (len(covers) - 1)
	level := clamp(c.near(g.Level(genome.PatchCover), 16), 0, genome.MaxLevel)
	return mix(covers[level/step], covers[level/step+1], level%step*unit/step)
}

func (c *culture) sumiCover(g *genome.Genome) int {
	return c.near(mix(50, 165, g.Level(genome.SumiCover)), 24)
}

// bold returns a quantity's level with its distance from the middle doubled. That makes families differ more than
// siblings do.
func bold(g *genome.Genome, q genome.Quantity) int { return clamp(2*g.Level(q)-unit/2, 0, unit) }

// slant is how far a koi's markings lean from straight across the back.
func slant(g *genome.Genome) int { return mix(-30, 30, bold(g, genome.Slant)) }

// hand is the side on which a koi's first marking lies, which mostly runs in the family.
func (c *culture) hand(g *genome.Genome) int {
	if c.near(g.Level(genome.Slant), 15) < unit/2 {
		return -1
	}
	return 1
}
