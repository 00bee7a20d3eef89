// Package chooser is the sheet in which the player chooses files on their computer. The game draws it itself, so it is the
// same on every system, and works in fullscreen and with a gamepad.
package chooser

import (
	"errors"
	"slices"
	"strings"

	"nishiki/assets"
	"nishiki/render/internal/input"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/shell"
)

// ImportScreen chooses files with cards in them.
func ImportScreen() shell.Screen {
	return shell.Screen{
		Control: shell.Control{Action: input.ImportFiles, Bar: shell.CardBar, Icon: widget.Inward, Tip: "files.tip"},
		Sheet:   New(shell.ForCards),
	}
}

// New is a sheet that gives the chosen files to the Host.
func New(purpose shell.FilePurpose) shell.Sheet { return &sheet{purpose: purpose} }

type sheet struct {
	purpose shell.FilePurpose
	listing shell.Listing
	coming  <-chan shell.Listing // nil unless a folder is being read
	shown   []shell.FileEntry
	showAll bool
	chosen  map[string]bool // by path

	last          int     // the row that was last pressed, or -1
	lastS         float64 // when
	path          widget.Field
	scroll, aside widget.Scroll
}

// Opened reads the folder again, as files may have come since the last time.
func (ch *sheet) Opened(ctx *shell.Context) {
	ch.path = widget.Field{Check: tidyPath}
	ch.browse(ctx, ch.listing.Path)
}

func tidyPath(typed string) (string, error) {
	path := strings.Trim(typed, ` "'`) // file managers copy a path in quotes
	if path == "" {
		return "", errors.New(assets.Say("files.no_path"))
	}
	return path, nil
}

func (ch *sheet) browse(ctx *shell.Context, path string) {
	ch.coming = ctx.Host.Browse(path, ch.purpose)
}

// receive takes up a folder that has been read.
func (ch *sheet) receive() {
	select {
	case ch.listing = <-ch.coming:
	default:
		return
	}
	ch.coming = nil
	ch.chosen = map[string]bool{}
	if ch.listing.Named != "" {
		ch.chosen[ch.listing.Named] = true
	}
	ch.filter()
}

// filter lists the entries that show. A chosen file always does.
func (ch *sheet) filter() {
	hidden := func(e shell.FileEntry) bool { return !e.Suits && !ch.showAll && !ch.chosen[e.Path] }
	ch.shown = slices.DeleteFunc(slices.Clone(ch.listing.Entries), hidden)
	ch.last = -1
	ch.scroll.Top()
	if first := slices.IndexFunc(ch.shown, func(e shell.FileEntry) bool { return ch.chosen[e.Path] }); first > 0 {
		ch.scroll.By(float64(first))
	}
}

func (ch *sheet) Title() string { return assets.Say("files.title." + string(ch.purpose)) }

func (*sheet) Size(*shell.Context) (w, h float32) { return 820, 450 }

func (ch *sheet) Draw(ctx *shell.Context, r widget.Rect) {
	const placesWidth = 190
	k := ctx.Kit
	ch.receive()
	column := k.Column(r)
	column.Text(assets.Say("files.about."+string(ch.purpose)), k.Faint())
	column.Space(widget.GapLarge)
	r = column.Rect
	footer := r.CutBottom(k.Measure(r.W, func(column *widget.Column) { ch.drawFooter(ctx, column) }))
	k.Scrolled("files.places", r.CutLeft(placesWidth), &ch.aside, func(column *widget.Column) { ch.drawPlaces(ctx, column) })
	r.CutLeft(widget.Padding)
	ch.drawPath(ctx, r.CutTop(widget.ButtonHeight))
	r.CutTop(widget.Gap)
	ch.drawEntries(ctx, r)
	ch.drawFooter(ctx, k.Column(footer))
}

