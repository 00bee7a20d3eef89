package cards

import (
	"nishiki/assets"
	c "nishiki/components"
)

// GoTo is the shell's Reveal: it inspects a card, and takes the camera to a koi or eggs in the garden.
func (d *Deck) GoTo(id c.ID) {
	if d.Find(id) != nil {
		d.Study(id)
	} else if !d.tools.GoTo(id) {
		d.Refuse(assets.Say("roster.gone"))
	}
}
