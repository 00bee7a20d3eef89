package ui

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/wording"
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

func (f *folderList) draw(i *Interface, r widget.Rect) {
	k, d := i.kit, &i.deck
	f.dragging, f.onto = f.pressed != 0 && (f.dragging || i.strayed(f.from)), 0
	fixed := func(scope ledger.Scope, icon widget.Icon, count int) placeRow {
		return placeRow{scope: scope, icon: icon, color: k.Ink, name: f.trail(i, scope), count: count}
	}
	narrow := func(r widget.Rect) widget.Rect { r.CutRight(widget.ScrollBarWidth); return r }
	f.drawButtons(i, narrow(r.CutBottom(storageRow)))
	r.CutBottom(6)
	f.drawRow(i, narrow(r.CutBottom(storageRow)), fixed(ledger.Scope{Folder: c.Bin}, widget.Bin, d.Count(c.Bin)))
	f.drawRow(i, narrow(r.CutTop(storageRow)), fixed(ledger.Scope{All: true}, widget.Cards, d.Kept))
	f.drawRow(i, narrow(r.CutTop(storageRow)), fixed(ledger.Scope{Favourites: true}, widget.Star, d.Favourites))
	k.Rule(narrow(r.CutTop(9)))
	k.Rule(narrow(r.CutBottom(9)))
	f.drawRow(i, narrow(r.CutTop(storageRow)), fixed(ledger.Scope{Folder: c.Storage}, widget.Chest, d.Count(c.Storage)))
	if y := k.Cursor()[1]; (f.dragging || d.grip.carrying()) && k.Over(r) {
		f.scroll.By(float64(k.Dt*d.feel.EdgeSpeed*(scalar.Smoothstep(-storageRow, 0, y-r.Bottom())-scalar.Smoothstep(-storageRow, 0, r.Y-y)) - k.In.Wheel))
	}
	branches, deepest := f.tree.Branches(&d.Ledger)
	k.List(r, &f.scroll, len(branches), storageRow, func(n int, row widget.Rect) { f.drawBranch(i, row, branches[n], deepest) })
	if !k.In.Left.Down {
		if folder := d.Library.Find(f.pressed); folder != nil && f.onto != 0 {
			i.moveFolder(*folder, f.onto)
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
func (f *folderList) drawDragged(i *Interface) {
	if !f.dragging {
		return
	}
	words := wording.Folder(&i.deck.Library, f.pressed)
	if f.onto != 0 {
		words = assets.Say("deck.move_into", wording.Folder(&i.deck.Library, f.onto))
	}
	i.drawTag(i.belowCursor(30), widget.Folder, words, i.kit.Ink)
	i.kit.Pointer = ebiten.CursorShapeMove
}

func (f *folderList) drawBranch(i *Interface, r widget.Rect, b ledger.Branch, deepest int) {
	k, d := i.kit, &i.deck
	row := placeRow{ledger.Scope{Folder: b.ID}, widget.SolidFolder, d.feel.folderColor(b.Color), b.Name, d.Count(b.ID), 4 + indentOf(b.Depth, deepest)}
	fork := widget.Around(mgl32.Vec2{r.X + row.indent - 3, r.Middle()[1]}, 18, r.H)
	onFork := b.Forks && k.Hot(fork)
	if k.Hot(r) && !onFork && k.In.Left.Pressed {
		f.pressed, f.from = b.ID, k.In.Cursor
	}
	k.Deafened(onFork, func() { f.drawRow(i, r, row) })
	if !b.Forks {
		return
	}
	icon := widget.Unfold
	if b.Shut {
		icon = widget.Forward
	}
	k.Icon(icon, fork.Middle(), 12, k.Gold)
	if k.Clicked(fmt.Sprint("fork ", b.ID), fork) {
		f.tree.Shut(b.ID, !b.Shut)
		i.sound("click")
	}
}

func (f *folderList) drawRow(i *Interface, r widget.Rect, row placeRow) {
	k, d, id := i.kit, &i.deck, fmt.Sprint("place ", row.scope)
	place, takes := row.scope.Folder, false
	switch {
	case !d.storage.showing(i) || row.scope.All:
	case row.scope.Favourites:
		takes = d.grip.offer(i, r, dropTarget{widget.Star, assets.Say("deck.tip.favour"), func(cards []c.ID) { i.favour(cards, true) }, true})
	case f.dragging:
		if takes = k.Over(r) && place != c.Bin && !d.Library.Within(place, f.pressed); takes {
			f.onto = place
		}
	default:
		takes = d.grip.offerPlace(i, r, place)
	}
	if k.Name(row.name, r); k.Clicked(id, r) && !f.dragging {
		d.storage.look(i, row.scope)
		i.sound("click")
	}
	on, well := k.Fade("on "+id, d.storage.view.Scope == row.scope), r.Inset(0, 1)
	k.Box(well, 8, k.Ink, on)
	if k.Box(well, 8, k.Gold, 0.24*k.Fade(id, k.Hot(r) || takes)); takes {
		k.Outline(well, 8, 2, k.Gold, 1)
	}
	if row.color == k.Ink {
		row.color = k.Ink.Mix(k.PaleGold, on)
	}
	r.CutLeft(3 + row.indent)
	k.Icon(row.icon, r.CutLeft(26).Middle(), 18, row.color)
	if r.CutRight(9); row.count > 0 {
		count := strconv.Itoa(row.count)
		k.Text(r.CutRight(k.Width(count, k.Small())+5), count, k.Small().Flush().In(k.FaintInk.Mix(k.PaleGold, on)))
	}
	if k.Hot(well) && k.Width(row.name, k.Body()) > r.W-2 {
		k.Tip(well, row.name, "")
	}
	k.Text(r.Inset(1, 0), row.name, k.Body().In(k.Ink.Mix(k.Paper, on)))
}

func (f *folderList) drawButtons(i *Interface, r widget.Rect) {
	k, d := i.kit, &i.deck
	paste := i.bars.cards[1].button()
	if paste.Label, paste.Plain = "", false; k.Button(r.CutRight(r.H+8), paste) {
		i.bars.cards[1].do()
	}
	r.CutRight(4)
	parent := c.Storage
	if d.Library.Find(d.storage.view.Scope.Folder) != nil {
		parent = d.storage.view.Scope.Folder
	}
	add := widget.Button{
		Icon: widget.Plus, Label: assets.Say("deck.new_folder"), Tip: assets.Say("deck.tip.new_folder", wording.Folder(&d.Library, parent)), Key: "N", Chords: input.Keys(ebiten.KeyN), Quiet: true,
	}
	if k.Button(r, add) {
		f.tree.Shut(parent, false)
		i.editFolder(c.Folder{Parent: parent, Color: uint8(len(d.Library.Folders) % c.FolderColors)}, r)
	}
}

// trail names a scope, after the folders that it lies in.
func (*folderList) trail(i *Interface, scope ledger.Scope) string {
	var names []string
	for _, folder := range i.deck.Library.Trail(scope.Folder) {
		names = append(names, folder.Name)
	}
	switch {
	case scope.All:
		return assets.Say("deck.all")
	case scope.Favourites:
		return assets.Say("deck.favourites")
	case names == nil:
		return wording.Folder(&i.deck.Library, scope.Folder)
	default:
		return strings.Join(names, " › ")
	}
}
