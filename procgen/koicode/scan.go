package koicode

import (
	"encoding/binary"
	"errors"
	"iter"
	"slices"
	"strings"

	"nishiki/assets"
)

// Found is a code that Scan found: a card, or the reason why it could not be read.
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
	// widestSpread is the most bytes over which one code's letters are looked for.
	widestSpread = 16 * maxInput
	// fewestLooseDigits are enough to be a piece of a code, and too many to be a word.
	fewestLooseDigits = 20
)

var (
	errNoStart = assets.Refusal("refusals.code.no_start", errDamaged)
	errNoEnd   = assets.Refusal("refusals.code.cut_short", errDamaged)
	errGaveUp  = assets.Refusal("refusals.code.gave_up", errDamaged, mostMisses)
)

// Scan finds every code in a text, and every fragment of one. A code states its own length, so it needs no end mark.
// Any character other than a letter or digit may appear inside it, such as line breaks, spaces or quotation marks.
func Scan(text string) iter.Seq[Found] {
	return func(yield func(Found) bool) {
		s := scanner{text: text}
		line, counted, misses := 1, 0, 0
		for s.at < len(text) {
			start := s.at
			card, err := s.step()
			if errors.Is(err, errNotCode) {
				continue
			}
			line += strings.Count(text[counted:start], "\n")
			counted = start
			if err != nil {
				misses++
			}
			if misses > mostMisses {
				yield(Found{Line: line, Err: errGaveUp})
				return
			}
			if !yield(Found{card, line, err}) {
				return
			}
		}
	}
}

// scanner holds offsets into its text.
type scanner struct {
	text       string
	at         int
	codeEnd    int // of the last code, where another may follow with no gap
	damagedEnd int // how far the last damaged code says that it reaches
}

// step reads what starts at the offset, and advances. It returns errNotCode if no code starts there.
func (s *scanner) step() (Card, error) {
	start := s.at
	s.at++
	if upper(s.text[start]) == 0 {
		return Card{}, errNotCode
	}
	if k, rest := cutKind(s.text[start:]); k != "" {
		card, after, err := k.cutCode(rest)
		switch {
		case errors.Is(err, errNotCode):
		case !errors.Is(err, errDamaged):
			s.at, s.codeEnd = s.offsetOf(after), s.offsetOf(after)
			return card, err
		case hyphenated(rest):
			// The search goes on inside it, as a code that was cut short would have swallowed the next.
			s.at, s.damagedEnd = s.offsetOf(rest), s.offsetOf(afterDamaged(rest))
			return Card{}, err
		}
		if isStump(s.text[start:s.offsetOf(rest)], rest) {
			return Card{}, errNoEnd
		}
	}
	if start == 0 || start == s.codeEnd || upper(s.text[start-1]) == 0 {
		return Card{}, s.piece(start)
	}
	return Card{}, errNotCode
}

func (s *scanner) offsetOf(rest string) int { return len(s.text) - len(rest) }

// piece checks a word that does not start a code. It returns errNoStart if the word is the rest of a code, and else
// errNotCode.
func (s *scanner) piece(start int) error {
	if after, ok := cutWholeFrame(s.text[start:]); ok {
		s.at, s.codeEnd = s.offsetOf(after), s.offsetOf(after)
		return errNoStart
	}
	word := firstWord(s.text[start:])
	// A word that ends in a kind has run into the next code.
	for _, k := range kinds {
		if end := len(word) - len(k); end >= 0 && strings.EqualFold(word[end:], string(k)) {
			word = word[:end]
		}
	}
	if start+len(word) <= s.damagedEnd || !looksLikeDigits(word) {
		return errNotCode
	}
	return errNoStart
}

// cutWholeFrame takes a code that lacks only its kind. The checksum proves it, however it is wrapped or spaced.
func cutWholeFrame(text string) (rest string, ok bool) {
	if text[0] != '0' {
		return text, false
	}
	start, _ := cutLetters(text, headerDigits)
	count := statedDigits(start)
	if !strings.HasPrefix(start, "040") || count == headerDigits {
		return text, false
	}
	digits, rest := cutLetters(text, count)
	return rest, slices.ContainsFunc(kinds[:], func(k kind) bool {
		_, err := k.open(digits)
		return !errors.Is(err, errDamaged)
	})
}

