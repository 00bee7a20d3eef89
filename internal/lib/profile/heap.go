package profile

import (
	"bytes"
	"fmt"
	"io"
	"path"
	"runtime"
	"runtime/pprof"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	pprofile "github.com/google/pprof/profile"
)

// sampleEveryBytes is 64 times as often as Go's usual rate.
const sampleEveryBytes = 8 << 10

// SampleFinely has Go sample allocations often enough to tell systems apart. Call it early, because profiles
// miss most of what was allocated before.
func SampleFinely() {
	sampling.Do(func() {
		runtime.MemProfileRate = sampleEveryBytes
		before := ReadHeap()
		missed := before.Live
		for _, bytes := range before.inUse {
			missed -= bytes
		}
		unsampled.Store(max(missed, 0))
	})
}

var (
	sampling  sync.Once
	unsampled atomic.Int64
)

// Heap is Go's sample of all allocations up to some moment. Its figures are estimates, in bytes.
type Heap struct {
	// Live is the size of the heap at that moment, which is no estimate.
	Live int64
	// Unsampled is what the heap held at SampleFinely that the samples miss.
	Unsampled int64

	allocated map[uint]int64            // ever, by the number of a label
	bySite    map[uint]map[string]int64 // the same, and then by file and line
	byThread  map[string]int64          // ever, inside any step
	inUse     map[string]int64          // by the function that asked for it
}

// The values of a sample in a heap profile.
const allocSpace, inUseSpace = 1, 3

// ReadHeap collects garbage, because Go publishes its samples only then. That takes a while, but other threads run on.
func ReadHeap() *Heap {
	runtime.GC()
	h := &Heap{
		Live: LiveHeap(), Unsampled: unsampled.Load(),
		allocated: map[uint]int64{}, bySite: map[uint]map[string]int64{}, byThread: map[string]int64{}, inUse: map[string]int64{},
	}
	for _, sample := range heapProfile().Sample {
		stack := stackOf(sample)
		found := labelsOf(stack)
		for n, l := range found {
			h.allocated[l.number] += sample.Value[allocSpace]
			if h.bySite[l.number] == nil {
				h.bySite[l.number] = map[string]int64{}
			}
			h.bySite[l.number][siteOf(sample)] += sample.Value[allocSpace]
			if n == 0 {
				h.byThread[l.thread] += sample.Value[allocSpace]
			}
		}
		if at := slices.IndexFunc(stack, isOutsideGo); at >= 0 {
			h.inUse[stack[at]] += sample.Value[inUseSpace]
		}
	}
	return h
}

// siteOf is the line that asked for a sample's memory, as in systems/steer.go:64.
func siteOf(sample *pprofile.Sample) string {
	for _, location := range sample.Location {
		for _, line := range location.Line {
			if isOutsideGo(line.Function.Name) {
				folder, file := path.Split(line.Function.Filename)
				return fmt.Sprint(path.Join(path.Base(folder), file), ":", line.Line)
			}
		}
	}
	return ""
}

// busiestSite is the line at which a step has allocated the most since an earlier reading.
func (h *Heap) busiestSite(step *Step, earlier *Heap) (busiest string) {
	var most int64
	for site, bytes := range h.bySite[step.label.number] {
		bytes -= earlier.bySite[step.label.number][site]
		if bytes > most || bytes == most && site < busiest {
			busiest, most = site, bytes
		}
	}
	return busiest
}

// isOutsideGo reports whether a function is not part of Go's own libraries, which allocate for their callers.
func isOutsideGo(function string) bool {
	name, _, _ := strings.Cut(function, "[")
	root, _, nested := strings.Cut(name, "/")
	if !nested {
		root, _, _ = strings.Cut(name, ".")
	}
	return root != "golang.org" && !standardRoots[root]
}

var standardRoots = func() map[string]bool {
	roots := map[string]bool{}
	for root := range strings.FieldsSeq(`archive bufio bytes cmp compress container context crypto database debug embed encoding errors
		flag fmt go hash html image index internal io iter log maps math mime net os path reflect regexp runtime slices sort strconv
		strings sync syscall testing text time unicode unique vendor weak`) {
		roots[root] = true
	}
	return roots
}()

// InUse lists the memory that is still held, by the full name of the function that allocated it.
func (h *Heap) InUse() map[string]int64 { return h.inUse }

func heapProfile() *pprofile.Profile {
	var encoded bytes.Buffer
	_ = pprof.WriteHeapProfile(&encoded) // a buffer takes anything
	heap, err := pprofile.Parse(&encoded)
	if err != nil {
		panic(err) // Go has just written it
	}
	return heap
}

func stackOf(sample *pprofile.Sample) (functions []string) {
	for _, location := range sample.Location {
		for _, line := range location.Line {
			functions = append(functions, line.Function.Name)
		}
	}
	return functions
}

// WriteHeap writes a heap profile as of now, with the labels that a CPU profile has.
func WriteHeap(to io.Writer) error {
	runtime.GC()
	heap := heapProfile()
	for _, sample := range heap.Sample {
		if found := labelsOf(stackOf(sample)); found != nil {
			sample.Label = map[string][]string{"thread": {found[0].thread}, "system": {found[0].name}}
		}
	}
	heap.DefaultSampleType = "inuse_space"
	return heap.Write(to)
}
