package tuner

import (
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"nishiki/audio"
	"nishiki/internal/lib/textfile"
	"nishiki/internal/settings/tomlfile"
)

// soundFile is the text of a sound event, as the page shows it.
type soundFile struct {
	File     string `json:"file"`
	Text     string `json:"text"`
	Original string `json:"original"` // the game's own; empty for a designer's new event
}

func isSoundFile(file string) bool {
	return path.Dir(file) == "sounds" && strings.EqualFold(path.Ext(file), ".toml")
}

// asShown is a text with plain newlines, and U+FFFD for each byte that is not UTF-8.
func asShown(text string) string { return strings.ReplaceAll(string([]rune(text)), "\r\n", "\n") }

// openSound returns the name under which an event is saved, and its content.
func (d *draft) openSound(file string) (string, version, error) {
	if !isSoundFile(file) {
		return "", version{}, fmt.Errorf("%q is not the file of a sound event", file)
	}
	file = d.find(file)
	content, err := d.current(file)
	return file, content, err
}

// typeSound saves what was typed in the text box, which held s.Was before. Edits made elsewhere meanwhile stay.
func (t *tuner) typeSound(d *draft, s step) error {
	file, before, err := d.openSound(s.File)
	if err != nil {
		return err
	}
	text, ok := merge(s.Was, strings.ReplaceAll(s.Value, "\n", tomlfile.Newline(before.text)), before.text)
	switch {
	case !ok:
		return fmt.Errorf("the same lines of %s were changed elsewhere meanwhile", file)
	case len(text) > textfile.MaxBytes:
		return fmt.Errorf("%s would be larger than 1 MiB", file)
	case strings.Count(text, "\ufffd") > strings.Count(before.text, "\ufffd"):
		return errors.New("\ufffd stands for a letter that is not in UTF-8; type that letter again")
	}
	if err := audio.Check(t.files, file, []byte(asShown(text))); err != nil {
		return err
	}
	if text != before.text {
		d.put(file, before, version{text, true})
	}
	return nil
}

// setSoundNumber changes one number, on the line that was s.Line when the file was s.Was.
func setSoundNumber(d *draft, s step) error {
	file, before, err := d.openSound(s.File)
	if err != nil {
		return err
	}
	keys := audio.Keys()
	i := slices.IndexFunc(keys, func(key audio.Key) bool { return key.Name == s.Key })
	if i < 0 {
		return fmt.Errorf("a sound has no number called %q", s.Key)
	}
	value, err := numberBox{s.Key, keys[i].Unit, keys[i].Min, keys[i].Max}.read(s.Value)
	if err != nil {
		return err
	}
	line := followLine(s.Line, s.Was, before.text)
	assignments, _ := tomlfile.Assignments(before.text)
	for _, a := range assignments {
		if a.Line != line || a.Key != s.Key || s.Item < 0 || s.Item >= len(a.Items) {
			continue
		}
		place := a.Items[s.Item]
		if place.From == place.To { // a list inside the list
			break
		}
		if text := place.Replace(before.text, value); text != before.text {
			d.put(file, before, version{text, true})
		}
		return nil
	}
	return fmt.Errorf("the line of %s in %s was changed elsewhere meanwhile, and is shown as it is now", s.Key, file)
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

// resetSound gives an event the game's own text.
func resetSound(d *draft, s step) error {
	file, before, err := d.openSound(s.File)
	if err != nil {
		return err
	}
	original := string(d.originals[strings.ToLower(file)])
	if original == "" || asShown(before.text) == original {
		return nil
	}
	err = confirm(
		fmt.Sprintf("Replace all of %s with the game's own, also what was edited by hand?", file),
		before.text,
		s.Agreed,
	)
	if err != nil {
		return err
	}
	d.put(file, before, version{original, true})
	return nil
}

func (t *tuner) showSounds(f folder, r request, s *state) (err error) {
	s.Sounds, err = t.files.List("sounds", ".toml")
	if err != nil {
		return err
	}
	d := t.newDraft(f)
	var texts []string
	for _, file := range s.Sounds {
		_, content, err := d.openSound(file)
		one := soundFile{file, asShown(content.text), string(t.originals[strings.ToLower(file)])}
		texts = append(texts, one.Text)
		if one.Text != one.Original {
			s.Edited = append(s.Edited, file)
		}
		if file != r.Show {
			continue
		}
		if err != nil {
			return err
		}
		s.Score = &one
	}
	if r.Check {
		return t.checkSounds(texts)
	}
	return nil
}

// checkSounds finds mistakes in the sounds when no game is running. It decodes every sample, so it runs only when the
// texts have changed.
func (t *tuner) checkSounds(texts []string) error {
	if !slices.Equal(texts, t.checked) {
		t.checked = texts
		_, t.soundProblem = audio.Load(t.files)
	}
	return t.soundProblem
}
