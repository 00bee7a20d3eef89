package systems

import (
	"encoding/gob"
	"fmt"
	"reflect"
	"slices"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/lib/origin"
)

type handler struct {
	mod    string // empty for the game's own
	apply  func(*Game, c.Command)
	decode func(*gob.Decoder) (c.Command, error)
}

var handlers = map[string]handler{}

// Handle says what a mod's command does, and returns its name. Call it in a package-level variable.
func Handle[C c.Command](apply func(*Game, C)) string {
	owner := origin.Caller()
	if err := origin.Plain(reflect.TypeFor[C]()); err != nil {
		var command C
		origin.Blame(owner, fmt.Errorf("the command %q cannot be recorded: %w", command.CommandName(), err))
	}
	return registerHandler(owner, apply)
}

// handle is Handle for the game's own commands.
func handle[C c.Command](apply func(*Game, C)) string { return registerHandler(origin.Game, apply) }

func registerHandler[C c.Command](mod string, apply func(*Game, C)) string {
	var kind C
	name := kind.CommandName()
	doing := "its command " + name
	if !origin.Claim(mod, "command", name) {
		return name
	}
	handlers[name] = handler{
		mod: mod,
		apply: func(g *Game, command c.Command) {
			if err := origin.Guard(mod, doing, func() { apply(g, command.(C)) }); err != nil {
				g.complain(name, assets.Complaint(err))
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

// isEdit reports whether a command may change what the player has. Opening a garden sends only others.
func isEdit(command c.Command) bool {
	switch command.(type) {
	case c.Carry, c.PutBack, c.Pause, c.ReloadChallenges, c.ReloadShows, c.Tune, c.Repaint, c.Switch, c.Step, c.SetSpeed:
		return false
	case c.SetDate, c.PreviewSeason, c.ComeBack: // the player has done nothing, and the clock shows time away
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
			g.steps++
			if h.mod == origin.Game {
				h.apply(g, command)
			} else {
				g.Span(command.CommandName(), func() { h.apply(g, command) })
			}
			// A mod's work is checked once it has no more commands in a row. It may also have sent faces of its own making.
			last := n+1 == len(g.inbox.taken) || handlerOf(g.inbox.taken[n+1]).mod != h.mod
			if _, receives := command.(c.Receive); h.mod != "" && last || receives && modsCompiledIn() {
				g.checkMod(h.mod)
			}
			g.deliverEvents()
			if isEdit(command) {
				g.edits++
			}
		}
		g.inbox.taken = slices.Delete(g.inbox.taken, 0, len(g.inbox.taken))
	}
}}

var _ = handle(handleTune)

func handleTune(g *Game, tune c.Tune) {
	tuning, err := g.Tuning.With(tune.Key, tune.Value)
	if err != nil {
		g.Notify(c.Notice{Text: err.Error()})
		return
	}
	g.Tuning = tuning
}

var _ = handle(handleRepaint)

func handleRepaint(g *Game, _ c.Repaint) { g.Tuning = g.Tuning.Copy() }
