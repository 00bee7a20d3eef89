package ui

import (
	"errors"
	"fmt"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/render/internal/input"
	"nishiki/render/ui/internal/shell"
)

// Action is a mod's button in the bar, which sends a command.
type Action struct {
	// Phrase is the key of its label in the catalogue.
	Phrase string
	// Key presses it too, unless it is empty. It is named as in keys.toml, and must be one that the game leaves free.
	// A letter means the key that has that letter printed on it.
	Key string
	// Command is given the point of the garden under the cursor, or in the middle of the view if the cursor is on a control.
	Command func(at mgl32.Vec2) c.Command
}

// CheckAction says what is wrong with an action, if anything.
func CheckAction(a Action, tuning *assets.Tuning) error {
	if a.Command == nil || a.Phrase == "" {
		return errors.New("an action needs a Phrase and a Command")
	}
	if a.Key == "" {
		return nil
	}
	if err := input.CheckFree(a.Key, tuning); err != nil {
		return fmt.Errorf("the action %s %w", a.Phrase, err)
	}
	return nil
}

// Offer gives mods' actions their buttons and keys. Each must have passed CheckAction.
func (i *Interface) Offer(actions []Action) {
	ctx := &i.shell.Context
	for _, offered := range actions {
		name := input.Action(fmt.Sprint("mod ", len(ctx.Bars.Controls(shell.ModBar))))
		if err := ctx.In.Keymap.Add(name, input.InGarden, offered.Key); err != nil {
			panic(fmt.Sprintf("ui: the action %s was offered without being checked: its key %v", offered.Phrase, err))
		}
		ctx.Bars.Add(shell.Control{Action: name, Bar: shell.ModBar, Label: offered.Phrase, Tip: offered.Phrase, Do: func() {
			at := ctx.Camera.Under(ctx.MiddlePx(), 0)
			if ctx.Exposed {
				at = ctx.Aim()
			}
			if command := offered.Command(at); command != nil {
				ctx.Send(command)
			}
		}})
	}
}
