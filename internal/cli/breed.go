package cli

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"

	"nishiki/assets"
	"nishiki/components"
	"nishiki/internal/exchange"
	"nishiki/internal/game/grow"
	"nishiki/internal/game/moddata"
	"nishiki/internal/lib/names"
	"nishiki/procgen/genome"
	"nishiki/procgen/koicode"
	"nishiki/procgen/variety"
)

type broodFlags struct {
	Seed uint64 `default:"1" range:"0,18446744073709551615" help:"Another seed gives other young."`
	JSON bool   `help:"Print an array of card objects."`
	tuningFlags
}

type specimenCommand struct {
	Variety []string `arg:"" help:"Such as Kohaku, \"Doitsu Showa\" or wild."`
	Count   int      `default:"1" range:"1,100000" help:"How many."`
	Gene    []string `placeholder:"NAME=ALLELES" sep:"none" help:"Set a gene: ginrin=Gg, scales=Ss, spots=Bb, longfin=Ll. Capital is dominant. A mod's: NAME=one/other. Repeatable."`
	broodFlags
}

func (s specimenCommand) Run(t terminal) error {
	tuning, err := s.loadForCards(s.JSON)
	if err != nil {
		return err
	}
	own, ofMods, err := splitGenes(s.Gene)
	if err != nil {
		return err
	}
	name := strings.Join(s.Variety, " ")
	cards, err := s.make(t, tuning, s.Count, ofMods.Extras, func(rng *rand.Rand, life *components.Breeding) (koicode.Record, error) {
		koi, err := variety.Specimen(name, rng, own...)
		return koicode.Record{Koi: koi, AgeS: uint32(max(life.AdultAge, life.FullGrownAge))}, err
	})
	if err != nil {
		return err
	}
	return printCards(t, cards, s.JSON, func(c card) string { return c.Code })
}

// splitGenes parts the settings of the game's own genes from those of mods' genes. The game's win if a name is both.
func splitGenes(settings []string) (own []string, ofMods moddata.Chosen, err error) {
	for _, setting := range settings {
		gene, alleles, _ := strings.Cut(setting, "=")
		gene = strings.TrimSpace(gene)
		if moddata.AllelesOf(gene) == nil || variety.CheckSpecimen("wild", setting) == nil {
			own = append(own, setting)
		} else if err := ofMods.Set(gene, alleles); err != nil {
			return nil, ofMods, fmt.Errorf("--gene: %w", err)
		}
	}
	return own, ofMods, nil
}

type breedCommand struct {
	First  string `arg:"" name:"code" help:"One parent: a koi, or a plant that has genes."`
	Second string `arg:"" name:"other-code" help:"The other."`
	Count  int    `default:"12" range:"1,100000" help:"How many young."`
	broodFlags
}

func (b breedCommand) Run(t terminal) error {
	var things [2]components.Thing
	for i, code := range [...]string{b.First, b.Second} {
		thing, err := exchange.Parse(code)
		if err == nil && thing.Kind != components.KoiCard && thing.Kind != components.PlantCard {
			err = errors.New("the code is not a koi's or a plant's")
		}
		if err != nil {
			return fmt.Errorf("the %s parent: %w", [...]string{"first", "second"}[i], err)
		}
		things[i] = thing
	}
	if things[0].Kind == components.PlantCard || things[1].Kind == components.PlantCard {
		return b.crossPlants(t, things[0], things[1])
	}
	tuning, err := b.loadForCards(b.JSON)
	if err != nil {
		return err
	}
	var genes [2]genome.Koi
	var parents [2]koicode.Parent
	for i, koi := range things {
		genes[i] = koi.Genes
		parents[i] = koicode.Parent{Name: koi.Name, Variety: variety.Of(koi.Genes).Name(), Pedigree: *koi.Pedigree}
	}
	pedigree := koicode.PedigreeOf(parents[0], parents[1])
	extras := [2]koicode.Extras{things[0].Extras, things[1].Extras}
	seeds := [2]uint32{things[0].Genes.Seed, things[1].Genes.Seed}
	inherited := func(seed uint32) koicode.Extras { return moddata.InheritedExtras(extras, seeds, seed) }
	cards, err := b.make(t, tuning, b.Count, inherited, func(rng *rand.Rand, life *components.Breeding) (koicode.Record, error) {
		// They come as young adults, ready to be bred in turn.
		return koicode.Record{Koi: genome.Breed(genes[0], genes[1], life.Mutation, rng), AgeS: uint32(life.AdultAge), Pedigree: pedigree}, nil
	})
	if err != nil {
		return err
	}
	return printCards(t, cards, b.JSON, card.breedingLine)
}

// make draws each koi from next, and its mods' genes from modGenes.
func (f broodFlags) make(
	t terminal, tuning *assets.Tuning, count int,
	modGenes func(seed uint32) koicode.Extras, next func(*rand.Rand, *components.Breeding) (koicode.Record, error),
) ([]card, error) {
	meter := t.meter("growing koi")
	defer meter.stop()
	rng := rand.New(rand.NewPCG(f.Seed, 4))
	life := components.LifeTuning.Of(tuning)
	cards := make([]card, count)
	var litter names.Litter
	for i := range cards {
		record, err := next(rng, life)
		if err != nil {
			return nil, err
		}
		record.Name = litter.Name(names.Pick(rng), record.Koi.Seed)
		koi := components.KoiThing(record)
		koi.Extras = modGenes(record.Koi.Seed)
		cards[i] = newCard(grow.Face(koi, life))
		meter.set(float64(i) / float64(count))
	}
	return cards, nil
}
