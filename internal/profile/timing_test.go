package profile

import (
	"maps"
	"testing"
	"time"
)

func TestTimingsAreMillisecondsByName(t *testing.T) {
	records := []Record{{Name: "snapshot", Duration: 250 * time.Microsecond}}
	for ms := range time.Duration(201) {
		records = append(records, Record{Name: "swim", Duration: (200 - ms) * time.Millisecond})
	}
	want := map[string]Timing{"snapshot": {P50: 0.25, P99: 0.25}, "swim": {P50: 100, P99: 198}}
	if got := Timings(records); !maps.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestNoDurationsSumUpToZero(t *testing.T) {
	if got := Summarise(nil); got != (Timing{}) {
		t.Errorf("got %v", got)
	}
}
