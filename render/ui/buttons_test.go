package ui

import (
	"testing"

	c "nishiki/components"
	"nishiki/internal/fakepad"
	"nishiki/render/internal/input"
)

// openButtons goes to the first row of the menu's page for the gamepad, by gamepad alone.
func openButtons(t *testing.T) *couch {
	tb := newSmallTable(t)
	tb.unseen = true
	cc := tb.takeUpPad()
	cc.tap(fakepad.Menu, fakepad.LeftBumper, fakepad.LeftBumper, fakepad.LeftBumper, fakepad.Right)
	for range input.PadJobs {
		if id, _ := tb.focused(); id == "menu.buttons.choose" {
			tb.sent = nil
			return cc
		}
		cc.tap(fakepad.Up)
	}
	t.Fatal("the directional pad does not lead to the buttons")
	return nil
}

func buttonsChosen(value string) c.Tune { return c.Tune{Key: input.ButtonsSetting, Value: value} }

func TestButtonsAreSwappedAndResetByGamepadAlone(t *testing.T) {
	cc := openButtons(t)
	cc.tap(fakepad.A, fakepad.Y)
	swapped := buttonsChosen("choose=Y&tools=A")
	cc.expect(swapped)
	cc.tune(swapped)
	cc.ui.shell.Pointer.FocusOn("menu.buttons_reset")
	cc.wait(1)
	cc.tap(fakepad.A)
	cc.expect()
	cc.tap(fakepad.Y)
	cc.expect(buttonsChosen(""))
}

func TestAVitalJobGetsOnlyAButtonThatThePlayerHasPressed(t *testing.T) {
	cc := openButtons(t)
	cc.tap(fakepad.A, fakepad.Menu)
	if cc.sheet() != "Menu" || !cc.reads("Press the gamepad's button for “Menu”") {
		t.Fatal("the page does not ask for the menu's new button")
	}
	cc.tap(fakepad.Down)
	cc.expect()
	if id, _ := cc.focused(); id != "menu.buttons.choose" || cc.reads("Press the button") {
		t.Fatalf("the directional pad did not cancel, or moved the focus to %q", id)
	}
	cc.tap(fakepad.A, fakepad.B, fakepad.A)
	swapped := buttonsChosen("choose=B&back=A")
	cc.expect(swapped)
	cc.tune(swapped)
	cc.tap(fakepad.A)
	if cc.sheet() != "" {
		t.Error("A does not go back")
	}
}

func TestAButtonIsChosenWithTheMouseAndThenPressed(t *testing.T) {
	tb := newSmallTable(t)
	tb.unseen = true
	tb.pushID("menu", "menu.page.gamepad", "menu.buttons.carry")
	tb.sent = nil
	tb.takeUpPad().tap(fakepad.X) // its first A counts here
	tb.expect(buttonsChosen("choose=X&carry=A"))
}
