package book

import (
	"cmp"
	"slices"
	"strconv"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/grow"
	"nishiki/internal/game/snapshot"
	"nishiki/procgen/appraisal"
	"nishiki/procgen/variety"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/card"
	"nishiki/render/ui/internal/shell"
)

// album shows the best koi of each variety that has hatched, and a pale example of each that has not.
type album struct {
	c.Album
	faces  map[string]*albumFace // by variety
	scroll widget.Scroll

	examples map[string]*shell.AsyncResult[example] // by variety

	visitors visitorPages
}

type albumFace struct {
	of      c.Fingerprint
	promise appraisal.Range
	face    shell.AsyncResult[*c.Face]
}

var albumPages = append(variety.Judged(), c.NoVariety)

func (a *album) read(scene *snapshot.Scene) {
	if album := c.Albums.Get(scene.World, c.Garden); album != nil {
		a.Album = *album
	}
	a.visitors.read(scene)
}

func (a *album) draw(ctx *shell.Context, r widget.Rect) {
	const height, captions, gap = 150, 40, 14
	k := ctx.Kit
	if a.visitors.open {
		a.visitors.draw(ctx, a.drawHead(k, r, a.visitors.about()))
		return
	}
	r = a.drawHead(k, r, assets.Say("book.album_about", strconv.Itoa(len(a.Pages)), strconv.Itoa(len(albumPages))))
	k.PageKeys(&a.scroll, r.H/(height+captions+gap))
	columns := int((r.W - widget.ScrollBarWidth) / (height*card.Aspect + gap))
	k.List("book.album_pages", r, &a.scroll, (len(albumPages)+columns-1)/columns, height+captions+gap, func(row int, line widget.Rect) {
		for n := row * columns; n < min((row+1)*columns, len(albumPages)); n++ {
			cell := line.Part(n%columns, columns, 0)
			cell.CutTop(gap / 2)
			a.drawPage(ctx, widget.Around(cell.CutTop(height).Middle(), height*card.Aspect, height), cell, albumPages[n])
		}
	})
}

// drawHead sets some words beside the choice between koi and visitors, and returns the room under them.
func (a *album) drawHead(k *widget.Kit, r widget.Rect, about string) widget.Rect {
	koi := widget.Button{ID: "album.koi", Label: assets.Say("visitors.koi_tab"), Tip: assets.Say("visitors.koi_tab_tip"), Plain: true}
	visitors := widget.Button{ID: "album.visitors", Label: assets.Say("visitors.tab"), Tip: assets.Say("visitors.tab_tip"), Plain: true}
	koi.On, visitors.On = !a.visitors.open, a.visitors.open
	width := 2*max(k.ButtonWidth(koi, widget.RowHeight), k.ButtonWidth(visitors, widget.RowHeight)) + widget.GapWide
	column := k.Column(r)
	place := column.Labelled(widget.LargeHeight, width, widget.RowHeight, func(words *widget.Column) { words.Text(about, k.Faint()) })
	if pressed := k.Column(place).Tabs(place.H, koi, visitors); pressed >= 0 {
		a.visitors.open = pressed == 1
	}
	return column.Rect
}

func (a *album) drawPage(ctx *shell.Context, place, caption widget.Rect, name string) {
	k := ctx.Kit
	page := a.Page(name)
	title := variety.Called(name)
	if name == c.NoVariety {
		title = assets.Say("book.album_other")
	}
	k.Text(caption.CutTop(24), title, k.Shrunk(title, caption.W-4, 0.75, k.Body().Centred()))
	labelled := place // a tip goes beside this, so that it leaves the title clear
	labelled.H = caption.Y - place.Y
	k.Box(place, 8, k.PaperShade, 1)
	at := slices.IndexFunc(ctx.State.Holders, func(holder shell.Holder) bool { return holder.Variety == name })
	if page == nil || at < 0 {
		a.drawUnbred(ctx, place, labelled, name)
		return
	}
	holder := ctx.State.Holders[at]
	points := assets.Say("brood.album.range", holder.Promise.String())
	if holder.Promise.Exact() {
		points = assets.Count("book.album_points", int(holder.Score.Points))
	}
	k.Text(caption.CutTop(14), points, k.Shrunk(points, caption.W-4, 0.75, k.Small().Centred()))
	best := assets.Say("brood.album.best", cmp.Or(holder.Name, page.Best.Name), strconv.Itoa(page.Hatched))
	if focused, _ := k.Focusable("album "+name, place); focused || k.Hot(place) {
		k.Tip(labelled, best)
	}
	if face, ready := a.faceOf(ctx, page, holder); ready {
		ctx.Painter.Draw(face, card.Pose{Middle: place.Middle(), Height: place.H, Live: k.Hot(place)})
	}
}

// faceOf is the card of a page's best koi as it will look full-grown, but with only what is known of its points now.
func (a *album) faceOf(ctx *shell.Context, page *c.Leaf, holder shell.Holder) (*c.Face, bool) {
	if a.faces == nil {
		a.faces = map[string]*albumFace{}
	}
	known := a.faces[page.Variety]
	if known == nil || known.of != holder.Print || known.promise != holder.Promise {
		known = &albumFace{of: holder.Print, promise: holder.Promise}
		a.faces[page.Variety] = known
	}
	best, life := page.Best, ctx.State.Breeding
	best.AgeS = uint32(life.FullGrownAge)
	return known.face.Get(ctx, "album", func() *c.Face {
		face := grow.Face(best, life)
		face.Promise = holder.Promise
		return face
	})
}
