package tuner

import (
	"errors"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"nishiki/assets"
	"nishiki/audio"
	"nishiki/internal/lib/textfile"
	"nishiki/internal/settings/tomlfile"
)

const soundsDir = "sounds"

// listedSound is a sound event in the page's list.
type listedSound struct {
	File   string `json:"file"`
	Help   string `json:"help"`
	Bus    any    `json:"bus"` // nil if its file names none
	Edited bool   `json:"edited"`
	New    bool   `json:"new"` // the game has no such event of its own
}

// soundFile is the sound event that is open in the page.
type soundFile struct {
	File     string `json:"file"`
	Text     string `json:"text"`
	Original string `json:"original"` // the game's own; empty for a designer's new event

	Parts         []soundPart `json:"parts"`
	OriginalParts []soundPart `json:"originalParts"`
	Event         audio.Event `json:"event"` // empty while the text has a mistake
}

// originalSounds are the sounds of the game and its mods.
func originalSounds() soundTexts {
	var builtin assets.Files
	originals := soundTexts{}
	files, _ := builtin.List(soundsDir, ".toml") // a mod with a mistake in them has been left out
	for _, file := range files {
		text, _ := builtin.Text(file)
		originals[strings.ToLower(file)] = asShown(string(text))
	}
	return originals
}

func isSoundFile(file string) bool {
	return path.Dir(file) == soundsDir && strings.EqualFold(path.Ext(file), ".toml")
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

// resetSound gives an event the game's own text.
func resetSound(d *draft, s step) error {
	file, before, err := d.openSound(s.File)
	if err != nil {
		return err
	}
	original := d.originals[strings.ToLower(file)]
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

// listSounds describes every event, given those that differ from the game's own.
func (t *tuner) listSounds(changed soundTexts) (listed []listedSound) {
	texts := maps.Clone(t.originals)
	maps.Copy(texts, changed)
	for _, file := range slices.Sorted(maps.Keys(texts)) {
		parts, _ := outlineSound(texts[file]) // checkSounds reports a mistake
		_, edited := changed[file]
		listed = append(listed, listedSound{file, parts[0].Title, parts[0].value("bus"), edited, t.originals[file] == ""})
	}
	return listed
}

// showSound describes the open event. That decodes its samples, so it is done only when the text has changed.
func (t *tuner) showSound(file string, changed soundTexts) *soundFile {
	text, edited := changed[file]
	if !edited {
		text = t.originals[file]
	}
	if shown := t.shown[file]; shown != nil && shown.Text == text {
		return shown
	}
	shown := &soundFile{File: file, Text: text, Original: t.originals[file]}
	shown.Parts, _ = outlineSound(text) // checkSounds reports a mistake
	shown.OriginalParts, _ = outlineSound(shown.Original)
	var err error
	shown.Event, err = audio.Describe(t.files, file, []byte(text))
	if err == nil { // else a missing sample may still come
		t.shown[file] = shown
	}
	return shown
}

// checkSounds finds mistakes in the sounds when no game is running. It decodes every sample, so it runs only when the
// texts have changed.
func (t *tuner) checkSounds(changed soundTexts) error {
	if _, err := t.files.List(soundsDir, ".toml"); err != nil {
		return err
	}
	if t.checked == nil || !maps.Equal(changed, t.checked) {
		t.checked = changed
		_, t.soundProblem = audio.Load(t.files)
	}
	return t.soundProblem
}
