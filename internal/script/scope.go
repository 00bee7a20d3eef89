package script

import (
	"errors"
	"fmt"
	"os"

	"go.starlark.net/starlark"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/lib/ecs"
	"nishiki/internal/lib/names"
	"nishiki/internal/lib/sandbox"
	"nishiki/systems"
)

// A million steps take about 25 ms.
var (
	loadBudget    = sandbox.Budget{Steps: 2_000_000, Bytes: 16 << 20}
	handlerBudget = sandbox.Budget{Steps: 2_000_000, Bytes: 16 << 20}
	// cardBudget is for properties and migrations, which run for every card.
	cardBudget = sandbox.Budget{Steps: 20_000, Bytes: 1 << 20}
)

var errReadOnly = errors.New("this function may only read; change the garden in a timer, an event handler or an action")

// scope is what a script's function can reach during a call.
type scope struct {
	script  *Script
	program *program
	meter   *sandbox.Meter
	world   *c.World       // nil where there is only a card
	tuning  *assets.Tuning // nil where there is only a card
	game    *systems.Game  // nil where there is only a card

	readOnly bool

	// These count within one tick.
	tick    int64
	steps   int
	effects int
}

func (s *Script) newScope(budget sandbox.Budget) *scope {
	made := &scope{script: s, program: s.program.Load(), readOnly: true}
	made.meter = sandbox.NewMeter(budget, made, s.print)
	return made
}

func (s *Script) print(text string) {
	fmt.Fprintf(os.Stderr, "%s: %s\n", s.name, names.Printable(text))
}

// sharedScopes holds each script's scope in a simulation's world.
var sharedScopes = ecs.NewResource(func(*c.World) *map[*Script]*scope { return &map[*Script]*scope{} })

// scopeIn is ready for a handler to run in a game.
func (s *Script) scopeIn(g *systems.Game) *scope {
	all := *sharedScopes.Of(g.World)
	in := all[s]
	if in == nil || in.game != g {
		in = s.newScope(handlerBudget)
		in.readOnly = false
		all[s] = in
	}
	in.game, in.world, in.tuning, in.program = g, g.World, g.Tuning, s.program.Load()
	if tick := systems.TicksBegun(g); tick != in.tick {
		in.tick, in.steps, in.effects = tick, 0, 0
	}
	return in
}

func (s *scope) thing(id c.ID) *thing { return &thing{scope: s, id: id} }

// handle calls a handler with the garden and perhaps one more argument. All of a mod's calls in a tick share one budget.
// If it fails, the script is switched off.
func (s *scope) handle(h *handler, argument starlark.Value) (ok bool) {
	args := starlark.Tuple{garden{scope: s}, argument}
	if argument == nil {
		args = args[:1]
	}
	s.meter.Budget.Steps = handlerBudget.Steps - s.steps
	h.calls.Add(1)
	_, err := s.meter.Call(h.function, args)
	s.steps += s.meter.Steps()
	if err != nil {
		s.script.switchOff(s.game, err)
	}
	return err == nil
}

// atFunction gives a fault in what a function returned that function's place. It is nil if the fault is.
func atFunction(function *starlark.Function, fault error) error {
	if fault == nil {
		return nil
	}
	return &sandbox.Error{Where: sandbox.Place(function.Position()), Message: "what " + function.Name() + " returned: " + fault.Error()}
}