// looksLikeDigits reports whether a word is long, in one case, and in a code's alphabet, but not a hexadecimal number.
// Its first letters may be what is left of a kind.
func looksLikeDigits(word string) bool {
	if len(word) < fewestLooseDigits {
		return false
	}
	capitals := strings.ToUpper(word)
	oneCase := word == capitals || word == strings.ToLower(word)
	digits := capitals[len(guestKind):]
	return oneCase && !strings.ContainsAny(digits, "ILOU") &&
		strings.ContainsAny(digits, "0123456789") && strings.ContainsAny(digits, "GHJKMNPQRSTVWXYZ")
}

// isStump reports whether a kind in capitals and its hyphen end a line, with too little after them to resemble a code.
func isStump(word, rest string) bool {
	line := rest[:min(len(rest), len("-04\n"))]
	if end := strings.IndexAny(line, "\r\n"); end >= 0 {
		line = line[:end]
	}
	return word == strings.ToUpper(word) && (line == "-" || line == "-0" || line == "-04")
}

// afterDamaged is the text beyond the length that a damaged code states. A few characters may have been added to it.
func afterDamaged(text string) string {
	const added = 8
	start, _ := cutLetters(text, headerDigits)
	count := statedDigits(start)
	if count == headerDigits || count > maxInput {
		count = MaxLength
	}
	_, rest := cutLetters(text, count+added)
	return rest
}

// statedDigits is the length of a code by its first digits. If they are no header, it is headerDigits.
func statedDigits(start string) int {
	header, err := alphabet.DecodeString(lookalikes.Replace(start))
	if err != nil || len(header) != headerSize {
		return headerDigits
	}
	return alphabet.EncodedLen(headerSize + int(binary.BigEndian.Uint16(header[1:])) + checksumSize)
}

// firstWord is the letters and digits at the very start of text.
func firstWord(text string) string {
	end := 0
	for end < len(text) && upper(text[end]) != 0 {
		end++
	}
	return text[:end]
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
	for ; at < min(len(text), widestSpread) && len(taken) < count; at++ {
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

// cutCode reads what follows a kind.
func (k kind) cutCode(text string) (card Card, rest string, err error) {
	if digits, ok := strings.CutPrefix(text, "-"); ok {
		word := firstWord(digits)
		if len(k)+1+len(word) > maxInput {
			return Card{}, digits[len(word):], errTooLong
		}
		if isFileNumber(word, digits[len(word):]) {
			return Card{}, text, errNotCode
		}
	}
	start, _ := cutLetters(text, headerDigits)
	if !resembles(start) {
		return Card{}, text, errNotCode
	}
	count := statedDigits(start)
	if len(k)+1+count > maxInput {
		return Card{}, text, assets.Refusal("refusals.code.either", errDamaged, errTooLong)
	}
	digits, rest := cutLetters(text, count)
	card, err = k.open(digits)
	return card, rest, err
}

// isFileNumber reports whether a word and what follows it are like the end of "koi-01.png".
func isFileNumber(word, rest string) bool {
	extension, dotted := strings.CutPrefix(rest, ".")
	return dotted && len(word) <= 4 && slices.Contains([]string{"png", "jpg", "jpeg", "txt"}, strings.ToLower(firstWord(extension)))
}

// resembles distinguishes the start of a code, even a damaged one, from a word as in "koi-keeping". Most codes begin
// with 040. Up to version 7 and at any length, all begin with 0 and have another numeral in the next two places.
func resembles(digits string) bool {
	if len(digits) < 3 || !strings.ContainsAny(digits[:3], "0123456789") {
		return false
	}
	digits = lookalikes.Replace(digits)
	return digits[0] == '0' && min(digits[1], digits[2]) <= '9' || digits[1:3] == "40"
}
