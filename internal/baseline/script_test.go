package main

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
	"time"

	"nishiki"
	c "nishiki/components"
	"nishiki/internal/lib/profile"
	"nishiki/internal/script"
)

// These handlers run once a second for each koi.
var scripts = []struct{ name, handler string }{
	{"calm", "koi[nerve].fear *= 0.9"},
	{"busy", "n = koi[nerve]\n    n.fear = n.fear * 0.9 + koi.speed * koi.length\n    n.metres += koi.speed"},
}

// BenchmarkScript times the whole tick of 4,096 koi with a script's handler on and off, by turns with the baseline's.
// x-baseline is what the handler adds, its snapshot and its garbage included.
func BenchmarkScript(b *testing.B) {
	const koi, ticksInASecond = 4096, 41
	for _, s := range scripts {
		b.Run(s.name, func(b *testing.B) {
			dir := filepath.Join(b.TempDir(), "demo")
			text := `nerve = component("nerve", on = KOI, fields = {"fear": 1.0, "metres": 0.0})` +
				"\ndef handler(g, koi):\n    " + s.handler + "\nevery(1, KOI, handler)"
			if err := errors.Join(os.Mkdir(dir, 0o755), os.WriteFile(filepath.Join(dir, script.MainFile), []byte(text), 0o644)); err != nil {
				b.Fatal(err)
			}
			garden, err := nishiki.NewGardenWith(dir, 1, koi)
			if err != nil {
				b.Fatal(err)
			}
			defer garden.Close()
			plain := newPond(koi)
			var on, off, theirs []time.Duration
			timed := func(times *[]time.Duration, tick func()) {
				start := time.Now()
				for range ticksInASecond {
					tick()
				}
				*times = append(*times, time.Since(start)/ticksInASecond)
			}
			for b.Loop() {
				garden.Run(0, c.Switch{System: "demo: handler"})
				timed(&on, garden.Tick)
				garden.Run(0, c.Switch{System: "demo: handler", Off: true})
				timed(&off, garden.Tick)
				timed(&theirs, plain.tick)
			}
			added := profile.Summarise(on).P50 - profile.Summarise(off).P50
			baseline := profile.Summarise(theirs).P50
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(added, "ms/added")
			b.ReportMetric(baseline, "ms/baseline")
			b.ReportMetric(added/baseline, "x-baseline")
		})
	}
}
