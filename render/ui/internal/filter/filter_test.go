package filter

import (
	"slices"
	"strings"
	"testing"

	c "nishiki/components"
	"nishiki/procgen/appraisal"
	"nishiki/procgen/genome"
	"nishiki/procgen/koicode"
	"nishiki/procgen/variety"
)

// ruleOf reads a rule such as "Fry" or "Not Ginrin".
func ruleOf(t *testing.T, text string, koi []Subject) rule {
	t.Helper()
	name, not := strings.CutPrefix(text, "Not ")
	for topic := range topicCount {
		survey := NewSurvey(topic)
		for _, one := range koi {
			survey.Add(one)
		}
		for _, q := range slices.Concat(topic.qualities(survey.Choices()), pointQualities(false), pointQualities(true)) {
			if strings.EqualFold(q.name(), name) {
				return rule{q, not}
			}
		}
	}
	t.Fatalf("no quality is called %q", name)
	return rule{}
}

func TestFilters(t *testing.T) {
	type colors = [genome.LayerCount + 1]genome.Pigment
	ofHana := &koicode.Pedigree{Parents: [2]koicode.Ancestor{{Known: true, Name: "Hana"}, {Known: true, Name: "Kuro"}}}
	carrier, metallic := &genome.Koi{}, &genome.Koi{}
	carrier.SetAlleles(genome.Lustre, genome.Absent, genome.Present)
	metallic.SetAlleles(genome.Lustre, genome.Present, genome.Present)
	koi := []Subject{
		{
			Kind: c.KoiCard, Rarity: variety.Rare, Points: appraisal.Range{Low: 54, High: 66}, Genes: carrier, Tags: "Sakura\nSell",
			Looks:    &variety.Phenotype{Variety: "Kohaku", Colors: colors{genome.White, genome.Red}, Ginrin: true, Rarity: variety.Rare},
			Pedigree: ofHana,
		},
		{
			Kind: c.KoiCard, Adult: true, Points: appraisal.Range{Low: 60, High: 60}, Tags: "Sakura line",
			Looks: &variety.Phenotype{
				Variety: "Sanke", Colors: colors{genome.White, genome.Red, genome.Black}, Spotted: true, Scales: genome.Leather,
			},
			Pedigree: ofHana, Parents: c.Parentage{First: 1, Second: 2},
		},
		{
			Kind: c.KoiCard, Points: appraisal.Range{Low: 47, High: 59}, Genes: metallic,
			Looks: &variety.Phenotype{Variety: "Karasu", Colors: colors{genome.Black}, Butterfly: true, Metallic: true, Ginrin: true},
			// Kuro has been renamed, and its mate is another koi called Hana.
			Pedigree: &koicode.Pedigree{Parents: [2]koicode.Ancestor{{Known: true, Name: "Sumi"}, {Known: true, Name: "Hana"}}},
			Parents:  c.Parentage{First: 2, Second: 3},
		},
	}
	for i := range koi {
		koi[i].face = new(c.Face) // the survey of mods' properties reads it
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

		"At least 60 points":                 {1},
		"Under 60 points":                    {2},
		"Under 50 points,Under 65 points":    {1, 2},
		"At least 50 points,Under 70 points": {0, 1},
		"Carrier of metallic (Lustre)":       {0},
		"Not Carrier of metallic (Lustre)":   {1, 2},
		"Tagged Sakura":                      {0},
		"Not Tagged Sell":                    {1, 2},
		"Child of Sumi":                      {1, 2},
		"Child of Hana":                      {0, 2},
		"Child of Hana,Child of Sumi":        {2},
	} {
		var f Filter
		for text := range strings.FieldsFuncSeq(rules, func(r rune) bool { return r == ',' }) {
			f = f.toggled(ruleOf(t, text, koi))
		}
		var got []int
		for n, k := range koi {
			if f.Takes(&k) {
				got = append(got, n)
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("%q takes %v, want %v", rules, got, want)
		}
	}
}

func TestParentsAreSortedAndNamesakesToldApart(t *testing.T) {
	survey := NewSurvey(ByParent)
	for n, p := range []parent{
		{name: "Yuki", variety: "Asagi"}, {name: "Hana", variety: "Sanke"}, {name: "Hana", variety: "Kohaku"},
		{name: "aki", variety: "Showa"}, {name: "Hana", variety: "Sanke"},
	} {
		p.print = c.Fingerprint(n + 1)
		survey.parents[p] = n
	}
	var got []string
	for _, q := range ByParent.qualities(survey.Choices()) {
		got = append(got, q.short)
	}
	if want := []string{"aki", "Hana (Kohaku)", "Hana (Sanke 1)", "Hana (Sanke 2)", "Yuki"}; !slices.Equal(got, want) {
		t.Errorf("offered %q, want %q", got, want)
	}
}
