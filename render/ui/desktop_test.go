package ui

import (
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	c "nishiki/components"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/shell"
)

// someFiles is a host whose every folder holds the same things. It notes what is opened.
type someFiles struct {
	shell.NoHost
	opened []string
}

func (*someFiles) Browse(path string, _ FilePurpose) <-chan Listing {
	if path == "" {
		path = "/home/downloads"
	}
	answer := make(chan Listing, 1)
	answer <- Listing{
		Path: path, Parent: "/home",
		Places: []Place{{Name: "Downloads", Path: "/home/downloads"}, {Name: "D:", Path: "/d", IsDrive: true}},
		Entries: []FileEntry{
			{Name: "more", Path: path + "/more", IsFolder: true, Suits: true},
			{Name: "a.png", Path: path + "/a.png", Suits: true, Bytes: 412000},
			{Name: "notes.pdf", Path: path + "/notes.pdf"},
			{Name: "b.sav", Path: path + "/b.sav", Suits: true, Bytes: 64 << 20},
		},
	}
	return answer
}

func (h *someFiles) OpenFiles(paths []string, _ FilePurpose) { h.opened = paths }

func (tb *table) openChooser() *someFiles {
	host := &someFiles{}
	tb.ui.Host = host
	tb.pushID("import_files")
	return host
}

func TestTheChooserOpensSeveralFilesAndRemembersItsFolder(t *testing.T) {
	tb := newSmallTable(t)
	host := tb.openChooser()
	if tb.reads("notes.pdf") || !tb.reads("b.sav") {
		t.Error("it does not list just the files that suit")
	}
	tb.pushID("files.entry 1", "files.place 1", "files.open")
	if host.opened != nil {
		t.Errorf("%q was opened from a folder that had been left", host.opened)
	}
	tb.pushID("files.choose_all", "files.open")
	if !slices.Equal(host.opened, []string{"/d/a.png", "/d/b.sav"}) || tb.ui.shell.Sheets.AnyOpen() {
		t.Errorf("it opened %q, or stayed", host.opened)
	}
	tb.pushID("import_files", "files.show_all", "files.entry 2")
	tb.keys(ebiten.KeyEnter)
	if !slices.Equal(host.opened, []string{"/d/notes.pdf"}) {
		t.Errorf("with all files it opened %q", host.opened)
	}
}

func TestAmbientModeShowsOnlyItsBarAndOnlyWhileTheMouseMoves(t *testing.T) {
	tb := newSmallTable(t)
	controls := func() (ids []string) {
		for _, mark := range tb.look() {
			if mark.Kind == widget.ControlMark {
				ids = append(ids, mark.Text)
			}
		}
		return ids
	}
	tb.keys(ebiten.KeyF9, ebiten.KeyTab)
	tb.hands(slices.Repeat([]Button{up}, 25)...)
	if !tb.ui.Ambient() || controls() != nil {
		t.Fatalf("ambient is %t, and it shows %q", tb.ui.Ambient(), controls())
	}
	tb.cursor = mgl32.Vec2{200, 100}
	tb.hands(up)
	if want := []string{"ambient.pause", "ambient.on_top", "ambient.leave"}; !slices.Equal(controls(), want) {
		t.Errorf("after a move it shows %q", controls())
	}
	tb.sent = nil
	tb.pushID("ambient.on_top")
	if len(tb.sent) != 1 || tb.sent[0] != (c.Tune{Key: "ambient.on_top", Value: "false"}) {
		t.Errorf("the pin sent %v", tb.sent)
	}
	tb.keys(ebiten.KeyEscape)
	if tb.ui.Ambient() || tb.ui.shell.Sheets.AnyOpen() {
		t.Error("Esc did not just end it")
	}
	tb.pushID("ambient_mode")
	tb.ui.AskAboutUnsaved("the disk is full", func(Remedy) {})
	tb.hands(up)
	if tb.ui.Ambient() {
		t.Error("a question stays hidden")
	}
}
