package systems

import (
	"math/rand/v2"
	"slices"

	c "nishiki/components"
	"nishiki/internal/lib/ecs"
	"nishiki/internal/lib/names"
)

// nameIndex finds the koi that have a name, on cards too. It is not saved, as the world tells it all.
type nameIndex struct {
	bearers map[string][]c.ID // may list koi that are gone, or have been renamed
	indexed c.ID              // the highest entity that has been looked at
}

var sharedNames = ecs.NewResource[nameIndex](nil)

func indexNames(g *Game) {
	*sharedNames.Of(g.World) = nameIndex{map[string][]c.ID{}, ecs.LastID(g.World)}
	for _, id := range g.World.Holders(c.Identities) {
		indexName(g, id)
	}
}

func indexName(g *Game, id c.ID) {
	if who := ecs.Peek(c.Identities, g.World, id); who != nil {
		bearers := sharedNames.Of(g.World).bearers
		bearers[who.Name] = append(bearers[who.Name], id)
	}
}

func isNameInUse(g *Game, name string) bool {
	index := sharedNames.Of(g.World)
	for index.indexed < ecs.LastID(g.World) {
		index.indexed++
		indexName(g, index.indexed)
	}
	for bearers := index.bearers[name]; len(bearers) > 0; bearers = bearers[1:] {
		if who := ecs.Peek(c.Identities, g.World, bearers[0]); who != nil && who.Name == name {
			index.bearers[name] = bearers
			return true
		}
	}
	delete(index.bearers, name)
	return false
}

// freshName is the wanted name if no koi has it, and else another that the seed settles. In a garden of many thousands
// it may be in use, but never by a sibling.
func freshName(g *Game, wanted string, seed uint32, siblings []string) string {
	const mostTries = 6
	rng := rand.New(&c.Chance{State: uint64(seed)})
	name := wanted
	for try := 0; slices.Contains(siblings, name) || try < mostTries && isNameInUse(g, name); try++ {
		name = names.PickWidely(rng)
	}
	return name
}
