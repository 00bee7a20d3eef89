package systems

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/archetypes"
	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/moddata"
	"nishiki/internal/lib/ecs"
	"nishiki/procgen/genome"
	"nishiki/procgen/koicode"
	"nishiki/procgen/variety"
)

var _ = handle(handleMate)

func handleMate(g *Game, pair c.Mate) {
	both := [...]c.ID{pair.First, pair.Second}
	if pair.First == pair.Second || !isAvailable(g, pair.First) || !isAvailable(g, pair.Second) {
		return
	}
	pond, _ := g.Shore.PondAt(nursery(g, pair))
	if pair.Pond != nil && !habitable(g.Shore.Ponds[pond]) {
		tell(g, assets.NewMessage("garden.pond.unfit"))
		return
	}
	if why := spawningObjection(g, pair.First, pair.Second, pond); why != nil {
		tell(g, why)
		return
	}
	for _, id := range both {
		if isKoiCard(g, id) {
			unmakeCard(g, id)
			launch(g, id, g.Shore.Ponds[pond].Deepest)
		} else if its, _ := g.Shore.PondAt(homeOf(g, id)); its != pond {
			leap(g, id, g.Shore.Ponds[pond].Deepest)
		}
	}
	beginCourtship(g, c.Paired{First: pair.First, Second: pair.Second, ByPlayer: true})
}

// nursery is a place in the pond in which a pair is to spawn.
func nursery(g *Game, pair c.Mate) mgl32.Vec2 {
	if pair.Pond != nil {
		return *pair.Pond
	}
	for _, id := range [...]c.ID{pair.First, pair.Second} {
		if !isKoiCard(g, id) && !g.Shore.InStream(homeOf(g, id)) {
			return homeOf(g, id)
		}
	}
	if !isKoiCard(g, pair.First) && !isKoiCard(g, pair.Second) {
		return homeOf(g, pair.First)
	}
	return refuge(g, g.Shore.BreedingPond, &longest)
}

// isAvailable reports whether a koi can be told to go somewhere: it is on a card, or in the garden and not in the hand.
func isAvailable(g *Game, id c.ID) bool {
	return c.Poses.Get(g.World, id) != nil && !isHeld(g, id) || isKoiCard(g, id) && !isFounding(g)
}

func isSwimming(g *Game, id c.ID) bool {
	return c.Poses.Get(g.World, id) != nil && c.Flights.Get(g.World, id) == nil
}

// spawningObjection says why two koi cannot spawn in a pond, if they cannot.
func spawningObjection(g *Game, a, b c.ID, pond int) *assets.Message {
	for _, id := range [...]c.ID{a, b} {
		if !c.Lives.Get(g.World, id).Adult {
			return assets.NewMessage("pond.too_young", nameOf(g, id))
		}
	}
	if g.Shore.Ponds[pond].Stream {
		return assets.NewMessage("pond.no_spawning_in_stream")
	}
	takeHeadcount(g)
	if sharedHeadcount.Of(g.World).ponds[pond].Full() {
		return assets.NewMessage("pond.full")
	}
	return overLimit(g, c.KoiCard)
}

func beginCourtship(g *Game, pair c.Paired) {
	a, b := pair.First, pair.Second
	spawnS := g.Clock.Seconds + float64(c.LifeTuning.Of(g.Tuning).CourtTime)
	c.Courtships.Set(g.World, a, c.Courtship{Mate: b, SpawnS: spawnS})
	c.Courtships.Set(g.World, b, c.Courtship{Mate: a, SpawnS: spawnS})
	pond, _ := g.Shore.PondAt(homeOf(g, a))
	notice := c.Notice{Message: assets.NewMessage("pond.courting_in", nameOf(g, a), nameOf(g, b), pondName(g, pond))}
	if pair.ByPlayer { // those that pair by themselves would fill the journal
		notice.Koi = a
	}
	g.Notify(notice)
	g.Emit(pair)
}

// courtKoi draws pairs together until they spawn.
var courtKoi = System{Name: "courtship", Start: func(g *Game) func() {
	var courtships []*c.Courtship
	courting := g.World.Query(c.Courtships.Into(&courtships))
	return func() {
		for i, id := range courting.Refresh() {
			mate := courtships[i].Mate
			switch {
			case !areCourting(g, id, mate):
				c.Courtships.Remove(g.World, id)
			case !isSwimming(g, id) || !isSwimming(g, mate): // they wait for the hand to let go
			case g.Clock.Seconds >= courtships[i].SpawnS:
				layEggs(g, id, mate)
			default:
				s := c.Swims.Get(g.World, id)
				s.Lure = beside(g, c.Poses.Get(g.World, id), c.Poses.Get(g.World, mate), id < mate)
				s.LureS = 0.5
				s.Tasty = false
				splashWhileCourting(g, id, courtships[i].SpawnS-g.Clock.Seconds)
			}
		}
	}
}}

