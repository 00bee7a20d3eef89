package filter

import (
	"slices"

	c "nishiki/components"
	"nishiki/internal/game/gametext"
	"nishiki/internal/game/grow"
	"nishiki/internal/game/moddata"
	"nishiki/internal/game/snapshot"
	"nishiki/procgen/appraisal"
	"nishiki/procgen/genome"
	"nishiki/procgen/koicode"
	"nishiki/procgen/plant"
	"nishiki/procgen/variety"
)

// Subject is what a filter sees of a koi or a card.
type Subject struct {
	Kind     c.CardKind
	Rarity   variety.Rarity
	Adult    bool
	Looks    *variety.Phenotype
	Points   appraisal.Range // only what the player is shown
	Genes    *genome.Koi     // may be nil
	Tags     c.TagList
	Parents  c.Parentage       // zero unless it was bred in this garden
	Pedigree *koicode.Pedigree // may be nil
	Plant    *plant.Plant      // nil for a koi in the garden

	// A koi in the garden has no face until one is asked for.
	face  *c.Face
	scene *snapshot.Scene
	id    c.ID
}

// Face is that of the card which the subject is, or would make.
func (s *Subject) Face() *c.Face {
	if s.face == nil {
		thing, _ := c.ThingOf(s.scene.World, s.id)
		skin := c.Skins.Get(s.scene.World, s.id).Value
		s.face = grow.KnownFace(thing, skin.Phenotype, skin.Measures, c.LifeTuning.Of(s.scene.Tuning))
	}
	return s.face
}

// shows reports whether a koi has a pigment, as its mods' genes have left it.
func (s *Subject) shows(pigment genome.Pigment) bool {
	if moddata.Looks() == nil {
		return slices.Contains(s.Looks.Colors[:], pigment)
	}
	return slices.Contains(gametext.Pigments(s.Genes, s.Looks, s.Face().GeneLook()), pigment.String())
}

// OfFace is a card, or a koi seen as one.
func OfFace(f *c.Face, tags c.TagList, parents c.Parentage) Subject {
	return Subject{
		Kind: f.Kind, Rarity: f.Rarity, Adult: f.Adult, Looks: &f.Looks, Points: f.Promise, Genes: &f.Genes,
		Tags: tags, Parents: parents, Pedigree: f.Pedigree, Plant: &f.Plant, face: f,
	}
}

// OfKoi is a koi in the garden. It reports false until its pattern has grown. Keep nothing of it after the scene is let go.
func OfKoi(scene *snapshot.Scene, id c.ID) (Subject, bool) {
	w := scene.World
	life := c.Lives.Get(w, id)
	skin := c.Skins.Get(w, id)
	if life == nil || skin == nil {
		return Subject{}, false
	}
	looks := &skin.Value.Phenotype
	ageS := c.Clocks.Get(w, c.Garden).Seconds - life.BornS
	s := Subject{
		Kind: c.KoiCard, Rarity: looks.Rarity, Adult: life.Adult, Looks: looks, Genes: c.Genes.Get(w, id), Tags: c.TagsOf(w, id),
		Points:   c.LifeTuning.Of(scene.Tuning).Promise(skin.Value.Score, float32(ageS)),
		Pedigree: c.Identities.Get(w, id).Pedigree, scene: scene, id: id,
	}
	if parents := c.Parentages.Get(w, id); parents != nil {
		s.Parents = *parents
	}
	return s, true
}

// carried is the copy of a gene that does not show. It reports false if both copies are alike.
func carried(koi *genome.Koi, gene genome.Gene) (genome.Allele, bool) {
	if koi == nil {
		return 0, false
	}
	first := koi.Sets[0].Alleles[gene]
	second := koi.Sets[1].Alleles[gene]
	switch {
	case first == second:
		return 0, false
	case koi.Shown(gene) == first:
		return second, true
	default:
		return first, true
	}
}

// parent is one of a subject's parents. Its print is 0 if only its name is known.
type parent struct {
	print         c.Fingerprint
	name, variety string
}

// parent is the first or the second. It reports false for a wild koi's.
func (s *Subject) parent(n int) (parent, bool) {
	if s.Pedigree == nil || !s.Pedigree.Parents[n].Known {
		return parent{}, false
	}
	prints := [...]c.Fingerprint{s.Parents.First, s.Parents.Second}
	return parent{prints[n], s.Pedigree.Parents[n].Name, s.Pedigree.Parents[n].Variety}, true
}

// isChildOf goes by fingerprints, which tell namesakes apart and outlast a renaming. Without them it goes by names.
func (s *Subject) isChildOf(wanted parent) bool {
	for n := range 2 {
		switch own, known := s.parent(n); {
		case !known:
		case own.print != 0 && own.print == wanted.print:
			return true
		case own.print == 0 && own.name == wanted.name && own.variety == wanted.variety:
			return true
		}
	}
	return false
}
