package ui

import (
	"reflect"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	c "nishiki/components"
	"nishiki/internal/game/catalogue"
	"nishiki/procgen/item"
	"nishiki/procgen/plant"
	"nishiki/render/internal/widget"
)

// lawn is dry for 4 m to the east.
var lawn = mgl32.Vec2{-6, -7}

func east(metres float32) mgl32.Vec2 { return lawn.Add(mgl32.Vec2{metres, 0}) }

// takeSent returns the commands since the last call, which must all be of one type.
func takeSent[C c.Command](tb *table) (sent []C) {
	tb.Helper()
	for _, command := range tb.sent {
		one, is := command.(C)
		if !is {
			tb.Fatalf("sent %#v", command)
		}
		sent = append(sent, one)
	}
	tb.sent = nil
	return sent
}

func (tb *table) takeUp(kind c.CardKind, number uint8) {
	tb.ui.tools.BeginPlacing(c.FromCatalogue(kind, number, 1))
}

func (tb *table) selectFence() []c.ID {
	c.Unlockings.Set(tb.scene.World, c.Garden, c.Unlocks{Species: []c.Species{catalogue.Item(item.BambooFence)}})
	var pieces []c.ID
	for n := range 2 {
		piece := item.Item{Kind: item.BambooFence, Size: 1, SpanM: 2}
		pieces = append(
			pieces,
			tb.scene.World.Create(c.Items.With(piece), c.Placements.With(c.Placement{At: east(2 * float32(n))}), c.Strokes.With(5)),
		)
	}
	tb.keys(ebiten.KeyDigit4)
	tb.mouse(lawn, up, click)
	return pieces
}

func TestWhatIsPreviewedIsWhatIsPlacedAndTheNextIsAnother(t *testing.T) {
	tb := newTable(t)
	tb.takeUp(c.PlantCard, uint8(plant.Pine))
	tb.mouse(tb.shore.MainPond, up, click)
	if len(tb.ghosts) != 1 || tb.ghostsFit || tb.sent != nil {
		t.Fatalf("in the pond: %d ghosts, fit %v, sent %v", len(tb.ghosts), tb.ghostsFit, tb.sent)
	}
	tb.mouse(lawn, up)
	ghost := tb.ghosts[0]
	tb.mouse(lawn, click, up, click)
	tb.keys(ebiten.KeyEscape)
	tb.mouse(east(2), up, click)
	placed := takeSent[c.Furnish](tb)
	if len(placed) != 2 || placed[0].At != ghost.Placement || placed[0].Choice.Seed == placed[1].Choice.Seed || placed[1].Continues {
		t.Fatalf("placed %+v", placed)
	}
	pine := plant.Specimen{Plant: placed[0].Choice.Thing().Plant, Season: c.Sky{}.Year.For(placed[0].Choice.Seed)}
	if !reflect.DeepEqual(pine.Grow(tb.scene.Tuning), ghost.Model) {
		t.Error("the preview was of another pine")
	}
}

func TestADragSowsSmallPlantsAsOneStep(t *testing.T) {
	tb := newTable(t)
	tb.takeUp(c.PlantCard, uint8(plant.Fern))
	tb.mouse(lawn, up, press)
	tb.mouse(east(4), hold, release)
	sown := takeSent[c.Furnish](tb)
	if len(sown) < 3 || sown[0].Continues || slices.ContainsFunc(sown[1:], func(f c.Furnish) bool { return !f.Continues }) {
		t.Errorf("sowed %+v", sown)
	}
}

func TestAFenceShowsWhileItIsDrawnAndEscDropsIt(t *testing.T) {
	tb := newTable(t)
	tb.takeUp(c.ItemCard, uint8(item.BambooFence))
	tb.mouse(lawn, up, press)
	tb.mouse(east(4), hold)
	if len(tb.ghosts) < 3 || !tb.ghostsFit {
		t.Errorf("%d ghosts, fit %v", len(tb.ghosts), tb.ghostsFit)
	}
	tb.play(Input{Primary: hold, Pressed: []ebiten.Key{ebiten.KeyEscape}})
	tb.mouse(east(4), release, up, press)
	tb.mouse(lawn, hold, release)
	drawn := takeSent[c.DrawAlong](tb)
	if len(drawn) != 1 || drawn[0].Points[0].Sub(east(4)).Len() > 0.01 {
		t.Errorf("drew %+v", drawn)
	}
}

func TestAClickSelectsAWholeStrokeAndTheNextOnePiece(t *testing.T) {
	tb := newTable(t)
	pieces := tb.selectFence()
	tb.keys(ebiten.KeyX, ebiten.KeyH)
	tb.mouse(lawn, up, click)
	tb.keys(ebiten.KeyDelete)
	tb.expect(c.Resize{Things: pieces, By: 1.12}, c.Recolor{Things: pieces, Color: "straw"}, c.Remove{Things: pieces[:1]})
}

