// Package edit carries out the command by which a developer changes a field of a component. Importing it registers
// the handler. The game's own components must obey the rules of a garden file.
package edit

import (
	"errors"
	"fmt"
	"reflect"
	"strings"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/gardenfile"
	"nishiki/internal/lib/ecs"
	"nishiki/internal/lib/origin"
	"nishiki/internal/script"
	"nishiki/systems"
)

var _ = systems.HandleForHost(handleEditField)

func handleEditField(g *systems.Game, edit c.EditField) {
	if err := apply(g, edit); err != nil {
		field := strings.Join(append([]string{edit.Component}, edit.Path...), ".")
		g.Notify(c.Notice{Text: assets.Say("panels.refused", field, err.Error()), Topic: c.EditTopic})
	}
}

func apply(g *systems.Game, edit c.EditField) error {
	w, id, component := g.World, edit.Entity, ecs.Called(edit.Component)
	switch {
	case component == nil || !ecs.Holds(w, id, component):
		return fmt.Errorf("entity %d has no such component", id)
	case !c.Editable(component):
		return errors.New("only the game itself may change this component")
	case ecs.Holds(w, c.Garden, c.Foundings):
		return errors.New("the garden is not laid out yet")
	}
	old := reflect.ValueOf(ecs.ValueOf(component, w, id))
	value, err := edited(w, component, old, edit)
	if err != nil {
		return err
	}
	ecs.SetValue(component, w, id, value)
	err = check(g, id, component, old)
	if err == nil && !systems.FollowEdit(g, id, component) {
		err = errors.New("the koi would have no pond")
	}
	if err != nil {
		ecs.SetValue(component, w, id, old)
	}
	return err
}

// edited is a changed copy of a component's value.
func edited(w *c.World, component c.Component, old reflect.Value, edit c.EditField) (reflect.Value, error) {
	if record, is := old.Interface().(script.Record); is {
		record, err := script.Edited(component, record, strings.Join(edit.Path, "."), edit.Value)
		return reflect.ValueOf(record), err
	}
	value := reflect.New(old.Type()).Elem()
	value.Set(old)
	if err := (writer{w, edit.Value}).write(value, edit.Path, ""); err != nil {
		return value, err
	}
	if component.Owner() != origin.Game {
		return value, nil
	}
	return value, gardenfile.CheckValue(w, value)
}

// check looks at an entity that has its new value.
func check(g *systems.Game, id c.ID, component c.Component, old reflect.Value) error {
	if component.Owner() != origin.Game {
		return nil
	}
	if err := gardenfile.CheckEntity(g.World, id); err != nil {
		return err
	}
	switch was := old.Interface().(type) {
	case c.Pose:
		at := ecs.Peek(c.Poses, g.World, id).Ground()
		if at != was.Ground() && g.Shore.Room(at) <= 0 && !ecs.Holds(g.World, id, c.Flights) {
			return errors.New("a koi must be in open water")
		}
	case c.Guest:
		if ecs.Peek(c.Guests, g.World, id).Kind != was.Kind {
			return errors.New("a guest keeps its kind")
		}
	}
	return nil
}
