package systems

import (
	"math"
	"math/rand/v2"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/archetypes"
	c "nishiki/components"
	"nishiki/internal/lib/names"
	"nishiki/internal/lib/scalar"
	"nishiki/procgen"
	"nishiki/procgen/genome"
	"nishiki/procgen/koicode"
	"nishiki/procgen/planting"
	"nishiki/procgen/terrain"
	"nishiki/procgen/variety"
)

const (
	// foundingDelay is the ticks from the first shore to the plants and the first koi.
	foundingDelay = 6
	// stockPerTick spreads a large stock over ticks.
	stockPerTick = 256
)

// founders are the pairs whose young stock a new garden. The first two live in the breeding pond themselves.
var founders = [][2]string{
	{"Kohaku", "Sanke"}, {"Kohaku", "Kohaku"}, {"Yamabuki Ogon", "Yamabuki Ogon"}, {"Sanke", "Sanke"},
	{"Benigoi", "Orenji Ogon"}, {"Kohaku", "Kohaku"}, {"Shiro Utsuri", "Hi Utsuri"}, {"Platinum Ogon", "Chagoi"},
}

type family struct {
	parents  [2]genome.Koi
	pedigree *koicode.Pedigree
}

func foundFamilies(seed uint64) []family {
	rng := rand.New(rand.NewPCG(seed, 3))
	families := make([]family, len(founders))
	for i, pair := range founders {
		var known [2]koicode.Parent
		for side, name := range pair {
			koi, err := variety.Specimen(name, rng)
			if err != nil {
				panic(err)
			}
			families[i].parents[side] = koi
			known[side] = koicode.Parent{Name: names.Pick(rng), Variety: name}
		}
		pedigree := koicode.PedigreeOf(known[0], known[1])
		families[i].pedigree = &pedigree
	}
	return families
}

// foundGarden plants and stocks a new garden once it has a shore.
var foundGarden = System{Name: "founding", WhilePaused: true, Start: func(g *Game) func() {
	var families procgen.Future[[]family]
	var plan procgen.Future[planting.Garden]
	return func() {
		f := c.Foundings.Get(g.World, c.Garden)
		if f == nil {
			return
		}
		wanted, shore := *f, g.Shore
		if families == nil {
			families = procgen.Promise(g.setup.Pool.Patterns, "founders", func() []family { return foundFamilies(wanted.Seed) })
		}
		if shore == nil {
			return
		}
		if plan == nil {
			plan = procgen.Promise(g.setup.Pool.Plants, "planting", func() planting.Garden { return furnish(wanted, shore) })
		}
		f.Ticks++
		if f.Ticks < foundingDelay+shoreDelay(shore.Map) {
			return
		}
		if f.Stocked == 0 {
			plantGarden(g, plan())
		}
		for end := min(f.Stocked+stockPerTick, f.Koi); f.Stocked < end; f.Stocked++ {
			stockKoi(g, families(), f)
		}
		if f.Stocked == f.Koi {
			c.Foundings.Remove(g.World, c.Garden)
			plan = nil // it holds a whole shore
		}
	}
}}

func furnish(f c.Founding, shore *terrain.Shore) planting.Garden {
	garden := f.Layout.Furnish(shore, f.Seed, f.Koi)
	if f.Plants > 0 {
		garden.Spots = planting.Count(garden.Spots, f.Plants, shore, f.Seed)
	}
	return garden
}

// plantGarden puts a new garden's things in place, on the ground that was shaped for them.
func plantGarden(g *Game, garden planting.Garden) {
	if garden.Map != g.Shore.Map {
		c.Terrains.Get(g.World, c.Garden).Map = garden.Map
		c.Grounds.Remove(g.World, c.Garden)
	}
	for _, spot := range garden.Spots {
		if at := (c.Placement{At: spot.At, Turn: spot.Turn}); spot.Item.Size > 0 {
			archetypes.Item(g.World, spot.Item, at)
		} else {
			archetypes.Plant(g.World, spot.Plant, at)
		}
	}
	applyShore(g, garden.Shore)
}

// stockKoi adds the next koi of a new garden.
func stockKoi(g *Game, families []family, f *c.Founding) {
	t, n := c.LifeTuning.Of(g.Tuning), f.Stocked
	// A small stock has fewer families, so that each koi has others to school with.
	kin := families[n%min(len(families), max(1, f.Koi/4))]
	home := g.Shore.MainPond
	genes := genome.Breed(kin.parents[0], kin.parents[1], 0, g.Rand)
	pedigree := kin.pedigree
	ofFirstPair := n < 2 && f.Koi >= 2*len(families)
	if ofFirstPair {
		genes = families[0].parents[n]
		pedigree = pedigreeOfFirstPair(genes)
		home = g.Shore.BreedingPond
	}
	at := somewhereIn(g, home, &f.Tries)
	// Koi that start near each other head much the same way, as a school would.
	heading := scalar.Direction(2 * scalar.Tau * scalar.Noise(at[0]*0.09, at[1]*0.09, uint32(f.Seed)))
	ageS := scalar.Mix(t.AdultAge, max(t.AdultAge, t.FullGrownAge), randomBetween(g, 0.15, 1))
	id := newKoi(
		g,
		genes,
		pedigree,
		ageS,
		mgl32.Vec3{at[0], -scalar.Mix(0.12, terrain.Depth(g.Shore.Distance(at))-0.12, g.Rand.Float32()), at[1]},
		heading,
	)
	if ofFirstPair && c.AwaitsPairing.Get(g.World, c.Garden) != nil {
		c.AwaitsPairing.Set(g.World, id, true)
	}
}

// pedigreeOfFirstPair gives one of the two parents of its own variety, so that their fry count as bred from pond koi.
func pedigreeOfFirstPair(genes genome.Koi) *koicode.Pedigree {
	rng := rand.New(rand.NewPCG(uint64(genes.Seed), 0))
	kind := variety.Of(genes).Name()
	first := koicode.Parent{Name: names.Pick(rng), Variety: kind}
	second := koicode.Parent{Name: names.PickWidely(rng), Variety: kind}
	return new(koicode.PedigreeOf(first, second))
}

// somewhereIn picks a roomy place in the pond that a point lies in. The places tried follow a sequence that
// fills a square evenly, so that koi do not start inside each other.
func somewhereIn(g *Game, home mgl32.Vec2, tries *int) mgl32.Vec2 {
	const plastic = 1.324717957244746
	pond, _ := g.Shore.PondAt(home)
	reachM := 1.5 * scalar.Sqrt(g.Shore.Ponds[pond].AreaM2)
	for {
		*tries++
		x := math.Mod(float64(*tries)/plastic, 1)
		z := math.Mod(float64(*tries)/plastic/plastic, 1)
		at := home.Add(mgl32.Vec2{float32(2*x - 1), float32(2*z - 1)}.Mul(reachM))
		if its, wet := g.Shore.PondAt(at); wet && its == pond && g.Shore.Room(at) > 0.55 {
			return at
		}
	}
}

func randomBetween(g *Game, lo, hi float32) float32 { return lo + (hi-lo)*g.Rand.Float32() }
