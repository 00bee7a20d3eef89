package pacing

import (
	"bufio"
	"io"
	"strconv"
)

// The words that start a log's lines.
const (
	frameWord = "frame"
	tickWord  = "tick"
)

// Log writes what a Pacer is told, in the form that Replay reads. Its caller makes one call at a time.
// A nil Log writes nothing.
type Log struct {
	out  *bufio.Writer
	line []byte
}

// NewLog returns a buffered log. Flush it at the end.
func NewLog(out io.Writer) *Log { return &Log{out: bufio.NewWriter(out)} }

// Tick notes that a tick was synchronised.
func (l *Log) Tick(seconds float64) { l.write(tickWord, seconds) }

// Frame notes a frame.
func (l *Log) Frame(seconds float64) { l.write(frameWord, seconds) }

// Flush writes out the buffer, and returns the first error that the log met.
func (l *Log) Flush() error {
	if l == nil {
		return nil
	}
	return l.out.Flush()
}

func (l *Log) write(word string, seconds float64) {
	if l == nil {
		return
	}
	l.line = append(append(l.line[:0], word...), ' ')
	l.line = append(strconv.AppendFloat(l.line, seconds, 'f', -1, 64), '\n') // every digit, so a replay is exact
	_, _ = l.out.Write(l.line)                                               // the error is kept for Flush
}
