package systems

import (
	"reflect"

	c "nishiki/components"
	"nishiki/internal/lib/origin"
)

// These are for a host that runs other people's code and checks all that it does, as package script does.

// Trusted marks a mod's system that cannot write an impossible value, so the garden is not searched for one after it.
func Trusted(s System) System {
	s.trusted = true
	return s
}

type listener struct {
	event reflect.Type
	hear  func(*Game, any)
}

// Listen makes a trusted system that runs for each event of a type, in place of each tick. Unlike a subscriber, it
// is timed and can be switched off.
func Listen(name string, event reflect.Type, hear func(*Game, any)) System {
	return System{Name: name, listens: &listener{event, hear}, Start: func(*Game) func() { return func() {} }}
}

func (g *Game) tellListeners(event any) {
	for _, system := range g.listening {
		if system.off || system.listens.event != reflect.TypeOf(event) || isFounding(g) {
			continue
		}
		hear := func() { system.listens.hear(g, event) }
		if err := origin.Guard(system.mod, system.doing, func() { g.setup.Lane.Do(system.Name, hear) }); err != nil {
			g.fail(system, err)
		}
	}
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
