package profile

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"testing"
	"time"
)

func TestATraceHasATrackForEachThreadAndOuterSpansFirst(t *testing.T) {
	f := newFake()
	f.update.Add("too early", 0, 0)
	capture := NewCapture(f.Profiler)
	f.now = time.Millisecond
	f.tick(7, "swim", func() {
		f.update.Part("turn", f.taking(time.Millisecond))
		f.update.Count("koi", 40)
		f.now += time.Millisecond
	})
	f.Lane(LoopLane).Add(LateSpan, time.Millisecond, 2*time.Millisecond)
	capture.Poll()
	var written bytes.Buffer
	var trace struct{ TraceEvents []event }
	if err := errors.Join(capture.WriteTrace(&written), json.Unmarshal(written.Bytes(), &trace)); err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, e := range trace.TraceEvents {
		got = append(got, fmt.Sprint(e.Phase, e.Thread, " ", e.Name, " ", e.At, e.Length, e.Args))
	}
	want := []string{
		"M0 process_name 0 0 map[name:Nishiki]", "M1 thread_name 0 0 map[name:update]", "X1 tick 1000 2000 map[tick:7]",
		"X1 swim 1000 2000 map[]", "X1 swim / turn 1000 1000 map[]", "C1 koi 2000 0 map[value:40]",
		"M2 thread_name 0 0 map[name:loop]", "C2 late 1000 0 map[ms:2]",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestACaptureHasTheGarbageCollections(t *testing.T) {
	capture := NewCapture(&Profiler{})
	runtime.GC()
	capture.Poll()
	if !slices.ContainsFunc(capture.Records[CollectorLane], func(r Record) bool { return r.End() >= capture.From }) {
		t.Errorf("got %v", capture.Records)
	}
}
