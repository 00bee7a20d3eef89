package cli

import (
	"fmt"
	"math"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/exchange"
	"nishiki/internal/game/gametext"
	"nishiki/internal/game/moddata"
	"nishiki/procgen/appraisal"
)

// card is a card as the command line shows it.
type card struct {
	ID        string `json:"id"`
	Kind      string `json:"kind"`
	Name      string `json:"name"`
	Folder    string `json:"folder"`
	InHand    bool   `json:"in_hand"`
	Favourite bool   `json:"favourite"`
	Rarity    string `json:"rarity"`
	Code      string `json:"code"`
	Species   string `json:"species,omitempty"` // of a plant or an item
	*KoiFacts
	*PlantFacts

	// These are in the player's language, for lines of text.
	title, rarityLabel string
}

// KoiFacts are the fields that only a koi's card has.
type KoiFacts struct {
	Variety  string   `json:"variety"`
	FullName string   `json:"variety_with_forms"`
	LengthM  float64  `json:"length_m"`
	AgeS     uint32   `json:"age_s"`
	RedCover float64  `json:"red_cover"`
	Pigments []string `json:"pigments"`
	Traits   []string `json:"traits"`

	Points  uint8            `json:"points"`
	Parts   map[string]uint8 `json:"parts"`
	Remarks []string         `json:"remarks"`

	ModGenes map[string][2]string `json:"mod_genes,omitempty"`
}

func newCard(f *c.Face) card {
	made := card{
		ID:     f.Print.String(),
		Kind:   string(f.Kind),
		Name:   f.Called(),
		Rarity: f.Rarity.String(),
		Code:   exchange.Code(f.Thing),

		title:       gametext.Title(f),
		rarityLabel: assets.MidSentence(f.Rarity.Label()),
	}
	switch f.Kind {
	case c.PlantCard:
		made.Species = f.Plant.Species.String()
	case c.ItemCard:
		made.Species = f.Item.Kind.String()
	}
	if f.Plant.Species.Breeds() {
		made.PlantFacts = newPlantFacts(f.Plant)
	}
	if f.Kind == c.KoiCard {
		round := func(x float32) float64 { return math.Round(float64(x)*1000) / 1000 }
		made.KoiFacts = &KoiFacts{
			Variety: f.Looks.Variety, FullName: f.Looks.Name(), LengthM: round(f.SizeM), AgeS: f.AgeS, RedCover: round(f.Looks.RedCover),
			Pigments: gametext.Pigments(&f.Genes, &f.Looks, f.GeneLook()), Traits: append([]string{}, f.Looks.Traits()...),
			Points: f.Score.Points, Parts: map[string]uint8{}, Remarks: []string{}, ModGenes: moddata.PairsOnCard(f.Extras, f.Genes.Seed),
		}
		for part := range appraisal.PartCount {
			made.Parts[part.String()] = f.Score.Parts[part]
		}
		for _, remark := range f.Measures.Remarks(&f.Looks, &f.Genes) {
			made.Remarks = append(made.Remarks, remark.Text)
		}
	}
	return made
}

// breedingLine is how breed prints a koi or a seedling.
func (k card) breedingLine() string {
	return fmt.Sprintf("%-28s %-10s %s", k.title, k.rarityLabel, k.Code)
}
