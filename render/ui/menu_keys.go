package ui

import (
	"slices"
	"sync"

	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/render/internal/input"
	"nishiki/render/internal/widget"
)

// bindings are the tunables of the keys, in columns.
var bindings = sync.OnceValue(func() [][]assets.Entry {
	outlines := assets.Outlines()
	return outlines[slices.IndexFunc(outlines, func(o assets.Outline) bool { return o.Name == "keys" })].Groups
})

func (m *mainMenu) drawKeys(i *Interface, r widget.Rect) {
	k, tuning := i.kit, i.almanac.tuning
	m.rebind(i)
	foot, advice := r.CutBottom(36), assets.Say("menu.keys_advice")
	if k.Button(foot.CutRight(150), widget.Button{Icon: widget.Undo, Label: assets.Say("menu.keys_reset")}) {
		for _, binding := range slices.Concat(bindings()...) {
			i.send(c.Tune{Key: binding.Key, Value: binding.Default})
		}
	}
	if m.rebinding != "" {
		advice = assets.Say("menu.keys_press", assets.Say("menu."+m.rebinding))
	}
	k.Text(foot, advice, k.Small())
	for n, group := range bindings() {
		column := r.Column(n, len(bindings()), 18)
		for _, binding := range group {
			row, name := column.CutTop(38).Inset(0, 4), assets.Say("menu."+binding.Key)
			button := widget.Button{ID: binding.Key, Label: tuning.Value(binding.Key), On: m.rebinding == binding.Key}
			if button.On {
				button.Label = "?"
			}
			place := row.CutRight(78)
			if k.Name(name, place); k.Button(place, button) {
				m.rebinding = binding.Key
			}
			k.Text(row, name, k.Shrunk(name, row.W-4, 0.8, k.Body()))
		}
	}
}

// rebind gives the action that waits the next key pressed. An action that had that key gets the other's.
func (m *mainMenu) rebind(i *Interface) {
	in, tuning := &i.kit.In, i.almanac.tuning
	if m.rebinding == "" || len(in.Pressed) == 0 {
		return
	}
	if key := input.Key(in.Pressed[0]); key.Free() {
		for _, other := range slices.Concat(bindings()...) {
			if other.Key != m.rebinding && tuning.Value(other.Key) == key.String() {
				i.send(c.Tune{Key: other.Key, Value: tuning.Value(m.rebinding)})
				i.toasts.add(c.Notice{Text: assets.Say("menu.keys_swapped", assets.Say("menu."+other.Key), key.String(), tuning.Value(m.rebinding))})
			}
		}
		i.send(c.Tune{Key: m.rebinding, Value: key.String()})
		m.rebinding = ""
	} else if in.Pressed[0] == ebiten.KeyEscape {
		m.rebinding = ""
	}
	in.Pressed = nil
}
