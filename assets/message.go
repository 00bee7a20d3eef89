package assets

import "fmt"

// Message is a phrase of the catalogue with what goes into it. It is put into words only when it is shown, so the
// rules that make one know nothing of languages.
type Message struct {
	Key  string
	Args []fmt.Stringer // for {0}, {1} and so on

	count   int
	counted bool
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
	if m.counted {
		return Count(m.Key, m.count, words...)
	}
	return Say(m.Key, words...)
}

// Verbatim is an argument of a Message that is the same in every language, such as a koi's name.
type Verbatim string

func (v Verbatim) String() string { return string(v) }
