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
		{"start/medium/moving", "--layout classic --size 1280x720 --quality medium --camera moving"},
		{"start/medium/still", "--layout classic --size 1280x720 --quality medium"},
		{"start/low/moving", "--layout classic --size 1280x720 --quality low --camera moving"},
		{"start/low/still", "--layout classic --size 1280x720 --quality low"},
		{"start/medium/plants=2000", "--layout classic --size 1280x720 --quality medium --plants 2000"},
		{"koi=4096/medium", "--layout classic --size 1280x720 --quality medium --koi 4096"},
		{"koi=4096/medium/plants=2000", "--layout classic --size 1280x720 --quality medium --koi 4096 --plants 2000"},
		{"koi=4096/high/1080p", "--layout classic --size 1920x1080 --quality high --koi 4096"},
		{"koi=4096/low/1080p", "--layout classic --size 1920x1080 --quality low --koi 4096"},
		{"koi=65536/low", "--layout classic --size 1280x720 --quality low --koi 65536"},
	} {
		b.Run(run.name, func(b *testing.B) {
			sums := map[string]float64{}
			for b.Loop() {
				before := baselineMs()
				report := runBench(b, run.flags)
				baseline := (before + baselineMs()) / 2
				sums["cpu-x-baseline"] += report.FrameCPUMs.P50 / baseline
				sums["p99-x-baseline"] += report.FrameCPUMs.P99 / baseline
				sums["frame-x-baseline"] += 1000 / report.FPS / baseline
				sums["vertices"] += float64(report.Vertices)
				sums["heap-MiB"] += float64(report.Memory.HeapBytes) / (1 << 20)
				sums["images-MiB"] += float64(report.Memory.ImageBytes) / (1 << 20)
			}
			b.ReportMetric(0, "ns/op")
			for unit, sum := range sums {
				b.ReportMetric(sum/float64(b.N), unit)
			}
		})
	}
}

func runBench(b *testing.B, flags string) (report play.Report) {
	game := exec.Command(os.Args[0], strings.Fields("bench --mute --json --seconds 8 "+flags)...)
	game.Env = append(os.Environ(), asGame+"=1")
	out, err := game.Output()
	if err != nil {
		b.Skipf("the game did not run, perhaps for want of a display: %v", err)
	}
	if err := json.Unmarshal(out, &report); err != nil {
		b.Fatal(err)
	}
	return report
}
