package book

import (
	"github.com/go-gl/mathgl/mgl32"

	c "nishiki/components"
	"nishiki/internal/game/snapshot"
)

// This file chooses the koi that the guide rings.

// firstVariety is what the first challenge asks for.
const firstVariety = "Kohaku"

// lookEveryS is how often the guide checks that its koi is in sight. That costs a search through the scenery.
const lookEveryS = 0.3

// followKoi keeps to one koi for as long as that suits and can be seen.
func (g *Guide) followKoi(scene *snapshot.Scene) {
	w := scene.World
	g.koi.Read(scene)
	g.unlookedS += g.Dt
	lookDue := g.unlookedS >= lookEveryS && g.RingedKoi() != c.Nobody
	if lookDue {
		g.unlookedS = 0
		g.covered = g.isCovered(w, g.koi.ID)
	}
	wanted := g.wantedVariety(w)
	if wanted != g.wanted || !g.suits(g.koi.ID) || !g.koi.Present || g.koi.Mate != "" || lookDue && g.covered {
		g.wanted = wanted
		g.koi.Watch(g.chooseKoi(w))
		g.covered = g.isCovered(w, g.koi.ID)
	}
}

// wantedVariety is that of the koi for which a mate is being chosen, because the fry of two varieties are often plain.
func (g *Guide) wantedVariety(w *c.World) string {
	if skin := c.Skins.Get(w, g.tools.Suitor()); skin != nil && skin.Value != nil {
		return skin.Value.Phenotype.Variety
	}
	return firstVariety
}

// chooseKoi finds an adult of the wanted variety, or else any adult. It prefers one that is in sight.
func (g *Guide) chooseKoi(w *c.World) c.ID {
	const mostSeen = 200
	if g.swimmers == nil {
		g.swimmers = w.Query(c.Skins.Into(&g.skins), c.Has(c.Poses), c.Lacks(c.Passers), c.Lacks(c.Courtships))
	}
	var wanted, others []c.ID
	ids := g.swimmers.Refresh()
	for n, id := range ids[:min(len(ids), mostSeen)] {
		switch {
		case !c.Lives.Get(w, id).Adult || !g.suits(id):
		case g.skins[n].Value.Phenotype.Variety == g.wanted:
			wanted = append(wanted, id)
		default:
			others = append(others, id)
		}
	}
	if len(wanted) == 0 {
		wanted = others
	}
	for _, id := range wanted {
		if !g.isCovered(w, id) {
			return id
		}
	}
	return append(wanted, c.Nobody)[0]
}

// suits leaves out the koi for which a mate is being chosen, and the pair in the breeding pond.
func (g *Guide) suits(id c.ID) bool {
	shore := g.Garden.Shore()
	pose, there := g.Garden.Pose(id)
	pond, _ := shore.PondAt(pose.Ground())
	nursery, _ := shore.PondAt(shore.BreedingPond)
	return there && (pond != nursery || len(shore.Ponds) < 3) && g.tools.Suitor() != id
}

// isCovered reports whether lilies, a bridge or a bough hide most of a koi.
func (g *Guide) isCovered(w *c.World, id c.ID) bool {
	pose, there := g.Garden.Pose(id)
	if !there {
		return false
	}
	hidden := 0
	shares := [...]float32{0.2, 0.5, 0.8} // of its length, from the nose
	for _, share := range shares {
		back := pose.Heading.Mul((share - c.Shoulder) * pose.LengthM)
		pixel, _ := g.Camera.Pixel(pose.At.Sub(mgl32.Vec3{back[0], 0, back[1]}))
		if hidesKoi(w, g.Garden.ThingAt(pixel)) {
			hidden++
		}
	}
	return 2*hidden > len(shares)
}

func hidesKoi(w *c.World, thing c.ID) bool {
	if model := c.Models.Get(w, thing); model != nil && model.Value != nil {
		return !model.Value.Submerged
	}
	return thing != c.Nobody
}
