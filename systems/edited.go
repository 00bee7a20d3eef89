package systems

import (
	c "nishiki/components"
	"nishiki/internal/lib/ecs"
	"nishiki/procgen/appraisal"
)

// FollowEdit brings up to date all that is derived from a component which a developer has changed. It reports false if
// the change would leave the koi no pond; the caller must then take it back.
func FollowEdit(g *Game, id c.ID, component c.Component) bool {
	w, onCard := g.World, ecs.IsParked(g.World, id)
	shapesShore := component == c.Placements || component == c.Items || component == c.Guests
	blocksKoi := ecs.Holds(w, id, c.Items) || ecs.Holds(w, id, c.Guests)
	if shapesShore && blocksKoi && !onCard && !tryShore(g, g.Shore) {
		return false
	}
	switch component {
	case c.Genes:
		followGenes(g, id)
	case c.Identities:
		indexName(g, id)
	case c.Guests:
		c.Models.Remove(w, id)
	case c.Poses:
		c.Swims.Edit(w, id).ClearM = 0
	}
	claimFingerprint(g, id)
	if onCard {
		RefreshFace(g, id)
	}
	g.checkMod("")
	return true
}

func followGenes(g *Game, koi c.ID) {
	w := g.World
	genes := *ecs.Peek(c.Genes, w, koi)
	c.Lives.Edit(w, koi).Size = genes.Traits().Size
	for _, derived := range [...]c.Component{c.Figures, c.Skins, looksApplied} {
		derived.Remove(w, koi)
	}
	if ecs.Holds(w, koi, c.Phenotypes) {
		looks, measures := appraisal.Survey(genes)
		c.Phenotypes.Set(w, koi, looks)
		c.Measures.Set(w, koi, measures)
	}
}
