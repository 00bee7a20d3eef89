package ui

import (
	"errors"
	"fmt"
	"strings"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/render/internal/input"
)

// Action is a mod's button in the bar, which sends a command.
type Action struct {
	// Phrase is the key of its label in the catalogue.
	Phrase string
	// Key presses it too, unless it is empty. It is named as in keys.toml, and must be one that the game leaves free.
	Key string
	// Command is given the point of the garden under the cursor, or in the middle of the view if the cursor is on a control.
	Command func(at mgl32.Vec2) c.Command
}

// Offer adds mods' actions to the bar.
func (i *Interface) Offer(actions []Action) { i.offers, i.phrases = actions, nil }

func (i *Interface) offered() (actions []action) {
	for _, offer := range i.offers {
		a := action{label: assets.Say(offer.Phrase), tip: assets.Say(offer.Phrase), key: offer.Key, do: func() {
			at := i.camera.Under(i.middlePx(), 0)
			if i.exposed {
				at = i.aim()
			}
			if command := offer.Command(at); command != nil {
				i.send(command)
			}
		}}
		if key := new(input.Key); key.UnmarshalText([]byte(offer.Key)) == nil {
			a.chords = input.Keys(ebiten.Key(*key))
		}
		actions = append(actions, a)
	}
	return actions
}

// Check says what is wrong with an action, if anything.
func (a Action) Check(tuning *assets.Tuning) error {
	var key input.Key
	switch err := key.UnmarshalText([]byte(a.Key)); {
	case a.Command == nil || a.Phrase == "":
		return errors.New("an action needs a Phrase and a Command")
	case a.Key == "":
		return nil
	case err != nil:
		return fmt.Errorf("the key of the action %s %w", a.Phrase, err)
	}
	for _, t := range assets.Tunables() {
		if strings.HasPrefix(t.Key, "keys.") && tuning.Value(t.Key) == key.String() {
			return fmt.Errorf("the action %s wants the key %s, which is %s", a.Phrase, a.Key, t.Key)
		}
	}
	return nil
}
