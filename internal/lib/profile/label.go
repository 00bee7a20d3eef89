package profile

import (
	"context"
	"io"
	"runtime/pprof"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
)

// Go counts allocations only for the whole process, and puts labels only on the samples of CPU profiles. But each
// sample of a heap profile has its stack. One function may serve several systems, so a step runs below nested calls
// that spell the number of its label in hexadecimal, and labelsOf reads that back.

// label is a step's name in profiles.
type label struct {
	number       uint // from 1
	thread, name string
	context      context.Context
}

// labels belong to the process, as its heap profile does.
var labels struct {
	sync.Mutex
	all    []label
	byName map[[2]string]label
}

func labelFor(thread, name string) label {
	labels.Lock()
	defer labels.Unlock()
	l, known := labels.byName[[2]string{thread, name}]
	if !known {
		l = label{uint(len(labels.all) + 1), thread, name, pprof.WithLabels(context.Background(), pprof.Labels("thread", thread, "system", name))}
		labels.all = append(labels.all, l)
		labels.byName[[2]string{thread, name}] = l
	}
	return l
}

var digits [16]func(rest uint, work func())

func init() {
	labels.byName = map[[2]string]label{}
	digits = [...]func(uint, func()){
		digit0, digit1, digit2, digit3, digit4, digit5, digit6, digit7, digit8, digit9, digitA, digitB, digitC, digitD, digitE, digitF,
	}
}

// runLabelled calls the lowest digit first.
func runLabelled(number uint, work func()) { digits[number%16](number/16, work) }

func digit0(rest uint, work func()) { spell(rest, work) }
func digit1(rest uint, work func()) { spell(rest, work) }
func digit2(rest uint, work func()) { spell(rest, work) }
func digit3(rest uint, work func()) { spell(rest, work) }
func digit4(rest uint, work func()) { spell(rest, work) }
func digit5(rest uint, work func()) { spell(rest, work) }
func digit6(rest uint, work func()) { spell(rest, work) }
func digit7(rest uint, work func()) { spell(rest, work) }
func digit8(rest uint, work func()) { spell(rest, work) }
func digit9(rest uint, work func()) { spell(rest, work) }
func digitA(rest uint, work func()) { spell(rest, work) }
func digitB(rest uint, work func()) { spell(rest, work) }
func digitC(rest uint, work func()) { spell(rest, work) }
func digitD(rest uint, work func()) { spell(rest, work) }
func digitE(rest uint, work func()) { spell(rest, work) }
func digitF(rest uint, work func()) { spell(rest, work) }

func spell(rest uint, work func()) {
	if rest == 0 {
		work()
	} else {
		runLabelled(rest, work)
	}
}

const ownPrefix = "nishiki/internal/lib/profile."

// labelsOf finds the labels in a stack of function names. Both have the innermost first.
func labelsOf(stack []string) (found []label) {
	labels.Lock()
	defer labels.Unlock()
	var number uint64
	for _, function := range stack {
		if text, is := strings.CutPrefix(function, ownPrefix+"digit"); is {
			digit, _ := strconv.ParseUint(text, 16, 4)
			number = number*16 + digit
		} else if number > 0 && function != ownPrefix+"spell" && function != ownPrefix+"runLabelled" {
			found = append(found, labels.all[number-1])
			number = 0
		}
	}
	return found
}

var profilingCPU atomic.Bool

// StartCPU begins a CPU profile, in which samples have the labels "thread" and "system".
func StartCPU(to io.Writer) error {
	err := pprof.StartCPUProfile(to)
	if err == nil {
		profilingCPU.Store(true)
	}
	return err
}

// StopCPU ends it.
func StopCPU() {
	pprof.StopCPUProfile()
	profilingCPU.Store(false)
}

func labelGoroutine(step *Step) {
	if step == nil {
		pprof.SetGoroutineLabels(context.Background())
	} else {
		pprof.SetGoroutineLabels(step.label.context)
	}
}
