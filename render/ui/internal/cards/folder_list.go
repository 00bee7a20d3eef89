package cards

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/gametext"
	"nishiki/internal/lib/scalar"
	"nishiki/render/internal/input"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/ledger"
	"nishiki/render/ui/internal/listing"
)

// folderList is the places and tags at the left of storage. Cards and folders are dragged onto its rows.
type folderList struct {
	tree   ledger.Tree
	scroll widget.Scroll

	pressed  c.FolderID // a folder of the player's, or else 0
	from     mgl32.Vec2
	dragging bool
	onto     c.FolderID // the one that it would move into, or else 0
}

// countOf is empty for none.
func countOf(cards int) string {
	if cards == 0 {
		return ""
	}
	return strconv.Itoa(cards)
}

func (f *folderList) draw(d *Deck, r widget.Rect) {
	k := d.Kit
	f.dragging = f.pressed != 0 && (f.dragging || d.Strayed(f.from))
	f.onto = 0
	fixed := func(scope ledger.Scope, icon widget.Icon, count int) listing.Place {
		return listing.Place{Scope: scope, Icon: icon, Color: k.Ink, Name: scopeName(d, scope), Count: countOf(count)}
	}
	narrow := func(r widget.Rect) widget.Rect {
		r.CutRight(widget.ScrollBarWidth)
		return r
	}
	buttonPlace := narrow(r.CutBottom(widget.RowHeight))
	r.CutBottom(widget.GapSmall)
	binPlace := narrow(r.CutBottom(widget.RowHeight))
	f.drawRow(d, narrow(r.CutTop(widget.RowHeight)), fixed(ledger.Scope{All: true}, widget.Cards, d.Kept))
	f.drawRow(d, narrow(r.CutTop(widget.RowHeight)), fixed(ledger.Scope{Favourites: true}, widget.Star, d.Favourites))
	k.Rule(narrow(r.CutTop(9)))
	k.Rule(narrow(r.CutBottom(9)))
	f.drawRow(d, narrow(r.CutTop(widget.RowHeight)), fixed(ledger.Scope{Folder: c.Storage}, widget.Chest, d.Count(c.Storage)))
	if y := k.Cursor()[1]; (f.dragging || d.drag.carrying()) && k.Over(r) {
		nearEnd := scalar.Smoothstep(-widget.RowHeight, 0, y-r.Bottom()) - scalar.Smoothstep(-widget.RowHeight, 0, r.Y-y)
		f.scroll.By(float64(k.Dt*d.tuning.EdgeSpeed*nearEnd - k.In.Zoom()))
	}
	branches, deepest := f.tree.Branches(&d.Ledger)
	f.turnPlace(d, branches, r.H/widget.RowHeight)
	k.List("storage.folders", r, &f.scroll, len(branches)+len(d.Tags), widget.RowHeight, func(n int, row widget.Rect) {
		if n < len(branches) {
			f.drawBranch(d, row, branches[n], deepest)
			return
		}
		tag := d.Tags[n-len(branches)]
		place := fixed(ledger.Scope{Tag: tag.Name}, widget.TagLabel, tag.Count)
		place.Color = d.storage.TagColor(tag.Name)
		f.drawRow(d, row, place)
	})
	f.drawRow(d, binPlace, fixed(ledger.Scope{Folder: c.Bin}, widget.Bin, d.Count(c.Bin)))
	f.drawButtons(d, buttonPlace)
	if !k.In.Primary().Down {
		if folder := d.Library.Find(f.pressed); folder != nil && f.onto != 0 {
			d.moveFolder(*folder, f.onto)
		}
		f.cancel()
	}
}

// turnPlace goes through the places in the order in which they are listed.
func (f *folderList) turnPlace(d *Deck, branches []ledger.Branch, rowsInView float32) {
	const above = 3 // places that do not scroll
	at := d.storage.TurnPlace(func() []ledger.Scope {
		scopes := []ledger.Scope{{All: true}, {Favourites: true}, {Folder: c.Storage}}
		for _, b := range branches {
			scopes = append(scopes, ledger.Scope{Folder: b.ID})
		}
		for _, tag := range d.Tags {
			scopes = append(scopes, ledger.Scope{Tag: tag.Name})
		}
		return append(scopes, ledger.Scope{Folder: c.Bin})
	})
	if at >= above {
		f.scroll.Show(at-above, rowsInView)
	}
}

// cancel reports whether a folder was being dragged.
func (f *folderList) cancel() bool {
	was := f.dragging
	f.pressed, f.dragging = 0, false
	return was
}

