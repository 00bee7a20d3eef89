package tools

import (
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/snapshot"
	"nishiki/render/internal/input"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/koi"
	"nishiki/render/ui/internal/shell"
)

// matchmaker is the tool that chooses a mate for a koi. It has no place in the bar: a koi's panel starts it.
type matchmaker struct {
	basicTool
	first   koi.Profile
	clicked bool // the koi that was clicked is known only once the scene has been read
}

// ChooseMate starts the search for a koi's mate.
func (t *Tools) ChooseMate(first koi.Profile) { t.choose(&matchmaker{first: first}) }

// Suitor is the koi for which the player is choosing a mate, or c.Nobody.
func (t *Tools) Suitor() c.ID {
	if m, pairing := t.current.(*matchmaker); pairing {
		return m.first.ID
	}
	return c.Nobody
}

// HandOverSuitor ends the search for a mate in the garden, so that a list can go on with it.
func (t *Tools) HandOverSuitor() { t.putAway() }

func (*matchmaker) points() bool { return true }

func (m *matchmaker) use(t *Tools) {
	m.clicked = t.In.Primary().Pressed && t.Exposed
	other := &t.hover.koi
	if other.Present && m.objection(t, other) != "" {
		t.CursorShape = ebiten.CursorShapeNotAllowed
	} else if other.ID != c.Nobody {
		t.CursorShape = ebiten.CursorShapePointer
	}
}

func (m *matchmaker) read(t *Tools, scene *snapshot.Scene) {
	m.first.Read(scene)
	switch other := &t.hover.koi; {
	case !m.first.Present:
		t.putAway()
	case m.clicked && other.Present && m.objection(t, other) == "":
		t.putAway()
		t.Panel.Forecast(m.first, *other)
	}
}

// objection is why a koi cannot be the mate, or empty.
func (m *matchmaker) objection(t *Tools, other *koi.Profile) string {
	switch {
	case other.ID == m.first.ID:
		return assets.Say("garden.mate.another")
	case !other.Adult:
		return other.TooYoung(t.State.Breeding)
	case other.Passing() && m.first.Passing():
		return assets.Say("garden.mate.in_stream")
	default:
		return ""
	}
}

func (m *matchmaker) drawLabels(t *Tools) {
	k, other := t.Kit, &t.hover.koi
	if !other.Present {
		return
	}
	k.Faded("koi label", true, func(float32) {
		if why := m.objection(t, other); why != "" {
			koi.DrawLabel(t.Context, other, why, k.Seal)
		} else {
			koi.DrawLabel(t.Context, other, assets.Say("garden.mate.fits"), k.Ink)
		}
	})
}

func (m *matchmaker) drawSign(t *Tools) {
	cancel := widget.Button{
		ID: "sign.pairing", Label: assets.Say("deck.cancel"), Tip: assets.Say("garden.sign.stop_pairing"), Hint: input.Cancel,
	}
	if t.Notices.DrawSign(true, shell.Sign{Icon: widget.Heart, Phrase: "garden.sign.pairing", Name: m.first.Name, Button: cancel}) {
		t.putAway()
	}
	roster := t.Bars.Control(input.OpenRoster)
	list := widget.Button{ID: "sign.mate_list", Label: assets.Say("roster.title"), Tip: assets.Say("roster.tip.open"), Hint: input.OpenRoster}
	if t.Notices.DrawSign(!m.first.Passing(), shell.Sign{Icon: widget.Shoal, Phrase: "garden.sign.mate_list", Button: list}) {
		roster.Do()
	}
}
