package challenge

import (
	"fmt"
	"slices"

	"nishiki/assets"
	"nishiki/internal/lib/datafile"
	"nishiki/internal/lib/origin"
	"nishiki/procgen/item"
	"nishiki/procgen/plant"
)

// Reward is what the player gets for a challenge, a request or a prize at a show.
type Reward struct {
	Koi    []Recipe
	Plants []plant.Species
	Items  []item.Kind
	Guests []string // kinds of card that mods have added
	LandM  float32  // by which the plot widens on every side
}

// RewardKeys are the keys that Set reads.
var RewardKeys = []string{"gives.koi", "gives.plants", "gives.items", "gives.guests", "gives.land"}

// Set reads one of the RewardKeys. The caller puts the file, the line and the key before an error.
func (r *Reward) Set(key string, values []string) (err error) {
	switch key {
	case "gives.koi":
		r.Koi, err = datafile.Each(values, ParseRecipe)
	case "gives.plants":
		r.Plants, err = datafile.Each(values, oneOf(plant.AllSpecies()))
	case "gives.items":
		r.Items, err = datafile.Each(values, oneOf(item.AllKinds()))
	case "gives.guests":
		r.Guests, err = datafile.Each(values, parseGuest)
	case "gives.land":
		r.LandM, err = datafile.Number(values, mostLandM)
	default:
		return fmt.Errorf("a reward has no such key; the nearest is %s", assets.Nearest(key, RewardKeys))
	}
	if err == nil && r.Cards() > mostGifts {
		return fmt.Errorf("a reward gives at most %d cards", mostGifts)
	}
	return err
}

// Cards counts the cards that the reward gives.
func (r *Reward) Cards() int { return len(r.Koi) + len(r.Plants) + len(r.Items) + len(r.Guests) }

func (r *Reward) and(more Reward) Reward {
	return Reward{
		Koi:    slices.Concat(r.Koi, more.Koi),
		Plants: slices.Concat(r.Plants, more.Plants),
		Items:  slices.Concat(r.Items, more.Items),
		Guests: slices.Concat(r.Guests, more.Guests),
		LandM:  r.LandM + more.LandM,
	}
}

func parseGuest(kind string) (string, error) {
	if !origin.Claimed("card kind", kind) {
		return "", fmt.Errorf("neither the game nor a mod has registered a card kind called %q", kind)
	}
	if origin.Claimed("wild kind", kind) {
		return "", fmt.Errorf("a %s is wild, so it cannot be a card", kind)
	}
	return kind, nil
}
