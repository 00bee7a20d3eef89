package ui

import (
	"errors"
	"fmt"

	"github.com/go-gl/mathgl/mgl32"

	c "nishiki/components"
	"nishiki/render/internal/input"
	"nishiki/render/ui/internal/modui"
	"nishiki/render/ui/internal/shell"
)

// Action is a mod's button in the bar, which sends a command or opens a screen.
type Action struct {
	// Phrase is the key of its label in the catalogue.
	Phrase string
	// Key presses it too, unless it is empty. It is named as in keys.toml, and a letter means the key that has that letter
	// printed on it. If the game or an earlier mod has the key, the action gets another, and the player is told.
	Key string
	// Command is given the point of the garden under the cursor, or in the middle of the view if the cursor is on a control.
	Command func(at mgl32.Vec2) c.Command
	// Screen names a systems.Screen of the mod's, which the action opens in place of sending a Command.
	// Its label is then the screen's title.
	Screen string
	// Mod is filled in by the game.
	Mod string
}

// CheckAction says what is wrong with an action, if anything.
func CheckAction(a Action) error {
	if a.Phrase == "" || (a.Command == nil) == (a.Screen == "") {
		return errors.New("an action needs a Phrase and a Command, or a Phrase and a Screen")
	}
	if a.Key == "" {
		return nil
	}
	if err := input.CheckKey(a.Key); err != nil {
		return fmt.Errorf("the action %s has a key that %w", a.Phrase, err)
	}
	return nil
}

// Offer gives mods' actions their buttons and keys. Each must have passed CheckAction.
func (i *Interface) Offer(actions []Action) {
	ctx := &i.shell.Context
	for _, offered := range actions {
		name := input.ModAction(offered.Mod, offered.Phrase)
		for ctx.In.Keymap.Has(name) { // the mod has two actions with one label
			name += "_"
		}
		if err := ctx.In.Keymap.Add(name, input.InGarden, offered.Key); err != nil {
			panic(fmt.Sprintf("ui: the action %s was offered without being checked: its key %v", offered.Phrase, err))
		}
		control := shell.Control{Action: name, Bar: shell.ModBar, Label: offered.Phrase, Tip: offered.Phrase}
		if offered.Screen == "" {
			control.Do = func() { sendAt(ctx, offered.Command) }
			ctx.Bars.Add(control)
			continue
		}
		sheet := &modui.Screen{Name: offered.Screen, Phrase: offered.Phrase, Action: name}
		ctx.AddScreen(shell.Screen{Control: control, Sheet: sheet})
		ctx.Bars.LeadTo(offered.Screen, sheet)
	}
}

func sendAt(ctx *shell.Context, commandAt func(mgl32.Vec2) c.Command) {
	at := ctx.Camera.Under(ctx.MiddlePx(), 0)
	if ctx.Exposed {
		at = ctx.Aim()
	}
	if command := commandAt(at); command != nil {
		ctx.Send(command)
	}
}
