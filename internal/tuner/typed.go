package tuner

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/width"
)

// numberBox says what a box in the page accepts.
type numberBox struct {
	Label string  `json:"label"`
	Unit  string  `json:"unit"`
	Min   float32 `json:"min"`
	Max   float32 `json:"max"`
}

var (
	decimal = regexp.MustCompile(`^[+-]?(\d+\.?\d*|\.\d+)([eE][+-]?\d+)?$`)
	// grouped matches a number such as 1,500. Its separator is a decimal mark in some countries and a thousands
	// separator in others.
	grouped     = regexp.MustCompile(`^([+-]?[1-9]\d{0,2})([.,])(\d{3})$`)
	plainDashes = strings.NewReplacer("\u2212", "-", "\u2013", "-")
)

// normalise removes invisible characters from pasted text, and converts the full-width characters of East Asian
// keyboards.
func normalise(typed string) string {
	visible := strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Cf, r) {
			return -1
		}
		return r
	}, typed)
	return strings.TrimSpace(width.Fold.String(visible))
}

// read converts a typed number to the form used in files. It refuses text that could mean two numbers.
func (b numberBox) read(typed string) (string, error) {
	text := strings.TrimSpace(strings.TrimSuffix(plainDashes.Replace(normalise(typed)), b.Unit))
	if err := b.checkGrouping(text); err != nil {
		return "", err
	}
	text = strings.Replace(text, ",", ".", 1)
	if !decimal.MatchString(text) || !b.inRange(text) {
		span := strings.TrimSpace(fmt.Sprintf("%g to %g %s", b.Min, b.Max, b.Unit))
		return "", fmt.Errorf("%s must be a number from %s, not %q", b.Label, span, typed)
	}
	return plainNumber(text), nil
}

func (b numberBox) checkGrouping(text string) error {
	parts := grouped.FindStringSubmatch(text)
	if parts == nil {
		return nil
	}
	small, large := parts[1]+"."+parts[3], parts[1]+parts[3]
	// The page itself writes 1.125, but never 1.500.
	if parts[2] == "." && (!strings.HasSuffix(text, "0") || !b.inRange(large)) {
		return nil
	}
	return fmt.Errorf("%s: %q can mean two numbers; type %s or %s", b.Label, text, plainNumber(small), large)
}

func (b numberBox) inRange(text string) bool {
	x, err := strconv.ParseFloat(text, 32)
	return err == nil && float32(x) >= b.Min && float32(x) <= b.Max
}

func plainNumber(text string) string {
	x, _ := strconv.ParseFloat(text, 32) // the caller has checked it
	if x == 0 {
		return "0" // and not -0
	}
	return strconv.FormatFloat(x, 'f', -1, 32)
}

// readColor lets a colour be typed without its #, or pasted with its quotes. The tuning checks the digits.
func readColor(typed string) string {
	text := strings.TrimFunc(normalise(typed), func(r rune) bool { return unicode.Is(unicode.Quotation_Mark, r) })
	if text == "" || strings.Trim(text, "0123456789abcdefABCDEF") != "" {
		return text
	}
	return "#" + text
}
