package systems

import (
	"encoding/gob"
	"fmt"
	"reflect"
	"slices"

	c "nishiki/components"
	"nishiki/internal/lib/names"
	"nishiki/internal/lib/origin"
)

type handler struct {
	mod    string // empty for the game's own
	apply  func(*Game, c.Command)
	decode func(*gob.Decoder) (c.Command, error)
}

var handlers = map[string]handler{}

// Handle says what a kind of command does, and returns its name. Call it in a package-level variable.
func Handle[C c.Command](apply func(*Game, C)) string {
	var kind C
	name := kind.CommandName()
	mod, doing := origin.Caller(), "its command "+name
	if err := origin.Plain(reflect.TypeFor[C]()); err != nil && mod != "" {
		origin.Blame(fmt.Errorf("the command %q cannot be recorded: %w", name, err))
	}
	if !origin.Claim("command", name) {
		return name
	}
	handlers[name] = handler{
		mod: mod,
		apply: func(g *Game, command c.Command) {
			if err := origin.Guard(mod, doing, func() { apply(g, command.(C)) }); err != nil {
				g.complain(name, names.Sentence(err))
			}
		},
		decode: func(from *gob.Decoder) (c.Command, error) {
			var command C
			err := from.Decode(&command)
			return command, err
		},
	}
	return name
}

// DecodeCommand reads the next value as the command of some name.
func DecodeCommand(name string, from *gob.Decoder) (c.Command, error) {
	if h, known := handlers[name]; known {
		return h.decode(from)
	}
	return nil, fmt.Errorf("it has the command %q, which this game lacks. A mod may be missing", name)
}

func (g *Game) find(system string) *running {
	if at := slices.IndexFunc(g.running, func(r running) bool { return r.Name == system }); at >= 0 {
		return &g.running[at]
	}
	return nil
}

var _ = Handle(func(*Game, c.Switch) {})

// isEdit reports whether a command may change what the player has. Opening a garden sends only others.
func isEdit(command c.Command) bool {
	switch command.(type) {
	case c.Carry, c.PutBack, c.Pause, c.Rebind, c.Tune, c.Repaint, c.Switch:
		return false
	case c.Receive: // it may add nothing, and the library counts it if it does
		return false
	default:
		return true
	}
}

var applyCommands = System{Name: "commands", WhilePaused: true, Start: func(g *Game) func() {
	return func() {
		for n, command := range g.inbox.taken {
			h := handlerOf(command)
			h.apply(g, command)
			// A mod's work is checked once it has no more commands in a row. It may also have sent faces of its own making.
			last := n+1 == len(g.inbox.taken) || handlerOf(g.inbox.taken[n+1]).mod != h.mod
			if _, receives := command.(c.Receive); h.mod != "" && last || receives && modsCompiledIn() {
				g.checkMod(h.mod)
			}
			if isEdit(command) {
				g.edits++
			}
		}
		g.inbox.taken = slices.Delete(g.inbox.taken, 0, len(g.inbox.taken))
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
