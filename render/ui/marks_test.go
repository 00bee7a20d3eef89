package ui

import (
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/shell"
)

// newSmallTable has the smallest window that the interface is laid out for, and saved gardens.
func newSmallTable(t testing.TB) *table { return newTable(t).small() }

func (tb *table) small() *table {
	tb.screen = ebiten.NewImage(900, 600)
	tb.ui.Host = &savedGardens{}
	tb.hands(up, up, up, up, up) // the title lifts
	return tb
}

// savedGardens is a host with one garden of each sort. It notes the gardens that are begun and deleted.
type savedGardens struct {
	shell.NoHost
	begun   []NewGarden
	deleted []string
}

func (*savedGardens) Gardens() []SavedGarden {
	return []SavedGarden{
		{Path: "a", Name: "Willow pond", Koi: 140, Cards: 2300}, {Path: "b", Name: "Second", Koi: 12, Cards: 3},
		{Path: "c", Name: "Second", OtherVersion: true}, {Path: "d", Name: "Old", Deleted: true},
	}
}

func (*savedGardens) Backups(string) []SavedGarden       { return []SavedGarden{{Path: "e", Koi: 40}} }
func (h *savedGardens) BeginGarden(garden NewGarden)     { h.begun = append(h.begun, garden) }
func (h *savedGardens) SetDeleted(folder string, _ bool) { h.deleted = append(h.deleted, folder) }

// look lets things come to rest, and returns all that one frame draws, in order.
func (tb *table) look() (marks []widget.Mark) {
	tb.hands(up, up, up)
	tb.ui.shell.Kit.Watch = func(mark widget.Mark) { marks = append(marks, mark) }
	tb.hands(up)
	tb.ui.shell.Kit.Watch = nil
	return marks
}

// pushID clicks buttons by their ids, which are the same in every language.
func (tb *table) pushID(ids ...string) {
	tb.Helper()
	for _, id := range ids {
		tb.pointAtID(id)
		tb.hands(click)
	}
	tb.cursor = mgl32.Vec2{-1, -1}
}

func (tb *table) pointAtID(id string) {
	tb.Helper()
	tb.hands(up, up)
	place := tb.ui.shell.Kit.PlaceOf(id)
	if place.W == 0 {
		tb.Fatalf("no control has the id %q", id)
	}
	tb.cursor = place.Middle().Mul(tb.ui.shell.Kit.PerPt)
}

// coveredBy is the first mark of some kinds that is drawn over the nth, or nil.
func coveredBy(marks []widget.Mark, n int, kinds ...widget.MarkKind) *widget.Mark {
	for _, later := range marks[n+1:] {
		if slices.Contains(kinds, later.Kind) && later.Overlaps(marks[n].Intersect(marks[n].Clip)) {
			return &later
		}
	}
	return nil
}

// expectInSight checks that a text or a control is drawn, and that no paper or ring is drawn over it.
func (tb *table) expectInSight(marks []widget.Mark, texts ...string) {
	tb.Helper()
	for _, text := range texts {
		n := slices.IndexFunc(marks, func(mark widget.Mark) bool { return strings.HasPrefix(mark.Text, text) })
		if n < 0 {
			tb.Errorf("%q is not drawn", text)
		} else if over := coveredBy(marks, n, widget.PaperMark, widget.RingMark); over != nil {
			tb.Errorf("%q at %v lies under something at %v", text, marks[n].Rect, over.Rect)
		}
	}
}
