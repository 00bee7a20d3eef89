package ui

import (
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	c "nishiki/components"
	"nishiki/internal/fakepad"
	"nishiki/render/internal/input"
)

// couch is a table whose player has a gamepad.
type couch struct {
	*table
	pad    *fakepad.Pad
	pads   fakepad.Pads
	reader PadReader
}

// takeUpPad wakes the pad with A, which then presses nothing.
func (tb *table) takeUpPad() *couch {
	cc := &couch{table: tb, pad: &fakepad.Pad{Name: "Xbox"}}
	cc.pads = fakepad.Pads{0: cc.pad}
	cc.wait(1)
	cc.tap(fakepad.A)
	cc.wait(1)
	return cc
}

func (cc *couch) wait(frames int) {
	for range frames {
		cc.play(Input{Pad: cc.reader.Read(cc.pads)})
	}
}

func (cc *couch) tap(buttons ...fakepad.Button) {
	for _, button := range buttons {
		cc.pad.Buttons[button] = true
		cc.wait(1)
		cc.pad.Buttons[button] = false
		cc.wait(2)
	}
}

func (cc *couch) steer(x, y float64, frames int) {
	cc.pad.Tilt(x, y)
	cc.wait(frames)
	cc.pad.Tilt(0, 0)
	cc.wait(2)
}

// aim is the place in the garden under the cursor that the game shows.
func (tb *table) aim() mgl32.Vec2 { return tb.ui.shell.Aim() }

// expectNamed is expect for the kinds of the commands. Several of a kind in a row count as one.
func (tb *table) expectNamed(want ...c.Command) {
	tb.Helper()
	var got, names []string
	for _, command := range tb.sent {
		if name := command.CommandName(); name != (c.Carry{}).CommandName() {
			got = append(got, name)
		}
	}
	for _, command := range want {
		names = append(names, command.CommandName())
	}
	if !slices.Equal(slices.Compact(got), names) {
		tb.Errorf("sent %q, want %q", got, names)
	}
	tb.sent = nil
}

func TestTheCursorClingsToAKoiUntilTheStickTakesItAway(t *testing.T) {
	tb := newSmallTable(t)
	koi := tb.stock(mgl32.Vec2{2.2, 0}, true)
	cc := tb.takeUpPad()
	cc.steer(0.65, 0, 1) // and stops short of it
	swim := func(to mgl32.Vec3) {
		c.Poses.Edit(tb.scene.World, koi).At = to
		cc.wait(3)
	}
	swim(mgl32.Vec3{4, 0, 2})
	if tb.aim().Sub(mgl32.Vec2{4, 2}).Len() > 0.05 {
		t.Fatalf("the cursor stayed at %v", tb.aim())
	}
	cc.steer(-1, 0, 1)
	left := tb.aim()
	swim(mgl32.Vec3{left[0], 0, left[1]})
	swim(mgl32.Vec3{4, 0, 2})
	if tb.aim() != left || tb.panned != 0 {
		t.Errorf("a passing koi took the cursor from %v to %v, or the view moved by %g", left, tb.aim(), tb.panned)
	}
	cc.steer(1, 0, 8)
	if tb.panned <= 0 {
		t.Error("the cursor did not push the view at the edge")
	}
}

func TestTheBumpersGoThroughTheKoiAndAnOpenPanelFollows(t *testing.T) {
	tb := newSmallTable(t)
	koi := []c.ID{tb.stock(mgl32.Vec2{-3, 0}, true), tb.stock(mgl32.Vec2{-3, 0.1}, true), tb.stock(mgl32.Vec2{900, 0}, true)}
	cc := tb.takeUpPad()
	cc.tap(fakepad.RightBumper, fakepad.A)
	for _, want := range []c.ID{koi[0], koi[1], koi[0]} {
		if id, _ := tb.focused(); tb.ui.tools.Panel.Koi() != want || id != "panel.pair" {
			t.Fatalf("the panel is that of %d, want %d, and the focus is on %q", tb.ui.tools.Panel.Koi(), want, id)
		}
		cc.tap(fakepad.RightBumper)
	}
	cc.tap(fakepad.B, fakepad.B)
	if tb.ui.tools.Panel.Koi() != c.Nobody || tb.sheet() != "" {
		t.Errorf("B left the panel open, or opened %q", tb.sheet())
	}
}

func TestAPadUnpluggedInADragPutsBackWhatItCarried(t *testing.T) {
	tb := newSmallTable(t)
	tb.stock(mgl32.Vec2{-3, 0}, true)
	tb.deal(c.Hand, "Kohaku", "Hana", 2)
	for name, test := range map[string]struct {
		begin func(*couch)
		sent  []c.Command
	}{
		"a koi":  {func(cc *couch) { cc.tap(fakepad.RightBumper, fakepad.X) }, []c.Command{c.PickUp{}, c.PutBack{}}},
		"a card": {func(cc *couch) { cc.tap(fakepad.Down, fakepad.X) }, nil},
	} {
		cc := tb.takeUpPad()
		test.begin(cc)
		cc.steer(0, -0.6, 1)
		if !tb.ui.shell.Dragging() {
			t.Fatalf("%s was not picked up", name)
		}
		clear(cc.pads)
		cc.wait(3)
		tb.expectNamed(test.sent...)
		if tb.ui.shell.Dragging() || !slices.Contains(tb.ui.shell.Notices.Showing(), "The gamepad was disconnected.") {
			t.Errorf("%s is still carried, or the player was not told", name)
		}
	}
}

