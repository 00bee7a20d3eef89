package ui

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	c "nishiki/components"
	"nishiki/render/internal/input"
	"nishiki/render/internal/widget"
)

func (tb *table) offerTurtles() {
	tb.ui.Offer([]Action{{Phrase: "garden.sign.stop_following", Key: "G", Command: func(mgl32.Vec2) c.Command { return c.Undo{} }}})
}

func TestLabelsKeepOffAPondsCount(t *testing.T) {
	for tool, label := range map[ebiten.Key]string{ebiten.KeyDigit1: "Hana", ebiten.KeyDigit3: "Takes 1 koi"} {
		tb := newSmallTable(t)
		c.Censuses.Set(tb.scene.World, c.Garden, c.Census{Ponds: []c.PondCount{{Koi: 9, Capacity: 9, At: tb.shore.BreedingPond}}})
		tb.keys(tool)
		marks := tb.look()
		count := marks[slices.IndexFunc(marks, func(mark widget.Mark) bool { return strings.HasPrefix(mark.Text, "Full") })]
		for _, offset := range []mgl32.Vec2{{-60, -50}, {0, -82}} { // from where a label would fall on it
			at := tb.Under(count.Middle().Add(offset), 0)
			tb.koi = nil
			tb.stock(at, true)
			tb.mouse(at, up)
			tb.expectInSight(tb.look(), "Full", label)
		}
	}
}

func TestAToolsTipKeepsOffThePanelsUnderTheBar(t *testing.T) {
	tb := newSmallTable(t)
	c.Guides.Set(tb.scene.World, c.Garden, c.Guide{})
	tb.pointAtID("food")
	tb.expectInSight(tb.look(), "Move a koi", "guide.end", "Food: gather")
	tb.keys(ebiten.KeyDigit5)
	tb.expectInSight(tb.look(), "Drag to dig", "tool.more", "Food: gather")
}

func TestRingsInTheGardenLieUnderPanelsAndBars(t *testing.T) {
	tb := newSmallTable(t)
	c.Guides.Set(tb.scene.World, c.Garden, c.Guide{})
	tb.openPanel()
	c.Passers.Remove(tb.scene.World, tb.koi[0])
	tb.hands(up, up, up)
	under := tb.Under(tb.ui.shell.Kit.PlaceOf("panel.follow").Middle(), 0)
	c.Poses.Edit(tb.scene.World, tb.koi[0]).At = mgl32.Vec3{under[0], 0, under[1]}
	marks := tb.look()
	if !tb.ui.guide.Target().Overlaps(tb.ui.shell.Kit.PlaceOf("panel.follow")) {
		t.Fatalf("the guide points at %v, which is not under the panel", tb.ui.guide.Target())
	}
	tb.expectInSight(marks, "Follow")

	tb.keys(ebiten.KeyDigit3)
	tb.cursor = mgl32.Vec2{860, 520} // beside the camera's bar
	tb.expectInSight(tb.look(), "home", "zoom_in")
}

func TestAModsButtonAndPanelsKeepApart(t *testing.T) {
	for name, open := range map[string]func(*table){
		"Drag to dig":        func(tb *table) { tb.keys(ebiten.KeyDigit5) },
		"What the net takes": func(tb *table) { tb.pushID("net", "garden.topic.pigment") },
		"panel.close": func(tb *table) { // a koi at the right has its panel at the left
			at := tb.Under(mgl32.Vec2{800, 300}, 0)
			tb.stock(at, true)
			tb.mouse(at, up, click)
		},
	} {
		tb := newSmallTable(t)
		tb.offerTurtles()
		open(tb)
		tb.expectInSight(tb.look(), name, string(input.ModAction("", "garden.sign.stop_following")))
		tb.pushID(string(input.ModAction("", "garden.sign.stop_following")))
		tb.keys(ebiten.KeyG)
		tb.expect(c.Undo{}, c.Undo{})
	}
}

