package systems

import (
	"reflect"

	c "nishiki/components"
)

// These are for a host that runs other people's code and checks all that it does, as package script does.

// Trusted marks a mod's system that cannot write an impossible value, so the garden is not searched for one after it.
func Trusted(s System) System {
	s.trusted = true
	return s
}

// ListenFor is Listen for the events of one type.
func ListenFor(name string, event reflect.Type, hear func(*Game, any)) System {
	s := Listen(name, hear)
	s.only = event
	return s
}

// HandleForHost is Handle for a command of the game's own that another package defines.
func HandleForHost[C c.Command](apply func(*Game, C)) string { return handle(apply) }

// SwitchSystem turns a system off or on at once.
func SwitchSystem(g *Game, name string, off bool) {
	if system := g.find(name); system != nil {
		system.setOff(off)
	}
}

// Complain tells the player and the terminal that a mod has failed.
func Complain(g *Game, mod, text string) { g.complain(mod, text) }

// Warn tells the player and the terminal something else about a mod.
func Warn(g *Game, topic, text string) { g.warn(topic, text) }

// TicksBegun counts this sitting's ticks, those of a pause too.
func TicksBegun(g *Game) int64 { return g.ticks }

// RefreshFace shows on a card that a mod's data on it has changed.
func RefreshFace(g *Game, card c.ID) {
	refreshFace(g, card)
	editLibrary(g)
}
