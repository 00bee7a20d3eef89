package profile

import (
	"slices"
	"sync/atomic"
)

// Kind says what a step is.
type Kind uint8

// The kinds of step.
const (
	Work    Kind = iota // a system, a job, a pass, or a whole tick or frame
	Part                // a mod's own span, or work that the game does between systems
	Wait                // for the stage
	Counter             // a number that a mod reports
)

// Step is something that is recorded again and again, with what the panels show of it besides its time.
type Step struct {
	Name string
	Kind Kind
	Off  atomic.Bool
	Mod  atomic.Pointer[string] // whose system it is, or nil
	// Entities is a system's largest query, and Calls and Vertices are what a pass submitted, when it last ran.
	Entities, Calls, Vertices atomic.Int64

	label     label
	outer     *Step // that a span lies in, or nil
	pendingAt int   // where its latest record of this tick may be
}

// IsWhole reports whether it is a whole tick or frame.
func (s *Step) IsWhole() bool { return s.Kind == Work && (s.Name == TickSpan || s.Name == FrameSpan) }

// partSeparator joins a span's name to that of the step that it lies in.
const partSeparator = " / "

type stepKey struct {
	outer *Step
	name  string
	kind  Kind
}

// Step returns the lane's system, job or pass of that name, and makes it on first use.
func (l *Lane) Step(name string) *Step { return l.step(stepKey{name: name}) }

// Chore is Step for work of a tick that is no system.
func (l *Lane) Chore(name string) *Step { return l.step(stepKey{name: name, kind: Part}) }

// mostSteps bounds a lane whose mod makes up a new name for each span. Later ones share one step.
const mostSteps = 512

func (l *Lane) step(key stepKey) *Step {
	if l == nil {
		return &Step{Name: key.name, Kind: key.kind}
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	step := l.byKey[key]
	if step == nil && key.kind != Work && len(l.steps) >= mostSteps {
		key = stepKey{name: "(too many names)", kind: key.kind}
		step = l.byKey[key]
	}
	if step != nil {
		return step
	}
	step = &Step{Name: key.name, Kind: key.kind, outer: key.outer}
	if key.outer != nil {
		step.Name = key.outer.Name + partSeparator + key.name
		step.Mod.Store(key.outer.Mod.Load())
	}
	step.label = labelFor(l.Name, step.Name)
	l.byKey[key] = step
	l.steps = append(l.steps, step)
	return step
}

// Steps lists the steps of a kind in the order in which they were made, without the whole tick or frame.
func (l *Lane) Steps(kind Kind) []*Step {
	l.mu.Lock()
	defer l.mu.Unlock()
	return slices.DeleteFunc(slices.Clone(l.steps), func(s *Step) bool { return s.Kind != kind || s.IsWhole() })
}
