package score

import (
	"errors"
	"fmt"
	"hash/maphash"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"

	"nishiki/assets"
	"nishiki/audio/internal/sample"
	"nishiki/internal/lib/tomlwalk"
)

// Folder is where events and their samples are, among the assets.
const Folder = "sounds"

var seed = maphash.MakeSeed()

// reader is one file being read.
type reader struct {
	files  assets.Files
	where  string
	event  *Event
	drafts []*draft
}

// Read reads an event's file, such as sounds/splash.toml, and the samples that it names.
func Read(files assets.Files, name string) (*Event, error) {
	text, err := files.Text(name)
	if err != nil {
		return nil, err
	}
	return Parse(files, name, text)
}

// Parse is like Read, for a text that has not been saved yet.
func Parse(files assets.Files, name string, text []byte) (*Event, error) {
	e := &Event{Name: strings.TrimSuffix(strings.ToLower(path.Base(name)), ".toml"), Help: help(string(text)), Hash: maphash.Bytes(seed, text)}
	r := reader{files: files, where: files.Where(name), event: e}
	if err := r.parse(text); err != nil {
		return nil, err
	}
	if len(r.drafts) == 0 {
		return nil, r.fail(1, errors.New("an event needs a [[layer]]; to silence one, give it gain = 0"))
	}
	for _, d := range r.drafts {
		if err := r.finish(d); err != nil {
			return nil, err
		}
		e.Layers = append(e.Layers, d.Layer)
	}
	return e, nil
}

// help is the comment that opens a file.
func help(text string) string {
	var words []string
	for line := range strings.Lines(text) {
		comment, is := strings.CutPrefix(line, "#")
		if !is {
			break
		}
		words = append(words, strings.Fields(comment)...)
	}
	return strings.Join(words, " ")
}

func (r *reader) fail(line int, err error) error { return fmt.Errorf("%s:%d: %w", r.where, line, err) }

func (r *reader) parse(text []byte) error {
	top := eventKeys(r.event)
	keys, lines := top, map[string]int{}
	return tomlwalk.Walk(r.where, text, func(expression *unstable.Node, line int) error {
		key, _ := tomlwalk.DottedKey(expression)
		var err error
		switch rule := keys[key]; {
		case expression.Kind == unstable.KeyValue && rule == nil:
			err = unknown(key, keys, top)
		case expression.Kind == unstable.KeyValue && lines[key] > 0:
			err = fmt.Errorf("%s is given twice", key)
		case expression.Kind == unstable.KeyValue:
			lines[key] = line
			if err = rule.read(node{expression.Value()}); err != nil {
				err = fmt.Errorf("%s %w", key, err)
			}
		case expression.Kind != unstable.ArrayTable || key != "layer":
			err = errors.New("the only heading is [[layer]], in double brackets")
		case len(r.drafts) == MaxLayers:
			err = fmt.Errorf("an event may have %d layers", MaxLayers)
		default:
			d := &draft{lines: map[string]int{"": line}}
			r.drafts = append(r.drafts, d)
			keys = d.keys()
			lines = d.lines
		}
		return err
	})
}

func unknown(key string, keys, top table) error {
	switch {
	case top[key] != nil:
		return fmt.Errorf("%s belongs to the whole event; put it above the first [[layer]]", key)
	case new(draft).keys()[key] != nil:
		return fmt.Errorf("%s belongs to a layer; put it under a [[layer]]", key)
	}
	return fmt.Errorf("no key is called %q; the nearest is %s", key, assets.Nearest(key, slices.Sorted(maps.Keys(keys))))
}

// finish checks what no single line shows, and loads the layer's samples.
func (r *reader) finish(d *draft) error {
	repeats := d.lines[Specs[RepeatS].Name]
	switch {
	case d.lines["source"] == 0:
		return r.fail(d.lines[""], errors.New(`this layer needs a source: "tone", "noise" or a file`))
	case repeats > 0 && !r.event.Loop:
		return r.fail(repeats, errors.New("repeat_s needs loop = true above the first [[layer]]; for a few notes, use count and step_s"))
	}
	d.Held = r.event.Loop && repeats == 0
	if hold := &d.Values[HoldS]; d.Source == Recording && d.lines[Specs[HoldS].Name]+d.lines[Specs[DecayS].Name] == 0 {
		hold.From, hold.To = Specs[HoldS].Max, Specs[HoldS].Max // it plays to its end
	}
	for _, file := range d.files {
		s, err := r.load(file)
		if err != nil {
			return r.fail(d.lines["source"], fmt.Errorf("%s: %w", visible(file), err))
		}
		r.event.Hash = r.event.Hash*31 + s.Hash
		if d.Held {
			s = s.Looped(d.crossfadeS)
		}
		d.Samples = append(d.Samples, s)
	}
	return nil
}

// visible writes the characters of a name that cannot be seen as escapes, such as \u200b.
func visible(name string) string {
	quoted := strconv.Quote(name)
	return quoted[1 : len(quoted)-1]
}

func (r *reader) load(file string) (*sample.Sample, error) {
	data, err := r.files.Bytes(Folder, file, sample.MaxBytes)
	if err != nil {
		return nil, err
	}
	return sample.Decode(data)
}
