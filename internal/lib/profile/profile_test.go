package profile

import (
	"slices"
	"sync"
	"testing"
	"time"
)

func TestLanesAreMadeOnceAndListedInOrder(t *testing.T) {
	var p Profiler
	update, render := p.Lane("update"), p.Lane("render")
	if p.Lane("update") != update || !slices.Equal(p.Lanes(), []*Lane{update, render}) {
		t.Errorf("got %d lanes, want update and render", len(p.Lanes()))
	}
}

func TestANilProfilerRecordsNothing(t *testing.T) {
	var p *Profiler
	lane := p.Lane("update")
	lane.Begin("swim").End()
	if lane != nil {
		t.Error("it made a lane")
	}
}

func TestSpansNest(t *testing.T) {
	lane := new(Profiler).Lane("update")
	tick := lane.Begin("tick")
	lane.Begin("swim").End()
	tick.End()
	r := lane.Records(time.Time{})
	if len(r) != 2 || r[0].Name != "swim" || r[1].Name != "tick" || r[0].Start.Before(r[1].Start) || r[0].Duration > r[1].Duration {
		t.Errorf("got %v, want swim inside tick", r)
	}
}

func TestALaneKeepsTheNewestSpans(t *testing.T) {
	const added = laneCapacity + 10
	lane := new(Profiler).Lane("update")
	for second := range int64(added) {
		lane.Add(Record{Start: time.Unix(second, 0)})
	}
	for since, first := range map[int64]int64{0: 10, added - 3: added - 3} {
		records := lane.Records(time.Unix(since, 0))
		if int64(len(records)) != added-first {
			t.Fatalf("since %d: got %d records, want %d", since, len(records), added-first)
		}
		for i, r := range records {
			if r.Start.Unix() != first+int64(i) {
				t.Fatalf("since %d: record %d began at %d", since, i, r.Start.Unix())
			}
		}
	}
}

func TestTimingASpanAllocatesNothing(t *testing.T) {
	lane := new(Profiler).Lane("update")
	if n := testing.AllocsPerRun(100, func() { lane.Begin("swim").End() }); n != 0 {
		t.Errorf("allocated %v times", n)
	}
}

func TestLanesAreReadWhileWritten(t *testing.T) {
	var p Profiler
	var threads sync.WaitGroup
	for range 4 {
		threads.Go(func() {
			for range 100 {
				p.Lane("workers").Begin("job").End()
				p.Lanes()[0].Records(time.Time{})
			}
		})
	}
	threads.Wait()
	if n := len(p.Lane("workers").Records(time.Time{})); n != 400 {
		t.Errorf("kept %d spans of 400", n)
	}
}
