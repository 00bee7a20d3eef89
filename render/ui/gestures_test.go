package ui

import (
	"slices"
	"strconv"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	c "nishiki/components"
)

// carrying is a table at which a koi has been dragged from the main pond to over the breeding pond.
func carrying(t *testing.T) *table {
	tb := newTable(t)
	id := tb.stock(tb.shore.MainPond, true)
	tb.mouse(tb.shore.MainPond, press)
	tb.mouse(tb.shore.BreedingPond, hold)
	tb.expect(c.PickUp{Koi: []c.ID{id}, At: tb.hand()})
	return tb
}

func TestADropLandsInTheWaterUnderTheCursor(t *testing.T) {
	tb := carrying(t)
	tb.play(Input{Primary: hold, Pressed: []ebiten.Key{ebiten.KeySpace}})
	tb.mouse(tb.shore.BreedingPond, release)
	tb.expect(c.Pause{On: true}, c.Drop{At: tb.water()})
}

func TestAnInterruptedDragPutsTheKoiBack(t *testing.T) {
	for name, interrupt := range map[string]func(*table){
		"Esc":          func(tb *table) { tb.play(Input{Primary: hold, Pressed: []ebiten.Key{ebiten.KeyEscape}}) },
		"right click":  func(tb *table) { tb.play(Input{Primary: hold, Secondary: press}) },
		"lost focus":   func(tb *table) { tb.play(Input{Primary: release, LostFocus: true}) },
		"another tool": func(tb *table) { tb.play(Input{Primary: hold, Pressed: []ebiten.Key{ebiten.KeyDigit3}}) },
		"help":         func(tb *table) { tb.play(Input{Primary: hold, Pressed: []ebiten.Key{ebiten.KeyF1}}) },
		"outside":      func(tb *table) { tb.cursor = mgl32.Vec2{-50, 300} },
		"on a button":  func(tb *table) { tb.cursor = mgl32.Vec2{50, 50} },
	} {
		t.Run(name, func(t *testing.T) {
			tb := carrying(t)
			interrupt(tb)
			tb.play(Input{Primary: release})
			tb.expect(c.PutBack{})
		})
	}
}

func TestPickingForgivesSlowFramesAndQuickFish(t *testing.T) {
	tb := newTable(t)
	pond := tb.shore.MainPond
	id := tb.stock(pond, true)
	tb.mouse(pond, up)
	tb.mouse(tb.shore.BreedingPond, press) // the press is first seen far along the drag
	tb.expect(c.PickUp{Koi: []c.ID{id}, At: tb.hand()})
	tb.keys(ebiten.KeyEscape)

	tb.mouse(pond, up)
	c.Poses.Edit(tb.scene.World, id).At[0] += 2
	tb.mouse(pond, up, click)
	tb.expect(c.PutBack{})
	if tb.ui.tools.Panel.Koi() != id {
		t.Error("a click just after the koi swam off did not open it")
	}
}

func TestClicksOnWaterStartleOrFeed(t *testing.T) {
	tb := newTable(t)
	tb.mouse(tb.shore.MainPond, click)
	tb.keys(ebiten.KeyDigit2)
	tb.mouse(tb.shore.MainPond, click)
	tb.expect(c.Startle{At: tb.water()}, c.Feed{At: tb.water()})
}

func TestADoubleClickFollowsUntilAPan(t *testing.T) {
	tb := newTable(t)
	id := tb.stock(tb.shore.MainPond, true)
	pose := c.Poses.Edit(tb.scene.World, id)
	tb.mouse(tb.shore.MainPond, click, click)
	pose.At[0]++
	tb.play(Input{Secondary: press})
	tb.cursor[0] += 100
	tb.play(Input{Secondary: release})
	if tb.centre != pose.Ground() || tb.yaw == 0 {
		t.Fatalf("the camera is at %v, turned by %g; want it orbiting the koi at %v", tb.centre, tb.yaw, pose.Ground())
	}
	tb.keys(ebiten.KeyD)
	pose.At[0]++
	tb.play(Input{})
	if tb.centre == pose.Ground() || tb.panned <= 0 {
		t.Error("a pan did not take the camera off the koi")
	}
	tb.expect()
}

