package main

import (
	"encoding/json"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"nishiki/internal/cli"
	"nishiki/internal/lib/profile"
	"nishiki/internal/play"
)

const asGame = "NISHIKI_BENCHMARK_GAME"

// TestMain lets the test binary stand in for the game, as a process can open only one window.
func TestMain(m *testing.M) {
	if os.Getenv(asGame) != "" {
		os.Exit(cli.Run(os.Args[1:], os.Stdout, os.Stderr))
	}
	os.Exit(m.Run())
}

func baselineMs() float64 {
	plain, times := newPond(4096), make([]time.Duration, 600)
	for i := range times {
		start := time.Now()
		plain.tick()
		times[i] = time.Since(start)
	}
	return profile.Summarise(times).P50
}

// BenchmarkFrame runs the bench command between two runs of the baseline at 4,096 koi, whose mean is B. It needs a display.
func BenchmarkFrame(b *testing.B) {
	for _, run := range []struct{ name, flags string }{
		{"start/quality=low", "--quality low"},
		{"koi=4096", "--quality medium --koi 4096"},
		{"koi=4096/plants=2000", "--quality medium --koi 4096 --plants 2000"},
	} {
		b.Run(run.name, func(b *testing.B) {
			var cpu, whole float64
			for b.Loop() {
				game := exec.Command(os.Args[0], strings.Fields("bench --mute --json --size 1280x720 --seconds 8 "+run.flags)...)
				game.Env = append(os.Environ(), asGame+"=1")
				before := baselineMs()
				out, err := game.Output()
				var report play.Report
				if err != nil || json.Unmarshal(out, &report) != nil {
					b.Skipf("the game did not run, perhaps for want of a display: %v", err)
				}
				baseline := (before + baselineMs()) / 2
				cpu += report.FrameCPUMs.P50 / baseline
				whole += 1000 / report.FPS / baseline
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(cpu/float64(b.N), "cpu-x-baseline")
			b.ReportMetric(whole/float64(b.N), "frame-x-baseline")
		})
	}
}
