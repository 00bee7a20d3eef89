package assets

import (
	"strconv"
	"strings"
	"time"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"
	"golang.org/x/text/message"
	"golang.org/x/text/number"

	"nishiki/internal/lib/names"
)

func spokenTag() language.Tag { return language.Make(Spoken()) }

// Decimal writes a number with the language's decimal mark. It has from least to most digits after that.
func Decimal(value float64, least, most int) string {
	digits := number.Decimal(value, number.MinFractionDigits(least), number.MaxFractionDigits(most), number.NoSeparator())
	return message.NewPrinter(spokenTag()).Sprint(digits)
}

// Percent writes a share as a whole percentage.
func Percent(share float64) string {
	return Say("card.percent", strconv.FormatFloat(100*share, 'f', 0, 64))
}

// Date writes a moment to the minute, in the local time zone.
func Date(moment time.Time) string { return Say("format.date", dateParts(moment)[:5]...) }

// ExactDate is Date with the seconds.
func ExactDate(moment time.Time) string { return Say("format.exact_date", dateParts(moment)...) }

func dateParts(moment time.Time) []string {
	return strings.Fields(moment.Local().Format("2006 01 02 15 04 05"))
}

// List joins some words with the language's comma.
func List(words []string) string { return strings.Join(words, Say("format.comma")) }

// Sentences sets sentences one after another, and leaves out the empty ones.
func Sentences(sentences ...string) (text string) {
	for _, sentence := range sentences {
		if text != "" && sentence != "" {
			sentence = Say("format.sentences", text, sentence)
		}
		if sentence != "" {
			text = sentence
		}
	}
	return text
}

// Sentence gives a clause a capital and a full stop.
func Sentence(clause string) string { return Say("format.sentence", names.Capital(clause)) }

// MidSentence is a noun as it is written inside a sentence. German keeps its capital.
func MidSentence(noun string) string {
	if base, _ := spokenTag().Base(); base.String() == "de" {
		return noun
	}
	return strings.ToLower(noun)
}

// Collator compares names as the language sorts them, whatever their case. Only one goroutine may use it.
func Collator() *collate.Collator { return collate.New(spokenTag(), collate.IgnoreCase) }
