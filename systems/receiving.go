package systems

import (
	"nishiki/assets"
	c "nishiki/components"
)

var _ = handle(handleReceive)

func handleReceive(g *Game, r c.Receive) {
	var added []c.ID
	var had []*c.Face
	var traded []c.Species
	var signposts []c.Notice // one for each outermost folder
	signposted := map[string]bool{}
	foldersBefore := c.Libraries.Get(g.World, c.Garden).Folders
	for _, face := range r.Faces {
		id := holderOf(g, face.Print)
		switch card := c.Cards.Get(g.World, id); {
		case id == c.Nobody || c.Passers.Get(g.World, id) != nil:
			// A released koi that comes back as a card must not come back by Recall as well.
			favourite := c.IsFavourite(g.World, id)
			tags := c.TagsOf(g.World, id)
			g.World.Destroy(id)
			id = addCard(g, face, destination(g, r, face))
			setFavourite(g, id, favourite)
			setTags(g, id, tags)
			traded = append(traded, speciesOf(face.Thing)...)
		case card != nil && card.Folder == c.Bin && r.To != c.Bin:
			fileCards(g, []c.ID{id}, destination(g, r, face))
		default:
			had = append(had, face)
			continue
		}
		added = append(added, id)
		if trail := r.Folders[face.Print]; len(trail) > 0 && !signposted[trail[0]] {
			signposted[trail[0]] = true
			message := assets.NewMessage("koi_farm.filed", assets.Verbatim(trail[0]))
			signposts = append(signposts, c.Notice{Message: message, Koi: id, Screen: c.StorageScreen})
		}
	}
	if len(added) > 0 {
		tell(g, assets.NewMessage("pond.received", describeCards(g, added)))
		undoable(g, "pond.undo.received", func() {
			fileCards(g, added, c.Bin)
			editLibrary(g).Folders = foldersBefore
			rescueStrayCards(g)
		})
	}
	for _, notice := range signposts {
		g.Notify(notice)
	}
	unlock(g, traded)
	if len(had) > 0 {
		tell(g, assets.CountedMessage("pond.owned", len(had), thingName(had[0].Thing)))
	}
}

// destination is the place for a received card. It makes the folders that the card needs.
func destination(g *Game, r c.Receive, face *c.Face) c.FolderID {
	to, trail := orStorage(g, r.To), r.Folders[face.Print]
	switch {
	case len(trail) == 0 || to == c.Bin:
		return to
	case to == c.Hand:
		return reachFolder(g, c.Storage, trail)
	default:
		return reachFolder(g, to, trail)
	}
}
