package profile

import (
	"bytes"
	"context"
	"io"
	"runtime"
	"runtime/pprof"
	"slices"
	"sync"

	pprofile "github.com/google/pprof/profile"
)

// Go puts labels only on the samples of CPU profiles, and one function may serve several systems. To label heap
// profiles too, work runs below nested calls of the functions zero and one. Those encode the label's number in binary,
// and WriteHeap reads it back from each stack.
const labelBits = 8

type label struct {
	thread, name string
	context      context.Context
}

var labels struct {
	sync.Mutex
	all []label
}

func doLabelled(thread, name string, work func()) {
	labels.Lock()
	number := slices.IndexFunc(labels.all, func(l label) bool { return l.name == name && l.thread == thread })
	if number < 0 {
		number = len(labels.all)
		labels.all = append(
			labels.all,
			label{thread, name, pprof.WithLabels(context.Background(), pprof.Labels("thread", thread, "system", name))},
		)
	}
	pprof.SetGoroutineLabels(labels.all[number].context)
	labels.Unlock()
	defer pprof.SetGoroutineLabels(context.Background())
	encodeLabel(number, labelBits, work)
}

func encodeLabel(number, bits int, work func()) {
	switch {
	case bits == 0:
		work()
	case number&1 == 0:
		zero(number, bits, work)
	default:
		one(number, bits, work)
	}
}

func zero(number, bits int, work func()) { encodeLabel(number>>1, bits-1, work) }
func one(number, bits int, work func())  { encodeLabel(number>>1, bits-1, work) }

// WriteHeap writes a heap profile as of now, with the labels that a CPU profile has.
func WriteHeap(to io.Writer) error {
	runtime.GC()
	var plain bytes.Buffer
	if err := pprof.WriteHeapProfile(&plain); err != nil {
		return err
	}
	heap, err := pprofile.Parse(&plain)
	if err != nil {
		return err
	}
	labels.Lock()
	defer labels.Unlock()
	for _, sample := range heap.Sample {
		if number, spelt := decodeLabel(sample); spelt {
			sample.Label = map[string][]string{"thread": {labels.all[number].thread}, "system": {labels.all[number].name}}
		}
	}
	heap.DefaultSampleType = "inuse_space"
	return heap.Write(to)
}

// decodeLabel finds the innermost label of a stack.
func decodeLabel(sample *pprofile.Sample) (number int, spelt bool) {
	bits := 0
	for _, location := range sample.Location {
		for _, line := range location.Line {
			digit := slices.Index([]string{"nishiki/internal/lib/profile.zero", "nishiki/internal/lib/profile.one"}, line.Function.Name)
			if digit >= 0 && bits < labelBits {
				number, bits = number<<1|digit, bits+1
			}
		}
	}
	return number, bits == labelBits
}
