package pacing

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const (
	maxLineBytes = 4096
	// maxSeconds leaves room for Unix time, and keeps differences of times finite.
	maxSeconds = 1e12
)

// Replay runs a log of "frame SECONDS" and "tick SECONDS" lines through a pacer, and prints the time that each
// frame draws, in ticks. It prints nothing for a bad log.
func Replay(log io.Reader, out io.Writer, tickHz float64) error {
	events, err := readLog(log)
	if err != nil {
		return err
	}
	pacer := New(tickHz)
	var text []byte
	for _, e := range events {
		if e.tick {
			pacer.Tick(e.seconds)
		} else {
			text = fmt.Appendf(text, "%.6f\n", pacer.Frame(e.seconds))
		}
	}
	if len(text) == 0 {
		return errors.New(`the log has no frames; it needs lines such as "frame 0.016"`)
	}
	_, err = out.Write(text)
	return err
}

// event is a line of a log.
type event struct {
	tick    bool // or else a frame
	seconds float64
}

func readLog(log io.Reader) ([]event, error) {
	lines := bufio.NewScanner(transform.NewReader(log, unicode.BOMOverride(unicode.UTF8.NewDecoder())))
	lines.Buffer(nil, maxLineBytes)
	var events []event
	number, latest := 1, math.Inf(-1)
	for ; lines.Scan(); number++ {
		text, _, _ := strings.Cut(lines.Text(), "#")
		words := strings.Fields(text)
		if len(words) == 0 {
			continue
		}
		e, err := parseEvent(words)
		if err != nil {
			return nil, fmt.Errorf("line %d: %w", number, err)
		}
		if e.seconds < latest {
			return nil, fmt.Errorf("line %d: time goes backward, from %v to %v", number, latest, e.seconds)
		}
		events, latest = append(events, e), e.seconds
	}
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		return nil, fmt.Errorf("line %d: longer than %d bytes", number, maxLineBytes)
	}
	return events, lines.Err()
}

func parseEvent(words []string) (event, error) {
	word := strings.ToLower(words[0])
	if word != frameWord && word != tickWord {
		return event{}, fmt.Errorf("unknown word %.40q; a line starts with frame or tick", words[0])
	}
	if len(words) != 2 {
		return event{}, fmt.Errorf(`%s takes one time in seconds, as in "%[1]s 0.016"`, word)
	}
	seconds, err := strconv.ParseFloat(words[1], 64)
	if err != nil || math.IsNaN(seconds) || math.Abs(seconds) > maxSeconds {
		return event{}, fmt.Errorf("%.40q is not a time in seconds, such as 0.016", words[1])
	}
	return event{tick: word == tickWord, seconds: seconds}, nil
}
