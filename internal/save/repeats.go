package save

import (
	c "nishiki/components"
	"nishiki/internal/lib/ecs"
	"nishiki/procgen/koicode"
)

// shareRepeats makes the koi of one page share their equal pedigrees and words, as they did before they were saved.
// Gob gives each koi its own copies.
func shareRepeats(columns []ecs.Column) {
	words := wordSet{}
	pedigrees := map[koicode.Pedigree]*koicode.Pedigree{}
	for _, column := range columns {
		phenotypes := ecs.Values(c.Phenotypes, column)
		for i := range phenotypes {
			words.share(&phenotypes[i].Variety)
		}
		identities := ecs.Values(c.Identities, column)
		for i, who := range identities {
			if who.Pedigree == nil {
				continue
			}
			if same := pedigrees[*who.Pedigree]; same != nil {
				identities[i].Pedigree = same
				continue
			}
			words.shareAncestors(who.Pedigree.Parents[:])
			words.shareAncestors(who.Pedigree.Grandparents[:])
			pedigrees[*who.Pedigree] = who.Pedigree
		}
	}
}

// wordSet has the first copy of each text.
type wordSet map[string]string

func (s wordSet) share(word *string) {
	if first, seen := s[*word]; seen {
		*word = first
	} else {
		s[*word] = *word
	}
}

func (s wordSet) shareAncestors(ancestors []koicode.Ancestor) {
	for i := range ancestors {
		s.share(&ancestors[i].Variety)
		s.share(&ancestors[i].Name)
	}
}
