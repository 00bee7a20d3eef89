package profile

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"testing"
	"time"
)

func TestATraceHasATrackForEachThreadAndOuterSpansFirst(t *testing.T) {
	var p Profiler
	update := p.Lane(UpdateLane)
	update.Add(Record{Name: "too early", Start: time.Now()})
	tape := NewCapture(&p)
	at := tape.start.Add(time.Millisecond)
	update.Add(Record{"swim", at, time.Millisecond})
	update.Add(Record{TickSpan, at, 3 * time.Millisecond})
	p.Lane(LoopLane).Add(Record{LateSpan, at, 2 * time.Millisecond})
	tape.Poll()
	var written bytes.Buffer
	var trace struct {
		TraceEvents []event[struct {
			Name string
			Ms   float64
		}]
	}
	if err := errors.Join(tape.WriteTrace(&written), json.Unmarshal(written.Bytes(), &trace)); err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, e := range trace.TraceEvents {
		got = append(got, fmt.Sprint(e.Phase, e.Thread, " ", e.Name, " ", e.At, e.Length, e.Args))
	}
	want := []string{
		"M0 process_name 0 0 {Nishiki 0}", "M1 thread_name 0 0 {update 0}", "X1 tick 1000 3000 { 0}", "X1 swim 1000 1000 { 0}",
		"M2 thread_name 0 0 {loop 0}", "C2 late 1000 0 { 2}",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}
