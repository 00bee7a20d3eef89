package pacing

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

func replay(log string, tickHz float64) (string, error) {
	var out strings.Builder
	err := Replay(strings.NewReader(log), &out, tickHz)
	return out.String(), err
}

func TestReplayReadsLogsAsPeopleSaveThem(t *testing.T) {
	const plain, want = "tick 0.1\nframe 0.125\ntick 0.2\nframe 0.25\n", "0.250000\n1.500000\n"
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(plain)
	if err != nil {
		t.Fatal(err)
	}
	for name, log := range map[string]string{
		"plain":           plain,
		"CRLF":            strings.ReplaceAll(plain, "\n", "\r\n"),
		"BOM":             "\ufeff" + plain,
		"UTF-16":          utf16,
		"tabs":            strings.ReplaceAll(plain, " ", "\t"),
		"capitals":        strings.ToUpper(plain),
		"comments":        "# a log\n\n" + strings.ReplaceAll(plain, "\n", " # why\n  \n"),
		"no last newline": strings.TrimSpace(plain),
		"a later start":   strings.ReplaceAll(plain, " 0", " 86400"),
		"an early start":  "tick -0.9\nframe -0.875\ntick -0.8\nframe -7.5e-1",
	} {
		if got, err := replay(log, 10); got != want || err != nil {
			t.Errorf("%s: got %q, %v; want %q", name, got, err, want)
		}
	}
}

func TestReplayNamesLineAndCause(t *testing.T) {
	for last, want := range map[string]string{
		"farme 2":                   `line 3: unknown word "farme"`,
		"frame":                     "line 3: frame takes one time",
		"tick 2 3":                  "line 3: tick takes one time",
		"frame NaN":                 `line 3: "NaN" is not a time`,
		"frame +Inf":                `line 3: "+Inf" is not a time`,
		"frame 1e308":               `line 3: "1e308" is not a time`,
		"frame 2,5":                 `line 3: "2,5" is not a time`,
		"tick 0.5":                  "line 3: time goes backward, from 1 to 0.5",
		strings.Repeat("9", 100000): "line 3: longer than",
	} {
		if out, err := replay("frame 1\n\n"+last, tickHz); out != "" || err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%.20q: printed %q with error %v, want only %s", last, out, err, want)
		}
	}
	for _, log := range []string{"", "tick 1\n"} {
		if _, err := replay(log, tickHz); err == nil || !strings.Contains(err.Error(), "no frames") {
			t.Errorf("%q: got %v, want no frames", log, err)
		}
	}
}

func TestALogReplaysWhatWasDrawn(t *testing.T) {
	var text, drawn strings.Builder
	log, pacer := NewLog(&text), New(tickHz)
	for _, m := range (trace{seconds: 5, hz: 240, jitter: jitter}).moments(1) {
		if m.tick {
			log.Tick(m.seconds)
			pacer.Tick(m.seconds)
		} else {
			log.Frame(m.seconds)
			fmt.Fprintf(&drawn, "%.6f\n", pacer.Frame(m.seconds))
		}
	}
	if err := log.Flush(); err != nil {
		t.Fatal(err)
	}
	if got, err := replay(text.String(), tickHz); got != drawn.String() || err != nil {
		t.Errorf("the replay differs from what was drawn, with error %v", err)
	}
}

func TestFlushReportsAnEarlierFailure(t *testing.T) {
	file, err := os.Create(filepath.Join(t.TempDir(), "pace.log"))
	if err != nil {
		t.Fatal(err)
	}
	file.Close()
	log := NewLog(file)
	for frame := range 1000 {
		log.Frame(float64(frame))
	}
	if err := log.Flush(); !errors.Is(err, os.ErrClosed) {
		t.Errorf("got %v, want the closed file's error", err)
	}
}
