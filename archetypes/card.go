package archetypes

import c "nishiki/components"

// Card makes a card of a thing that has never been in this garden.
func Card(w *c.World, face *c.Face, card c.Card, t *c.Breeding) c.ID {
	parts := []c.Part{c.Cards.With(card), c.Faces.With(face)}
	beganS := card.SinceS - float64(face.AgeS)
	switch face.Kind {
	case c.KoiCard:
		parts = append(parts,
			c.Genes.With(face.Genes),
			c.Identities.With(c.Identity{Name: face.Name, Pedigree: face.Pedigree}),
			c.Lives.With(c.Life{BornS: beganS, Size: face.Genes.Traits().Size, Adult: face.Adult}),
			c.Phenotypes.With(face.Looks),
		)
	case c.EggCard:
		parts = append(parts, c.Clutches.With(c.Clutch{Brood: face.Brood, Pedigree: face.Pedigree, LaidS: beganS, HatchS: beganS + float64(t.HatchTime)}))
	case c.PlantCard:
		parts = append(parts, c.Plants.With(face.Plant))
	case c.ItemCard:
		parts = append(parts, c.Items.With(face.Item))
	default:
		parts = append(parts, c.Guests.With(face.Guest))
	}
	if face.Extras != "" {
		parts = append(parts, c.Extras.With(face.Extras))
	}
	if face.Twin > 0 {
		parts = append(parts, c.Twins.With(face.Twin))
	}
	id := w.Create(parts...)
	c.Unpack(w, id)
	return id
}
