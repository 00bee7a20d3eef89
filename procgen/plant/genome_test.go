package plant_test

import (
	"cmp"
	"math/bits"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"nishiki/assets"
	"nishiki/procgen/internal/modeltest"
	"nishiki/procgen/koicode"
	"nishiki/procgen/plant"
	"nishiki/procgen/season"
	"nishiki/procgen/variety"
)

// anyBredPlant draws rare forms as often as plain ones.
func anyBredPlant(t *rapid.T, species plant.Species) plant.Plant {
	genome := func() (g plant.Genome) {
		for n := range g {
			g[n].Hue = uint8(rapid.IntRange(0, len(species.Colors())-1).Draw(t, "hue"))
			g[n].Doses = rapid.Uint16().Draw(t, "doses")
		}
		full := rapid.Uint8().Draw(t, "full traits")
		for trait := range plant.TraitCount {
			if full>>trait&1 == 1 {
				g = g.With(trait, plant.MostDoses)
			}
		}
		return g
	}
	return plant.Plant{
		Species: species, Seed: rapid.Uint32().Draw(t, "seed"), Size: rapid.Float32Range(0.4, 1.8).Draw(t, "size"),
		Stage:      plant.Stage(rapid.IntRange(0, int(plant.StageCount)-1).Draw(t, "stage")),
		Cutting:    rapid.Bool().Draw(t, "cutting"),
		Generation: rapid.Uint8Min(1).Draw(t, "generation"), Genes: genome(), Parents: [2]plant.Genome{genome(), genome()},
	}.Mended()
}

func TestAnyGenomeGivesASoundModelWithinBudgetAndACodeThatHoldsIt(t *testing.T) {
	tuning := assets.Defaults()
	for species, most := range map[plant.Species]int{
		plant.Iris: 1000, plant.WaterLily: 1600, plant.Lotus: 1200, plant.Azalea: 1100, plant.Camellia: 3100, plant.Maple: 2200,
	} {
		t.Run(species.String(), rapid.MakeCheck(func(t *rapid.T) {
			p := anyBredPlant(t, species)
			if back, err := koicode.Parse(koicode.Card{Plant: &p}.Code()); err != nil || *back.Plant != p {
				t.Fatalf("it came back as %+v, %v", back.Plant, err)
			}
			specimens := []plant.Specimen{{Plant: p}}
			p.Stage = plant.Grown
			specimens = append(specimens, plant.Specimen{Plant: p, Season: season.Season(rapid.IntRange(0, len(season.All)).Draw(t, "season"))})
			for _, s := range specimens {
				m := s.Grow(tuning)
				if err := cmp.Or(m.Check(), modeltest.Check(m), modeltest.CheckBudget(m, most)); err != nil {
					t.Fatalf("%v in %v: %v", s.Stage, s.Season, err)
				}
			}
		}))
	}
}

func TestEveryColourAndFormHasItsOwnModelAndWords(t *testing.T) {
	tuning := assets.Defaults()
	for _, species := range plant.BredSpecies() {
		var plants []plant.Plant
		for _, color := range slices.Concat(species.Colors(), species.RareColors()) {
			plants = append(plants, plant.Showing(species, 1, color))
		}
		for _, form := range species.Forms() {
			plants = append(plants, plant.Showing(species, 1, "", form))
		}
		var seen []any
		for _, p := range plants {
			m := plant.Grow(p, tuning)
			if slices.ContainsFunc(seen, func(other any) bool { return reflect.DeepEqual(m, other) }) || strings.Contains(p.Variety(), "plants.") {
				t.Errorf("%v: %s looks like another, or has no words", species, p.Variety())
			}
			seen = append(seen, m)
		}
	}
}

func TestASeedlingGivesNothingAway(t *testing.T) {
	tuning := assets.Defaults()
	for _, species := range plant.BredSpecies() {
		for stage := plant.Seed; stage < plant.FirstFlower; stage++ {
			plain := plant.Showing(species, 1, "")
			plain.Stage = stage
			rare := plain
			rare.Genes = plant.Showing(species, 1, species.RareColors()[1], append(species.Forms()[:5], "dwarf")...).Genes
			if !reflect.DeepEqual(plant.Grow(plain, tuning), plant.Grow(rare, tuning)) || plain.Variety() != rare.Variety() ||
				plain.Rarity() != rare.Rarity() {
				t.Errorf("a %v shows its genes as a %v", species, stage)
			}
		}
	}
}

func TestWildPlantsLookAsTheyWereReleasedAndHaveNoRareSeeds(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	released := map[plant.Species]string{plant.Iris: "purple", plant.WaterLily: "pink", plant.Lotus: "pink", plant.Azalea: "pink"}
	for seed := range uint32(500) {
		released[plant.Maple] = map[bool]string{true: "red", false: "green"}[plant.Red(seed)]
		for _, species := range plant.BredSpecies() {
			p := plant.Plant{Species: species, Seed: seed}
			looks, _ := p.Looks()
			if looks.Color() != cmp.Or(released[species], looks.Color()) || looks.Rarity() != variety.Common {
				t.Fatalf("%v %d is %v", species, seed, looks)
			}
			mate := plant.Plant{Species: species, Seed: rng.Uint32(), Color: uint8(1 + rng.IntN(len(species.Colors())))}
			if looks, _ := mate.Looks(); looks.Color() != species.Colors()[mate.Color-1] {
				t.Fatalf("%+v is %v", mate, looks)
			}
			if child := plant.Cross(p, mate, 0, rng).Genes.Looks(species); child.Forms() != nil || child.Shows(plant.Sport) {
				t.Fatalf("two wild ones of %v gave %v", species, child)
			}
		}
	}
}