func TestTypingANameTakesTheKeysFromTheGame(t *testing.T) {
	tb := newTable(t)
	id := tb.stock(tb.shore.MainPond, true)
	tb.mouse(tb.shore.MainPond, click)
	tb.play(Input{Pressed: []ebiten.Key{ebiten.KeyF2, ebiten.KeySpace}})
	tb.keys(ebiten.KeySpace, ebiten.KeyD, ebiten.KeyP, ebiten.KeyDigit3, ebiten.KeyDelete)
	tb.play(Input{Typed: "花子"})
	tb.keys(ebiten.KeyEnter, ebiten.KeyF2, ebiten.KeyEscape)
	if tb.panned != 0 || !tb.ui.tools.HandInUse() || tb.ui.tools.Panel.Koi() != id {
		t.Error("a key reached the game while a name was being typed")
	}
	tb.keys(ebiten.KeyDelete)
	tb.play(Input{Pressed: []ebiten.Key{ebiten.KeyZ}, Ctrl: true})
	tb.expect(c.Rename{Koi: id, Name: "花子"}, c.Release{Koi: []c.ID{id}}, c.Undo{})
}

func TestPairingRefusesFryAndForecastsFirst(t *testing.T) {
	tb := newTable(t)
	pond := tb.shore.MainPond
	nursery := tb.shore.MainPond.Add(mgl32.Vec2{2, 0})
	first := tb.stock(pond, true)
	tb.stock(nursery, false)
	second := tb.stock(tb.shore.BreedingPond, true)
	tb.mouse(pond, click)
	tb.keys(ebiten.KeyP)
	tb.mouse(pond, click)
	tb.mouse(nursery, click)
	if tb.sheet() != "" {
		t.Fatal("a fry, or the koi itself, was taken as a mate")
	}
	tb.mouse(tb.shore.BreedingPond, click)
	tb.pool.Wait()
	tb.play(Input{})
	tb.expect()
	tb.push("Pair them")
	tb.expect(c.Mate{First: first, Second: second})
}

func TestTheNetLiftsAllThatItSweptAndItsFilterTakes(t *testing.T) {
	tb := newTable(t)
	from := tb.shore.MainPond
	step := mgl32.Vec2{4, 0}
	a := tb.stock(from, false)
	between := tb.stock(from.Add(step), false)
	b := tb.stock(from.Add(step.Mul(2)), false)
	tb.stock(from, true)
	tb.stock(from.Add(mgl32.Vec2{0, 6}), false)
	tb.keys(ebiten.KeyDigit3)
	tb.push("Variety", "Age", "is not", "Adult")
	tb.mouse(from, press)
	tb.mouse(from.Add(step.Mul(2)), release, up)
	tb.expect(c.PickUp{Koi: []c.ID{a, between, b}, At: tb.hand()})
	tb.mouse(tb.shore.BreedingPond, up, press, release, up)
	tb.expect(c.Drop{At: tb.water(), Netted: true})
}

func TestAnOfferToUndoOutlastsOtherNotices(t *testing.T) {
	tb := newTable(t)
	tb.scene.Notices = []c.Notice{{Text: "first", Undo: c.Recall{}}, {Text: "second", Undo: c.Recall{}}}
	for n := range 200 {
		tb.scene.Notices = append(tb.scene.Notices, c.Notice{Text: strconv.Itoa(n)})
	}
	tb.play(Input{})
	shown := tb.ui.shell.Notices.Showing()
	if len(tb.scene.Notices) > 0 || !slices.Equal(shown, []string{"second", "197", "198", "199"}) {
		t.Errorf("showing %+v, with %d notices left", shown, len(tb.scene.Notices))
	}
	tb.push("Undo")
	tb.expect(c.Recall{})
}

func TestASheetKeepsInputFromTheGardenUntilAClickBesideIt(t *testing.T) {
	tb := newTable(t)
	tb.push("How to play")
	tb.keys(ebiten.KeyD, ebiten.KeyDigit2)
	tb.mouse(mgl32.Vec2{}, click)
	if tb.sheet() == "" || tb.panned != 0 || !tb.ui.tools.HandInUse() {
		t.Fatal("the sheet closed, or let keys through")
	}
	tb.cursor = mgl32.Vec2{5, tableHeight / 2}
	tb.play(Input{Primary: click})
	if tb.sheet() != "" {
		t.Error("a click beside the sheet left it open")
	}
	tb.expect()
}

func TestNothingButPauseIsSentBeforeThereIsAGarden(t *testing.T) {
	tb := newTable(t)
	tb.shore = nil
	tb.mouse(mgl32.Vec2{}, press, release)
	tb.keys(ebiten.KeyT, ebiten.KeyD, ebiten.KeySpace)
	tb.expect(c.Pause{On: true})
	if tb.panned != 0 {
		t.Error("the camera was used")
	}
}
