package systems

import (
	"maps"

	c "nishiki/components"
	"nishiki/internal/lib/ecs"
	"nishiki/procgen/genome"
)

// fingerprints finds the thing that has a fingerprint. It is not saved, as the world tells it all.
type fingerprints struct {
	holders map[c.Fingerprint]c.ID // may name things that are gone
	indexed c.ID                   // the highest entity that has been looked at
}

var sharedFingerprints = ecs.NewResource[fingerprints](nil)

// keepUnique gives a twin number to any new thing whose fingerprint another has, whatever made it.
var keepUnique = System{Name: "fingerprints", WhilePaused: true, Start: func(g *Game) func() {
	index := sharedFingerprints.Of(g.World)
	*index = fingerprints{make(map[c.Fingerprint]c.ID, g.World.Len()), ecs.LastID(g.World)}
	// A save may hold twins. Cards go first and so keep their ids, which other players may know.
	for _, id := range sharedDeck.Of(g.World).all.Refresh() {
		claimFingerprint(g, id)
	}
	for _, id := range g.World.Query().Refresh() {
		claimFingerprint(g, id)
	}
	return func() {
		indexNewThings(g)
		if len(index.holders) > g.World.Len()+g.World.Len()/4 {
			maps.DeleteFunc(index.holders, func(fingerprint c.Fingerprint, id c.ID) bool { return !hasFingerprint(g, id, fingerprint) })
		}
	}
}}

func indexNewThings(g *Game) {
	index := sharedFingerprints.Of(g.World)
	for index.indexed < ecs.LastID(g.World) {
		index.indexed++
		claimFingerprint(g, index.indexed)
	}
}

// claimFingerprint enters a thing in the index, under the lowest twin number that is free.
func claimFingerprint(g *Game, id c.ID) {
	index := sharedFingerprints.Of(g.World)
	for {
		fingerprint, known := c.FingerprintOf(g.World, id)
		if !known {
			return
		}
		if other := index.holders[fingerprint]; other == id || !hasFingerprint(g, other, fingerprint) {
			index.holders[fingerprint] = id
			return
		}
		thing, _ := c.ThingOf(g.World, id)
		c.Twins.Set(g.World, id, thing.Twin+1)
		if c.Cards.Get(g.World, id) != nil {
			refreshFace(g, id)
		}
	}
}

func hasFingerprint(g *Game, id c.ID, fingerprint c.Fingerprint) bool {
	its, known := c.FingerprintOf(g.World, id)
	return known && its == fingerprint
}

// holderOf is the thing with a fingerprint, or Nobody. It may be a card, in the garden, in the stream or released.
func holderOf(g *Game, fingerprint c.Fingerprint) c.ID {
	indexNewThings(g)
	if id := sharedFingerprints.Of(g.World).holders[fingerprint]; hasFingerprint(g, id, fingerprint) {
		return id
	}
	return c.Nobody
}

// unseenKoi draws koi until one comes that the garden does not have.
func unseenKoi(g *Game, draw func() genome.Koi) genome.Koi {
	for {
		koi := c.Thing{Kind: c.KoiCard, Genes: draw()}
		if holderOf(g, koi.Fingerprint()) == c.Nobody {
			return koi.Genes
		}
	}
}
