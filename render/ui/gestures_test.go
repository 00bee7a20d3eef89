package ui

import (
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
	tb.play(Input{Left: hold, Pressed: []ebiten.Key{ebiten.KeySpace}})
	tb.mouse(tb.shore.BreedingPond, release)
	tb.expect(c.Pause{On: true}, c.Drop{At: tb.water()})
}

func TestAnInterruptedDragPutsTheKoiBack(t *testing.T) {
	for name, interrupt := range map[string]func(*table){
		"Esc":          func(tb *table) { tb.play(Input{Left: hold, Pressed: []ebiten.Key{ebiten.KeyEscape}}) },
		"right click":  func(tb *table) { tb.play(Input{Left: hold, Right: press}) },
		"lost focus":   func(tb *table) { tb.play(Input{Left: release, LostFocus: true}) },
		"another tool": func(tb *table) { tb.play(Input{Left: hold, Pressed: []ebiten.Key{ebiten.KeyDigit3}}) },
		"help":         func(tb *table) { tb.play(Input{Left: hold, Pressed: []ebiten.Key{ebiten.KeyF1}}) },
		"outside":      func(tb *table) { tb.cursor = mgl32.Vec2{-50, 300} },
		"on a button":  func(tb *table) { tb.cursor = mgl32.Vec2{50, 50} },
	} {
		t.Run(name, func(t *testing.T) {
			tb := carrying(t)
			interrupt(tb)
			tb.play(Input{Left: release})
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
	if !tb.ui.panel.open || tb.ui.panel.koi.id != id {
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
	tb.play(Input{Right: press})
	tb.cursor[0] += 100
	if tb.play(Input{Right: release}); tb.centre != pose.Ground() || tb.yaw == 0 {
		t.Fatalf("the camera is at %v, turned by %g; want it orbiting the koi at %v", tb.centre, tb.yaw, pose.Ground())
	}
	tb.keys(ebiten.KeyD)
	pose.At[0]++
	if tb.play(Input{}); tb.centre == pose.Ground() || tb.panned <= 0 {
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
	if tb.panned != 0 || tb.ui.tool != tb.ui.tools[0] || !tb.ui.panel.open {
		t.Error("a key reached the game while a name was being typed")
	}
	tb.keys(ebiten.KeyDelete)
	tb.play(Input{Pressed: []ebiten.Key{ebiten.KeyZ}, Ctrl: true})
	tb.expect(c.Rename{Koi: id, Name: "花子"}, c.Release{Koi: []c.ID{id}}, c.Undo{})
}

func TestPairingRefusesFryAndForecastsFirst(t *testing.T) {
	tb := newTable(t)
	pond, nursery := tb.shore.MainPond, tb.shore.MainPond.Add(mgl32.Vec2{2, 0})
	first, _, second := tb.stock(pond, true), tb.stock(nursery, false), tb.stock(tb.shore.BreedingPond, true)
	tb.mouse(pond, click)
	tb.keys(ebiten.KeyP)
	tb.mouse(pond, click)
	if tb.mouse(nursery, click); tb.ui.sheets.open != nil {
		t.Fatal("a fry, or the koi itself, was taken as a mate")
	}
	tb.mouse(tb.shore.BreedingPond, click)
	tb.pool.Wait()
	tb.play(Input{})
	tb.expect()
	outlook := tb.ui.sheets.open.(*forecast).brood.outlook
	sum := outlook.otherShare
	for _, p := range outlook.prospects {
		if sum += p.Share; p.sitter.Skin.Phenotype.Name() != p.Name {
			t.Errorf("%s is pictured by a %s", p.Name, p.sitter.Skin.Phenotype.Name())
		}
	}
	if !mgl32.FloatEqualThreshold(sum, 1, 1e-4) {
		t.Errorf("the odds add up to %g", sum)
	}
	tb.push("Pair them")
	tb.expect(c.Mate{First: first, Second: second})
}

func TestTheNetLiftsAllThatItSweptAndItsFilterTakes(t *testing.T) {
	tb := newTable(t)
	from, step := tb.shore.MainPond, mgl32.Vec2{4, 0}
	a, between, b := tb.stock(from, false), tb.stock(from.Add(step), false), tb.stock(from.Add(step.Mul(2)), false)
	tb.stock(from, true)
	tb.stock(from.Add(mgl32.Vec2{0, 6}), false)
	tb.keys(ebiten.KeyDigit3)
	tb.push("Variety", "Age", "is not", "Not Adult")
	tb.mouse(from, press)
	tb.mouse(from.Add(step.Mul(2)), release, up)
	tb.expect(c.PickUp{Koi: []c.ID{a, between, b}, At: tb.hand()})
	tb.mouse(tb.shore.BreedingPond, up, press, release, up)
	tb.expect(c.Drop{At: tb.water()})
}

func TestAnOfferToUndoOutlastsOtherNotices(t *testing.T) {
	tb := newTable(t)
	tb.scene.Notices = []c.Notice{{Text: "first", Undo: c.Recall{}}, {Text: "second", Undo: c.Recall{}}}
	for n := range 200 {
		tb.scene.Notices = append(tb.scene.Notices, c.Notice{Text: duration(float64(n))})
	}
	tb.play(Input{})
	if shown := tb.ui.toasts.shown; len(tb.scene.Notices) > 0 || len(shown) != mostToasts+1 || shown[0].Text != "second" {
		t.Errorf("showing %+v, with %d notices left", shown, len(tb.scene.Notices))
	}
	tb.push("Undo")
	tb.expect(c.Recall{})
}

func TestASheetKeepsInputFromTheGardenUntilAClickBesideIt(t *testing.T) {
	tb := newTable(t)
	tb.push("How to play")
	tb.keys(ebiten.KeyD, ebiten.KeyDigit2)
	if tb.mouse(mgl32.Vec2{}, click); tb.ui.sheets.open == nil || tb.panned != 0 || tb.ui.tool != tb.ui.tools[0] {
		t.Fatal("the sheet closed, or let keys through")
	}
	tb.cursor = mgl32.Vec2{5, tableHeight / 2}
	if tb.play(Input{Left: click}); tb.ui.sheets.open != nil {
		t.Error("a click beside the sheet left it open")
	}
	tb.expect()
}

func TestNothingButPauseIsSentBeforeThereIsAGarden(t *testing.T) {
	tb := newTable(t)
	tb.shore = nil
	tb.mouse(mgl32.Vec2{}, press, release)
	tb.keys(ebiten.KeyT, ebiten.KeyD, ebiten.KeySpace)
	if tb.expect(c.Pause{On: true}); tb.panned != 0 {
		t.Error("the camera was used")
	}
}
