package challenge

import (
	"errors"
	"fmt"
	"hash/crc32"
	"slices"
	"strings"

	"nishiki/assets"
	"nishiki/internal/lib/datafile"
	"nishiki/procgen/plant"
)

// OfPlants reports whether the kind asks about a plant.
func (k Kind) OfPlants() bool { return k >= Species && k <= GenerationAtLeast }

// ForPlant reports whether the challenge asks for a plant, and not for a koi.
func (c *Challenge) ForPlant() bool {
	return slices.ContainsFunc(c.Needs, func(n Need) bool { return n.Kind.OfPlants() })
}

// plantWords lists what a kind of need can name, of some species.
func (k Kind) plantWords(among ...plant.Species) (words []string) {
	for _, species := range among {
		switch k {
		case Species:
			words = append(words, species.String())
		case PlantColour:
			words = slices.Concat(words, species.Colors(), species.RareColors())
		default:
			words = append(words, species.Forms()...)
		}
	}
	slices.Sort(words)
	return slices.Compact(words)
}

// requirePlant adds one need for a choice of species or colours, and a need for each form.
func (c *Challenge) requirePlant(kind Kind, values []string) error {
	if len(values) == 0 {
		return errors.New("takes at least one value")
	}
	words, err := datafile.Each(values, datafile.WordOf(kind.plantWords(plant.BredSpecies()...)))
	if kind != Form {
		c.Needs = append(c.Needs, Need{Kind: kind, Names: words})
		return err
	}
	for _, word := range words {
		c.Needs = append(c.Needs, Need{Kind: kind, Names: []string{word}})
	}
	return err
}

// checkPlantNeeds refuses a challenge for a plant that nothing could meet.
func (c *Challenge) checkPlantNeeds() error {
	if !c.ForPlant() {
		return nil
	}
	if slices.ContainsFunc(c.Needs, func(n Need) bool { return !n.Kind.OfPlants() }) {
		return fmt.Errorf("the challenge %s has needs of both a plant and a koi", c.Name)
	}
	if example := c.ExamplePlant(); !c.Fits(Koi{Plant: &example}) {
		return fmt.Errorf("no species can meet all the needs of the challenge %s", c.Name)
	}
	return nil
}

// ExamplePlant is the plant in the picture of a challenge that is ForPlant, the same at every call.
func (c *Challenge) ExamplePlant() (example plant.Plant) {
	colors := []string{""}
	var forms []string
	generation := 1
	for _, n := range c.Needs {
		switch n.Kind {
		case PlantColour:
			colors = n.Names
		case Form:
			forms = append(forms, n.Names...)
		case GenerationAtLeast:
			generation = max(generation, n.Number)
		default:
		}
	}
	for _, species := range plant.BredSpecies() {
		for _, color := range colors {
			example = plant.Showing(species, crc32.ChecksumIEEE([]byte(c.Name)), color, forms...)
			example.Generation = uint8(generation)
			if c.Fits(Koi{Plant: &example}) {
				return example
			}
		}
	}
	return example
}

// metByPlant is false until a plant has flowered, except for its species.
func (n *Need) metByPlant(p *plant.Plant) bool {
	if p == nil {
		return false
	}
	looks, known := p.Looks()
	switch {
	case n.Kind == Species:
		return slices.Contains(n.Names, p.Species.String())
	case !known || !p.Stage.Mature():
		return false
	case n.Kind == PlantColour:
		return slices.Contains(n.Names, looks.Color())
	case n.Kind == Form:
		return slices.Contains(looks.Forms(), n.Names[0])
	default:
		return int(p.Generation) >= n.Number
	}
}

func (n *Need) plantWords() string {
	if n.Kind == GenerationAtLeast {
		return assets.Count("plants.need.generation", n.Number)
	}
	words := make([]string, len(n.Names))
	for i, name := range n.Names {
		switch n.Kind {
		case Species:
			species, _ := oneOf(plant.BredSpecies())(name) // Load has checked it
			words[i] = species.Label()
		case PlantColour:
			words[i] = plant.Word("color", name)
		default:
			words[i] = plant.Word("form", name)
		}
	}
	return strings.Join(words, assets.Say("needs.or"))
}

func (n *Need) plantLack(p *plant.Plant) string {
	if p == nil {
		return assets.Say("plants.lack.not_a_plant")
	}
	looks, known := p.Looks()
	switch {
	case n.Kind == Species:
		return assets.Say("plants.lack.species", p.Species.Label())
	case !known || !p.Stage.Mature():
		return assets.Say("plants.lack.young")
	case n.Kind == PlantColour:
		return assets.Say("plants.lack.color", strings.ToLower(plant.Word("color", looks.Color())))
	case n.Kind == Form:
		return assets.Say("plants.lack.form", strings.ToLower(n.plantWords()))
	case !p.Bred():
		return assets.Say("plants.lack.wild")
	default:
		return assets.Count("plants.lack.generation", int(p.Generation))
	}
}