func TestAPadGoesThroughALongHandAndPutsACardInThePond(t *testing.T) {
	tb := newSmallTable(t)
	cards := tb.deal(c.Hand, "Kohaku", "Hana", 30)
	tb.namePonds()
	cc := tb.takeUpPad()
	cc.tap(fakepad.Down)
	cc.tap(slices.Repeat([]fakepad.Button{fakepad.Left}, 28)...)
	cc.tap(fakepad.X, fakepad.RightBumper, fakepad.A)
	if len(tb.sent) != 1 || !slices.Equal(tb.sent[0].(c.Place).Cards, cards[1:2]) {
		t.Errorf("sent %#v, want card %d placed", tb.sent, cards[1])
	}
}

func TestAFlickOfTheWheelChoosesAToolWhichAHeldButtonUses(t *testing.T) {
	tb := newSmallTable(t)
	cc := tb.takeUpPad()
	cc.pad.Buttons[fakepad.Y] = true
	cc.wait(2)
	spade, _ := tb.ui.Find(tb.ui.shell.Bars.Control(input.DigTool).Button().Tip)
	way := spade.Sub(tb.middle()).Normalize()
	cc.pad.Tilt(float64(way[0]), float64(way[1]))
	cc.wait(1)
	cc.pad.Buttons[fakepad.Y] = false
	cc.wait(3)
	if tb.ui.tools.InUse() != input.DigTool || tb.aim().Len() > 0.1 {
		t.Fatalf("the tool is %q, and the same tilt moved the cursor to %v", tb.ui.tools.InUse(), tb.aim())
	}
	cc.steer(0, 0, 1)
	cc.pad.Buttons[fakepad.A] = true
	cc.steer(1, 0, 1)
	cc.pad.Buttons[fakepad.A] = false
	cc.wait(1)
	tb.expectNamed(c.Reshape{})
}

func TestAPressOnAStoredCardListsItsActions(t *testing.T) {
	tb := newSmallTable(t)
	cards := tb.deal(c.Storage, "Kohaku", "Hana", 3)
	tb.keys(ebiten.KeyTab)
	cc := tb.takeUpPad()
	cc.pad.Buttons[fakepad.X] = true
	cc.tap(fakepad.Right)
	cc.pad.Buttons[fakepad.X] = false
	cc.tap(fakepad.A, fakepad.Down, fakepad.Down, fakepad.Down, fakepad.A)
	if len(tb.sent) != 1 || !slices.Equal(slices.Sorted(slices.Values(tb.sent[0].(c.Favour).Cards)), cards[1:]) {
		t.Errorf("sent %#v, want the newest two of %v favoured", tb.sent, cards)
	}
}

func TestTheKeyboardOnScreenTypesInEveryAlphabet(t *testing.T) {
	const a, up, down, right, next = fakepad.A, fakepad.Up, fakepad.Down, fakepad.Right, fakepad.RightTrigger
	tb := newSmallTable(t)
	tb.keys(ebiten.KeyTab, ebiten.KeyN)
	cc := tb.takeUpPad()
	cc.tap(a, right, a, a, fakepad.X, fakepad.Y)             // "Qww", less one, and a space
	cc.tap(next, a, next, fakepad.LeftTrigger, a)            // an accent, and a Cyrillic capital
	cc.tap(next, fakepad.LeftTrigger, up, a)                 // katakana KA
	cc.tap(up, up, right, right, right, right, right, right) // to the mark that voices it
	cc.tap(right, right, a, down, fakepad.LeftBumper, fakepad.Y, fakepad.Menu)
	tb.expect(c.MakeFolder{Parent: c.Storage, Name: "Qw íЦ ガ"})
}

func TestTheArrowsMoveTheViewUntilEnterBringsUpTheCursor(t *testing.T) {
	tb := newSmallTable(t)
	tb.keys(ebiten.KeyArrowRight)
	panned := tb.panned
	tb.keys(ebiten.KeyEnter, ebiten.KeyArrowRight)
	if panned <= 0 || tb.panned != panned || tb.aim()[0] <= 0 {
		t.Errorf("the view moved by %g and then by %g, and the cursor is at %v", panned, tb.panned-panned, tb.aim())
	}
	tb.expect() // the first Enter presses nothing
	tb.keys(ebiten.KeyD)
	if tb.panned <= panned {
		t.Error("D no longer moves the view")
	}
	for x := range 3 {
		tb.mouse(mgl32.Vec2{float32(x), 1}, up)
	}
	if tb.ui.shell.In.Mouseless() || tb.aim() != tb.water() {
		t.Error("the mouse did not take over again")
	}
}
