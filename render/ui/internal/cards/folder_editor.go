package cards

import (
	"errors"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/gametext"
	"nishiki/internal/lib/names"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/shell"
)

// folderEditor asks for a folder's name and colour. A folder with no ID has not been made yet.
type folderEditor struct {
	deck   *Deck
	folder c.Folder
	name   shell.NameField
	things []c.ID // that go into a new folder
}

// openFolder is the player's folder that storage shows, or else Storage.
func (d *Deck) openFolder() c.FolderID {
	if open := d.storage.View.Scope.Folder; d.storage.showing() && d.Library.Find(open) != nil {
		return open
	}
	return c.Storage
}

// newFolder asks for a folder inside the open one, and puts some things in it.
func (d *Deck) newFolder(things []c.ID, beside widget.Rect) {
	d.storage.folders.tree.Shut(d.openFolder(), false)
	d.editFolder(c.Folder{Parent: d.openFolder(), Color: uint8(len(d.Library.Folders) % c.FolderColors)}, things, beside)
}

func (d *Deck) editFolder(folder c.Folder, things []c.ID, beside widget.Rect) {
	e := &folderEditor{deck: d, folder: folder, things: things}
	e.name.Check = func(typed string) (string, error) {
		name, err := names.CleanUpTo(typed, c.LongestFolderName)
		twin := d.Library.Child(folder.Parent, name)
		if err == nil && twin != nil && twin.ID != folder.ID {
			err = errors.New(assets.Say("deck.name_taken"))
		}
		return name, err
	}
	e.name.Edit(folder.Name)
	d.Popup.Show(beside, e)
}

func (d *Deck) moveFolder(folder c.Folder, into c.FolderID) {
	folder.Parent = into
	d.storage.folders.tree.Shut(into, false)
	d.Send(c.ChangeFolder{Folder: folder})
	d.Sound("card_file")
}

func (*folderEditor) Width(*shell.Context) float32 { return 310 }

func (e *folderEditor) Draw(ctx *shell.Context, column *widget.Column) {
	library := &e.deck.Library
	title := assets.Say("deck.edit")
	verb := assets.Say("deck.save")
	if e.folder.ID == 0 {
		title = assets.Say("deck.tip.new_folder", gametext.Folder(library, e.folder.Parent))
		verb = assets.Say("deck.create")
	}
	column.Rect = column.Inset(widget.GapHair, 0)
	entered := e.name.Draw(ctx, column, title, assets.Say("deck.name_it"))
	e.drawColors(ctx.Kit, column.CutTop(widget.RowHeight))
	column.Space(widget.Padding)

	done := e.name.DoneButton(verb)
	if entered {
		ctx.Kit.Sounds(done)
	}
	var buttons []widget.Button
	saved := library.Find(e.folder.ID)
	if saved != nil {
		buttons = []widget.Button{
			{ID: "folder.delete", Icon: widget.Bin, Label: assets.Say("deck.delete"), Tip: assets.Say("deck.tip.delete"), Quiet: true},
			{ID: "folder.move", Icon: widget.Folder, Label: assets.Say("deck.move"), Tip: assets.Say("deck.tip.move"), Quiet: true},
		}
	}
	switch pressed := column.Answers(widget.RowHeight, len(buttons), append(buttons, done)...); {
	case entered || pressed == len(buttons):
		e.save()
	case pressed == 0:
		e.remove(*saved)
	case pressed == 1:
		e.askWhereToMove(*saved)
	}
}

func (e *folderEditor) drawColors(k *widget.Kit, r widget.Rect) {
	for n, phrase := range folderColorPhrases {
		place := r.Part(n, c.FolderColors, 0).Centred(r.H, r.H)
		if k.Button(place, widget.Button{ID: phrase, Tip: assets.Say(phrase), Plain: true, On: int(e.folder.Color) == n}) {
			e.folder.Color = uint8(n)
		}
		k.Box(place.Inset(3, 3), widget.Round, e.deck.tuning.folderColor(uint8(n)), 1)
		if int(e.folder.Color) == n {
			k.Icon(widget.Tick, place.Middle(), 17, k.Paper)
		}
	}
}

func (e *folderEditor) save() {
	name, good := e.name.Name()
	if !good {
		return
	}
	e.deck.Popup.Close()
	e.folder.Name = name
	made := c.MakeFolder{Parent: e.folder.Parent, Name: name, Color: e.folder.Color}
	switch {
	case e.folder.ID != 0:
		e.deck.Send(c.ChangeFolder{Folder: e.folder})
	case e.things != nil:
		e.deck.Send(c.FileInNewFolder{Folder: made, Things: e.things})
		e.deck.Sound("card_file")
	default:
		e.deck.Send(made)
	}
}

func (e *folderEditor) remove(folder c.Folder) {
	d := e.deck
	d.Popup.Close()
	d.Send(c.DeleteFolder{Folder: folder.ID})
	d.storage.View.Scope.Folder = folder.Parent
	d.Sound("card_discard")
}

func (e *folderEditor) askWhereToMove(folder c.Folder) {
	d := e.deck
	outside := func(into c.FolderID) bool { return !d.Library.Within(into, folder.ID) }
	answers := d.folderAnswers(outside, func(into c.FolderID) { d.moveFolder(folder, into) })
	d.Popup.Replace(&shell.ListQuestion{Title: assets.Say("deck.tip.move"), Answers: answers})
}
