package cli

import (
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"nishiki/internal/lib/profile"
)

func TestCompareMarksOnlyWhatExceedsTheNoiseAndRefusesOtherFiles(t *testing.T) {
	write := func(medians map[string]float64) string {
		report := profile.Report{TickMs: profile.Timing{P50: 9, Count: 100}, Systems: map[string]profile.Timing{}}
		for name, median := range medians {
			report.Systems[name] = profile.Timing{P50: median, Count: 100, Noise: 0.1}
		}
		data, _ := json.Marshal(report)
		path := filepath.Join(t.TempDir(), "run.json")
		if err := os.WriteFile(path, data, 0o600); err != nil {
			t.Fatal(err)
		}
		return path
	}
	before := write(map[string]float64{"steer": 1, "swim": 1, "old": 1})
	var out, failure strings.Builder
	status := Run([]string{"compare", before, write(map[string]float64{"steer": 2, "swim": 1.1})}, &out, &failure)
	if status != 0 || !regexp.MustCompile(`(?s)steer[^\n]*SLOWER\n.*old[^\n]*gone\n.*1 of 4 `).MatchString(out.String()) {
		t.Errorf("got %s%s", &out, &failure)
	}
	if Run([]string{"compare", before, "testdata/played.hash"}, &out, &failure) != 1 || !strings.Contains(failure.String(), "no timings") {
		t.Errorf("got %s", &failure)
	}
}

func TestCompareRemarksOnSpikesAndAllocationsButNotOnChance(t *testing.T) {
	calm := profile.Timing{Count: 3000, AllocBytes: 300}
	stray := profile.Timing{Count: 3000, AllocBytes: 700, Spike: 25, SpikeTicks: []int64{9}}
	faulty := profile.Timing{Count: 3000, AllocBytes: 18 << 10, Spike: 18, SpikeTicks: []int64{350, 1050}}
	if got := remarksOn(calm, stray); got != nil {
		t.Errorf("chance gave %q", got)
	}
	if got := strings.Join(remarksOn(calm, faulty), "; "); got != "now spikes to 18.0 ms; allocates 18.0 KiB, and did 300 B" {
		t.Errorf("got %q", got)
	}
	if got := remarksOn(faulty, calm); len(got) != 2 || got[0] != "no longer spikes to 18.0 ms" {
		t.Errorf("got %q", got)
	}
}
