package script

import (
	"cmp"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"sync/atomic"

	"go.starlark.net/starlark"

	c "nishiki/components"
	"nishiki/internal/lib/sandbox"
	"nishiki/systems"
)

// handler is a function of the script that the game calls. Each is a system, so the profiler shows it.
type handler struct {
	name     string // of its system
	occasion string // what calls it, such as an event
	function *starlark.Function

	periodS float64 // of a timer
	visits  *kind   // of a timer

	calls atomic.Int64
}

// Handler describes one of a script's timers, event handlers, actions, buttons, panels and screens.
type Handler struct {
	Name     string  // of its system
	Where    string  // such as "mod.star:12"
	Occasion string  // for the handler of an event, the event's name
	PeriodS  float64 // 0 unless it is a timer
	Calls    int     // since the script was loaded, in all games
}

// Handlers lists them in the order in which they were declared. Any goroutine may call it.
func (s *Script) Handlers() (all []Handler) {
	for _, h := range s.program.Load().handlers {
		all = append(all, Handler{h.name, sandbox.Place(h.function.Position()), h.occasion, h.periodS, int(h.calls.Load())})
	}
	return all
}

// callback is an argument that is one of the script's own functions.
type callback struct{ *starlark.Function }

// Unpack reads an argument.
func (f *callback) Unpack(value starlark.Value) error {
	function, is := value.(*starlark.Function)
	if !is {
		return fmt.Errorf("got %s, want the name of a function that you have defined, without quotes or brackets", value.Type())
	}
	f.Function = function
	return nil
}

// keep checks that a function takes some parameters, and has it frozen once the script has loaded.
func (p *program) keep(f callback, parameters ...string) error {
	positional := f.NumParams() - f.NumKwonlyParams()
	required := 0
	for i := range f.NumParams() {
		if f.ParamDefault(i) == nil {
			required++
		}
	}
	if !f.HasVarargs() && !f.HasKwargs() && (positional < len(parameters) || required > len(parameters)) {
		return fmt.Errorf("the function has the wrong parameters; use def %s(%s)", f.Name(), strings.Join(parameters, ", "))
	}
	p.functions = append(p.functions, f.Function)
	return nil
}

// addHandler names a handler after its function, or else its occasion. system makes its system, from its place in the list.
func (p *program) addHandler(call call, h *handler, occasion string, system func(s *Script, n int) systems.System) error {
	base := h.function.Name()
	if base == "lambda" {
		base = occasion
	}
	h.occasion = occasion
	h.name = p.name + ": " + base
	for n := 2; slices.ContainsFunc(p.handlers, func(other *handler) bool { return other.name == h.name }); n++ {
		h.name = fmt.Sprintf("%s: %s %d", p.name, base, n)
	}
	n := len(p.handlers)
	p.handlers = append(p.handlers, h)
	p.systems = append(p.systems, func(s *Script) systems.System { return system(s, n) })
	return p.note(call, "handler "+h.name+" "+occasion, nil)
}

func (p *program) declareTimer(call call) (starlark.Value, error) {
	var seconds number
	var f callback
	h := &handler{visits: gardenKind}
	pairs := []any{"seconds", &seconds, "kind", &h.visits, "function", &f}
	if len(call.args)+len(call.kwargs) == 2 {
		pairs = slices.Delete(pairs, 2, 4)
	}
	if err := call.unpack(pairs...); err != nil {
		return nil, err
	}
	parameters := []string{"g", strings.ToLower(h.visits.name)}
	if h.visits == gardenKind {
		parameters = parameters[:1]
	}
	if err := cmp.Or(within("seconds", seconds, 0, 1e7), p.keep(f, parameters...)); err != nil {
		return nil, err
	}
	h.function, h.periodS = f.Function, float64(seconds)
	return nil, p.addHandler(call, h, "timer", (*Script).timer)
}

// timer gives each thing its turn on a tick that follows from its ID. So the calls are spread evenly, and no state is needed.
func (s *Script) timer(n int) systems.System {
	return systems.System{Name: s.program.Load().handlers[n].name, Start: func(g *systems.Game) func() {
		var due []c.ID
		return func() {
			in := s.scopeIn(g)
			h := in.program.handlers[n]
			period := uint32(max(1, math.Round(h.periodS/float64(g.TickS()))))
			turn := uint32(g.Clock.Ticks % int64(period))
			due = due[:0]
			for _, id := range h.visits.candidates(g.World) {
				if uint32(id)%period == turn {
					due = append(due, id)
				}
			}
			in.visit(h, due)
		}
	}}
}

func (s *scope) visit(h *handler, due []c.ID) {
	for _, id := range due {
		if h.visits.guest != nil && !h.visits.has(s.world, id) { // it is another guest, or an earlier call has removed it
			continue
		}
		var argument starlark.Value
		if h.visits != gardenKind {
			argument = &thing{scope: s, id: id, visited: h.visits}
		}
		ok := s.handle(h, argument)
		if !ok {
			return
		}
	}
}

// listener makes the system of a handler that waits for an event. argument reports false for one that is not for it.
func listener(event reflect.Type, argument func(*scope, any) (starlark.Value, bool)) func(*Script, int) systems.System {
	return func(s *Script, n int) systems.System {
		return systems.ListenFor(s.program.Load().handlers[n].name, event, func(g *systems.Game, e any) {
			in := s.scopeIn(g)
			if value, wanted := argument(in, e); wanted {
				in.handle(in.program.handlers[n], value)
			}
		})
	}
}
