package ui

import (
	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/snapshot"
	"nishiki/render/ui/internal/card"
)

// easel is what cards need of render.Renderer.
type easel = card.Easel

// gallery draws cards, and keeps the art of those that show.
type gallery struct {
	*card.Painter
	tuning *assets.Tuning
}

func (g *gallery) open(i *Interface, files assets.Files) (err error) {
	g.tuning = assets.Defaults()
	g.Painter, err = card.NewPainter(files, i.kit, i.garden, i.worker)
	return err
}

func (g *gallery) read(i *Interface, scene *snapshot.Scene) {
	g.tuning = scene.Tuning
	g.BeginFrame(g.tuning)
	if study, open := i.sheets.open.(interface{ reread(*snapshot.Scene) }); open {
		study.reread(scene)
	}
}

// settled reports whether every card in the last frame had its finished art.
func (g *gallery) settled() bool { return g.Settled() }

// drawCard draws a card over what the kit has drawn so far.
func (i *Interface) drawCard(face *c.Face, pose card.Pose) { i.gallery.Draw(face, pose) }

// Study opens the sheet that inspects one card or thing in the garden, or the one that compares two to four.
func (i *Interface) Study(ids ...c.ID) {
	if len(ids) == 1 {
		i.inspect(ids[0])
	} else {
		i.compare(ids)
	}
}
