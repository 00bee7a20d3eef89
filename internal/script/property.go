package script

import (
	"errors"
	"fmt"

	"go.starlark.net/starlark"

	c "nishiki/components"
)

func (p *program) declareProperty(call call) (starlark.Value, error) {
	var name string
	var f callback
	var title label
	var isText bool
	on := koiKind
	if err := call.unpack("name", &name, "function", &f, "on?", &on, "label?", &title, "text?", &isText); err != nil {
		return nil, err
	}
	if err := p.keep(f, "thing"); err != nil {
		return nil, err
	}
	n := len(p.properties)
	p.properties = append(p.properties, f.Function)
	p.say("things.property."+name, title)
	return starlark.String(name), p.declare(call, "property", name, fmt.Sprint(on, isText), func(s *Script) {
		property := c.Property{Key: name}
		if isText {
			property.Text = func(card *c.Listed) string { return s.textProperty(n, on, card) }
		} else {
			property.Number = func(card *c.Listed) float32 { return s.numberProperty(n, on, card) }
		}
		c.RegisterPropertyFor(s.name, property)
	})
}

func (s *Script) textProperty(n int, on *kind, card *c.Listed) string {
	var words text
	s.readProperty(n, on, card, words.Unpack)
	return words.String()
}

func (s *Script) numberProperty(n int, on *kind, card *c.Listed) float32 {
	var value number
	s.readProperty(n, on, card, func(result starlark.Value) error {
		if _, isText := result.(starlark.String); isText {
			return errors.New("it is text; add text = True to the property")
		}
		if yes, isSwitch := result.(starlark.Bool); isSwitch {
			result = starlark.Float(switchDatum(bool(yes)).Number)
		}
		return value.Unpack(result)
	})
	return float32(value)
}

// readProperty runs on any thread. The first failure stops all the script's properties, and nothing else.
func (s *Script) readProperty(n int, on *kind, card *c.Listed, use func(starlark.Value) error) {
	if card.Face.Kind != on.card || s.propertyFailure.Load() != nil {
		return
	}
	in := s.newScope(cardBudget)
	function := in.program.properties[n]
	result, err := in.meter.Call(function, starlark.Tuple{&thing{scope: in, id: card.ID, card: card}})
	if err == nil && result != starlark.None {
		err = atFunction(function, use(result))
	}
	if err != nil {
		s.propertyFailure.CompareAndSwap(nil, &err)
	}
}
