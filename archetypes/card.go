package archetypes

import (
	c "nishiki/components"
	"nishiki/internal/game/moddata"
)

// Card makes a card of a thing that has never been in this garden.
func Card(w *c.World, face *c.Face, card c.Card, t *c.Breeding) c.ID {
	parts := append(face.Parts(card.SinceS, t), c.Cards.With(card), c.Faces.With(face))
	if face.Kind == c.KoiCard {
		parts = append(parts, c.Phenotypes.With(face.Looks), c.Measures.With(face.Measures))
	}
	id := w.Create(parts...)
	moddata.Unpack(w, id)
	return id
}
