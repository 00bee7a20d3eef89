package shot

import (
	c "nishiki/components"
	"nishiki/internal/fakepad"
	"nishiki/render/ui"
)

// gamepadScenes show the interface as a player with a gamepad sees it.
var gamepadScenes = []scene{
	{"gamepad", screen(1, func(p *player, _ []sighting) error {
		p.game.Send(c.ShowGuide{On: true})
		p.tickQuietly()
		p.tap("Steam Deck", fakepad.RightBumper)
		return nil
	})},
	{"gamepad-wheel", screen(0, func(p *player, _ []sighting) error {
		p.tap("PS5 Controller", fakepad.Y, fakepad.Right, fakepad.Right)
		return nil
	})},
	{"gamepad-keyboard", screen(0, func(p *player, _ []sighting) error {
		p.press("catalogue")
		p.tap("Nintendo Switch Pro Controller", fakepad.X, fakepad.Down, fakepad.Right, fakepad.Right, fakepad.B)
		return nil
	})},
}

// tap takes up a gamepad with some name, and presses its buttons in turn.
func (p *player) tap(name string, buttons ...fakepad.Button) {
	pad := &fakepad.Pad{Name: name}
	var reader ui.PadReader
	step := func() { p.step(ui.Input{Pad: reader.Read(fakepad.Pads{0: pad})}) }
	step()
	for _, button := range append([]fakepad.Button{fakepad.LeftClick, fakepad.LeftClick}, buttons...) { // two of these change nothing
		pad.Buttons[button] = true
		step()
		pad.Buttons[button] = false
		step()
	}
}
