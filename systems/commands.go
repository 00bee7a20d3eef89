package systems

import (
	"fmt"
	"sync"

	c "nishiki/components"
)

var handlers = map[string]func(*Game, c.Command){}

// Handle says what a kind of command does, and returns its name. Call it in a package-level variable.
func Handle[C c.Command](apply func(*Game, C)) string {
	var kind C
	name := kind.CommandName()
	if handlers[name] != nil {
		panic(fmt.Sprintf("systems: two commands are called %q; give one another name", name))
	}
	handlers[name] = func(g *Game, command c.Command) { apply(g, command.(C)) }
	return name
}

type inbox struct {
	mu       sync.Mutex
	commands []c.Command
}

// Send queues a command for the start of the next tick. Any thread may call it.
func (g *Game) Send(command c.Command) {
	if handlers[command.CommandName()] == nil {
		panic(fmt.Sprintf("systems: nothing handles the command %q; register it with Handle", command.CommandName()))
	}
	g.inbox.mu.Lock()
	defer g.inbox.mu.Unlock()
	g.inbox.commands = append(g.inbox.commands, command)
}

var applyCommands = System{Name: "commands", WhilePaused: true, Start: func(g *Game) func() {
	var taken []c.Command
	return func() {
		g.inbox.mu.Lock()
		taken, g.inbox.commands = g.inbox.commands, taken[:0]
		g.inbox.mu.Unlock()
		for _, command := range taken {
			handlers[command.CommandName()](g, command)
			if _, passing := command.(c.Carry); !passing {
				g.edits++
			}
		}
	}
}}

var _ = Handle(func(g *Game, tune c.Tune) {
	tuning, err := g.Tuning.With(tune.Key, tune.Value)
	if err != nil {
		g.Notify(c.Notice{Text: err.Error()})
		return
	}
	g.Tuning = tuning
})

var _ = Handle(func(g *Game, _ c.Repaint) { g.Tuning = g.Tuning.Copy() })
