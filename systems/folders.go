package systems

import (
	"fmt"
	"slices"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/lib/names"
)

var _ = handle(handleMakeFolder)

func handleMakeFolder(g *Game, m c.MakeFolder) {
	handleFileInNewFolder(g, c.FileInNewFolder{Folder: m})
}

var _ = handle(handleFileInNewFolder)

func handleFileInNewFolder(g *Game, command c.FileInNewFolder) {
	l := c.Libraries.Get(g.World, c.Garden)
	folder := c.Folder{ID: l.LastFolder + 1, Parent: command.Folder.Parent, Name: command.Folder.Name, Color: command.Folder.Color}
	if !admitFolder(g, &folder) {
		return
	}
	l.LastFolder++
	var undos []func()
	setFolders(g, append(slices.Clip(l.Folders), folder), func() {
		for _, undo := range undos {
			if undo != nil {
				undo()
			}
		}
	})
	undos = append(undos, fileCards(g, command.Things, folder.ID), stow(g, command.Things, folder.ID))
}

var _ = handle(handleChangeFolder)

func handleChangeFolder(g *Game, change c.ChangeFolder) {
	l := c.Libraries.Get(g.World, c.Garden)
	if was := l.Find(change.ID); was != nil && admitFolder(g, &change.Folder) && change.Folder != *was {
		next := c.Library{Folders: slices.Clone(l.Folders)}
		*next.Find(change.ID) = change.Folder
		setFolders(g, next.Folders, nil)
	}
}

var _ = handle(handleDeleteFolder)

func handleDeleteFolder(g *Game, d c.DeleteFolder) {
	l := c.Libraries.Get(g.World, c.Garden)
	gone := l.Find(d.Folder)
	if gone == nil {
		return
	}
	next := c.Library{Folders: slices.DeleteFunc(slices.Clone(l.Folders), func(f c.Folder) bool { return f.ID == gone.ID })}
	for i, f := range next.Folders {
		if f.Parent == gone.ID {
			next.Folders[i].Name = freeName(&next, gone.Parent, f.Name)
			next.Folders[i].Parent = gone.Parent
		}
	}
	g.Notify(
		c.Notice{Message: assets.NewMessage("pond.folder.deleted", assets.Verbatim(gone.Name), folderName{*l, gone.Parent}), Undo: c.Undo{}},
	)
	setFolders(g, next.Folders, fileCards(g, cardsIn(g, gone.ID), gone.Parent))
}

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
func setFolders(g *Game, folders []c.Folder, refile func()) {
	l := editLibrary(g)
	were := l.Folders
	l.Folders = folders
	undoable(g, "pond.undo.folders", func() {
		editLibrary(g).Folders = were
		if refile != nil {
			refile()
		}
		rescueStrayCards(g)
	})
}

// rescueStrayCards moves the cards whose folder has gone to Storage.
func rescueStrayCards(g *Game) {
	changeCards(g, sharedDeck.Of(g.World).all.Refresh(), func(_ c.ID, card *c.Card) { card.Folder = orStorage(g, card.Folder) })
}

// reachFolder follows some names down from a folder, and makes the folders that are missing. It stops at one that
// cannot be made. It leaves undoing to its caller.
func reachFolder(g *Game, from c.FolderID, trail []string) c.FolderID {
	for _, typed := range trail {
		l := c.Libraries.Get(g.World, c.Garden)
		name, err := names.CleanUpTo(typed, c.LongestFolderName)
		if err != nil || len(l.Trail(from)) >= c.DeepestFolder {
			break
		}
		if l.Child(from, name) == nil {
			l = editLibrary(g)
			l.LastFolder++
			l.Folders = append(slices.Clip(l.Folders), c.Folder{ID: l.LastFolder, Parent: from, Name: name})
		}
		from = l.Child(from, name).ID
	}
	return from
}

// admitFolder tidies a new or changed folder. If it cannot be so, it tells the player why and reports false.
func admitFolder(g *Game, f *c.Folder) bool {
	l := c.Libraries.Get(g.World, c.Garden)
	if f.Parent != c.Storage && l.Find(f.Parent) == nil {
		return false
	}
	name, err := names.CleanUpTo(f.Name, c.LongestFolderName)
	f.Name, f.Color = name, f.Color%c.FolderColors
	var why *assets.Message
	switch twin := l.Child(f.Parent, name); {
	case err != nil:
		g.Notify(c.Notice{Text: assets.Complaint(err)})
		return false
	case twin != nil && twin.ID != f.ID:
		why = assets.NewMessage("pond.folder.taken", assets.Verbatim(name))
	case l.Within(f.Parent, f.ID):
		why = assets.NewMessage("pond.folder.in_itself")
	case len(l.Trail(f.Parent))+height(l, f.ID) > c.DeepestFolder:
		why = assets.NewMessage("pond.folder.too_deep", number(c.DeepestFolder))
	default:
		return true
	}
	tell(g, why)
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
