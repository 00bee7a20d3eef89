package datafile

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// About puts a key before an error, if there is one.
func About(key string, err error) error {
	if err != nil {
		return fmt.Errorf("%s: %w", key, err)
	}
	return nil
}

// Prose reads one text value, and replaces its line breaks with spaces.
func Prose(values []string) (string, error) {
	if len(values) != 1 {
		return "", fmt.Errorf("takes one text in quotes, not a list")
	}
	return strings.Join(strings.Fields(values[0]), " "), nil
}

// Number reads one number from 0 to most.
func Number(values []string, most float64) (float32, error) {
	text := strings.Join(values, ", ")
	if n, err := strconv.ParseFloat(text, 32); err == nil && n >= 0 && n <= most {
		return float32(n), nil
	}
	return 0, fmt.Errorf("must be a number from 0 to %g, not %q", most, text)
}

// Each parses every value, and stops at the first error.
func Each[T any](values []string, parse func(string) (T, error)) (all []T, err error) {
	all = make([]T, len(values))
	for n := 0; n < len(values) && err == nil; n++ {
		all[n], err = parse(values[n])
	}
	return all, err
}

// Choose finds a word in a list, whatever its case, and with underscores for spaces or not.
func Choose(text string, words []string) (int, error) {
	spaced := func(word string) string { return strings.ReplaceAll(word, "_", " ") }
	typed := spaced(strings.TrimSpace(text))
	if at := slices.IndexFunc(words, func(word string) bool { return strings.EqualFold(spaced(word), typed) }); at >= 0 {
		return at, nil
	}
	return 0, fmt.Errorf("%q is not one of %s", text, strings.Join(words, ", "))
}

// WordOf returns a function that finds a word in a list, and spells it as the list does.
func WordOf(words []string) func(string) (string, error) {
	return func(text string) (string, error) {
		at, err := Choose(text, words)
		return words[at], err
	}
}

// Whole reads one whole number in a range.
func Whole(values []string, least, most int) (int, error) {
	text := strings.Join(values, ", ")
	if n, err := strconv.Atoi(text); err == nil && n >= least && n <= most {
		return n, nil
	}
	return 0, fmt.Errorf("must be a whole number from %d to %d, not %q", least, most, text)
}
