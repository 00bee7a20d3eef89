package inspect

import (
	"strconv"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/render/internal/input"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/koi"
	"nishiki/render/ui/internal/shell"
	"nishiki/render/ui/internal/wording"
)

// forecast is the sheet that shows what fry a pair may have, and pairs them.
type forecast struct {
	panel   *Panel
	parents [2]koi.Profile
	brood   brood
}

// Forecast opens the sheet of a pair's likely brood.
func (p *Panel) Forecast(first, second koi.Profile) {
	p.Sheets.Show(&forecast{panel: p, parents: [2]koi.Profile{first, second}})
}

func (*forecast) Title() string { return assets.Say("forecast.title") }

func (*forecast) Size(*shell.Context) (w, h float32) { return 790, 448 }

func (f *forecast) Draw(ctx *shell.Context, r widget.Rect) {
	const parentsHeight, heartRoom = 118, 56
	k := ctx.Kit
	first := &f.parents[0]
	second := &f.parents[1]
	top := r.CutTop(parentsHeight)
	k.Icon(widget.Heart, top.Middle(), heartRoom/2, k.Seal)
	for n := range f.parents {
		f.drawParent(ctx, top.Part(n, 2, heartRoom), n)
	}
	why := f.objection(ctx)
	words, style := why, k.Body().In(k.Seal)
	if why == "" {
		words = hatching(ctx.State.Breeding)
		style = k.Faint()
	}
	k.Footer(&r, func(column *widget.Column) { f.drawFooter(ctx, column, why, words, style) })
	f.brood.await(ctx, first.Sitter.Figure.Genes, second.Sitter.Figure.Genes)
	f.brood.draw(ctx, r.Inset(0, widget.GapLarge).Moved(0, -widget.GapHair), first.Looks().Variety, second.Looks().Variety)
}

// drawParent makes the two face each other, with their names on the outside.
func (f *forecast) drawParent(ctx *shell.Context, r widget.Rect, n int) {
	const pictureWidth = 212
	k, parent := ctx.Kit, &f.parents[n]
	row := k.Row(r, widget.Padding)
	if n == 0 {
		koi.DrawPortrait(ctx, row.Right(pictureWidth), parent.Sitter, koi.FacingRight)
	} else {
		koi.DrawPortrait(ctx, row.Left(pictureWidth), parent.Sitter, koi.FacingLeft)
	}
	looks := parent.Looks()
	variety := looks.Name()
	nameStyle := k.Heading().Sized(18)
	varietyStyle := k.Body()
	if n == 0 {
		nameStyle = nameStyle.Flush()
		varietyStyle = varietyStyle.Flush()
	}
	k.Middle(row.Rect, func(column *widget.Column) {
		k.Text(column.CutTop(nameStyle.Line()), parent.Name, k.Shrunk(parent.Name, column.W, 0.7, nameStyle))
		column.Text(variety, varietyStyle)
		line := column.CutTop(k.PanelTitle().Line())
		line.CutLeft(nameStyle.Align * max(line.W-koi.RarityWidth(k, looks.Rarity), 0))
		koi.DrawRarity(k, line, looks.Rarity)
	})
}

// objection is why the pair cannot spawn now, or empty. They would spawn in the first one's pond, unless that one is
// in the stream.
func (f *forecast) objection(ctx *shell.Context) string {
	var ponds []c.PondCount
	for _, parent := range f.parents {
		pose, there := ctx.Garden.Pose(parent.ID)
		if !there {
			return assets.Say("forecast.left", parent.Name)
		}
		if pond, _ := ctx.PondAt(pose.Ground()); pond.Capacity > 0 {
			ponds = append(ponds, pond)
		}
	}
	if len(ponds) > 0 && ponds[0].Full() {
		return assets.Say("forecast.full")
	}
	return ""
}

func hatching(life *c.Breeding) string {
	wait := wording.Duration(float64(life.CourtTime + life.HatchTime))
	return assets.Say("forecast.hatch", strconv.Itoa(life.FewestFry), strconv.Itoa(max(life.FewestFry, life.MostFry)), wait)
}

func (f *forecast) drawFooter(ctx *shell.Context, column *widget.Column, objection, words string, style widget.Style) {
	const height, leastButtonWidth = widget.LargeHeight + widget.GapHair, 140
	k := ctx.Kit
	pair := pairButton(objection)
	another := widget.Button{
		ID: "forecast.another", Label: assets.Say("forecast.another"), Tip: assets.Say("forecast.another_tip"), Action: input.Pair,
	}
	buttonWidth := max(leastButtonWidth, k.ButtonWidth(pair, height), k.ButtonWidth(another, height))
	place := column.Labelled(height, 2*buttonWidth+widget.Gap, height, func(left *widget.Column) { left.Text(words, style) })
	if k.Button(place.Part(1, 2, widget.Gap), pair) {
		ctx.Send(c.Mate{First: f.parents[0].ID, Second: f.parents[1].ID})
		f.panel.Close()
		ctx.Sheets.Close()
	}
	if k.Button(place.Part(0, 2, widget.Gap), another) {
		ctx.Sheets.Close()
		f.panel.tools.ChooseMate(f.parents[0])
	}
}

func pairButton(objection string) widget.Button {
	b := widget.Button{
		ID: "pair", Icon: widget.Heart, Label: assets.Say("forecast.pair"),
		Tip: assets.Say("forecast.pair_tip"), Action: input.Confirm, On: true,
	}
	b.Refuse(objection)
	return b
}
