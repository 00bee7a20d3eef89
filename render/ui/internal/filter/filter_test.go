package filter

import (
	"slices"
	"strings"
	"testing"

	c "nishiki/components"
	"nishiki/procgen/genome"
	"nishiki/procgen/variety"
)

// ruleOf reads a rule such as "Fry" or "Not Ginrin".
func ruleOf(t *testing.T, text string) rule {
	t.Helper()
	name, not := strings.CutPrefix(text, "Not ")
	for topic := range topicCount {
		for _, q := range topic.qualities([]string{"Kohaku", "Sanke"}) {
			if q.name == name {
				return rule{q, not}
			}
		}
	}
	t.Fatalf("no quality is called %q", name)
	return rule{}
}

func TestFilters(t *testing.T) {
	type colors = [genome.LayerCount + 1]genome.Pigment
	koi := []Subject{
		{
			c.KoiCard, variety.Rare, false,
			&variety.Phenotype{Variety: "Kohaku", Colors: colors{genome.White, genome.Red}, Ginrin: true, Rarity: variety.Rare},
		},
		{
			c.KoiCard, variety.Common, true,
			&variety.Phenotype{
				Variety: "Sanke", Colors: colors{genome.White, genome.Red, genome.Black}, Spotted: true, Scales: genome.Leather,
			},
		},
		{
			c.KoiCard, variety.Common, false,
			&variety.Phenotype{Variety: "Karasu", Colors: colors{genome.Black}, Butterfly: true, Metallic: true, Ginrin: true},
		},
	}
	for rules, want := range map[string][]int{
		"":                     {0, 1, 2},
		"Fry":                  {0, 2},
		"Fry,Not Kohaku":       {2},
		"Kohaku,Sanke":         {0, 1},
		"Kohaku,Sanke,Adult":   {1},
		"Not Kohaku,Not Sanke": {2},
		"Red,Black":            {1},
		"Black,Not White":      {2},
		"Ginrin,Butterfly":     {2},
		"Doitsu,Spotted":       {1},
		"Not Metallic":         {0, 1},
		"Not Common":           {0},
		"Legendary":            nil,
		"Fry,Fry":              {0, 1, 2},
		"Fry,Not Fry":          {1},
	} {
		var f Filter
		for text := range strings.FieldsFuncSeq(rules, func(r rune) bool { return r == ',' }) {
			f = f.toggled(ruleOf(t, text))
		}
		var got []int
		for n, k := range koi {
			if f.Takes(k) {
				got = append(got, n)
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("%q takes %v, want %v", rules, got, want)
		}
	}
}
