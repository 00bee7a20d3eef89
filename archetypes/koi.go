package archetypes

import (
	c "nishiki/components"
	"nishiki/procgen/genome"
)

// Koi makes a swimming koi. Procgen systems give it a figure and a skin.
func Koi(w *c.World, genes genome.Koi, who c.Identity, life c.Life, pose c.Pose) c.ID {
	return w.Create(c.Genes.With(genes), c.Identities.With(who), c.Lives.With(life), c.Poses.With(pose), c.Swims.With(Swim(genes, pose.At[1])))
}

// Swim is how a koi sets out at some height in the water.
func Swim(genes genome.Koi, y float32) c.Swim {
	traits := genes.Traits()
	return c.Swim{
		Deepness: -y, WantedY: y,
		School: school(traits.Base), Energy: traits.Energy, Boldness: traits.Boldness,
		Chance: c.Chance{State: uint64(genes.Seed)},
	}
}

// school sorts koi into look-alikes by their ground colour.
func school(base genome.Pigment) uint8 {
	switch base {
	case genome.Red, genome.Yellow:
		base = genome.Orange
	case genome.Brown, genome.Slate:
		base = genome.Black
	}
	return uint8(base)
}
