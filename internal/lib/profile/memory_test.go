package profile

import (
	"bytes"
	"runtime"
	"strings"
	"testing"

	pprofile "github.com/google/pprof/profile"
)

type shoal = struct {
	fish  []*[100]byte
	names map[int]string
}

func TestTheScaleAgreesWithTheCollector(t *testing.T) {
	runtime.GC()
	before := LiveHeap()
	s := &shoal{names: map[int]string{}}
	for n := range 20_000 {
		s.fish = append(s.fish, new([100]byte))
		s.names[n] = strings.Repeat("x", 40)
	}
	runtime.GC()
	var scale Sizer
	grown, weight := LiveHeap()-before, Weigh(&scale, s)
	if weight.Held < grown*9/10 || weight.Held > grown*11/10 || weight.Asked >= weight.Held {
		t.Errorf("weighed %+v, and the heap grew by %d", weight, grown)
	}
	if again := Weigh(&scale, s); again.Held != 0 {
		t.Errorf("what is shared was counted twice: %+v", again)
	}
}

func TestOwnersAddUpAndShowWhatIsMissing(t *testing.T) {
	var heap Owner
	heap.Add(Bytes{1, 2}, "world", "pose")
	heap.Add(Bytes{3, 8}, "world", "swim")
	heap.Add(Bytes{20, 20}, "audio")
	heap.Complete(100)
	world, rest := heap.Parts[1], heap.Parts[2]
	if heap.Held != 100 || world.Bytes != (Bytes{4, 10}) || world.Parts[0].Name != "swim" || rest.Name != Unaccounted || rest.Held != 70 {
		t.Errorf("got %+v", heap)
	}
}

var hoard [][]byte

func TestAHeapProfileTellsSystemsThatShareTheirCodeApart(t *testing.T) {
	lane := new(Profiler).Lane(UpdateLane)
	for name, megabytes := range map[string]int{"hungry": 32, "modest": 8} {
		lane.Do(name, func() { hoard = append(hoard, make([]byte, megabytes<<20)) })
	}
	var written bytes.Buffer
	if err := WriteHeap(&written); err != nil {
		t.Fatal(err)
	}
	hoard = nil
	heap, err := pprofile.Parse(&written)
	if err != nil {
		t.Fatal(err)
	}
	held := map[string]int64{}
	for _, sample := range heap.Sample {
		held[strings.Join(sample.Label["system"], "")] += sample.Value[len(sample.Value)-1]
	}
	if held["hungry"]>>20 != 32 || held["modest"]>>20 != 8 {
		t.Errorf("got %v", held)
	}
}
