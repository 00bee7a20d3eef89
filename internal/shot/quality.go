package shot

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"

	"nishiki/procgen/appraisal"
	"nishiki/procgen/genome"
	"nishiki/procgen/variety"
	"nishiki/render/ui"
)

// qualityShares is the percentage of good alleles in each koi of the row.
var qualityShares = []int{10, 30, 50, 75, 100}

func quality(s *studio) error {
	row, rng := ui.Group{Share: 1}, s.newRNG()
	var name string
	for _, share := range qualityShares {
		genes, err := ofQuality(cmp.Or(s.Variety, "Showa"), share, rng)
		if err != nil {
			return fmt.Errorf("--variety: %w", err)
		}
		shown := exhibit(genes)
		name = shown.Label
		shown.Label = fmt.Sprintf("%d points", shown.Skin.Score.Points)
		row.Exhibits = append(row.Exhibits, shown)
	}
	plate := ui.Plate{
		Title:   name + ", from poor to champion",
		Caption: "A heavy body, deep colour, clean skin and sharp edges are all bred for.", Groups: []ui.Group{row},
	}
	s.drawPortraits(func() { s.ui.DrawPlate(s.screen, plate) })
	return nil
}

// ofQuality rears some koi with a share of good alleles, and picks one whose luck is about as good.
func ofQuality(name string, share int, rng *rand.Rand) (genome.Koi, error) {
	var genes []string
	for q := range genome.QualityCount {
		genes = append(genes, fmt.Sprintf("%s=%d", q, share))
	}
	reared := make([]genome.Koi, 12)
	for i := range reared {
		koi, err := variety.Specimen(name, rng, genes...)
		if err != nil {
			return koi, err
		}
		for _, quantity := range [...]genome.Quantity{genome.Width, genome.Head, genome.Wrist, genome.Size} {
			koi.SetLevel(quantity, 60+share*160/100)
		}
		reared[i] = koi
	}
	slices.SortStableFunc(reared, func(a, b genome.Koi) int {
		return cmp.Compare(appraisal.ScoreOf(a).Points, appraisal.ScoreOf(b).Points)
	})
	return reared[share*(len(reared)-1)/100], nil
}