func TestAWildPlantKeepsItsGenes(t *testing.T) {
	want := plant.Genome{{Hue: 0, Doses: 0x80a5}, {Hue: 1, Doses: 0x4}}
	if got := (plant.Plant{Species: plant.Iris, Seed: 7}).Genome(); got != want {
		t.Errorf("it has %#v", got)
	}
}

func TestTheForecastIsMendels(t *testing.T) {
	semi := plant.Showing(plant.Camellia, 1, "white", "semi-double")
	forecast := plant.Foresee(semi, semi)
	near := func(got, want float32) bool { return got > want-0.03 && got < want+0.03 }
	for _, p := range forecast.Prospects {
		want := map[string]float32{"White": 0.25, "White · Semi-double": 0.5, "White · Double": 0.25}[p.Example.Variety()]
		if !near(p.Share, want) {
			t.Errorf("%s has a share of %v", p.Example.Variety(), p.Share)
		}
	}
	if gains := forecast.Gains; len(gains) != 1 || gains[0].Trait != plant.Double || !near(gains[0].Share, 0.25) {
		t.Errorf("the gains are %v", gains)
	}
}

func TestGenesOutOfRangeAreRefusedAndMended(t *testing.T) {
	for name, spoil := range map[string]func(*plant.Plant){
		"hue":           func(p *plant.Plant) { p.Genes[1].Hue = 9 },
		"parent's hue":  func(p *plant.Plant) { p.Parents[0][0].Hue = 4 },
		"stage":         func(p *plant.Plant) { p.Stage = plant.StageCount },
		"colour":        func(p *plant.Plant) { p.Color = 200 },
		"grown cutting": func(p *plant.Plant) { p.Cutting = true },
		"bred fern":     func(p *plant.Plant) { p.Species = plant.Fern },
	} {
		p := plant.Showing(plant.Iris, 1, "blue")
		spoil(&p)
		if _, err := koicode.Parse(koicode.Card{Plant: &p}.Code()); err == nil || p.Check() == nil || p.Mended().Check() != nil {
			t.Errorf("a bad %s: its code gives %v, and mended it gives %v", name, err, p.Mended().Check())
		}
	}
}

// generationsTo plays a breeder who starts with eight wild irises, and sows one cross in each generation. It keeps the
// parents and the latest seedlings, and takes one more wild iris each time.
// It crosses the pair whose genes, between them, come nearest to every dose of some traits.
func generationsTo(rng *rand.Rand, traits ...plant.Trait) int {
	const founders, givenUp = 8, 200
	rules := plant.NurseryTuning.Of(assets.Defaults())
	var kept []plant.Plant
	add := func(p plant.Plant) {
		p.Genes, p.Generation = p.Genome(), 1
		kept = append(kept, p)
	}
	for range founders {
		add(plant.Plant{Species: plant.Iris, Seed: rng.Uint32()})
	}
	var wanted uint16
	for _, trait := range traits {
		wanted |= 3 << (2 * trait)
	}
	count := func(doses uint16) int { return bits.OnesCount16(doses & wanted) }
	promise := func(a, b plant.Genome) int {
		either := func(g plant.Genome) uint16 { return g[0].Doses | g[1].Doses }
		return 8*count(either(a)|either(b)) + 2*count(either(a)&either(b)) + count(a[0].Doses&a[1].Doses) + count(b[0].Doses&b[1].Doses)
	}
	for generation := 1; generation < givenUp; generation++ {
		first, second := kept[0], kept[0]
		for i, a := range kept {
			for _, b := range kept[i:] {
				if promise(a.Genes, b.Genes) >= promise(first.Genes, second.Genes) {
					first, second = a, b
				}
			}
		}
		kept = append(kept[:founders], first, second)
		for range rules.Seeds {
			child := plant.Cross(first, second, rules.Mutation, rng)
			if child.Genes[0].Doses&child.Genes[1].Doses&wanted == wanted {
				return generation
			}
			add(child)
		}
		add(plant.Plant{Species: plant.Iris, Seed: rng.Uint32()})
	}
	return givenUp
}

func TestRareFormsTakeGenerations(t *testing.T) {
	const breeders = 200
	rng := rand.New(rand.NewPCG(1, 2))
	traits := []plant.Trait{plant.Double, plant.Sport, plant.Picotee}
	for n, most := range []int{5, 10, 20} {
		took := make([]int, breeders)
		for i := range took {
			took[i] = generationsTo(rng, traits[:n+1]...)
		}
		slices.Sort(took)
		median := took[breeders/2]
		t.Logf("%d rare traits: at best %d generations, median %d, nine in ten within %d", n+1, took[0], median, took[breeders*9/10])
		if took[0] < 2 || median < 3+n || median > most {
			t.Errorf("%d rare traits take from %d generations, with a median of %d", n+1, took[0], median)
		}
	}
}
