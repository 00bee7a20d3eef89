package systems

import (
	"slices"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/procgen/variety"
)

var judgedVarieties = variety.Judged()

var _ = on(queueForAlbum)

func queueForAlbum(g *Game, hatched c.Hatched) {
	judging := c.Judgings.Get(g.World, c.Garden)
	judging.Fry = append(judging.Fry, hatched.Fry...)
}

// keepAlbum judges one fry a tick, as each has its pattern grown for that.
var keepAlbum = System{Name: "album", Start: func(g *Game) func() {
	return func() {
		judging := c.Judgings.Get(g.World, c.Garden)
		if len(judging.Fry) == 0 {
			return
		}
		fry, there := c.ThingOf(g.World, judging.Fry[0])
		judging.Fry = judging.Fry[1:]
		if len(judging.Fry) == 0 {
			judging.Fry = nil // as a save brings it back
		}
		if there {
			addToAlbum(g, fry)
		}
	}
}}

func addToAlbum(g *Game, fry c.Thing) {
	looks := variety.Of(fry.Genes)
	name := looks.Variety
	merit := variety.MeritOf(fry.Genes.Traits(), &looks)
	if !slices.Contains(judgedVarieties, name) {
		name = c.NoVariety
	}
	album := c.Albums.Edit(g.World, c.Garden)
	album.Pages = slices.Clone(album.Pages)
	if album.Page(name) == nil {
		album.Pages = append(album.Pages, c.Leaf{Variety: name})
		if name != c.NoVariety {
			tell(g, assets.NewMessage("book.new_in_album", assets.Verbatim(name)))
		}
	}
	page := album.Page(name)
	page.Hatched++
	if page.Hatched == 1 || merit.Sum() > page.Merit.Sum() {
		page.Best, page.Merit = fry, merit
	}
}
