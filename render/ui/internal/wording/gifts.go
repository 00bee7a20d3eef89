package wording

import (
	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/catalogue"
	"nishiki/internal/game/challenge"
)

// Unlocks says which species a challenge or a prize adds to the catalogue. It is empty for none.
func Unlocks(book *challenge.Book, lock catalogue.Lock) string {
	var labels []string
	for _, species := range book.Catalogue.Behind(lock) {
		labels = append(labels, c.SpeciesLabel(species))
	}
	if labels == nil {
		return ""
	}
	return assets.Say("catalogue.reward", assets.List(labels))
}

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
