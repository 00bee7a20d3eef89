package ui

import (
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	c "nishiki/components"
	"nishiki/internal/fakepad"
	"nishiki/procgen/model"
	"nishiki/render/internal/widget"
)

func TestTheGuideAsksForACardThatFitsBeforeItLeadsToTheBook(t *testing.T) {
	tb := newSmallTable(t)
	tb.stock(mgl32.Vec2{-3, 0}, true)
	guide := c.Guide{Culled: true}
	for lesson := range c.Presenting {
		guide.Learnt[lesson] = true
	}
	c.Guides.Set(tb.scene.World, c.Garden, guide)
	tb.deal(c.Hand, "Sanke", "Hana", 1)
	tb.look()
	if !tb.reads("Drag a red and white") {
		t.Error("with no card that fits, the guide does not ask for one")
	}
	tb.deal(c.Hand, "Kohaku", "Yuki", 1)
	tb.look()
	if !tb.reads("Open the challenges") {
		t.Error("with a card that fits, the guide does not lead to the book")
	}
}

func TestTheFirstStepTellsHowToPlayByKeyboard(t *testing.T) {
	tb := newSmallTable(t)
	c.Guides.Set(tb.scene.World, c.Garden, c.Guide{})
	tb.look()
	tb.expectInSight(tb.look(), "Play by keyboard")
}

func TestANewcomersBookOpensAtTheChallenges(t *testing.T) {
	tb := newSmallTable(t)
	tb.openVisitors()
	tb.pushID("sheet.close", "book")
	if !tb.reads("Red on white") {
		t.Error("the book did not open at the first challenge")
	}
}

func TestAPageWithNoCardsLeadsToWhereTheyComeFrom(t *testing.T) {
	for key, want := range map[ebiten.Key]string{ebiten.KeyB: "Roster", ebiten.KeyV: "Roster", ebiten.KeyTab: "Import cards"} {
		tb := newSmallTable(t)
		tb.keys(key)
		tb.push(want)
		if tb.sheet() != want {
			t.Errorf("%v led to %q, want %q", key, tb.sheet(), want)
		}
	}
}

func TestTheFocusGoesWithATurnedTab(t *testing.T) {
	tb := newSmallTable(t)
	tb.keys(ebiten.KeyB)
	cc := tb.takeUpPad()
	tb.ui.shell.Pointer.FocusOn("book.challenges")
	cc.tap(fakepad.RightBumper)
	if id, _ := tb.focused(); id != "book.requests" {
		t.Errorf("the focus is on %q", id)
	}
}

func TestStorageDoesNotOpenAtAnEmptyBin(t *testing.T) {
	tb := newSmallTable(t)
	tb.deal(c.Storage, "Kohaku", "Hana", 1)
	tb.keys(ebiten.KeyTab)
	tb.push("Bin")
	if !tb.reads("The bin is empty") {
		t.Fatal("the bin did not open")
	}
	tb.keys(ebiten.KeyTab, ebiten.KeyTab)
	if tb.sheet() != "Storage" || tb.reads("The bin is empty") {
		t.Errorf("the sheet is %q, or it shows the bin", tb.sheet())
	}
}

func TestTheGuideRingsAMateOfTheSameVariety(t *testing.T) {
	tb := newSmallTable(t)
	var last c.ID
	for n, variety := range []string{"Chagoi", "Kohaku", "Chagoi"} {
		last = tb.stock(mgl32.Vec2{float32(n) - 3, 0}, true)
		c.Skins.Get(tb.scene.World, last).Value.Phenotype.Variety = variety
	}
	c.Guides.Set(tb.scene.World, c.Garden, c.Guide{Learnt: [c.Lessons]bool{c.Carrying: true}})
	cc := tb.takeUpPad()
	for tries := 0; tries < 4 && tb.ui.shell.Pointer.Koi() != last; tries++ {
		cc.tap(fakepad.RightBumper)
	}
	cc.tap(fakepad.A, fakepad.A)
	if suitor, ringed := tb.ui.tools.Suitor(), tb.ui.guide.RingedKoi(); suitor != last || ringed != tb.koi[0] {
		t.Errorf("of %v, %d is ringed as a mate for %d", tb.koi, ringed, suitor)
	}
}

func TestTheGuideRingsNoKoiThatIsHiddenUnderLilies(t *testing.T) {
	tb := newSmallTable(t)
	tb.unseen = true
	places := []mgl32.Vec2{{-3, 0}, {-6, 0}}
	cover := func(at mgl32.Vec2, with *model.Model) {
		tb.scene.World.Create(c.Placements.With(c.Placement{At: at}), c.Models.With(c.Generated[*model.Model]{Value: with}))
	}
	for _, at := range places {
		c.Skins.Get(tb.scene.World, tb.stock(at, true)).Value.Phenotype.Variety = "Kohaku"
	}
	c.Guides.Set(tb.scene.World, c.Garden, c.Guide{})
	expect := func(when string, want c.ID) {
		t.Helper()
		tb.hands(up, up, up)
		ringed := c.Nobody
		if slices.ContainsFunc(tb.look(), func(mark widget.Mark) bool { return mark.Kind == widget.RingMark }) {
			ringed = tb.ui.guide.RingedKoi()
		}
		if ringed != want {
			t.Errorf("%s, %d is ringed, want %d", when, ringed, want)
		}
	}
	expect("in open water", tb.koi[0])
	cover(places[0], &model.Model{Floats: true})
	expect("with the first under lilies", tb.koi[1])
	cover(places[1], &model.Model{Floats: true})
	expect("with both under lilies", c.Nobody)
	cover(mgl32.Vec2{-6, 2.5}, &model.Model{Submerged: true})
	c.Poses.Edit(tb.scene.World, tb.koi[1]).At[2] = 2.5
	expect("with the second over pondweed", tb.koi[1])
}
