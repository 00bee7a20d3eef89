package input

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
)

func TestShortcutsAndPlainKeysAreToldApart(t *testing.T) {
	s := stateWith(t, nil)
	frame := pressing(ebiten.KeyA)
	s.Begin(frame)
	if !s.JustPressed(PanLeft) || s.JustPressed(ChooseAll) || s.Axis(PanLeft, PanRight) != -1 || s.Axis(PanLeft, PanLeft) != 0 {
		t.Error("A should pan, and only that")
	}
	frame.Ctrl = true
	s.Begin(frame)
	if s.JustPressed(PanLeft) || !s.JustPressed(ChooseAll) || s.Axis(PanLeft, PanRight) != 0 {
		t.Error("Ctrl+A should choose all, and only that")
	}
}

func TestWhatIsTakenIsGoneUntilTheNextFrame(t *testing.T) {
	s := stateWith(t, nil)
	frame := pressing(ebiten.KeyD, ebiten.KeySpace)
	frame.Primary = Button{Pressed: true, Down: true}
	s.Begin(frame)
	s.TakePrimary()
	if !s.Take(ReverseOrder) || s.JustPressed(PanRight) || !s.JustPressed(Pause) || s.Primary().Down {
		t.Error("taking D and the click should leave only Space")
	}
	s.Rest()
	if s.JustPressed(Pause) || s.Primary() != (Button{Down: true}) {
		t.Error("in the next frame, the button should be held and no key pressed")
	}
}

func TestACapturedKeyboardGivesOnlyTheActionsOfText(t *testing.T) {
	s := stateWith(t, nil)
	s.Begin(pressing(ebiten.KeyEscape, ebiten.KeyW))
	s.Capture()
	if s.JustPressed(Cancel) || s.Axis(PanBack, PanForward) != 0 || !s.JustPressed(CancelText) {
		t.Error("a key reached the game, or did not reach the field")
	}
}

func TestAnActionThatWasMovedToTheSpaceBarLeavesItToATextField(t *testing.T) {
	s := stateWith(t, nil, "keys.pause=F6")
	expect(t, s, InSheet, pressing(ebiten.KeySpace), NextWidget, "Space")
	s.Capture()
	if s.JustPressed(NextWidget) {
		t.Error("typing a space would move the focus")
	}
}
