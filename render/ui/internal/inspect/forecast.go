package inspect

import (
	"math"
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
	chosen  *int // the Number of the pond that the player has chosen for them, if any
}

// Forecast opens the sheet of a pair's likely brood.
func (p *Panel) Forecast(first, second koi.Profile) {
	p.Sheets.Show(&forecast{panel: p, parents: [2]koi.Profile{first, second}})
}

func (*forecast) Title() string { return assets.Say("forecast.title") }

func (*forecast) Size(*shell.Context) (w, h float32) { return 790, 490 }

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
		life, room := ctx.State.Breeding, f.room(ctx)
		if room < life.FewestFry {
			words = assets.Say("forecast.cramped", strconv.Itoa(room))
		} else {
			words = hatching(life, room)
			style = k.Faint()
		}
	}
	k.Footer(&r, func(column *widget.Column) { f.drawFooter(ctx, column, why, words, style) })
	f.brood.await(ctx, first.Thing, second.Thing)
	f.brood.draw(ctx, r.Inset(0, widget.GapLarge).Moved(0, -widget.GapHair), first.Looks().Variety, second.Looks().Variety)
}

// drawParent makes the two face each other, with their names on the outside.
func (f *forecast) drawParent(ctx *shell.Context, r widget.Rect, n int) {
	const pictureWidth, badgeHeight = 212, 28
	k, parent := ctx.Kit, &f.parents[n]
	row := k.Row(r, widget.Padding)
	var picture widget.Rect
	if n == 0 {
		picture = row.Right(pictureWidth)
		koi.DrawPortrait(ctx, picture, parent.Sitter, koi.FacingRight)
	} else {
		picture = row.Left(pictureWidth)
		koi.DrawPortrait(ctx, picture, parent.Sitter, koi.FacingLeft)
	}
	picture = picture.Inset(widget.GapTight, widget.GapTight)
	koi.DrawPoints(k, picture.CutTop(badgeHeight), parent.Points)
	looks := parent.Looks()
	variety := looks.Called()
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

// nursery is the pond in which they would spawn. Unless the player chooses, it is the first one's, or else the second's.
func (f *forecast) nursery(ctx *shell.Context) (pond shell.Pond, known bool) {
	for _, pond := range ctx.Ponds {
		if f.chosen != nil && pond.Number == *f.chosen {
			return pond, true
		}
	}
	for _, parent := range f.parents {
		pose, there := ctx.Garden.Pose(parent.ID)
		if pond, wet := ctx.NamedPondAt(pose.Ground()); there && wet {
			return pond, true
		}
	}
	return shell.Pond{}, false
}

// room is how many fry their pond has room for, once both parents are in it.
func (f *forecast) room(ctx *shell.Context) int {
	pond, known := f.nursery(ctx)
	if !known {
		return math.MaxInt
	}
	room := pond.Capacity - pond.Koi
	for _, parent := range f.parents {
		pose, _ := ctx.Garden.Pose(parent.ID)
		if its, _ := ctx.NamedPondAt(pose.Ground()); its.Index != pond.Index {
			room--
		}
	}
	return max(room, 0)
}

// objection is why the pair cannot spawn now, or empty.
func (f *forecast) objection(ctx *shell.Context) string {
	for _, parent := range f.parents {
		if _, there := ctx.Garden.Pose(parent.ID); !there {
			return assets.Say("forecast.left", parent.Name)
		}
	}
	if pond, _ := f.nursery(ctx); pond.Full() {
		return assets.Say("forecast.full")
	}
	return ""
}

// DrawHeader shows where they would spawn, and lets the player choose another pond.
func (f *forecast) DrawHeader(ctx *shell.Context, r widget.Rect) {
	const widest = 240
	k := ctx.Kit
	now, known := f.nursery(ctx)
	if !known {
		return
	}
	button := widget.Button{
		ID: "forecast.pond", Icon: widget.Pond, Label: now.Name, Tip: assets.Say("forecast.pond_tip"), Action: input.ChooseNursery,
	}
	row := k.Row(r, widget.Gap)
	place := row.Right(min(k.ButtonWidth(button, r.H), widest))
	row.TextRight(assets.Say("forecast.spawn_in"), k.Faint())
	if !k.Button(place, button) {
		return
	}
	ctx.AskPond(place, shell.PondQuestion{
		Title: assets.Say("forecast.where"),
		Objection: func(pond shell.Pond) string {
			if pond.Full() {
				return assets.Say("pond.full")
			}
			return ""
		},
		Suggested: func(pond shell.Pond) bool { return pond.Number == now.Number },
		Do:        func(pond shell.Pond) { f.chosen = &pond.Number },
	})
}

func hatching(life *c.Breeding, room int) string {
	wait := wording.Duration(float64(life.CourtTime + life.HatchTime))
	return assets.Say("forecast.hatch", strconv.Itoa(life.FewestFry), strconv.Itoa(max(life.FewestFry, min(life.MostFry, room))), wait)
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
		mate := c.Mate{First: f.parents[0].ID, Second: f.parents[1].ID}
		if pond, known := f.nursery(ctx); known && f.chosen != nil {
			mate.Pond = &pond.At
		}
		ctx.Send(mate)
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
