package script

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"go.starlark.net/starlark"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/render/ui"
	"nishiki/systems"
)

func (p *program) declarePanel(call call) (starlark.Value, error) {
	var k *kind
	var f callback
	if err := call.unpack("kind", &k, "function", &f); err != nil {
		return nil, err
	}
	if k.guest == nil && k != koiKind && k.card != c.PlantCard {
		return nil, errors.New("only KOI, PLANTS, guests and species have a panel; for the garden, use screen(…)")
	}
	if err := p.keep(f, "g", strings.ToLower(k.name)); err != nil {
		return nil, err
	}
	h := &handler{function: f.Function}
	return nil, p.addHandler(call, h, k.name+" panel", func(s *Script, n int) systems.System {
		return systems.Panel(h.name, k.card, func(g *systems.Game, thing c.ID) []c.Row { return s.rows(g, n, thing) })
	})
}

func (p *program) declareScreen(call call) (starlark.Value, error) {
	var title label
	var f callback
	var key string
	if err := call.unpack("label", &title, "function", &f, "key?", &key); err != nil {
		return nil, err
	}
	h := &handler{function: f.Function}
	system := func(s *Script, n int) systems.System {
		return systems.Screen(h.name, func(g *systems.Game) []c.Row { return s.rows(g, n, c.Nobody) })
	}
	if err := cmp.Or(p.keep(f, "g"), p.addHandler(call, h, "screen", system)); err != nil {
		return nil, err
	}
	return nil, p.addAction(call, ui.Action{Phrase: p.sayFor(h, title), Key: key, Screen: h.name})
}

// rows calls the handler of a panel or a screen. If that fails, only it is switched off, because what a player happens
// to look at must not change the game.
func (s *Script) rows(g *systems.Game, n int, thing c.ID) (rows []c.Row) {
	in := s.newScope(handlerBudget)
	in.game, in.world, in.tuning = g, g.World, g.Tuning
	h := in.program.handlers[n]
	args := starlark.Tuple{garden{scope: in}}
	if thing != c.Nobody {
		args = append(args, in.thing(thing))
	}
	h.calls.Add(1)
	result, err := in.meter.Call(h.function, args)
	if err == nil {
		rows, err = rowsOf(result, thing)
		err = atFunction(h.function, err)
	}
	if err != nil {
		s.failure.CompareAndSwap(nil, &err)
		systems.SwitchSystem(g, h.name, true)
		systems.Complain(g, h.name, assets.Say("scripts.rows_off", s.name, err.Error()))
	}
	return rows
}

func rowsOf(result starlark.Value, thing c.ID) (rows []c.Row, err error) {
	var items starlark.Indexable
	switch result := result.(type) {
	case *starlark.List:
		items = result
	case starlark.Tuple:
		items = result
	case starlark.NoneType:
		return nil, errors.New(`it is None; return a list such as [row("Fear", 0.5)], or [] for no rows`)
	default:
		items = starlark.Tuple{result}
	}
	for i := range min(items.Len(), c.MostRows) {
		var words text
		switch item := items.Index(i).(type) {
		case starlark.NoneType:
		case *wrapped[c.Row]:
			rows = append(rows, item.value)
		case *button:
			rows = append(rows, c.ButtonRow(assets.Say(item.phrase), Press{Handler: item.handler, Thing: cmp.Or(item.thing, thing)}))
		default:
			if err := words.Unpack(item); err != nil {
				return nil, fmt.Errorf(`%w; return a list such as [row("Fear", 0.5), "Some text."]`, err)
			}
			rows = append(rows, c.TextRow(words.String()))
		}
	}
	return rows, nil
}

func wrapRow(call call, row c.Row, tip text) (starlark.Value, error) {
	row.Tip = tip.String()
	return &wrapped[c.Row]{kind: "row", value: row}, call.Allocate(shapeBytes + len(row.Label) + len(row.Value) + len(row.Tip))
}

func makeRow(_ struct{}, call call) (starlark.Value, error) {
	var title, value, tip text
	if err := call.unpack("label", &title, "value", &value, "tip?", &tip); err != nil {
		return nil, err
	}
	return wrapRow(call, c.ValueRow(title.String(), value.String()), tip)
}

func makeBar(_ struct{}, call call) (starlark.Value, error) {
	var title, tip text
	var share number
	if err := call.unpack("label", &title, "share", &share, "tip?", &tip); err != nil {
		return nil, err
	}
	return wrapRow(call, c.BarRow(title.String(), float32(share)), tip)
}

func makeHeading(_ struct{}, call call) (starlark.Value, error) {
	var title text
	if err := call.unpack("text", &title); err != nil {
		return nil, err
	}
	return wrapRow(call, c.HeadingRow(title.String()), text{})
}

func makeLink(_ struct{}, call call) (starlark.Value, error) {
	var to *thing
	var value, tip text
	if err := call.unpack("thing", &to, "value?", &value, "tip?", &tip); err != nil {
		return nil, err
	}
	return wrapRow(call, c.LinkRow(to.id, value.String()), tip)
}
