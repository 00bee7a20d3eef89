package cli

import (
	"errors"
	"fmt"
	"math/rand/v2"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/grow"
	"nishiki/procgen/plant"
)

// PlantFacts are the fields that only the card of a plant with genes has. A seedling's looks are left out.
type PlantFacts struct {
	Stage      string            `json:"stage"`
	Generation uint8             `json:"generation"`
	Colour     string            `json:"colour,omitzero"`
	Forms      []string          `json:"forms,omitzero"`
	Genes      map[string]string `json:"genes,omitzero"`
}

func newPlantFacts(p plant.Plant) *PlantFacts {
	facts := &PlantFacts{Stage: p.Stage.String(), Generation: p.Generation}
	looks, known := p.Looks()
	if !known {
		return facts
	}
	genes, colors := p.Genome(), p.Species.Colors()
	facts.Colour = looks.Color()
	facts.Forms = append([]string{}, looks.Forms()...)
	facts.Genes = map[string]string{"colour": colors[genes[0].Hue] + "/" + colors[genes[1].Hue]}
	for t := range plant.TraitCount {
		facts.Genes[p.Species.FormOf(t)] = genes.Notation(t)
	}
	return facts
}

// crossPlants prints seedlings that are grown already, ready to be crossed in turn.
func (b breedCommand) crossPlants(t terminal, first, second c.Thing) error {
	if first.Kind != second.Kind {
		return errors.New("both parents must be koi, or both plants")
	}
	tuning, err := b.loadForCards(b.JSON)
	if err != nil {
		return err
	}
	if why := plant.Objection(first.Plant, second.Plant); why != "" {
		return fmt.Errorf("cannot cross %s with %s. %s", first.Called(), second.Called(), assets.Say(why))
	}
	rng := rand.New(rand.NewPCG(b.Seed, 4))
	cards := make([]card, b.Count)
	for i := range cards {
		child := plant.Cross(first.Plant, second.Plant, plant.NurseryTuning.Of(tuning).Mutation, rng)
		child.Stage = plant.Grown
		cards[i] = newCard(grow.Face(c.Thing{Kind: c.PlantCard, Plant: child}, c.LifeTuning.Of(tuning)))
	}
	return printCards(t, cards, b.JSON, card.breedingLine)
}
