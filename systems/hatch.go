package systems

import (
	"github.com/go-gl/mathgl/mgl32"

	c "nishiki/components"
	"nishiki/internal/game/moddata"
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/variety"
)

var hatchEggs = System{Name: "hatch", Start: func(g *Game) func() {
	var clutches []*c.Clutch
	var nests []*c.Placement
	eggs := g.World.Query(c.Clutches.Into(&clutches), c.Placements.Into(&nests))
	return func() {
		for i, id := range eggs.Refresh() {
			if g.Clock.Seconds >= clutches[i].HatchS {
				hatch(g, id, clutches[i], nests[i].At)
				g.World.Destroy(id)
			}
		}
	}
}}

func hatch(g *Game, eggs c.ID, clutch *c.Clutch, at mgl32.Vec2) {
	var fry []c.ID
	var names []string
	parents := clutch.Pedigree.Parents
	brood := c.HatchedBrood{Parents: [2]string{parents[0].Name, parents[1].Name}, At: at, HatchedS: g.Clock.Seconds}
	nextFry := clutch.Brood.Siblings()
	for i := range clutch.Brood.Eggs {
		// These eggs may have hatched before, here or for a friend. A sibling then takes the place of a fry that is here.
		genes := unseenKoi(g, nextFry)
		out := scalar.Direction(float32(i) * 2.4)
		from := at.Add(out.Mul(0.15 * scalar.Sqrt(float32(i)/float32(clutch.Brood.Eggs))))
		id := newKoi(g, genes, clutch.Pedigree, 0, mgl32.Vec3{from[0], -randomBetween(g, 0.08, 0.25), from[1]}, out, names...)
		c.Swims.Get(g.World, id).BurstS = 0.8
		moddata.Inherit(g.World, id, eggs)
		setTags(g, id, c.TagsOf(g.World, eggs))
		if parentage := c.Parentages.Get(g.World, eggs); parentage != nil {
			c.Parentages.Set(g.World, id, *parentage)
		}
		fry = append(fry, id)
		names = append(names, c.Identities.Get(g.World, id).Name)
		brood.Fry = append(brood.Fry, c.Hatchling{Koi: id, Mutant: variety.IsMutant(genes, clutch.Brood.Parents)})
	}
	g.Ripple(c.Ripple{At: at, RadiusM: 0.22, DepthM: 0.04, Droplets: 10})
	g.Emit(c.Hatched{Fry: fry, Pedigree: clutch.Pedigree, At: at})
	rememberBrood(g, brood) // the player is told once the album has judged the fry
}