// beside is where a courting koi heads for: its mate while that is far off, and then a place abreast of it.
// The two swim on the way that the leader faces.
func beside(g *Game, own, mate *c.Pose, leads bool) mgl32.Vec2 {
	const nearM, aheadM = 1.4, 0.9
	off := own.Ground().Sub(mate.Ground())
	way := mate.Heading
	if leads {
		way = own.Heading
	}
	asideM := 0.2 * (own.LengthM + mate.LengthM) * sign(cross(way, off))
	abreast := mate.Ground().Add(way.Mul(aheadM)).Add(mgl32.Vec2{-way[1], way[0]}.Mul(asideM))
	if off.Len() > nearM || g.Shore.Room(abreast) < 0 {
		return mate.Ground()
	}
	return abreast
}

// splashWhileCourting has a pair thrash the water in the last seconds before it spawns.
func splashWhileCourting(g *Game, id c.ID, leftS float64) {
	const thrashS, everyTicks = 4, 29
	if leftS < thrashS && (g.Clock.Ticks+7*int64(id))%everyTicks == 0 {
		g.Ripple(c.Ripple{At: homeOf(g, id), RadiusM: 0.2, DepthM: 0.035, Droplets: 7})
	}
}

// areCourting reports whether a courtship still stands: both koi keep to it, and belong to one pond.
func areCourting(g *Game, a, b c.ID) bool {
	mine := c.Courtships.Get(g.World, a)
	theirs := c.Courtships.Get(g.World, b)
	if mine == nil || theirs == nil || theirs.Mate != a || c.Poses.Get(g.World, a) == nil || c.Poses.Get(g.World, b) == nil {
		return false
	}
	pond, _ := g.Shore.PondAt(homeOf(g, a))
	its, _ := g.Shore.PondAt(homeOf(g, b))
	return pond == its && !g.Shore.Ponds[pond].Stream
}

func layEggs(g *Game, a, b c.ID) {
	t := c.LifeTuning.Of(g.Tuning)
	var genes [2]genome.Koi
	var parents [2]koicode.Parent
	for i, id := range [...]c.ID{a, b} {
		c.Courtships.Remove(g.World, id)
		c.Lives.Edit(g.World, id).RestedS = g.Clock.Seconds + float64(t.RestTime)
		genes[i] = *ecs.Peek(c.Genes, g.World, id)
		// The koi's Skin knows its variety, but whether that has landed depends on the workers.
		parents[i] = koicode.Parent{
			Name:     nameOf(g, id).String(),
			Variety:  variety.Of(genes[i]).Name(),
			Pedigree: *c.Identities.Get(g.World, id).Pedigree,
		}
	}
	at := homeOf(g, a)
	pond, _ := g.Shore.PondAt(at)
	if why := spawningObjection(g, a, b, pond); why != nil {
		tell(g, why)
		return
	}
	room := min(sharedHeadcount.Of(g.World).ponds[pond].Capacity-sharedHeadcount.Of(g.World).ponds[pond].Koi, koiRoom(g))
	count := t.FewestFry + g.Rand.IntN(1+max(0, min(t.MostFry, room)-t.FewestFry))
	brood := &c.Brood{
		Parents: [2]genome.Koi{genes[0].AsParent(), genes[1].AsParent()}, Eggs: min(count, room), Seed: g.Rand.Uint64(), Mutation: t.Mutation,
	}
	pedigree := koicode.PedigreeOf(parents[0], parents[1])
	eggs := archetypes.Clutch(
		g.World,
		c.Clutch{Brood: brood, Pedigree: &pedigree, LaidS: g.Clock.Seconds, HatchS: g.Clock.Seconds + float64(t.HatchTime)},
		at,
	)
	moddata.Lay(g.World, eggs, a, b)
	first, _ := c.FingerprintOf(g.World, a)
	second, _ := c.FingerprintOf(g.World, b)
	c.Parentages.Set(g.World, eggs, c.Parentage{First: first, Second: second})
	g.Ripple(c.Ripple{At: at, RadiusM: 0.25, DepthM: 0.04, Droplets: 6})
	tell(g, assets.CountedMessage("pond.laid", brood.Eggs, nameOf(g, a), nameOf(g, b)))
	g.Emit(c.Spawned{Eggs: eggs, First: a, Second: b, At: at})
}
