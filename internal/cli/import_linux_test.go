package cli

import (
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime/debug"
	"strings"
	"testing"
	"time"
)

var storedCards = flag.Int("stored-cards", 100_000, "how many cards BenchmarkImport's garden has")

// BenchmarkImport adds three cards to a large garden, and then opens that garden to list an empty folder.
func BenchmarkImport(b *testing.B) {
	garden, codes := hoard(b, bredFaces(*storedCards)), filepath.Join(b.TempDir(), "codes.txt")
	for seed := 1; b.Loop(); seed++ {
		var text strings.Builder
		Run([]string{"specimen", "Showa", "--count", "3", "--seed", fmt.Sprint(seed)}, &text, io.Discard)
		if err := os.WriteFile(codes, []byte(text.String()), 0o644); err != nil {
			b.Fatal(err)
		}
		said := measure(b, "import", "cards", "import", codes, "--save", garden)
		if strings.Count(said, "added ") != 3 {
			b.Fatal(said)
		}
		measure(b, "open", "cards", "list", "--folder", "Empty", "--save", garden)
	}
	b.ReportMetric(0, "ns/op")
}

// measure runs a command, and reports its time and the process's peak resident memory meanwhile.
func measure(b *testing.B, name string, args ...string) (said string) {
	debug.SetGCPercent(100) // as in a new process
	debug.FreeOSMemory()
	const resetPeak = "5"
	if err := os.WriteFile("/proc/self/clear_refs", []byte(resetPeak), 0); err != nil {
		b.Skip(err)
	}
	var out strings.Builder
	began := time.Now()
	if status := Run(args, &out, &out); status != 0 {
		b.Fatal(out.String())
	}
	b.ReportMetric(time.Since(began).Seconds(), name+"-s")

	status, err := os.ReadFile("/proc/self/status")
	if err != nil {
		b.Fatal(err)
	}
	_, peak, _ := strings.Cut(string(status), "VmHWM:")
	var peakKiB float64
	if _, err := fmt.Sscan(peak, &peakKiB); err != nil {
		b.Fatal(err)
	}
	b.ReportMetric(peakKiB/1024, name+"-peak-MiB")
	return out.String()
}
