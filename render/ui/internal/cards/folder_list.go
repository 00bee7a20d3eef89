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
)

// folderList is the places at the left of storage. Cards and folders are dragged onto its rows.
type folderList struct {
	tree   ledger.Tree
	scroll widget.Scroll

	pressed  c.FolderID // a folder of the player's, or else 0
	from     mgl32.Vec2
	dragging bool
	onto     c.FolderID // the one that it would move into, or else 0
}

// placeRow is one line of the list.
type placeRow struct {
	scope  ledger.Scope
	icon   widget.Icon
	color  assets.Color
	name   string
	count  int
	indent float32
}

func (f *folderList) draw(d *Deck, r widget.Rect) {
	k := d.Kit
	f.dragging = f.pressed != 0 && (f.dragging || d.Strayed(f.from))
	f.onto = 0
	fixed := func(scope ledger.Scope, icon widget.Icon, count int) placeRow {
		return placeRow{scope: scope, icon: icon, color: k.Ink, name: scopeName(d, scope), count: count}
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
	k.List("storage.folders", r, &f.scroll, len(branches), widget.RowHeight, func(n int, row widget.Rect) {
		f.drawBranch(d, row, branches[n], deepest)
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
	row := placeRow{
		ledger.Scope{Folder: b.ID}, widget.SolidFolder,
		d.tuning.folderColor(b.Color), b.Name, d.Count(b.ID), 4 + indentOf(b.Depth, deepest),
	}
	fork := widget.Around(mgl32.Vec2{r.X + row.indent - 3, r.Middle()[1]}, 18, r.H)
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

func (f *folderList) drawRow(d *Deck, r widget.Rect, row placeRow) {
	k := d.Kit
	id := fmt.Sprint("place ", row.scope)
	place, takes := row.scope.Folder, false
	switch {
	case !d.storage.showing() || row.scope.All:
	case row.scope.Favourites:
		takes = d.drag.offer(d, r, dropTarget{
			widget.Star, assets.Say("deck.tip.favour"), func(cards []c.ID) { d.Favour(cards, true) }, true,
		})
	case f.dragging:
		takes = k.Over(r) && place != c.Bin && !d.Library.Within(place, f.pressed)
		if takes {
			f.onto = place
		}
	default:
		takes = d.drag.offerPlace(d, r, place)
	}
	if k.Pressed(id, row.name, r) && !f.dragging {
		d.storage.look(row.scope)
		d.Sound("click")
	}
	on := k.Lit(id, d.storage.view.Scope == row.scope)
	well := r.Inset(0, 1)
	k.Box(well, widget.RowCorner, k.Ink, on)
	k.Highlight(id, well, widget.RowCorner, k.Hot(r) || takes)
	if takes {
		k.Outline(well, widget.RowCorner, 2, k.Gold, 1)
	}
	if row.color == k.Ink {
		row.color = k.Ink.Mix(k.PaleGold, on)
	}
	r.CutLeft(3 + row.indent)
	k.Icon(row.icon, r.CutLeft(26).Middle(), 18, row.color)
	r.CutRight(9)
	if row.count > 0 {
		count := strconv.Itoa(row.count)
		k.Text(r.CutRight(k.Width(count, k.Small())+5), count, k.Small().Flush().In(k.FaintInk.Mix(k.PaleGold, on)))
	}
	k.TextOrTip(r.Inset(1, 0), row.name, k.Body().In(k.Ink.Mix(k.Paper, on)))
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

func (f *folderList) drawButtons(d *Deck, r widget.Rect) {
	k := d.Kit
	row := k.Row(r, widget.GapTight)
	paste := d.Bars.Control(input.Paste)
	pasteButton := paste.Button()
	pasteButton.ID = "storage.paste"
	pasteButton.Plain = false
	if k.Button(row.Right(pasteWidth), pasteButton) {
		paste.Do()
	}
	parent := c.Storage
	if d.Library.Find(d.storage.view.Scope.Folder) != nil {
		parent = d.storage.view.Scope.Folder
	}
	if k.Button(row.Rect, newFolderButton(d, parent)) {
		f.tree.Shut(parent, false)
		d.editFolder(c.Folder{Parent: parent, Color: uint8(len(d.Library.Folders) % c.FolderColors)}, row.Rect)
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
	case names == nil:
		return gametext.Folder(&d.Library, scope.Folder)
	default:
		return strings.Join(names, " › ")
	}
}
