package script

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"regexp"
	"strings"
	"testing/fstest"

	"go.starlark.net/starlark"

	"nishiki/assets"
	"nishiki/internal/lib/names"
)

const longestText = 1000

// text is words for the player: as the script wrote them, or a phrase that can be translated.
type text struct {
	literal string
	message *assets.Message
}

func (t text) String() string {
	if t.message != nil {
		return t.message.String()
	}
	return t.literal
}

// Unpack reads a string, a number or a phrase.
func (t *text) Unpack(value starlark.Value) error {
	switch value := value.(type) {
	case *wrapped[text]:
		*t = value.value
	case *phrase:
		t.message = assets.NewMessage(value.key)
	case starlark.String:
		if len(value) > longestText {
			return fmt.Errorf("a text may have %d bytes, not %d", longestText, len(value))
		}
		t.literal = names.Printable(strings.Clone(string(value)))
	case starlark.Int:
		t.literal = value.String()
	case starlark.Float:
		t.literal = strings.TrimSuffix(strings.TrimRight(fmt.Sprintf("%.2f", float64(value)), "0"), ".")
	default:
		return fmt.Errorf("got %s, want text or a number", value.Type())
	}
	return nil
}

// phrase is a sentence that can be translated. Calling it fills in its {0}, {1} and so on.
type phrase struct {
	opaque
	key string
}

func (p *phrase) String() string { return p.key }

// Type names it in messages.
func (*phrase) Type() string { return "phrase" }

// Name is its key.
func (p *phrase) Name() string { return p.key }

// CallInternal gives the text. It is put into words only where it is shown, so no rule can depend on the language.
func (p *phrase) CallInternal(_ *starlark.Thread, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
	const mostWords = 10
	if len(kwargs) > 0 || len(args) > mostWords {
		return nil, fmt.Errorf("%s takes up to %d words, in order and without names", p.key, mostWords)
	}
	message := assets.NewMessage(p.key)
	for _, arg := range args {
		var word text
		if err := word.Unpack(arg); err != nil {
			return nil, fmt.Errorf("%s: %w", p.key, err)
		}
		if word.message != nil && len(word.message.Args) > 0 {
			return nil, fmt.Errorf("%s: a phrase that is filled in cannot go into another", p.key)
		}
		message.Args = append(message.Args, word.stringer())
	}
	return &wrapped[text]{kind: "phrase", value: text{message: message}}, nil
}

func (t text) stringer() fmt.Stringer {
	if t.message != nil {
		return t.message
	}
	return assets.Verbatim(t.literal)
}

func (p *program) declarePhrase(call call) (starlark.Value, error) {
	var name string
	var words label
	if err := call.unpack("name", &name, "text", &words); err != nil {
		return nil, err
	}
	return &phrase{key: p.say(p.section+"."+name, words)}, p.declare(call, "phrase", name, "", nil)
}

// label is an argument that becomes a phrase.
type label string

// Unpack reads an argument.
func (l *label) Unpack(value starlark.Value) error {
	if _, is := value.(starlark.String); !is {
		return fmt.Errorf("got %s, want text in quotes", value.Type())
	}
	var words text
	err := words.Unpack(value)
	*l = label(words.literal)
	return err
}

// say gives the phrase of a key its English, unless that is empty, and returns the key.
func (p *program) say(key string, words label) string {
	if words != "" {
		file, line, _ := strings.Cut(key, ".")
		p.files["text/en/"+file+".toml"] += line + " = " + quote(string(words)) + "\n"
	}
	return key
}

// quote writes a string for TOML, which reads JSON's.
func quote(words string) string {
	quoted, _ := json.Marshal(words) // a string always encodes
	return string(quoted)
}

var unfit = regexp.MustCompile(`[^a-z0-9]+`)

// slug makes a key from any words.
func slug(words, otherwise string) string {
	const longest = 30
	key := strings.TrimLeft(unfit.ReplaceAllString(strings.ToLower(words), "_"), "_0123456789")
	key = strings.TrimRight(key[:min(len(key), longest)], "_")
	if key == "" {
		return otherwise
	}
	return key
}

// Assets holds the phrases and such that the script declared. They belong under the mod's own files.
func (s *Script) Assets() fs.FS {
	files := fstest.MapFS{}
	for name, content := range s.program.Load().files {
		files[name] = &fstest.MapFile{Data: []byte(content)}
	}
	return files
}
