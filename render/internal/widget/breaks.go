package widget

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// This file has the breaks that Unicode allows, but that read badly.

// longestCompound is the most Chinese characters in a row that are taken for one word.
const longestCompound = 4

// belongTogether reports whether a break between two texts, neither of them empty, is better avoided.
func belongTogether(before, after []rune) bool {
	last, next := before[len(before)-1], after[0]
	switch {
	case last == ' ':
		return next == '·' || next == '—' || leadsOn(lastWord(before))
	case unicode.Is(unicode.Hiragana, next): // an ending or a particle
		return !strings.ContainsRune("、。！？：", last)
	case isKatakana(next):
		return isKatakana(last) || unicode.IsDigit(last)
	case isHan(last) && isHan(next):
		return hanAround(before, after) <= longestCompound
	default: // a counter, or a word with its honorific
		return isHan(next) && (unicode.IsDigit(last) || last == 'お' || last == 'ご')
	}
}

func lastWord(text []rune) string {
	words := trimEnd(string(text))
	return words[strings.LastIndexByte(words, ' ')+1:]
}

// leadsOn reports whether a word is a number, or a Russian preposition of one letter.
func leadsOn(word string) bool {
	letter, size := utf8.DecodeLastRuneInString(word)
	return unicode.IsDigit(letter) || size == len(word) && unicode.Is(unicode.Cyrillic, letter)
}

// hanAround counts the Chinese characters in a row across a break.
func hanAround(before, after []rune) (count int) {
	for n := len(before) - 1; n >= 0 && isHan(before[n]); n-- {
		count++
	}
	for n := 0; n < len(after) && isHan(after[n]); n++ {
		count++
	}
	return count
}

func isHan(letter rune) bool { return unicode.Is(unicode.Han, letter) }

// isKatakana includes the mark of a long vowel, which Unicode gives to no script.
func isKatakana(letter rune) bool { return unicode.Is(unicode.Katakana, letter) || letter == 'ー' }

// isScrap reports whether a line is too little to end a paragraph: one word, or a few characters of a script with no spaces.
func isScrap(line string) bool {
	unspaced := func(letter rune) bool { return unicode.In(letter, unicode.Han, unicode.Hiragana, unicode.Katakana) }
	if strings.ContainsFunc(line, unspaced) {
		return utf8.RuneCountInString(line) <= longestCompound
	}
	return !strings.ContainsFunc(line, unicode.IsSpace)
}
