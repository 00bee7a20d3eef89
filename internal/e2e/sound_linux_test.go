package e2e

import (
	"encoding/binary"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"nishiki/internal/pixeltest"
	"nishiki/internal/pulsetest"
)

// block is 5 ms of what a sound server played.
type block struct {
	peak, hz float64
	heard    time.Time
}

// listen starts a sound server, which the test's games then play to, and records it.
func listen(t testing.TB) <-chan block {
	t.Helper()
	program(t) // built before HOME changes, or Go would not find its caches
	sandbox := pulsetest.New(t, time.Hour)
	sandbox.StartServer()
	for _, variable := range sandbox.Env {
		name, value, _ := strings.Cut(variable, "=")
		t.Setenv(name, value)
	}
	out := sandbox.Record(1, 5*time.Millisecond)
	blocks := make(chan block, 1<<16)
	go func() {
		defer close(blocks)
		for samples := make([]float32, 240); binary.Read(out, binary.LittleEndian, samples) == nil; {
			b := block{heard: time.Now()}
			for n, x := range samples {
				b.peak = max(b.peak, math.Abs(float64(x)))
				if n > 0 && x >= 0 && samples[n-1] < 0 {
					b.hz += 200
				}
			}
			blocks <- b
		}
	}()
	return blocks
}

// tone makes an event a plain one.
func tone(t testing.TB, dir, event, keys string, hz int) {
	t.Helper()
	text := "bus = 'interface'\n" + keys + "\n[[layer]]\nsource = 'tone'\ngain = 0.3\nhold_s = 0.1\ndecay_s = 0.02\nhz = " + strconv.Itoa(hz)
	if os.MkdirAll(filepath.Join(dir, "sounds"), 0o755) != nil ||
		os.WriteFile(filepath.Join(dir, "sounds", event+".toml"), []byte(text), 0o644) != nil {
		t.Fatal("cannot write", event)
	}
}

// aloud has only the interface's bus be heard, in a window that is quick to draw.
func aloud(dir string) []string {
	return []string{
		"--mute=false",
		"--size=240x160",
		"--assets=" + dir,
		"--set=sound.effects=0",
		"--set=sound.ambience=0",
		"--set=sound.music=0",
	}
}

// click presses a key that clicks, and returns when that was and the first blocks of the sound, if any came.
func click(w *window, blocks <-chan block) (pressed time.Time, sound []block) {
	w.do("key", "--delay", "0", "1")
	pressed = time.Now()
	for b := range blocks {
		if b.peak > 0.1 && b.heard.After(pressed) {
			sound = append(sound, b)
		} else if sound != nil || b.heard.Sub(pressed) > time.Second {
			break
		}
	}
	return pressed, sound
}

func TestAnEditedEventSoundsDifferentTheNextTime(t *testing.T) {
	blocks, dir := listen(t), t.TempDir()
	w := launch(t, newGarden(t), append(aloud(dir), "--dev")...)
	for _, hz := range []int{1000, 3000} {
		tone(t, dir, "click", "", hz)
		w.until("the click has its new pitch", func() bool {
			_, sound := click(w, blocks)
			return len(sound) > 8 && math.Abs(sound[4].hz-float64(hz)) <= 200
		})
	}
}

func BenchmarkFromAKeyToItsSound(b *testing.B) {
	blocks, dir := listen(b), b.TempDir()
	tone(b, dir, "click", "", 1000)
	w := launch(b, newGarden(b), aloud(dir)...)
	w.frames()
	var sum, worst time.Duration
	for b.Loop() {
		pressed, sound := click(w, blocks)
		if sound == nil {
			b.Fatal("nothing was heard")
		}
		sum += sound[0].heard.Sub(pressed)
		worst = max(worst, sound[0].heard.Sub(pressed))
	}
	b.ReportMetric(sum.Seconds()*1000/float64(b.N), "ms-mean")
	b.ReportMetric(worst.Seconds()*1000, "ms-worst")
}

// The stream is a steady tone that the update thread keeps going, while every tick stalls and every worker is busy.
func BenchmarkDropoutsUnderStrain(b *testing.B) {
	blocks, dir := listen(b), b.TempDir()
	tone(b, dir, "stream", "loop = true\nfade_s = 0.01", 1000)
	b.Setenv("DISPLAY", pixeltest.Display(b))
	var heard, silent, gap float64
	for b.Loop() {
		out, err := exec.Command(program(b), append([]string{"bench", "--layout=classic", "--seconds=15", "--busy", "--tick-delay=250"}, aloud(dir)...)...).
			CombinedOutput()
		if err != nil {
			b.Fatalf("%v: %s", err, out)
		}
		for began := false; len(blocks) > 0; {
			if (<-blocks).peak > 0.1 {
				heard++
				silent += gap
				gap = 0
				began = true
			} else if began {
				gap++
			}
		}
		gap = 0
	}
	b.ReportMetric(heard/200, "s-heard")
	b.ReportMetric(silent*5, "ms-dropped")
}
