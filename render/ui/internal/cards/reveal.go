package cards

import (
	c "nishiki/components"
)

// GoTo is the shell's Reveal: it inspects a card, and takes the camera to a koi, eggs or a plant in the garden.
func (d *Deck) GoTo(id c.ID) {
	if d.Find(id) != nil {
		d.Study(id)
	} else if !d.tools.GoTo(id) {
		d.tools.Panel.SeekPlant(id)
	}
}