func (ch *sheet) drawPath(ctx *shell.Context, r widget.Rect) {
	k := ctx.Kit
	row := k.Row(r, widget.Gap)
	up := widget.Button{ID: "files.up", Icon: widget.ArrowUp, Tip: assets.Say("files.up"), Disabled: ch.listing.Parent == ""}
	if row.Button(up) {
		ch.browse(ctx, ch.listing.Parent)
	}
	k.Box(row.Rect, widget.FieldCorner, k.PaperShade, 1)
	if k.Hot(row.Rect) && !ch.path.Editing() {
		k.Tip(row.Rect, assets.Say("files.path_tip"))
	}
	wasEditing := ch.path.Editing()
	short := keepEnd(k, ch.listing.Path, row.W-2*widget.FieldPad)
	path, accepted := k.Field("files.path", row.Rect, &ch.path, short, k.Body())
	if ch.path.Editing() && !wasEditing {
		ch.path.Edit(ch.listing.Path)
	}
	if accepted && path != ch.listing.Path {
		ch.browse(ctx, path)
	}
}

// keepEnd drops the first folders of a path until it fits a width.
func keepEnd(k *widget.Kit, path string, width float32) string {
	short := path
	for !k.Fits(short, width, k.Body()) {
		next := strings.IndexAny(path[1:], `/\`)
		if next < 0 {
			break
		}
		path = path[1+next:]
		short = "…" + path
	}
	return short
}

func (ch *sheet) drawFooter(ctx *shell.Context, column *widget.Column) {
	const showAll, chooseAll, wholeFolder, open = "files.show_all", "files.choose_all", "files.folder", "files.open"
	buttons := []widget.Button{{ID: showAll, Label: assets.Say("files.show_all"), Tip: assets.Say("files.show_all_tip"), On: ch.showAll}}
	if ch.purpose == shell.ForCards {
		all := widget.Button{ID: chooseAll, Label: assets.Say("files.choose_all")}
		if len(ch.chosen) > 0 {
			all.Label = assets.Say("files.choose_none")
		}
		buttons = append(buttons, all)
	}
	atLeft := len(buttons)
	if ch.purpose != shell.ForGarden {
		folder := widget.Button{ID: wholeFolder, Label: assets.Say("files.whole_folder"), Tip: assets.Say("files.whole_folder_tip")}
		folder.Refuse(ch.listing.Problem)
		buttons = append(buttons, folder)
	}
	main := widget.Button{ID: open, Label: assets.Count("files.open", len(ch.chosen)), Action: input.Confirm, On: true}
	main.Tip = main.Label
	if len(ch.chosen) == 0 {
		main.Label = assets.Say("files.open_none")
		main.Refuse(assets.Say("files.nothing_chosen"))
	}
	buttons = append(buttons, main)

	column.Space(widget.GapLarge)
	pressed := column.Answers(widget.LargeHeight, atLeft, buttons...)
	if pressed < 0 || ch.listing.Path == "" {
		return
	}
	switch buttons[pressed].ID {
	case showAll:
		ch.showAll = !ch.showAll
		ch.filter()
	case chooseAll:
		ch.chooseAllOrNone()
	case wholeFolder:
		ch.finish(ctx, ch.listing.Path)
	case open:
		ch.finish(ctx, ch.chosenPaths()...)
	}
}

func (ch *sheet) chooseAllOrNone() {
	if len(ch.chosen) > 0 {
		clear(ch.chosen)
		return
	}
	ch.choose(ch.shown)
}

func (ch *sheet) choose(entries []shell.FileEntry) {
	for _, entry := range entries {
		if !entry.IsFolder {
			ch.chosen[entry.Path] = true
		}
	}
}

func (ch *sheet) chosenPaths() (paths []string) {
	for _, entry := range ch.shown {
		if ch.chosen[entry.Path] {
			paths = append(paths, entry.Path)
		}
	}
	return paths
}

func (ch *sheet) finish(ctx *shell.Context, paths ...string) {
	ctx.Sheets.Close()
	ctx.Host.OpenFiles(paths, ch.purpose)
}
