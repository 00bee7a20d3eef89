package variety

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"unicode"

	"nishiki/procgen/genome"
)

// Names lists the varieties.
func Names() []string {
	names := make([]string, len(recipes))
	for i, r := range recipes {
		names[i] = r.variety
	}
	return names
}

// Judged lists every name that the judge gives to a variety: Names, and then the other kinds of Tancho.
func Judged() []string {
	names := Names()
	for _, r := range crownedRecipes {
		names = append(names, r.variety)
	}
	return names
}

// Kinds lists the names of Judged, and then the families, such as "Ogon".
func Kinds() []string {
	kinds := Judged()
	for _, name := range Names() {
		if _, family, found := strings.Cut(name, " "); found && !slices.Contains(kinds, family) {
			kinds = append(kinds, family)
		}
	}
	return kinds
}

// Specimen returns a good example of a variety, a different one at each call. The name may start with the forms
// Doitsu, Ginrin and Butterfly, may be a family such as "Bekko", or may be "wild". Case and separators do not matter.
//
// Each of genes is NAME=ALLELES, as genome.Genome.SetGene reads them, and always takes effect. Where that rules
// the variety out, as spots do for a Kohaku, the koi is whatever those genes make of it.
func Specimen(name string, rng *rand.Rand, genes ...string) (genome.Koi, error) {
	matches, genes, err := resolveSpecimen(name, genes)
	if err != nil {
		return genome.Koi{}, err
	}
	if matches == nil {
		koi := genome.Wild(rng)
		return koi, setGenes(&koi, genes)
	}
	return matches[rng.IntN(len(matches))].rear(genes, rng)
}

// CheckSpecimen says why Specimen would refuse a name and genes, without growing a koi.
func CheckSpecimen(name string, genes ...string) error {
	_, genes, err := resolveSpecimen(name, genes)
	return cmp.Or(err, setGenes(&genome.Koi{}, genes))
}

// resolveSpecimen finds the recipes of a name, or none for "wild", and puts the genes of its forms before those given.
func resolveSpecimen(name string, genes []string) ([]recipe, []string, error) {
	forms, bare := splitForms(fold(name))
	matches := recipesNamed(bare)
	if len(matches) == 0 && bare != "wild" {
		return nil, nil, fmt.Errorf("unknown variety %q: choose from %s or wild, with Doitsu, Ginrin or Butterfly in front if you like",
			name, strings.Join(Names(), ", "))
	}
	return matches, append(forms, genes...), nil
}

// rear raises candidates until one is a fine example, as a breeder culls a brood.
func (r recipe) rear(overrides []string, rng *rand.Rand) (genome.Koi, error) {
	// If none of the first candidates is of the variety at all, the overrides rule it out.
	const patience, candidates = 24, 200
	template := genome.Koi{Generator: genome.Generator}
	if err := setGenes(&template, slices.Concat(strings.Fields("hue=red/red accent=yellow/yellow "+r.genes), overrides)); err != nil {
		return genome.Koi{}, err
	}
	var best genome.Koi
	named := false
	for i := 0; i < patience || named && i < candidates; i++ {
		koi := candidate(template, rng)
		setQualities(&koi, overrides)
		seen := Of(koi)
		fine := r.fine == nil || r.fine(&seen)
		switch {
		case seen.Variety == r.variety && fine:
			return koi, nil
		case seen.Variety == r.variety:
			best, named = koi, true
		case !named && (fine || i == 0):
			best = koi
		}
	}
	return best, nil
}

// candidate has the named genes of the template, and the quantities of a wild koi that takes after show stock.
func candidate(template genome.Koi, rng *rand.Rand) genome.Koi {
	koi := genome.Wild(rng)
	koi.Sets[0].Alleles, koi.Sets[1].Alleles = template.Sets[0].Alleles, template.Sets[1].Alleles
	koi.DrawMerits(genome.ShowStock, rng)
	for _, quantity := range lineBred {
		koi.Sets[1].Doses[quantity] = koi.Sets[0].Doses[quantity]
	}
	for _, show := range showLevels {
		koi.SetLevel(show.quantity, min(max(koi.Level(show.quantity), show.low), show.high))
	}
	return koi
}

func setGenes(koi *genome.Koi, genes []string) error {
	for _, gene := range genes {
		name, alleles, found := strings.Cut(gene, "=")
		if !found {
			return fmt.Errorf("a gene is set as NAME=ALLELES, such as ginrin=Gg, not %q", gene)
		}
		if err := koi.SetGene(name, alleles); err != nil {
			return err
		}
	}
	return nil
}

// setQualities applies those of some valid genes that are qualities.
func setQualities(koi *genome.Koi, genes []string) {
	for _, gene := range genes {
		name, share, _ := strings.Cut(gene, "=")
		if _, is := genome.QualityNamed(name); is {
			_ = koi.SetGene(name, share) // the template has taken it already
		}
	}
}

// fold keeps only the letters and digits of a name, in lower case.
func fold(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, name)
}

// splitForms takes the forms out of a folded name and returns the genes that give them.
func splitForms(name string) (genes []string, bare string) {
	for _, form := range [...]struct{ word, gene string }{
		{"doitsu", "scales=ss"}, {"ginrin", "ginrin=Gg"}, {"butterfly", "longfin=Ll"},
	} {
		if before, after, found := strings.Cut(name, form.word); found {
			name, genes = before+after, append(genes, form.gene)
		}
	}
	return genes, name
}

var otherNames = map[string]string{
	"aigoromo": koromo, "goromo": koromo, "koromoaigoromo": koromo, "tanchokohaku": tancho, "karasugoi": karasu,
	"taishosanke": sanke, "showasanshoku": showa, "yamabuki": yamabukiOgon, "platinum": platinumOgon, "orenji": orenjiOgon,
}

// recipesNamed finds the variety of a folded name, or else every variety of the family.
func recipesNamed(name string) []recipe {
	var family []recipe
	for _, r := range slices.Concat(recipes, crownedRecipes) {
		if fold(r.variety) == name || r.variety == otherNames[name] {
			return []recipe{r}
		}
		if _, last, found := strings.Cut(r.variety, " "); found && fold(last) == name {
			family = append(family, r)
		}
	}
	return family
}
