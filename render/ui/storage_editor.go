package ui

import (
	"errors"

	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/wording"
	"nishiki/internal/lib/names"
	"nishiki/render/internal/input"
	"nishiki/render/internal/widget"
)

// folderEditor is the question of a folder's name and colour. One with no ID is yet to be made.
type folderEditor struct {
	c.Folder
	name widget.Field
}

func (i *Interface) editFolder(folder c.Folder, beside widget.Rect) {
	e := &folderEditor{Folder: folder}
	e.name.Check = func(typed string) (string, error) {
		name, err := names.CleanUpTo(typed, c.LongestFolderName)
		if twin := i.deck.Library.Child(folder.Parent, name); err == nil && twin != nil && twin.ID != folder.ID {
			err = errors.New(assets.Say("deck.name_taken"))
		}
		return name, err
	}
	e.name.Edit(folder.Name)
	i.popup.show(i, beside, e)
}

func (i *Interface) moveFolder(folder c.Folder, into c.FolderID) {
	folder.Parent = into
	i.deck.storage.folders.tree.Shut(into, false)
	i.send(c.ChangeFolder{Folder: folder})
	i.sound("card_file")
}

func (*folderEditor) size(*Interface) (w, h float32) { return 310, 178 }

func (e *folderEditor) draw(i *Interface, r widget.Rect) {
	k := i.kit
	title, verb := assets.Say("deck.edit"), assets.Say("deck.save")
	if e.ID == 0 {
		title, verb = assets.Say("deck.tip.new_folder", wording.Folder(&i.deck.Library, e.Parent)), assets.Say("deck.create")
	}
	r = r.Inset(3, 2)
	k.Text(r.CutTop(30).Moved(0, -3), title, k.Heading().Sized(15))
	entered := !k.Deaf && k.In.Struck(enterKeys...)
	if !k.Deaf && k.In.Struck(input.Chord{Key: ebiten.KeyEscape}) {
		i.popup.close()
	} else if i.popup.open != e {
		e.name.Finish()
	}
	place := r.CutTop(32)
	k.Box(place, 7, k.PaperShade, 1)
	k.Field(place, &e.name, e.Name, k.Body().Sized(15))
	e.Name = e.name.Text()
	name, err := e.name.Check(e.Name)
	if advice := r.CutTop(38); e.Name == "" {
		k.Text(advice.CutTop(24), assets.Say("deck.name_it"), k.Small())
	} else if advice.CutTop(3); err != nil {
		k.Paragraph(&advice, names.Sentence(err), k.Small().In(k.Seal))
	}
	e.drawColors(i, r.CutTop(30))
	r = r.CutBottom(storageRow)
	save := widget.Button{Label: verb, Tip: verb, Key: "Enter", On: true, Disabled: err != nil}
	if entered {
		k.Sounds(save)
	}
	if k.Button(r.CutRight(84), save) || entered && err == nil {
		if i.popup.close(); e.ID == 0 {
			i.send(c.MakeFolder{Parent: e.Parent, Name: name, Color: e.Color})
		} else {
			i.send(c.ChangeFolder{Folder: c.Folder{ID: e.ID, Parent: e.Parent, Name: name, Color: e.Color}})
		}
	}
	if r.CutRight(12); e.ID != 0 {
		e.drawDeeds(i, r)
	}
}

func (e *folderEditor) drawColors(i *Interface, r widget.Rect) {
	k := i.kit
	for n, name := range folderColorNames {
		place := widget.Around(r.Column(n, c.FolderColors, 0).Middle(), r.H, r.H)
		if k.Button(place, widget.Button{ID: name, Tip: assets.Say("deck.color." + name), Plain: true, On: int(e.Color) == n}) {
			e.Color = uint8(n)
		}
		if k.Box(place.Inset(3, 3), widget.Round, i.deck.feel.folderColor(uint8(n)), 1); int(e.Color) == n {
			k.Icon(widget.Tick, place.Middle(), 17, k.Paper)
		}
	}
}

func (e *folderEditor) drawDeeds(i *Interface, r widget.Rect) {
	k, library := i.kit, &i.deck.Library
	folder := library.Find(e.ID)
	if folder == nil {
		return
	}
	if k.Button(r.Column(0, 2, 4), widget.Button{Icon: widget.Bin, Label: assets.Say("deck.delete"), Tip: assets.Say("deck.tip.delete"), Quiet: true}) {
		i.popup.close()
		i.send(c.DeleteFolder{Folder: e.ID})
		i.deck.storage.view.Scope.Folder = folder.Parent
		i.sound("card_discard")
	}
	if k.Button(r.Column(1, 2, 4), widget.Button{Icon: widget.Folder, Label: assets.Say("deck.move"), Tip: assets.Say("deck.tip.move"), Quiet: true}) {
		places := i.places(func(into c.FolderID) bool { return !library.Within(into, e.ID) }, func(into c.FolderID) { i.moveFolder(*folder, into) })
		i.popup.show(i, i.popup.beside, &menu{title: assets.Say("deck.tip.move"), lines: places})
	}
}
