package components

import (
	"nishiki/assets"
	"nishiki/internal/game/moddata"
	"nishiki/internal/lib/ecs"
	"nishiki/internal/lib/origin"
	"nishiki/procgen/koilook"
)

// Gene is a mod's own gene. Every koi has two copies, one from each parent, and the more dominant shows.
// It is inherited apart from all others, and travels with koi and eggs.
type Gene struct{ data *moddata.Gene }

// Allele is one form of a Gene.
type Allele struct {
	Name string
	// Wild is how common it is, against the others, among koi that were not bred with the mod.
	Wild float32
	// Look changes how a koi that shows the allele is drawn. It may be nil.
	Look *Look
}

// Look is what an allele does to a koi's pigments, glow, sheen, fins and body. The looks of several genes combine
// in order of the genes' names. For its fields: go doc nishiki/procgen/koilook Look.
type Look = koilook.Look

// RegisterGene adds a gene, with its alleles from the most dominant on. A koi keeps its alleles by name, and which of
// them shows, whatever a later version of the mod lists. Cards show the gene and sort by it, under the phrase
// things.property.NAME. Call it in a package-level variable.
func RegisterGene(name string, alleles ...Allele) *Gene {
	return RegisterGeneFor(origin.Caller(), name, alleles)
}

// RegisterGeneFor is RegisterGene for a script.
func RegisterGeneFor(owner, name string, alleles []Allele) *Gene {
	var forms []moddata.Allele
	for _, allele := range alleles {
		forms = append(forms, moddata.Allele{Name: allele.Name, Wild: allele.Wild})
	}
	data, sound := moddata.RegisterGene(owner, name, forms)
	g := &Gene{data}
	if !sound {
		return g
	}
	registerProperty(owner, Property{Key: name, Text: g.describe, gene: g})
	for _, allele := range alleles {
		if err := g.SetLook(allele.Name, allele.Look); err != nil {
			origin.Blame(owner, err)
		}
	}
	return g
}

// SetLook replaces an allele's look, or with nil removes it. Any goroutine may call it at any time, and koi and cards
// change in the next tick. A look that is out of range is refused.
func (g *Gene) SetLook(allele string, look *Look) error { return g.data.SetLook(allele, look) }

// Alleles names the allele that shows in the koi of a card, and its other one.
func (g *Gene) Alleles(face *Face) (shown, hidden string) {
	return g.data.OnCard(face.Extras, face.Genes.Seed)
}

// GeneLook is what the mods' genes do to the looks of a koi. For other things it is plain.
func (t *Thing) GeneLook() koilook.Effect {
	if t.Kind != KoiCard {
		return koilook.Effect{}
	}
	return moddata.Looks().OnCard(t.Extras, t.Genes.Seed)
}

// Shows is the name of the allele that takes effect in a koi.
func (g *Gene) Shows(w *World, koi ID) string { return g.data.Shows(w, koi) }

// Set gives a koi two alleles, by their places in the list.
func (g *Gene) Set(w *World, koi ID, first, second uint8) { g.data.Set(w, koi, first, second) }

func (g *Gene) describe(card *Listed) string {
	if card.Face.Kind != KoiCard {
		return ""
	}
	shown, hidden := g.Alleles(card.Face)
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
