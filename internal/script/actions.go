package script

import (
	"cmp"
	"fmt"
	"reflect"

	"github.com/go-gl/mathgl/mgl32"
	"go.starlark.net/starlark"

	c "nishiki/components"
	"nishiki/render/ui"
	"nishiki/systems"
)

const mostActions = 12

// Actions lists the script's.
func (s *Script) Actions() []ui.Action { return s.program.Load().actions }

// Press is the command that a script's action or button sends.
type Press struct {
	Handler string     // the name of its system
	At      mgl32.Vec2 // of an action
	Thing   c.ID       // of a button
}

// CommandName is "nishiki.press".
func (Press) CommandName() string { return "nishiki.press" }

var _ = systems.HandleForHost(func(g *systems.Game, press Press) { g.Emit(press) })

// addPressed adds a handler that waits for a Press.
func (p *program) addPressed(call call, f callback, occasion string, argument func(*scope, Press) starlark.Value) (*handler, error) {
	h := &handler{function: f.Function}
	system := listener(reflect.TypeFor[Press](), func(s *scope, e any) (starlark.Value, bool) {
		press := e.(Press)
		if press.Handler == h.name && (press.Thing == c.Nobody || s.world.Alive(press.Thing)) {
			return argument(s, press), true
		}
		return nil, false
	})
	return h, p.addHandler(call, h, occasion, system)
}

// sayFor makes a phrase of a handler's label.
func (p *program) sayFor(h *handler, words label) string {
	key := slug(h.name[len(p.name):], "label")
	for p.declared[[2]string{"label", key}] {
		key += "_"
	}
	p.declared[[2]string{"label", key}] = true
	return p.say(p.section+".label."+key, cmp.Or(words, "?"))
}

func (p *program) addAction(call call, action ui.Action) error {
	if len(p.actions) == mostActions {
		return fmt.Errorf("a mod may have %d actions and screens; put more buttons on a screen", mostActions)
	}
	if err := ui.CheckAction(action); err != nil {
		return err
	}
	p.actions = append(p.actions, action)
	return p.note(call, "key "+action.Key, nil)
}

func (p *program) declareAction(call call) (starlark.Value, error) {
	var title label
	var f callback
	var key string
	if err := call.unpack("label", &title, "function", &f, "key?", &key); err != nil {
		return nil, err
	}
	if err := p.keep(f, "g", "at"); err != nil {
		return nil, err
	}
	h, err := p.addPressed(call, f, "action", func(_ *scope, press Press) starlark.Value {
		at, err := placeAt(press.At)
		if err != nil { // the cursor was at the horizon
			return place{}
		}
		return at
	})
	if err != nil {
		return nil, err
	}
	command := func(at mgl32.Vec2) c.Command { return Press{Handler: h.name, At: at} }
	return nil, p.addAction(call, ui.Action{Phrase: p.sayFor(h, title), Key: key, Command: command})
}

// button is a row that calls a handler with a thing: the panel's, or the one that the button is called with.
type button struct {
	opaque
	handler, phrase string
	thing           c.ID
}

func (b *button) String() string { return "button " + b.handler }

// Type names it in messages.
func (*button) Type() string { return "button" }

// Name is its handler's.
func (b *button) Name() string { return b.handler }

// CallInternal gives the button a thing.
func (b *button) CallInternal(_ *starlark.Thread, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
	var t *thing
	if err := starlark.UnpackPositionalArgs("a button", args, kwargs, 1, &t); err != nil {
		return nil, err
	}
	return &button{handler: b.handler, phrase: b.phrase, thing: t.id}, nil
}

func (p *program) declareButton(call call) (starlark.Value, error) {
	var title label
	var f callback
	if err := call.unpack("label", &title, "function", &f); err != nil {
		return nil, err
	}
	if err := p.keep(f, "g", "thing"); err != nil {
		return nil, err
	}
	h, err := p.addPressed(call, f, "button", func(s *scope, press Press) starlark.Value {
		if press.Thing == c.Nobody {
			return starlark.None
		}
		return s.thing(press.Thing)
	})
	if err != nil {
		return nil, err
	}
	return &button{handler: h.name, phrase: p.sayFor(h, title)}, nil
}
