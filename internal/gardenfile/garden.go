package gardenfile

import (
	"cmp"
	"runtime"
	"slices"
	"sync"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/lib/ecs"
	"nishiki/procgen/appraisal"
	"nishiki/procgen/genome"
	"nishiki/procgen/variety"
)

// This file has the rules that join several components or entities.

// ofTheGarden are the components that the garden's own entity must have.
var ofTheGarden = []c.Component{
	c.Clocks, c.RNG, c.Terrains, c.Streams, c.Skies, c.Weathers, c.Libraries, c.Guides, c.Censuses, c.Progresses, c.Albums, c.Judgings,
}

// kinds are the components that say what an entity is. It has at most one.
var kinds = []c.Component{c.Genes, c.Clutches, c.Plants, c.Items, c.Guests, c.Pellets}

// places are the components that say where an entity is. It has at most one.
var places = []c.Component{c.Cards, c.Poses, c.Placements}

// needs lists, for a component, others that its entity must have.
var needs = map[c.Component][]c.Component{
	c.Genes:         {c.Identities, c.Lives},
	c.Identities:    {c.Genes},
	c.Lives:         {c.Genes},
	c.Honours:       {c.Genes},
	c.Poses:         {c.Genes, c.Swims},
	c.Swims:         {c.Poses},
	c.Flights:       {c.Poses},
	c.Courtships:    {c.Poses},
	c.Passers:       {c.Poses},
	c.Pellets:       {c.Placements},
	c.Seedlings:     {c.Plants, c.Placements},
	c.Strokes:       {c.Items, c.Placements},
	c.Displacements: {c.Placements},
}

// checkLayout refuses a set of components that the game would never give one entity.
func checkLayout(id c.ID, names []string) error {
	count := func(components ...c.Component) (n int) {
		for _, component := range components {
			if slices.Contains(names, component.Name()) {
				n++
			}
		}
		return n
	}
	for _, name := range names {
		component := ecs.Called(name)
		if needed := needs[component]; count(needed...) < len(needed) {
			return assets.Refusal("refusals.garden_file.lacks_companion", name)
		}
		if component.Spec().ActiveOnly && count(c.Cards) > 0 {
			return assets.Refusal("refusals.garden_file.card_lacks", name)
		}
	}
	kindCount, placeCount := count(kinds...), count(places...)
	switch {
	case count(c.Foundings) > 0:
		return assets.Refusal("refusals.garden_file.not_laid_out")
	case id == c.Garden:
		return require(count(ofTheGarden...) == len(ofTheGarden) && kindCount+placeCount == 0, "refusals.garden_file.garden_components")
	case count(ofTheGarden...) > 0:
		return assets.Refusal("refusals.garden_file.second_garden")
	case count(c.Genes, c.Placements) == 2:
		return assets.Refusal("refusals.garden_file.koi_on_ground")
	}
	// One with neither a kind nor a place holds a mod's data.
	return require(kindCount <= 1 && placeCount == kindCount, "refusals.garden_file.thing_one_kind")
}

func checkGarden(w *c.World) error {
	if !w.Alive(c.Garden) {
		return because(ErrDamaged, "refusals.garden_file.holds_no_garden")
	}
	prints := map[c.Fingerprint]bool{}
	alike := 0
	for _, id := range ecs.All(w) {
		if err := cmp.Or(checkPlace(w, id), checkLinks(w, id)); err != nil {
			return explain(id, "its place", err)
		}
		thing, isThing := c.ThingOf(w, id)
		if !isThing {
			continue
		}
		if err := checkThing(thing); err != nil {
			return explain(id, string(thing.Kind), err)
		}
		fingerprint := thing.Fingerprint()
		if prints[fingerprint] {
			alike++
		}
		prints[fingerprint] = true
	}
	if alike > mostAlike {
		return because(ErrTooLarge, "refusals.garden_file.same_ids", mostAlike)
	}
	return checkWater(w)
}

func checkPlace(w *c.World, id c.ID) error {
	land := ecs.Peek(c.Terrains, w, c.Garden).Map
	library := ecs.Peek(c.Libraries, w, c.Garden)
	if card := ecs.Peek(c.Cards, w, id); card != nil {
		return require(library.Exists(card.Folder) && card.Number <= library.Serial, "refusals.garden_file.card_not_in_library")
	}
	if place := ecs.Peek(c.Placements, w, id); place != nil {
		return require(land.Contains(place.At), "refusals.garden_file.off_map")
	}
	if flight := ecs.Peek(c.Flights, w, id); flight != nil {
		return require(land.Contains(flight.From) && (flight.Held || land.Contains(flight.To)), "refusals.garden_file.leaps_off_map")
	}
	if pose := ecs.Peek(c.Poses, w, id); pose != nil {
		const mostDepthM = 5
		return require(land.Contains(pose.Ground()) && max(pose.At[1], -pose.At[1]) <= mostDepthM, "refusals.garden_file.off_map")
	}
	return nil
}

// checkLinks refuses an id that should name a koi and names something else. The koi may be gone.
func checkLinks(w *c.World, id c.ID) error {
	var koi []c.ID
	if courtship := ecs.Peek(c.Courtships, w, id); courtship != nil {
		koi = append(koi, courtship.Mate)
	}
	if judging := ecs.Peek(c.Judgings, w, id); judging != nil {
		koi = append(koi, judging.Fry...)
	}
	if pair := ecs.Peek(c.ChosenPairs, w, id); pair != nil {
		koi = append(koi, pair[:]...)
	}
	if broods := ecs.Peek(c.HatchedBroods, w, id); broods != nil {
		for _, brood := range *broods {
			for _, fry := range brood.Fry {
				koi = append(koi, fry.Koi)
			}
		}
	}
	wrong := func(other c.ID) bool { return other == id || w.Alive(other) && !ecs.Holds(w, other, c.Genes) }
	return require(!slices.ContainsFunc(koi, wrong), "refusals.garden_file.not_a_koi")
}

// judgeCards finds each koi card's variety and points from its genes, as a traded card's are, so a file cannot claim others.
func judgeCards(w *c.World) {
	type judged struct {
		id       c.ID
		genes    *genome.Koi
		looks    variety.Phenotype
		measures appraisal.Measures
	}
	var cards []judged
	for _, id := range w.Query(c.Has(c.Cards), c.Has(c.Genes)).Refresh() {
		cards = append(cards, judged{id: id, genes: ecs.Peek(c.Genes, w, id)})
	}
	var done sync.WaitGroup
	for part := range slices.Chunk(cards, len(cards)/runtime.GOMAXPROCS(0)+1) {
		done.Go(func() {
			for n := range part {
				part[n].looks, part[n].measures = appraisal.Survey(*part[n].genes)
			}
		})
	}
	done.Wait()
	for _, card := range cards {
		c.Phenotypes.Set(w, card.id, card.looks)
		c.Measures.Set(w, card.id, card.measures)
	}
}
