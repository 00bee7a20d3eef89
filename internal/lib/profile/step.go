package profile

import (
	"slices"
	"sync/atomic"
)

// Step is a system or a pass, with what the panels show of it besides its time.
type Step struct {
	Name string
	Off  atomic.Bool
	Mod  atomic.Pointer[string] // whose system it is, or nil
	// Entities is a system's largest query, and Calls and Vertices are what a pass submitted, when it last ran.
	Entities, Calls, Vertices atomic.Int64
}

// Step returns the lane's step of that name, and makes it on first use.
func (l *Lane) Step(name string) *Step {
	if l == nil {
		return &Step{Name: name}
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	if i := slices.IndexFunc(l.steps, func(s *Step) bool { return s.Name == name }); i >= 0 {
		return l.steps[i]
	}
	l.steps = append(l.steps, &Step{Name: name})
	return l.steps[len(l.steps)-1]
}

// Steps lists the steps in the order in which they were made.
func (l *Lane) Steps() []*Step {
	l.mu.Lock()
	defer l.mu.Unlock()
	return slices.Clone(l.steps)
}