func TestNoticesAndSignsKeepBetweenThePanels(t *testing.T) {
	tb := newSmallTable(t)
	c.Guides.Set(tb.scene.World, c.Garden, c.Guide{})
	tb.openPanel()
	c.Identities.Edit(tb.scene.World, tb.koi[0]).Name = "The Empress of the Lower Pond"
	tb.keys(ebiten.KeyF)
	tb.scene.Notices = []c.Notice{{Text: strings.Repeat("Released a koi. ", 4), Undo: c.Recall{}}}
	tb.expectInSight(tb.look(), "guide.end", "panel.close", "panel.name", "Following", "Released a koi")
	lane := widget.Rect{X: 302, W: 590 - 302, H: 600} // between the guide and the panel
	for _, id := range []string{"sign.following", "toast 1"} {
		if place := tb.ui.shell.Kit.PlaceOf(id); !inside(place, lane) {
			t.Errorf("the button of %s is at %v", id, place)
		}
	}
}

func TestAFullHandLeavesThePanelsButtonsInSight(t *testing.T) {
	tb := newSmallTable(t)
	tb.deal(c.Hand, "Kohaku", "Hana", 12)
	tb.openPanel()
	tb.hands(slices.Repeat([]Button{up}, 20)...) // the hand sinks
	tb.pushID("panel.stow")
	tb.expect(c.Stow{Things: tb.koi})
}

func TestGraveNoticesHideNoButtonOfASheet(t *testing.T) {
	if testing.Short() {
		t.Skip("it opens many screens")
	}
	for _, name := range []string{"gardens", "keys", "unsaved question", "storage", "forecast", "inspect", "compare"} {
		tb := newSmallTable(t)
		screens[name](tb)
		for n := range 3 {
			tb.scene.Notices = append(tb.scene.Notices, c.Notice{
				Text: strconv.Itoa(n) + strings.Repeat(" The garden cannot be saved.", 8), Grave: true,
			})
		}
		marks := tb.look()
		for n, mark := range marks {
			scrolledAway := !mark.Overlaps(mark.Clip)
			if mark.Kind == widget.ControlMark && !scrolledAway && coveredBy(marks, n, widget.PaperMark) != nil {
				t.Errorf("in %s, %q is hidden", name, mark.Text)
			}
		}
		tb.expectInSight(marks, "sheet.close", "0 The garden")
		tb.pushID("toast 1")
		tb.expectInSight(tb.look(), "1 The garden")
	}
}

func TestManyGraveNoticesWaitTheirTurn(t *testing.T) {
	tb := newSmallTable(t)
	for n := range 9 {
		tb.scene.Notices = append(tb.scene.Notices, c.Notice{Text: "Trouble " + strconv.Itoa(n), Grave: true})
	}
	tb.expectInSight(tb.look(), "Trouble 0", "Trouble 1 (7 more")
	tb.pushID("toast 1")
	tb.expectInSight(tb.look(), "Trouble 2 (6 more")
}

func TestOverASheetNoticesComeInTheirOrderAndAnOfferToUndoComesBack(t *testing.T) {
	tb := newSmallTable(t)
	tb.unseen = true
	tb.pushID("help")
	tb.scene.Notices = []c.Notice{{Text: "News 1"}, {Text: "News 2", Undo: c.Recall{}}, {Text: "News 3"}, {Text: "Trouble", Grave: true}}
	var shown []string
	tb.ui.shell.Kit.Watch = func(mark widget.Mark) {
		if strings.HasPrefix(mark.Text, "News") {
			shown = append(shown, mark.Text)
		}
	}
	tb.hands(slices.Repeat([]Button{up}, 20/slowFrameS)...)
	if want := []string{"News 1", "News 2", "News 3", "News 2"}; !slices.Equal(slices.Compact(shown), want) {
		t.Errorf("they came as %q, want %q", slices.Compact(shown), want)
	}
	if left := tb.ui.shell.Notices.Showing(); !slices.Equal(left, []string{"Trouble"}) {
		t.Errorf("%q are left", left)
	}
}
