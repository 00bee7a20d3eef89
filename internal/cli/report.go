package cli

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"
	"sync/atomic"
	"time"

	"nishiki/internal/lib/profile"
)

type timing struct {
	name string
	profile.Timing
}

// printTimings prints some totals, and under the last its parts, the slowest first.
func printTimings(t terminal, heading string, totals []timing, parts map[string]profile.Timing) {
	names := slices.Sorted(maps.Keys(parts))
	slices.SortStableFunc(names, func(a, b string) int { return cmp.Compare(parts[b].P50, parts[a].P50) })
	for _, name := range names {
		totals = append(totals, timing{"  " + name, parts[name]})
	}
	fmt.Fprintf(t.out, "\n%-16s %9s %9s\n", heading, "p50", "p99")
	for _, row := range totals {
		fmt.Fprintf(t.out, "%-16s %9.3f %9.3f\n", row.name, row.P50, row.P99)
	}
}

// meter shows progress on a terminal, once work has taken two seconds.
type meter struct {
	percent atomic.Int32
	stop    func()
}

func (m *meter) set(share float64) { m.percent.Store(int32(min(share, 1) * 100)) }

// reading shows how much of a file has been read.
func (m *meter) reading(file *os.File) io.Reader {
	info, _ := file.Stat()
	return meteredFile{file, m, max(info.Size(), 1)}
}

type meteredFile struct {
	file  *os.File
	meter *meter
	size  int64
}

func (f meteredFile) Read(into []byte) (int, error) {
	at, _ := f.file.Seek(0, io.SeekCurrent)
	f.meter.set(float64(at) / float64(f.size))
	return f.file.Read(into)
}

func (t terminal) meter(doing string) *meter {
	m := &meter{stop: func() {}}
	file, isFile := unguarded(t.err).(*os.File)
	if !isFile {
		return m
	}
	if info, err := file.Stat(); err != nil || info.Mode()&os.ModeCharDevice == 0 {
		return m
	}
	done, began := make(chan struct{}), time.Now()
	m.stop = func() { done <- struct{}{}; <-done }
	go func() {
		defer close(done)
		for wait := 2 * time.Second; ; wait = 200 * time.Millisecond {
			select {
			case <-done:
				fmt.Fprintf(file, "\r%40s\r", "")
				return
			case <-time.After(wait):
				fmt.Fprintf(file, "\r%s: %d%%, %.0f s", doing, m.percent.Load(), time.Since(began).Seconds())
			}
		}
	}()
	return m
}
