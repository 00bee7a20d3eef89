package components

import (
	"nishiki/assets"
	"nishiki/internal/game/moddata"
	"nishiki/internal/lib/ecs"
	"nishiki/internal/lib/origin"
)

// Gene is a mod's own gene. Every koi has two copies, one from each parent, and the more dominant shows.
// It is inherited apart from all others, and travels with koi and eggs.
type Gene struct{ data *moddata.Gene }

// Allele is one form of a Gene.
type Allele struct {
	Name string
	// Wild is how common it is, against the others, among koi that were not bred with the mod.
	Wild float32
}

// RegisterGene adds a gene, with its alleles from the most dominant on. A koi keeps its alleles by name, and which of
// them shows, whatever a later version of the mod lists. Cards show the gene and sort by it, under the phrase
// things.property.NAME. Call it in a package-level variable.
func RegisterGene(name string, alleles ...Allele) *Gene { return RegisterGeneFor(origin.Caller(), name, alleles) }

// RegisterGeneFor is RegisterGene for a script.
func RegisterGeneFor(owner, name string, alleles []Allele) *Gene {
	var forms []moddata.Allele
	for _, allele := range alleles {
		forms = append(forms, moddata.Allele(allele))
	}
	data, sound := moddata.RegisterGene(owner, name, forms)
	g := &Gene{data}
	if sound {
		registerProperty(owner, Property{Key: name, Text: g.describe})
	}
	return g
}

// Shows is the name of the allele that takes effect in a koi.
func (g *Gene) Shows(w *World, koi ID) string { return g.data.Shows(w, koi) }

// Set gives a koi two alleles, by their places in the list.
func (g *Gene) Set(w *World, koi ID, first, second uint8) { g.data.Set(w, koi, first, second) }

func (g *Gene) describe(card *Listed) string {
	if card.Face.Kind != KoiCard {
		return ""
	}
	shown, hidden := g.data.OnCard(card.Face.Extras, card.Face.Genes.Seed)
	if shown == hidden {
		return shown
	}
	return assets.Say("study.carries", shown, hidden)
}

func init() { moddata.SeedsOf = seedsOf }

func seedsOf(w *World, id ID) []uint32 {
	if koi := ecs.Peek(Genes, w, id); koi != nil {
		return []uint32{koi.Seed}
	}
	if eggs := ecs.Peek(Clutches, w, id); eggs != nil {
		return []uint32{eggs.Brood.Parents[0].Seed, eggs.Brood.Parents[1].Seed}
	}
	return nil
}
