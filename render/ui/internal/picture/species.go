package picture

import (
	"github.com/hajimehoshi/ebiten/v2"

	c "nishiki/components"
	"nishiki/render"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/shell"
)

// Specimen is a plant, an item or a guest on the sheet of species.
type Specimen struct {
	Face    *c.Face
	Subject *render.Subject
}

// DrawSpecies fills a picture with labelled specimens, in as many rows as show them largest.
func DrawSpecies(ctx *shell.Context, screen *ebiten.Image, title, caption string, specimens []Specimen) {
	const nameHeight, pictureShape = 19, 0.8
	k := ctx.Kit
	r := beginPage(ctx, screen, title, caption)
	ctx.Painter.BeginFrame(ctx.State.Tuning)
	rowsFor := func(columns int) int { return (len(specimens) + columns - 1) / columns }
	columns, best := 1, float32(0)
	for across := 1; across <= len(specimens); across++ {
		height := min(pictureShape*r.W/float32(across), r.H/float32(rowsFor(across))-nameHeight)
		if height > best {
			columns, best = across, height
		}
	}
	rowHeight := r.H / float32(rowsFor(columns))
	for n, specimen := range specimens {
		row := widget.Rect{X: r.X, Y: r.Y + rowHeight*float32(n/columns), W: r.W, H: rowHeight}
		cell := row.Part(n%columns, columns, widget.GapTight)
		label := cell.CutBottom(nameHeight).Moved(0, -1)
		ctx.Painter.DrawSpecimen(specimen.Face, specimen.Subject, cell, widget.GapSmall)
		name := specimen.Face.Called()
		k.Text(label, name, k.Shrunk(name, label.W, 0.6, k.Small().In(k.Ink).Centred()))
	}
}
