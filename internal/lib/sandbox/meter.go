package sandbox

import (
	"errors"
	"fmt"

	"go.starlark.net/starlark"
)

// Budget is what one call may use.
type Budget struct{ Steps, Bytes int }

const (
	// bytesPerStep makes copying and scanning cost about as much time for each step as the interpreter does.
	bytesPerStep = 32
	slotBytes    = 16  // of a value in a list
	entryBytes   = 128 // of a key and its value in a dict
	dictBytes    = 512 // of an empty dict
	deepest      = 24
)

var errTooDeep = errors.New("a value contains itself, or is nested too deeply")

// Meter runs Starlark code within a budget. One goroutine uses it at a time.
type Meter struct {
	// Budget applies to each call afresh.
	Budget Budget
	// Host is whatever the predeclared functions need.
	Host any

	thread starlark.Thread
	bytes  int
}

const meterKey = "meter"

// NewMeter makes a meter. say hears what the code prints.
func NewMeter(budget Budget, host any, say func(string)) *Meter {
	m := &Meter{Budget: budget, Host: host}
	m.thread.SetLocal(meterKey, m)
	m.thread.Print = func(_ *starlark.Thread, text string) { say(m.Where() + ": " + text) }
	return m
}

// Of is the meter that a thread runs under.
func Of(thread *starlark.Thread) *Meter { return thread.Local(meterKey).(*Meter) }

func (m *Meter) begin() {
	m.thread.Uncancel()
	m.thread.Steps = 0
	m.thread.SetMaxExecutionSteps(uint64(max(m.Budget.Steps, 1)))
	m.bytes = 0
}

// Call calls a function. An error begins with the file and the line.
func (m *Meter) Call(function starlark.Value, args starlark.Tuple) (starlark.Value, error) {
	m.begin()
	result, err := starlark.Call(&m.thread, function, args, nil)
	if err != nil {
		return nil, m.explain(err, nil)
	}
	return result, nil
}

// Steps is how many the last call took.
func (m *Meter) Steps() int { return int(m.thread.Steps) }

// Where is the file and line that is running.
func (m *Meter) Where() string { return where(m.thread.CallStack()) }

// Spend charges for work that is about to be done.
func (m *Meter) Spend(steps int) error {
	m.thread.Steps += uint64(steps)
	if m.outOfSteps() {
		return errors.New("too many steps")
	}
	return nil
}

func (m *Meter) outOfSteps() bool { return m.Steps() >= m.Budget.Steps }

// Allocate charges for memory that is about to be allocated. Nothing is given back before the call ends.
func (m *Meter) Allocate(bytes int) error {
	if bytes > m.Budget.Bytes-m.bytes {
		return fmt.Errorf("it would use more than %d MiB of memory; make smaller lists and strings", m.Budget.Bytes>>20)
	}
	m.bytes += bytes
	return m.Spend(bytes / bytesPerStep)
}

// Visit charges for walking through all of some values, as comparing or hashing them does.
func (m *Meter) Visit(values ...starlark.Value) error {
	bytes, err := m.weigh(values...)
	if err != nil {
		return err
	}
	return m.Spend(bytes / bytesPerStep)
}

// Freeze makes a value immutable, so that it carries nothing from one call to the next and threads can share it.
func (m *Meter) Freeze(value starlark.Value) error {
	if err := m.Visit(value); err != nil {
		return err
	}
	value.Freeze()
	return nil
}

// weigh is the size that values would have if nothing in them were shared. It stops counting beyond the budget.
func (m *Meter) weigh(values ...starlark.Value) (int, error) {
	s := scale{most: max(m.Budget.Bytes, m.Budget.Steps*bytesPerStep)}
	for _, value := range values {
		s.add(value, 0)
	}
	return s.bytes, s.err
}

type scale struct {
	bytes, most int
	err         error
}

func (s *scale) full() bool { return s.bytes > s.most || s.err != nil }

func (s *scale) add(value starlark.Value, depth int) {
	if depth > deepest {
		s.err = errTooDeep
		return
	}
	s.bytes += slotBytes
	switch value := value.(type) {
	case starlark.String:
		s.bytes += len(value)
	case starlark.Bytes:
		s.bytes += len(value)
	case starlark.Tuple, *starlark.List:
		items := value.(starlark.Indexable)
		for i := 0; i < items.Len() && !s.full(); i++ {
			s.add(items.Index(i), depth+1)
		}
	case *starlark.Dict:
		for key, item := range value.Entries() {
			if s.full() {
				break
			}
			s.add(key, depth+1)
			s.add(item, depth+1)
		}
	case *starlark.Function:
		s.addCaptured(value, depth+1)
	case *starlark.Builtin:
		s.add(value.Receiver(), depth+1)
	case starlark.Iterable:
		s.bytes += times(length(value, s.most), slotBytes)
	}
}

func (s *scale) addCaptured(function *starlark.Function, depth int) {
	s.bytes += len(function.Name())
	for i := 0; i < function.NumParams() && !s.full(); i++ {
		s.add(function.ParamDefault(i), depth)
	}
	for i := 0; i < function.NumFreeVars() && !s.full(); i++ {
		_, captured := function.FreeVar(i)
		s.add(captured, depth)
	}
}

// length is how many items a value has, or 0 if it is no collection. It stops counting beyond most.
func length(value starlark.Value, most int) (n int) {
	if n := starlark.Len(value); n >= 0 {
		return n
	}
	if iterable, is := value.(starlark.Iterable); is {
		for range starlark.Elements(iterable) {
			n++
			if n > most {
				break
			}
		}
	}
	return n
}

// times multiplies two counts, and stops far beyond any budget rather than overflow.
func times(a, b int) int { return int(min(float64(a)*float64(b), 1<<40)) }