func TestABoxSelectsThingsThatThenMoveAndAreCopiedTogether(t *testing.T) {
	tb := newTable(t)
	pieces := tb.selectFence()
	tb.keys(ebiten.KeyEscape)
	tb.mouse(lawn.Sub(mgl32.Vec2{2, 2}), up, press)
	tb.mouse(east(4).Add(mgl32.Vec2{0, 1}), hold, release)
	tb.mouse(lawn, up, press)
	tb.mouse(east(1), hold, release, up)
	moves := takeSent[c.MoveAll](tb)
	if len(moves) != 1 || !slices.Equal(moves[0].Things, pieces) || moves[0].To[1].At.Sub(east(3)).Len() > 0.1 {
		t.Fatalf("moved %+v", moves)
	}
	tb.play(Input{Ctrl: true, Pressed: []ebiten.Key{ebiten.KeyC}})
	tb.mouse(east(2), up, click, click)
	if copies := takeSent[c.Duplicate](tb); len(copies) != 2 || len(tb.ghosts) != 2 {
		t.Errorf("copied %+v, with %d ghosts", copies, len(tb.ghosts))
	}
	tb.play(Input{Ctrl: true, Pressed: []ebiten.Key{ebiten.KeyY}})
	tb.play(Input{Ctrl: true, Shift: true, Pressed: []ebiten.Key{ebiten.KeyZ}})
	tb.expect(c.Redo{}, c.Redo{})
}

func TestACardDroppedOnTheLawnJustAboveTheHandIsPlanted(t *testing.T) {
	tb := newTable(t)
	tb.screen = ebiten.NewImage(1024, 640)
	cards := tb.deal(c.Hand, "Kohaku", "Hana", 3)
	for _, id := range cards {
		tb.remake(id, func(thing *c.Thing) { *thing = c.FromCatalogue(c.ItemCard, uint8(item.Rock), uint32(id)) })
	}
	c.Libraries.Get(tb.scene.World, c.Garden).Revision++
	tb.hands(slices.Repeat([]Button{up}, 20)...) // the title lifts, and the hand sinks
	drag := func(path ...mgl32.Vec2) {
		tb.cursor = mgl32.Vec2{512, 610}
		tb.hands(up, up, press)
		for _, tb.cursor = range path {
			tb.hands(hold, hold)
		}
		tb.hands(release, up, up, up, up, up)
	}
	drag(mgl32.Vec2{512, 300}, mgl32.Vec2{512, 545})
	if placed := takeSent[c.Place](tb); len(placed) != 1 || len(tb.ghosts) != 1 {
		t.Errorf("placed %+v, with %d ghosts", placed, len(tb.ghosts))
	}
	drag(mgl32.Vec2{580, 580})
	if filed := takeSent[c.File](tb); len(filed) != 1 {
		t.Errorf("a drag along the hand filed %+v", filed)
	}
}

func TestThePanelOfPlacingShowsTheSize(t *testing.T) {
	tb := newTable(t)
	tb.takeUp(c.PlantCard, uint8(plant.Pine))
	usual := tb.reads("Size: 100%")
	tb.pushID("style.larger")
	if !usual || !tb.reads("Size: 112%") {
		t.Error("the size does not show")
	}
}

func TestASignAndAToolsPanelCatchClicksOnlyOnTheirControls(t *testing.T) {
	tb := newTable(t)
	c.Clocks.Edit(tb.scene.World, c.Garden).Paused = true
	tb.takeUp(c.PlantCard, uint8(plant.Pine))
	tb.look()
	kit := tb.ui.shell.Kit
	for _, id := range []string{"sign.paused", "placing.done"} {
		button := kit.PlaceOf(id)
		left := mgl32.Vec2{button.X, button.Middle()[1]}
		nearMiss, words := left.Sub(mgl32.Vec2{2, 0}), left.Sub(mgl32.Vec2{40, 0})
		if kit.Uncovered(widget.Rect{X: words[0], Y: words[1], W: 1, H: 1}) {
			t.Fatalf("nothing is drawn beside %s", id)
		}
		if kit.Exposed(button.Middle().Mul(kit.PerPt)) || kit.Exposed(nearMiss.Mul(kit.PerPt)) || !kit.Exposed(words.Mul(kit.PerPt)) {
			t.Errorf("the wrong places around %s reach the garden", id)
		}
		tb.cursor = words.Mul(kit.PerPt)
		tb.ghosts = nil
		tb.hands(up, up)
		if len(tb.ghosts) == 0 {
			t.Errorf("the tool does not work through the words beside %s", id)
		}
	}
}
