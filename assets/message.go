package assets

import (
	"fmt"
	"slices"
	"strings"

	"nishiki/internal/lib/names"
)

// Message is a phrase of the catalogue with what goes into it. It is put into words only when it is shown, so the
// rules that make one know nothing of languages.
type Message struct {
	Key  string
	Args []fmt.Stringer // for {0}, {1} and so on

	count   int
	counted bool
	small   bool
}

// NewMessage is Say, to be worded later.
func NewMessage(key string, args ...fmt.Stringer) *Message { return &Message{Key: key, Args: args} }

// CountedMessage is Count, to be worded later.
func CountedMessage(key string, n int, args ...fmt.Stringer) *Message {
	return &Message{Key: key, Args: args, count: n, counted: true}
}

// String words the message in the language that is spoken now.
func (m *Message) String() string {
	words := make([]string, len(m.Args))
	for i, arg := range m.Args {
		words[i] = arg.String()
	}
	text := Say(m.Key, words...)
	if m.counted {
		text = Count(m.Key, m.count, words...)
	}
	if m.small {
		return strings.ToLower(text)
	}
	if slices.ContainsFunc(m.Args, isSmall) {
		return names.Capital(text)
	}
	return text
}

func isSmall(arg fmt.Stringer) bool {
	message, is := arg.(*Message)
	return is && message.small
}

// InSmallLetters is the message as the middle of another needs it. Where a language puts it first, it keeps its capital.
func InSmallLetters(m Message) *Message {
	m.small = true
	return &m
}

// Named is the phrase of a name among others, such as those under "card.pigment.". A mod need not give one.
func Named(prefix, name string) fmt.Stringer {
	if key := prefix + strings.ReplaceAll(name, " ", "_"); Say(key) != key {
		return NewMessage(key)
	}
	return Verbatim(names.Capital(strings.ReplaceAll(name, "_", " ")))
}

// Verbatim is an argument of a Message that is the same in every language, such as a koi's name.
type Verbatim string

func (v Verbatim) String() string { return string(v) }

// Listed is List, to be worded later.
type Listed []string

func (l Listed) String() string { return List(l) }
