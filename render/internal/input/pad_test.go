package input

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/fakepad"
)

func TestAPadsNameGivesItsLabels(t *testing.T) {
	for name, want := range map[string]Brand{
		"Xbox Wireless Controller": Xbox, "Microsoft X-Box 360 pad": Xbox, "Logitech F310": Xbox,
		"Steam Deck": SteamDeck, "Valve Steam Controller": SteamDeck,
		"PS5 Controller": PlayStation, "Sony DualShock 4": PlayStation, "Wireless Controller": PlayStation,
		"Nintendo Switch Pro Controller": Nintendo, "Pro Controller": Nintendo,
	} {
		if got := brandOf(name); got != want {
			t.Errorf("%s is of brand %d, want %d", name, got, want)
		}
	}
}

func TestTheLastPadPressedIsInUseAndPadsComeAndGo(t *testing.T) {
	first, second := &fakepad.Pad{Name: "Xbox"}, &fakepad.Pad{Name: "Nintendo Switch Pro Controller"}
	pads := fakepad.Pads{0: first}
	var r PadReader
	expect := func(when string, want Pad) {
		t.Helper()
		if got := r.Read(pads); got != want {
			t.Errorf("%s: got %+v, want %+v", when, got, want)
		}
	}
	expect("at the start", Pad{})
	first.Buttons[fakepad.A] = true
	expect("at a press", Pad{Pressed: PadA, Down: PadA})
	second.Tilt(0.4, 0)
	pads[1] = second
	expect("with a second that drifts", Pad{Down: PadA, Connected: second.Name})
	second.Tilt(0.1, -0.1)
	second.Buttons[fakepad.B] = true
	expect("with Nintendo's A, at the right", Pad{Pressed: PadA, Down: PadA, Brand: Nintendo})
	delete(pads, 0)
	expect("without the unused one", Pad{Down: PadA, Brand: Nintendo})
	delete(pads, 1)
	expect("without any", Pad{Lost: true})
	expect("after that", Pad{})
}

func TestATiltedStickIsOneDirectionThatDoesNotFlutter(t *testing.T) {
	pad := &fakepad.Pad{}
	var r PadReader
	r.Read(fakepad.Pads{0: pad})
	presses := 0
	for _, tilt := range [][2]float64{{0.5, 0}, {0.7, 0}, {0.6, 0}, {0.7, 0.72}, {1, 1}} {
		pad.Tilt(tilt[0], tilt[1])
		got := r.Read(fakepad.Pads{0: pad})
		if got.Pressed != 0 {
			presses++
		}
		if got.Down&^stickRight != 0 || got.Left.Len() > 1.001 || got.Right != (mgl32.Vec2{}) {
			t.Errorf("a tilt of %v gave %+v", tilt, got)
		}
	}
	if presses != 1 {
		t.Errorf("it was pressed %d times", presses)
	}
}

func TestAHeldDirectionRepeatsAndOtherButtonsDoNot(t *testing.T) {
	var r Repeater
	frame := Frame{Pad: Pad{Pressed: PadDown | PadX, Down: PadDown | PadX}}
	var got string
	for range 8 {
		r.Apply(&frame, true, 0.125, 0.375, 0.25)
		got += map[PadButton]string{0: ".", PadDown: "r", PadDown | PadX: "p"}[frame.Pad.Pressed]
		frame = frame.Rest()
	}
	if got != "p..r.r.r" {
		t.Errorf("the presses were %s", got)
	}
}
