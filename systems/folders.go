package systems

import (
	"fmt"
	"slices"
	"strconv"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/lib/names"
)

var _ = Handle(func(g *Game, m c.MakeFolder) {
	l := c.Libraries.Get(g.World, c.Garden)
	if folder := (c.Folder{ID: l.LastFolder + 1, Parent: m.Parent, Name: m.Name, Color: m.Color}); g.admit(&folder) {
		l.LastFolder++
		g.setFolders(append(slices.Clip(l.Folders), folder), nil)
	}
})

var _ = Handle(func(g *Game, change c.ChangeFolder) {
	l := c.Libraries.Get(g.World, c.Garden)
	if was := l.Find(change.ID); was != nil && g.admit(&change.Folder) && change.Folder != *was {
		next := c.Library{Folders: slices.Clone(l.Folders)}
		*next.Find(change.ID) = change.Folder
		g.setFolders(next.Folders, nil)
	}
})

var _ = Handle(func(g *Game, d c.DeleteFolder) {
	l := c.Libraries.Get(g.World, c.Garden)
	gone := l.Find(d.Folder)
	if gone == nil {
		return
	}
	next := c.Library{Folders: slices.DeleteFunc(slices.Clone(l.Folders), func(f c.Folder) bool { return f.ID == gone.ID })}
	for i, f := range next.Folders {
		if f.Parent == gone.ID {
			next.Folders[i].Name, next.Folders[i].Parent = freeName(&next, gone.Parent, f.Name), gone.Parent
		}
	}
	g.Notify(c.Notice{Text: assets.Say("pond.folder.deleted", gone.Name, l.Name(gone.Parent)), Undo: c.Undo{}})
	g.setFolders(next.Folders, g.file(g.cardsIn(gone.ID), gone.Parent))
})

// freeName numbers a name that another folder in a place has.
func freeName(l *c.Library, parent c.FolderID, name string) string {
	free, letters := name, []rune(name)
	for n := 2; l.Child(parent, free) != nil; n++ {
		number := fmt.Sprintf(" (%d)", n)
		free = string(letters[:min(len(letters), c.LongestFolderName-len(number))]) + number
	}
	return free
}

// setFolders replaces the folders, so that Undo brings them back and then calls refile, which may be nil.
func (g *Game) setFolders(folders []c.Folder, refile func()) {
	l := g.library()
	were := l.Folders
	l.Folders = folders
	g.undoable("pond.undo.folders", func() {
		if g.library().Folders = were; refile != nil {
			refile()
		}
		g.changeCards(g.deck.all.Refresh(), func(_ c.ID, card *c.Card) { card.Folder = g.orStorage(card.Folder) })
	})
}

// admit tidies a new or changed folder. If it cannot be so, it tells the player why and reports false.
func (g *Game) admit(f *c.Folder) bool {
	l := c.Libraries.Get(g.World, c.Garden)
	if f.Parent != c.Storage && l.Find(f.Parent) == nil {
		return false
	}
	name, err := names.CleanUpTo(f.Name, c.LongestFolderName)
	f.Name, f.Color = name, f.Color%c.FolderColors
	var why string
	switch twin := l.Child(f.Parent, name); {
	case err != nil:
		why = names.Sentence(err)
	case twin != nil && twin.ID != f.ID:
		why = assets.Say("pond.folder.taken", name)
	case l.Within(f.Parent, f.ID):
		why = assets.Say("pond.folder.in_itself")
	case len(l.Trail(f.Parent))+height(l, f.ID) > c.DeepestFolder:
		why = assets.Say("pond.folder.too_deep", strconv.Itoa(c.DeepestFolder))
	default:
		return true
	}
	g.Notify(c.Notice{Text: why})
	return false
}

// height counts the levels of a folder and what is in it.
func height(l *c.Library, id c.FolderID) int {
	below := 0
	for _, f := range l.Folders {
		if f.Parent == id {
			below = max(below, height(l, f.ID))
		}
	}
	return below + 1
}
