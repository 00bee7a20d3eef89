package ui

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	c "nishiki/components"
	"nishiki/internal/game/snapshot"
)

// offerMany offers actions that all want G. Each sends a Rename with its number.
func (tb *table) offerMany(count int) {
	var actions []Action
	for n := range count {
		command := func(mgl32.Vec2) c.Command { return c.Rename{Koi: c.ID(n)} }
		actions = append(actions, Action{Mod: fmt.Sprint("m", n), Phrase: "garden.sign.stop_following", Key: "G", Command: command})
	}
	tb.ui.Offer(actions)
}

func everyRow(koi c.ID) []c.Row {
	return []c.Row{
		c.HeadingRow("Nerves"), c.TextRow(strings.Repeat("It startles easily. ", 5)), c.BarRow("Fear", 0.4),
		c.NumberRow("Herons seen in all of its long life", 3, 0), c.LinkRow(koi, "Its friend"),
		c.ButtonRow("Soothe", c.Undo{}), c.ButtonRow("Not now", nil),
	}
}

// answer does what the next tick would.
func (tb *table) answer(rows []c.Row) {
	rows = slices.Clone(rows)
	for n := range rows {
		if rows[n].Kind == c.AsLink {
			rows[n].Label = "Hana"
		}
	}
	tb.hands(up)
	tb.scene.Shown = snapshot.Shown{Asked: tb.scene.Asked, PanelRows: rows, ScreenRows: rows}
	tb.hands(up, up)
}

func (tb *table) openModScreen() {
	tb.ui.Offer([]Action{{Mod: "nerve", Phrase: "journal.title", Key: "Y", Screen: "nerves"}})
	tb.keys(ebiten.KeyY)
	tb.answer(everyRow(tb.stock(mgl32.Vec2{3, 4}, true)))
}

func (tb *table) openWildPanel() {
	at := mgl32.Vec2{2, 2}
	id := tb.scene.World.Create(c.Guests.With(c.Guest{Kind: "heron", Size: 1, WasWild: true}), c.Placements.With(c.Placement{At: at}))
	tb.mouse(at, up, up, click, up)
	tb.cursor = mgl32.Vec2{-1, -1}
	tb.answer(everyRow(id))
}

func TestAModsScreenAsksForRowsSendsItsCommandsAndClosesWithItsKey(t *testing.T) {
	tb := newSmallTable(t)
	tb.openModScreen()
	if tb.scene.Asked.Screen != "nerves" {
		t.Fatalf("it asks for %v", tb.scene.Asked)
	}
	tb.push("Soothe", "Not now")
	tb.expect(c.Undo{})
	tb.keys(ebiten.KeyY)
	tb.hands(up)
	if tb.sheet() != "" || tb.scene.Asked.Screen != "" {
		t.Errorf("%q is open, and asks for %v", tb.sheet(), tb.scene.Asked)
	}
	tb.keys(ebiten.KeyY)
	tb.pushID("screen.mod 4")
	tb.hands(up, up)
	if tb.sheet() != "" || tb.scene.Asked.Panel != tb.koi[0] {
		t.Errorf("the link has led to %v", tb.scene.Asked)
	}
}

func TestAWildGuestHasAPanelButCannotBeTaken(t *testing.T) {
	tb := newSmallTable(t)
	tb.openWildPanel()
	tb.expectInSight(tb.look(), "Nerves", "It is wild")
	tb.keys(ebiten.KeyC, ebiten.KeyI)
	for _, tool := range []ebiten.Key{ebiten.KeyDigit1, ebiten.KeyDigit4} {
		tb.keys(tool)
		tb.mouse(mgl32.Vec2{2, 2}, up, up, press)
		tb.mouse(mgl32.Vec2{0, 4}, hold, hold, release, up)
		tb.keys(ebiten.KeyC, ebiten.KeyDelete)
	}
	tb.expect()
	if tb.sheet() != "" {
		t.Errorf("%q is open", tb.sheet())
	}
}

func TestThePlayerIsToldOnceOfAKeyThatTwoModsWant(t *testing.T) {
	tb := newSmallTable(t)
	tb.offerMany(2)
	tb.hands(up, up)
	if told := tb.ui.shell.Notices.Showing(); len(told) != 1 || !strings.Contains(told[0], "both want the key G") {
		t.Errorf("the player was told %q", told)
	}
}

func TestActionsThatDoNotFitTheBarAreInAList(t *testing.T) {
	tb := newSmallTable(t)
	tb.offerMany(30)
	tb.pointAtID("mods.more")
	tb.hands(up, click)
	tb.keys(ebiten.KeyArrowUp, ebiten.KeyEnter)
	tb.expect(c.Rename{Koi: 29})
}

func TestAModsRowsAreInSightOnASmallKoiPanel(t *testing.T) {
	tb := newSmallTable(t)
	tb.openPanel()
	tb.answer([]c.Row{c.BarRow("Fear", 0.4), c.ButtonRow("Soothe", c.Undo{})})
	tb.expectInSight(tb.look(), "Fear", "Soothe")
}
