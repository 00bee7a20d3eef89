package systems

import (
	"reflect"

	"nishiki/assets"
	"nishiki/internal/lib/origin"
)

// subscriber hears of one type of event.
type subscriber struct {
	owner string
	hear  func(*Game, any)
}

var subscribers = map[reflect.Type][]subscriber{}

// On has a mod hear of every event of a type, such as components.Hatched, and returns the type's name. Call it in a
// package-level variable. hear runs on the update thread, in the same tick as the event, and may change the game.
func On[E any](hear func(*Game, E)) string { return subscribe(origin.Caller(), hear) }

// on is On for the game's own subscribers.
func on[E any](hear func(*Game, E)) string { return subscribe(origin.Game, hear) }

// Listen hears of every event, of any type, after the subscribers of On. Put it in Mod.Systems. The profiler shows it
// under its name, and if it panics it is switched off, as a system is.
func Listen(name string, hear func(g *Game, event any)) System {
	return System{Name: name, Start: startNothing, hear: hear}
}

func subscribe[E any](owner string, hear func(*Game, E)) string {
	event := reflect.TypeFor[E]()
	subscribers[event] = append(subscribers[event], subscriber{owner, func(g *Game, e any) { hear(g, e.(E)) }})
	return event.Name()
}

// Emit tells an event's subscribers of it, once the command or system that is running has finished.
// Any type can be an event, so mods can have their own.
func (g *Game) Emit(event any) { g.events = append(g.events, event) }

// longestEventChain stops subscribers that answer each other for ever.
const longestEventChain = 64

func (g *Game) deliverEvents() {
	for round := 0; len(g.events) > 0; round++ {
		events := g.events
		g.events = nil
		if round == longestEventChain {
			name := reflect.TypeOf(events[0]).String()
			g.complain(name, assets.Say("mods.endless_event", name))
			return
		}
		for _, event := range events {
			for _, s := range subscribers[reflect.TypeOf(event)] {
				g.deliver(s, event)
			}
			g.tellListeners(event)
		}
	}
}

func (g *Game) deliver(s subscriber, event any) {
	if s.owner == origin.Game {
		s.hear(g, event)
		return
	}
	name := reflect.TypeOf(event).Name()
	g.steps++
	hear := func() { g.Span(s.owner+" on "+name, func() { s.hear(g, event) }) }
	if err := origin.Guard(s.owner, "its subscriber to "+name, hear); err != nil {
		g.complain(name, assets.Complaint(err))
	}
	g.checkMod(s.owner)
}

func (g *Game) tellListeners(event any) {
	for _, system := range g.onDemand {
		if system.hear == nil || system.off || system.only != nil && system.only != reflect.TypeOf(event) || isFounding(g) {
			continue
		}
		g.steps++
		err := origin.Guard(system.mod, system.doing, func() {
			g.setup.Lane.Do(system.Name, func() { system.hear(g, event) })
		})
		if err != nil {
			g.fail(system, err)
		}
		if !system.trusted {
			g.checkMod(system.mod)
		}
	}
}
