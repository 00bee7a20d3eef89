package book

import (
	"slices"
	"strconv"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/snapshot"
	"nishiki/procgen/visitor"
	"nishiki/render"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/shell"
)

// visitorPages is the part of the album that notes each visitor, and hints at those that have not come.
type visitorPages struct {
	sightings []c.Sighting
	open      bool
	known     bool // the sightings have been read once
	unseen    bool // a kind has come for the first time since the pages were last drawn
	scroll    widget.Scroll
	pictures  []widget.Rect // one for each kind, as last laid out
}

func (v *visitorPages) read(scene *snapshot.Scene) {
	if noted := c.Sightings.Get(scene.World, c.Garden); noted != nil {
		v.unseen = v.unseen || v.known && len(*noted) > len(v.sightings)
		v.sightings = *noted
	}
	v.known = true
}

func (v *visitorPages) about() string {
	return assets.Say("visitors.about", strconv.Itoa(len(v.sightings)), strconv.Itoa(len(visitor.Kinds)))
}

func (v *visitorPages) draw(ctx *shell.Context, r widget.Rect) {
	const columns = 2
	v.unseen = false
	k := ctx.Kit
	v.pictures = slices.Grow(v.pictures[:0], len(visitor.Kinds))[:len(visitor.Kinds)]
	k.Scrolled("album.visitor_pages", r, &v.scroll, func(column *widget.Column) {
		for first := 0; first < len(visitor.Kinds); first += columns {
			column.Space(widget.Gap)
			column.Split(columns, widget.GapWide, func(n int, part *widget.Column) {
				if first+n < len(visitor.Kinds) {
					v.pictures[first+n] = v.drawPage(ctx, part, visitor.Kinds[first+n].Name)
				}
			})
		}
	})
	for n, kind := range visitor.Kinds {
		portrait := render.VisitorPortrait{Kind: kind.Name, Place: k.Pixels(v.pictures[n]), Seconds: k.LoopedSeconds(), Opacity: k.Alpha}
		if c.FindSighting(v.sightings, kind.Name) < 0 {
			portrait.Outline = new(k.Gold.Mix(k.PaperShade, 0.6))
		}
		if v.pictures[n].Overlaps(r) {
			ctx.Garden.DrawVisitor(k.Canvas(r), portrait)
		}
	}
}

// drawPage sets one kind's words, and returns the place of its picture.
func (v *visitorPages) drawPage(ctx *shell.Context, column *widget.Column, kind string) widget.Rect {
	const pictureW, pictureH = 150, 118
	k := ctx.Kit
	words := func(column *widget.Column) { v.describe(ctx, column, kind) }
	r := column.CutTop(max(pictureH, k.Measure(column.W-pictureW-widget.Padding, words)))
	left := r.CutLeft(pictureW)
	picture := left.CutTop(pictureH)
	r.CutLeft(widget.Padding)
	k.Box(picture, widget.RowCorner, k.PaperShade, 1)
	k.Middle(r, words)
	return picture
}

func (v *visitorPages) describe(ctx *shell.Context, column *widget.Column, kind string) {
	const closeM = 4
	k := ctx.Kit
	at := c.FindSighting(v.sightings, kind)
	if at < 0 {
		column.Text(assets.Say("visitors.unseen"), k.Heading().In(k.FaintInk))
		column.Text(assets.Say("visitors."+kind+".hint"), k.Faint())
		return
	}
	column.Text(assets.Say("visitors."+kind+".name"), k.Heading())
	column.Text(assets.Say("visitors."+kind+".about"), k.Body())
	visits := assets.Count("visitors.visits", v.sightings[at].Visits)
	first := assets.Say("visitors.first." + v.sightings[at].First.String())
	column.Text(assets.Sentences(visits, first), k.Small())
	place, here := ctx.Garden.FindVisitor(kind)
	if !here {
		return
	}
	column.Space(widget.GapTight)
	row := column.Row(widget.ChipHeight, widget.Gap)
	show := widget.Button{ID: "visitor " + kind, Icon: widget.Eye, Label: assets.Say("visitors.show"), Tip: assets.Say("visitors.show_tip")}
	if row.Button(show) {
		ctx.Sheets.CloseAll()
		ctx.Camera.Centre(place)
		ctx.Camera.Approach(closeM)
	}
}
