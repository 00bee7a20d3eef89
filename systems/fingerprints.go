package systems

import (
	"maps"

	c "nishiki/components"
	"nishiki/procgen/genome"
)

// fingerprints finds the thing that has a fingerprint. It is not saved, as the world tells it all.
type fingerprints struct {
	holders map[c.Fingerprint]c.ID // may name things that are gone
	indexed c.ID                   // the highest entity that has been looked at
}

// keepUnique gives a twin number to any new thing whose fingerprint another has, whatever made it.
var keepUnique = System{Name: "fingerprints", WhilePaused: true, Start: func(g *Game) func() {
	g.fingerprints = fingerprints{make(map[c.Fingerprint]c.ID, g.World.Len()), g.World.LastID()}
	// A save may hold twins. Cards go first and so keep their ids, which other players may know.
	for _, id := range g.deck.all.Refresh() {
		g.claimFingerprint(id)
	}
	for _, id := range g.World.Query().Refresh() {
		g.claimFingerprint(id)
	}
	return func() {
		g.indexNewThings()
		if holders := g.fingerprints.holders; len(holders) > g.World.Len()+g.World.Len()/4 {
			maps.DeleteFunc(holders, func(fingerprint c.Fingerprint, id c.ID) bool { return !g.hasFingerprint(id, fingerprint) })
		}
	}
}}

func (g *Game) indexNewThings() {
	for g.fingerprints.indexed < g.World.LastID() {
		g.fingerprints.indexed++
		g.claimFingerprint(g.fingerprints.indexed)
	}
}

// claimFingerprint enters a thing in the index, under the lowest twin number that is free.
func (g *Game) claimFingerprint(id c.ID) {
	for {
		fingerprint, known := c.FingerprintOf(g.World, id)
		if !known {
			return
		}
		if other := g.fingerprints.holders[fingerprint]; other == id || !g.hasFingerprint(other, fingerprint) {
			g.fingerprints.holders[fingerprint] = id
			return
		}
		c.Twins.Set(g.World, id, c.TwinOf(g.World, id)+1)
		if c.Cards.Get(g.World, id) != nil {
			g.face(id)
		}
	}
}

func (g *Game) hasFingerprint(id c.ID, fingerprint c.Fingerprint) bool {
	its, known := c.FingerprintOf(g.World, id)
	return known && its == fingerprint
}

// holder is the thing with a fingerprint, or Nobody. It may be a card, in the garden, in the stream or released.
func (g *Game) holder(fingerprint c.Fingerprint) c.ID {
	g.indexNewThings()
	if id := g.fingerprints.holders[fingerprint]; g.hasFingerprint(id, fingerprint) {
		return id
	}
	return c.Nobody
}

// unseenKoi draws koi until one comes that the garden does not have.
func (g *Game) unseenKoi(draw func() genome.Koi) genome.Koi {
	for {
		koi := c.Thing{Kind: c.KoiCard, Genes: draw()}
		if g.holder(koi.Fingerprint()) == c.Nobody {
			return koi.Genes
		}
	}
}
