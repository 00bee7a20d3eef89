package tuner

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"nishiki/audio"
	"nishiki/internal/settings/tomlfile"
)

// soundEdit is a sound's file as it is now, opened at the part that a step means.
type soundEdit struct {
	step
	file   string
	before version
	parts  []soundPart
	part   *soundPart
}

// editSound saves what a function makes of a sound's text, unless that would break a sound that works.
func (t *tuner) editSound(d *draft, s step, edit func(*soundEdit) (string, error)) error {
	e := soundEdit{step: s}
	var err error
	e.file, e.before, err = d.openSound(s.File)
	if err != nil {
		return err
	}
	e.parts, err = outlineSound(e.before.text)
	if err != nil {
		return fmt.Errorf("%s must be mended in its text first: %w", e.file, err)
	}
	e.part = e.findPart()
	if e.part == nil {
		return e.changedElsewhere()
	}
	text, err := edit(&e)
	if err != nil || text == e.before.text {
		return err
	}
	err = audio.Check(t.files, e.file, []byte(asShown(text)))
	if err != nil && t.isValid(e.file, e.before.text) { // a file with two mistakes is mended one at a time
		return err
	}
	d.put(e.file, e.before, version{text, true})
	return nil
}

// findPart follows the step's key from the text that the page showed. A step with no such key finds its part by number,
// as long as no layer has come or gone. It returns nil if neither way is sure.
func (e *soundEdit) findPart() *soundPart {
	was, _ := outlineSound(e.Was) // the page showed the parts before any mistake
	if e.Layer < 0 || e.Layer >= len(was) {
		return nil
	}
	if entry := was[e.Layer].entry(e.Key); entry != nil {
		line := followLine(entry.line, e.Was, e.before.text)
		for i := range e.parts {
			if now := e.parts[i].entry(e.Key); now != nil && now.line == line {
				return &e.parts[i]
			}
		}
	}
	if len(was) != len(e.parts) {
		return nil
	}
	return &e.parts[e.Layer]
}

func (e *soundEdit) changedElsewhere() error {
	return fmt.Errorf("that part of %s was changed elsewhere meanwhile, and is shown as it is now", e.file)
}

// followLine is the number, from 1, that a line has in a later text, or 0 if that is not clear.
func followLine(line int, was, now string) int {
	hunks := diff(splitLines(was), splitLines(now))
	place := hunk{from: line - 1, to: line}
	for _, h := range hunks {
		if h.overlaps(place) && h.to-h.from != len(h.lines) {
			return 0
		}
	}
	return line + shiftAt(place.from, hunks)
}

// setSoundNumbers replaces single numbers of a value. Its other numbers may have been changed elsewhere, and they stay.
func (t *tuner) setSoundNumbers(e *soundEdit) (string, error) {
	form, _ := t.sounds.form(e.Layer, e.Key)
	if len(form.Columns) == 0 {
		return "", fmt.Errorf("a sound has no number called %q", e.Key)
	}
	entry := e.part.entry(e.Key)
	if entry == nil || len(entry.cells) != e.Count || e.Item < 0 || e.Item > e.Count-len(e.Typed) {
		return "", e.changedElsewhere()
	}
	text := e.before.text
	for i, typed := range slices.Backward(e.Typed) {
		column := form.Columns[(e.Item+i)%len(form.Columns)]
		box := numberBox{e.Key, column.Unit, column.Min, column.Max}
		if len(form.Columns) > 1 {
			box.Label = fmt.Sprintf("the %s in %s", column.Name, e.Key)
		}
		value, err := box.read(typed)
		if err != nil {
			return "", err
		}
		text = entry.cells[e.Item+i].Replace(text, value)
	}
	return text, nil
}

// setSoundKey adds a key, removes one, or replaces its whole value.
func (t *tuner) setSoundKey(e *soundEdit) (string, error) {
	text := e.before.text
	entry := e.part.entry(e.Key)
	now, wanted := soundLiteral(e.part.value(e.Key)), soundLiteral(e.To)
	_, known := t.sounds.form(e.Layer, e.Key)
	switch {
	case now == wanted:
		return text, nil
	case now != soundLiteral(e.From):
		return "", e.changedElsewhere()
	case wanted == "":
		return entry.lines.Replace(text, ""), nil
	case !known:
		return "", fmt.Errorf("this part of a sound has no key called %q", e.Key)
	case entry == nil:
		return insertLines(text, e.placeOfNewKey(), e.Key+" = "+wanted), nil
	default:
		return insertLines(entry.whole.Replace(text, wanted), entry.lines.From, commentsIn(entry, text)...), nil
	}
}

// placeOfNewKey is under the key that a curve multiplies, or else at the end of the part.
func (e *soundEdit) placeOfNewKey() int {
	base, _, _ := strings.Cut(e.Key, "_by_")
	if entry := e.part.entry(base); entry != nil {
		return entry.lines.To
	}
	return e.part.lines.To
}

// commentsIn lists the comments between the cells of a value that takes several lines.
func commentsIn(entry *soundEntry, text string) (comments []string) {
	if _, isList := entry.Value.([]any); !isList {
		return nil
	}
	from := entry.whole.From
	for _, cell := range append(slices.Clone(entry.cells), tomlfile.Span{From: entry.whole.To}) {
		for line := range strings.Lines(text[from:max(from, cell.From)]) {
			if _, comment, found := strings.Cut(line, "#"); found {
				comments = append(comments, "#"+strings.TrimRight(comment, "\r\n"))
			}
		}
		from = max(from, cell.To)
	}
	return comments
}

// insertLines adds lines at the start of a line, or at the end of the text.
func insertLines(text string, at int, lines ...string) string {
	head, newline := text[:at], tomlfile.Newline(text)
	for _, line := range lines {
		if head != "" && !strings.HasSuffix(head, "\n") {
			head += newline
		}
		head += line + newline
	}
	return head + text[at:]
}

func addLayer(e *soundEdit) (string, error) {
	layer := []string{"", "[[layer]]", `source = "tone"`, "gain = 0.1", "hz = 440", "decay_s = 0.3"}
	return insertLines(e.before.text, len(e.before.text), layer...), nil
}

func removeLayer(e *soundEdit) (string, error) {
	if e.Layer == 0 || len(e.parts) == 2 {
		return "", errors.New("a sound needs one layer; to silence it, set its level to 0")
	}
	was, _ := outlineSound(e.Was) // findPart has found the layer there
	shown, lines := was[e.Layer].lines, e.part.lines
	if e.Was[shown.From:shown.To] != asShown(e.before.text[lines.From:lines.To]) {
		return "", e.changedElsewhere()
	}
	head := e.before.text[:lines.From]
	newline := tomlfile.Newline(head)
	if strings.HasSuffix(head, newline+newline) { // the blank line over the heading
		head = strings.TrimSuffix(head, newline)
	}
	return head + e.before.text[lines.To:], nil
}
