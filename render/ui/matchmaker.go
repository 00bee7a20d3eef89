package ui

import (
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/snapshot"
)

// matchmaker is the tool that chooses a mate for a koi. It has no place in the bar: a koi's panel hands it out.
type matchmaker struct {
	first   profile
	clicked bool // the koi clicked is only known once the frame has been read
}

func (*matchmaker) action() action { return action{} }

func (*matchmaker) points() bool { return true }

func (m *matchmaker) use(i *Interface) {
	m.clicked = i.in.Left.Pressed && i.exposed
	if other := &i.hover.koi; other.present && m.objection(i, other) != "" {
		i.pointer = ebiten.CursorShapeNotAllowed
	} else if other.id != c.Nobody {
		i.pointer = ebiten.CursorShapePointer
	}
}

func (m *matchmaker) cancel(*Interface) bool { return false }

func (m *matchmaker) read(_ *Interface, scene *snapshot.Scene) { m.first.read(scene) }

// objection is why a koi cannot be the mate, or empty.
func (m *matchmaker) objection(i *Interface, other *profile) string {
	switch {
	case other.id == m.first.id:
		return assets.Say("garden.mate.another")
	case !other.adult:
		return other.youth(i.almanac.breeding)
	case other.passing() && m.first.passing():
		return assets.Say("garden.mate.in_stream")
	default:
		return ""
	}
}

func (m *matchmaker) draw(i *Interface) {
	k, other := i.kit, &i.hover.koi
	if !m.first.present {
		i.choose(i.tools[0])
		return
	}
	if !other.present {
		return
	}
	why := m.objection(i, other)
	if m.clicked && why == "" {
		i.choose(i.tools[0])
		i.sheets.show(i, &forecast{parents: [2]profile{m.first, *other}})
		return
	}
	k.Faded("koi label", true, func(float32) {
		if why != "" {
			i.drawKoiLabel(other, why, k.Seal)
		} else {
			i.drawKoiLabel(other, assets.Say("garden.mate.fits"), k.Ink)
		}
	})
}
