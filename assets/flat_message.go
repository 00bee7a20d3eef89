package assets

import "fmt"

// FlatMessage is a Message as plain data, which can be saved and put into words later, in any language.
// Each phrase is followed by its arguments.
type FlatMessage []MessagePart

// MessagePart is a phrase if it has a Key, and else words that are the same in every language.
type MessagePart struct {
	Key     string
	Text    string
	Args    int
	Count   int
	Counted bool
	Small   bool `json:",omitempty"`
}

// Flatten keeps the keys of a Message and of those in it. Any other argument is put into words now.
func Flatten(words fmt.Stringer) FlatMessage {
	if flat, is := words.(FlatMessage); is && len(flat) > 0 {
		return flat
	}
	message, is := words.(*Message)
	if !is {
		return FlatMessage{{Text: words.String()}}
	}
	flat := FlatMessage{{Key: message.Key, Args: len(message.Args), Count: message.count, Counted: message.counted, Small: message.small}}
	for _, arg := range message.Args {
		flat = append(flat, Flatten(arg)...)
	}
	return flat
}

// String words the message in the language that is spoken now.
func (f FlatMessage) String() string { return f.take().String() }

// take cuts off the first part with its arguments.
func (f *FlatMessage) take() fmt.Stringer {
	if len(*f) == 0 {
		return Verbatim("")
	}
	part := (*f)[0]
	*f = (*f)[1:]
	if part.Key == "" {
		return Verbatim(part.Text)
	}
	message := &Message{Key: part.Key, count: part.Count, counted: part.Counted, small: part.Small}
	for len(message.Args) < part.Args && len(*f) > 0 {
		message.Args = append(message.Args, f.take())
	}
	return message
}
