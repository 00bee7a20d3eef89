package koicode

import (
	"encoding/binary"
	"errors"
	"fmt"
	"iter"
	"strings"
)

// Found is a code in some text: a card, or why it gives none.
type Found struct {
	Card
	Line int // counted from 1
	Err  error
}

const (
	// headerDigits hold a frame's header.
	headerDigits = (8*headerSize + 4) / 5
	// mostMisses bounds the work on text that is full of things that only start like codes.
	mostMisses = 1000
)

// Scan finds every code among other text. A code states its own length, so nothing need mark its end, and
// anything but a letter or digit may lie within it: line breaks, spaces, or the marks of a quotation.
func Scan(text string) iter.Seq[Found] {
	return func(yield func(Found) bool) {
		line, counted, misses := 1, 0, 0
		for at := 0; at < len(text); at++ {
			k, rest := cutKind(text[at:])
			if k == "" {
				continue
			}
			card, after, err := k.cutCode(rest)
			if errors.Is(err, ErrNotCode) {
				continue
			}
			line, counted = line+strings.Count(text[counted:at], "\n"), at
			if err != nil {
				misses++
			}
			if misses > mostMisses {
				yield(Found{Line: line, Err: fmt.Errorf("%w, as were %d before it, so the rest was not read", ErrDamaged, mostMisses)})
				return
			}
			if (!errors.Is(err, ErrDamaged) || hyphenated(rest)) && !yield(Found{card, line, err}) {
				return
			}
			at = len(text) - len(after) - 1
		}
	}
}

// upper is the capital of an ASCII letter, a digit itself, or 0 for any other byte.
func upper(b byte) byte {
	switch {
	case b >= 'a' && b <= 'z':
		return b - 'a' + 'A'
	case b >= 'A' && b <= 'Z' || b >= '0' && b <= '9':
		return b
	default:
		return 0
	}
}

// cutLetters takes up to some letters and digits, in capitals.
func cutLetters(text string, count int) (letters, rest string) {
	taken, at := make([]byte, 0, 8), 0
	for ; at < len(text) && len(taken) < count; at++ {
		if letter := upper(text[at]); letter != 0 {
			taken = append(taken, letter)
		}
	}
	return string(taken), text[at:]
}

// cutKind takes a kind off the very start of text, if one is there.
func cutKind(text string) (kind, string) {
	for _, k := range kinds {
		if upper(text[0]) != k[0] {
			continue
		}
		if word, rest := cutLetters(text, len(k)); word == string(k) {
			return k, rest
		}
	}
	return "", text
}

// hyphenated reports whether a hyphen or dash comes before the first letter or digit.
func hyphenated(text string) bool {
	_, rest := cutLetters(text, 1)
	return strings.ContainsAny(text[:len(text)-len(rest)], "-‐‑–—")
}

// cutCode reads what follows a kind. After a failure the search goes on from the code's start, as one that was cut
// short would have swallowed the next.
func (k kind) cutCode(text string) (card Card, rest string, err error) {
	if word := strings.TrimPrefix(text, "-"); len(word) < len(text) {
		end := 0
		for end < len(word) && upper(word[end]) != 0 {
			end++
		}
		if len(k)+1+end > maxInput {
			return Card{}, word[end:], ErrTooLong
		}
	}
	start, _ := cutLetters(text, headerDigits)
	if !resembles(start) {
		return Card{}, text, ErrNotCode
	}
	count := headerDigits
	if header, err := alphabet.DecodeString(lookalikes.Replace(start)); err == nil && len(header) == headerSize {
		count = alphabet.EncodedLen(headerSize + int(binary.BigEndian.Uint16(header[1:])) + checksumSize)
	}
	if len(k)+1+count > maxInput {
		return Card{}, text, fmt.Errorf("%w, or %w", ErrDamaged, ErrTooLong)
	}
	digits, rest := cutLetters(text, count)
	if card, err = k.open(digits); errors.Is(err, ErrDamaged) {
		return Card{}, text, err
	}
	return card, rest, err
}

// resembles tells the start of a code, even a damaged one, from a word as in "koi-keeping". Most begin with 040.
// Up to version 7 and at any length, all begin with 0 and have another numeral in the next two places.
func resembles(digits string) bool {
	if len(digits) < 3 || !strings.ContainsAny(digits[:3], "0123456789") {
		return false
	}
	digits = lookalikes.Replace(digits)
	return digits[0] == '0' && min(digits[1], digits[2]) <= '9' || digits[1:3] == "40"
}
