package ui

import (
	"fmt"
	"strconv"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/grow"
	"nishiki/internal/game/snapshot"
	"nishiki/procgen/variety"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/card"
)

// album shows the best koi of each variety that has hatched, and a blank for each that has not.
type album struct {
	c.Album
	faces  map[string]*albumFace // by variety
	scroll widget.Scroll
}

type albumFace struct {
	of c.Fingerprint
	errand[*c.Face]
}

var albumPages = append(variety.Judged(), c.NoVariety)

func (a *album) read(scene *snapshot.Scene) {
	if album := c.Albums.Get(scene.World, c.Garden); album != nil {
		a.Album = *album
	}
}

func (a *album) draw(i *Interface, r widget.Rect) {
	const height, captions, gap = 150, 40, 14
	k := i.kit
	k.Text(r.CutTop(26), assets.Say("book.album_about", strconv.Itoa(len(a.Pages)), strconv.Itoa(len(albumPages))), k.Body().In(k.FaintInk))
	columns := int((r.W - widget.ScrollBarWidth) / (height*card.Aspect + gap))
	k.List(r, &a.scroll, (len(albumPages)+columns-1)/columns, height+captions+gap, func(row int, line widget.Rect) {
		for n := row * columns; n < min((row+1)*columns, len(albumPages)); n++ {
			cell := line.Column(n%columns, columns, 0)
			cell.CutTop(gap / 2)
			a.drawPage(i, widget.Around(cell.CutTop(height).Middle(), height*card.Aspect, height), cell, albumPages[n])
		}
	})
}

func (a *album) drawPage(i *Interface, place, caption widget.Rect, name string) {
	k, page, title := i.kit, a.Page(name), name
	if name == c.NoVariety {
		title = assets.Say("book.album_other")
	}
	k.Text(caption.CutTop(24), title, k.Shrunk(title, caption.W-4, 0.75, k.Body().Centred()))
	k.Box(place, 8, k.PaperShade, 1)
	if page == nil {
		k.Icon(widget.Help, place.Middle(), 34, k.Gold.Mix(k.PaperShade, 0.4))
		return
	}
	k.Text(caption.CutTop(14), assets.Count("book.album_points", page.Merit.Sum()), k.Small().Centred())
	if k.Hot(place) {
		k.Tip(place, assets.Say("book.album_merit", fmt.Sprint(page.Merit.Pattern), fmt.Sprint(page.Merit.Frame), fmt.Sprint(page.Merit.Rarity), fmt.Sprint(page.Hatched)), "")
	}
	if a.faces == nil {
		a.faces = map[string]*albumFace{}
	}
	best, life := page.Best, i.almanac.breeding
	if best.AgeS = uint32(life.FullGrownAge); a.faces[name] == nil || a.faces[name].of != best.Fingerprint() {
		a.faces[name] = &albumFace{of: best.Fingerprint()}
	}
	if face, ready := a.faces[name].get(i, "album", func() *c.Face { return grow.Face(best, life) }); ready {
		i.drawCard(face, card.Pose{Middle: place.Middle(), Height: place.H, Live: k.Hot(place)})
	}
}
