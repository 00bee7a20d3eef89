package systems

import (
	"slices"

	"nishiki/archetypes"
	"nishiki/assets"
	c "nishiki/components"
	"nishiki/procgen/genome"
	"nishiki/procgen/koicode"
	"nishiki/procgen/variety"
)

var _ = Handle(func(g *Game, pair c.Mate) {
	both := [...]c.ID{pair.First, pair.Second}
	if pair.First == pair.Second || !g.atHand(pair.First) || !g.atHand(pair.Second) {
		return
	}
	at := g.refuge(g.Shore.BreedingPond, &longest)
	if g.swimming(pair.First) && g.swimming(pair.Second) {
		at = g.home(pair.First)
	}
	for _, id := range slices.Backward(both[:]) {
		if g.swimming(id) && !g.Shore.InStream(g.home(id)) {
			at = g.home(id)
		}
	}
	pond, _ := g.Shore.PondAt(at)
	if why := g.objection(pair.First, pair.Second, pond); why != "" {
		g.Notify(c.Notice{Text: why})
		return
	}
	for _, id := range both {
		if g.koiCard(id) {
			g.unstow(id)
			g.launch(id, g.Shore.Ponds[pond].Deepest)
		} else if its, _ := g.Shore.PondAt(g.home(id)); its != pond {
			g.leap(id, g.Shore.Ponds[pond].Deepest)
		}
	}
	g.learn(c.Pairing)
	g.court(pair.First, pair.Second)
})

// atHand reports whether a koi can be told to go somewhere: it swims, or is on a card.
func (g *Game) atHand(id c.ID) bool { return g.swimming(id) || g.koiCard(id) && !g.founding() }

func (g *Game) swimming(id c.ID) bool {
	return c.Poses.Get(g.World, id) != nil && c.Flights.Get(g.World, id) == nil
}

// objection says why two koi cannot spawn in a pond, if they cannot.
func (g *Game) objection(a, b c.ID, pond int) string {
	for _, id := range [...]c.ID{a, b} {
		if !c.Lives.Get(g.World, id).Adult {
			return assets.Say("pond.too_young", g.name(id))
		}
	}
	if g.Shore.Ponds[pond].Stream {
		return assets.Say("pond.no_spawning_in_stream")
	}
	if g.count(); g.headcount.ponds[pond].Full() {
		return assets.Say("pond.full")
	}
	return g.overLimit(c.KoiCard)
}

func (g *Game) court(a, b c.ID) {
	spawnS := g.Clock.Seconds + float64(c.LifeTuning.Of(g.Tuning).CourtTime)
	c.Courtships.Set(g.World, a, c.Courtship{Mate: b, SpawnS: spawnS})
	c.Courtships.Set(g.World, b, c.Courtship{Mate: a, SpawnS: spawnS})
	g.Notify(c.Notice{Text: assets.Say("pond.courting", g.name(a), g.name(b))})
}

// courtKoi draws pairs together until they spawn.
var courtKoi = System{Name: "courtship", Start: func(g *Game) func() {
	var courtships []*c.Courtship
	courting := g.World.Query(c.Courtships.Into(&courtships))
	return func() {
		for i, id := range courting.Refresh() {
			mate := courtships[i].Mate
			switch {
			case !g.together(id, mate):
				c.Courtships.Remove(g.World, id)
			case !g.swimming(id) || !g.swimming(mate): // they wait for the hand to let go
			case g.Clock.Seconds >= courtships[i].SpawnS:
				g.spawn(id, mate)
			default:
				s, other := c.Swims.Get(g.World, id), c.Poses.Get(g.World, mate)
				s.Lure, s.LureS, s.Tasty = other.Ground().Add(other.Heading.Mul(0.6)), 0.5, false
			}
		}
	}
}}

// together reports whether a courtship still stands: both koi keep to it, and belong to one pond.
func (g *Game) together(a, b c.ID) bool {
	mine, theirs := c.Courtships.Get(g.World, a), c.Courtships.Get(g.World, b)
	if mine == nil || theirs == nil || theirs.Mate != a || c.Poses.Get(g.World, a) == nil || c.Poses.Get(g.World, b) == nil {
		return false
	}
	pond, _ := g.Shore.PondAt(g.home(a))
	its, _ := g.Shore.PondAt(g.home(b))
	return pond == its && !g.Shore.Ponds[pond].Stream
}

func (g *Game) spawn(a, b c.ID) {
	t := c.LifeTuning.Of(g.Tuning)
	var genes [2]genome.Koi
	var parents [2]koicode.Parent
	for i, id := range [...]c.ID{a, b} {
		c.Courtships.Remove(g.World, id)
		c.Lives.Edit(g.World, id).RestedS = g.Clock.Seconds + float64(t.RestTime)
		genes[i] = *c.Genes.Get(g.World, id)
		// The koi's Skin knows its variety, but whether that has landed depends on the workers.
		parents[i] = koicode.Parent{Name: g.name(id), Variety: variety.Of(genes[i]).Name(), Pedigree: *c.Identities.Get(g.World, id).Pedigree}
	}
	at := g.home(a)
	pond, _ := g.Shore.PondAt(at)
	if why := g.objection(a, b, pond); why != "" {
		g.Notify(c.Notice{Text: why})
		return
	}
	room := min(g.headcount.ponds[pond].Capacity-g.headcount.ponds[pond].Koi, g.koiRoom())
	count := t.FewestFry + g.Rand.IntN(1+max(0, min(t.MostFry, room)-t.FewestFry))
	brood := &c.Brood{Parents: genes, Eggs: min(count, room), Seed: g.Rand.Uint64(), Mutation: t.Mutation}
	pedigree := koicode.PedigreeOf(parents[0], parents[1])
	eggs := archetypes.Clutch(g.World, c.Clutch{Brood: brood, Pedigree: &pedigree, LaidS: g.Clock.Seconds, HatchS: g.Clock.Seconds + float64(t.HatchTime)}, at)
	c.Lay(g.World, eggs, a, b)
	g.Ripple(c.Ripple{At: at, RadiusM: 0.25, DepthM: 0.04, Droplets: 6})
	g.Notify(c.Notice{Text: assets.Count("pond.laid", brood.Eggs, g.name(a), g.name(b))})
	g.soundAt("spawn", at, 0.6)
}
