package wording

import (
	c "nishiki/components"
	"nishiki/internal/game/challenge"
)

// GardenGifts names the plants, items and guests of a reward.
func GardenGifts(reward challenge.Reward) (gifts []string) {
	for _, species := range reward.Plants {
		thing := c.Thing{Kind: c.PlantCard}
		thing.Plant.Species = species
		gifts = append(gifts, thing.Called())
	}
	for _, kind := range reward.Items {
		thing := c.Thing{Kind: c.ItemCard}
		thing.Item.Kind = kind
		gifts = append(gifts, thing.Called())
	}
	for _, kind := range reward.Guests {
		gifts = append(gifts, c.CardKind(kind).Name())
	}
	return gifts
}