// drawDragged shows the folder that is being moved.
func (f *folderList) drawDragged(d *Deck) {
	if !f.dragging {
		return
	}
	words := gametext.Folder(&d.Library, f.pressed)
	if f.onto != 0 {
		words = assets.Say("deck.move_into", gametext.Folder(&d.Library, f.onto))
	}
	d.DrawCursorTag(30, widget.Folder, words, d.Kit.Ink)
	d.Kit.CursorShape = ebiten.CursorShapeMove
}

func (f *folderList) drawBranch(d *Deck, r widget.Rect, b ledger.Branch, deepest int) {
	k := d.Kit
	row := listing.Place{
		Scope: ledger.Scope{Folder: b.ID}, Icon: widget.SolidFolder, Color: d.FolderColor(b.Color), Name: b.Name,
		Count: countOf(d.Count(b.ID)), Indent: 4 + indentOf(b.Depth, deepest),
	}
	fork := widget.Around(mgl32.Vec2{r.X + row.Indent - 3, r.Middle()[1]}, 18, r.H)
	onFork := b.Forks && k.Hot(fork)
	if k.Hot(r) && !onFork && k.In.Primary().Pressed {
		f.pressed, f.from = b.ID, k.In.Cursor()
	}
	k.Blocked(onFork, func() { f.drawRow(d, r, row) })
	if !b.Forks {
		return
	}
	icon := widget.Unfold
	if b.Shut {
		icon = widget.Forward
	}
	k.Icon(icon, fork.Middle(), 12, k.Gold)
	if k.Pressed(fmt.Sprint("fork ", b.ID), "", fork) {
		f.tree.Shut(b.ID, !b.Shut)
		d.Sound("click")
	}
}

func (f *folderList) drawRow(d *Deck, r widget.Rect, row listing.Place) {
	place := row.Scope.Folder
	switch {
	case !d.storage.showing() || row.Scope.All:
	case row.Scope.Favourites:
		row.Takes = d.drag.offer(d, r, dropTarget{
			widget.Star, assets.Say("deck.tip.favour"), func(cards []c.ID) { d.Favour(cards, true) }, true,
		})
	case row.Scope.Tag != "":
		tag := func(cards []c.ID) { d.Send(c.Tag{Things: cards, Name: row.Scope.Tag}) }
		row.Takes = d.drag.offer(d, r, dropTarget{widget.TagLabel, assets.Say("roster.tag.give"), tag, true})
	case f.dragging:
		row.Takes = d.Kit.Over(r) && place != c.Bin && !d.Library.Within(place, f.pressed)
		if row.Takes {
			f.onto = place
		}
	default:
		row.Takes = d.drag.offerPlace(d, r, place)
	}
	if d.storage.DrawPlace(r, row) && !f.dragging {
		d.storage.Look(row.Scope)
		d.Sound("click")
	}
}

func newFolderButton(d *Deck, parent c.FolderID) widget.Button {
	return widget.Button{
		ID: "storage.new_folder", Icon: widget.Plus, Label: assets.Say("deck.new_folder"),
		Tip: assets.Say("deck.tip.new_folder", gametext.Folder(&d.Library, parent)), Action: input.NewFolder, Quiet: true,
	}
}

const pasteWidth = widget.RowHeight + widget.Gap

// leastWidth is the room that the buttons under the list need.
func (*folderList) leastWidth(d *Deck) float32 {
	button := widget.Button{ID: "storage.new_folder", Icon: widget.Plus, Label: assets.Say("deck.new_folder")}
	return d.Kit.LeastButtonWidth(button, widget.RowHeight) + widget.GapTight + pasteWidth + widget.ScrollBarWidth
}

func (*folderList) drawButtons(d *Deck, r widget.Rect) {
	k := d.Kit
	row := k.Row(r, widget.GapTight)
	paste := d.Bars.Control(input.Paste)
	pasteButton := paste.Button()
	pasteButton.ID = "storage.paste"
	pasteButton.Plain = false
	if k.Button(row.Right(pasteWidth), pasteButton) {
		paste.Do()
	}
	if k.Button(row.Rect, newFolderButton(d, d.openFolder())) {
		d.newFolder(nil, row.Rect)
	}
}

// scopeName names a scope, after the folders that it lies in.
func scopeName(d *Deck, scope ledger.Scope) string {
	var names []string
	for _, folder := range d.Library.Trail(scope.Folder) {
		names = append(names, folder.Name)
	}
	switch {
	case scope.All:
		return assets.Say("deck.all")
	case scope.Favourites:
		return assets.Say("deck.favourites")
	case scope.Tag != "":
		return scope.Tag
	case names == nil:
		return gametext.Folder(&d.Library, scope.Folder)
	default:
		return strings.Join(names, " › ")
	}
}
