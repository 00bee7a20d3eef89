package tuner

import (
	"fmt"
	"path"
	"strings"

	"nishiki/audio"
)

// score is the text of a sound event, with plain newlines.
type score struct {
	File     string `json:"file"`
	Text     string `json:"text"`
	Original string `json:"original"` // the game's own; empty for a designer's new event
}

// scoreEdit replaces a score's text, if that is still what it was.
type scoreEdit struct {
	File string `json:"file"`
	Was  string `json:"was"`
	Text string `json:"text"`
}

func (t *tuner) score(f folder, file string) (score, document, error) {
	if path.Dir(file) != "sounds" || !strings.EqualFold(path.Ext(file), ".toml") {
		return score{}, document{}, fmt.Errorf("%q is not the file of a sound event", file)
	}
	d, err := f.read(file)
	s := score{File: file, Text: strings.ReplaceAll(string(d.text), "\r\n", "\n"), Original: string(t.originals[strings.ToLower(file)])}
	if !d.exists {
		s.Text = s.Original
	}
	return s, d, err
}

func (t *tuner) editScore(f folder, edit scoreEdit) error {
	const limit = 1 << 20
	s, d, err := t.score(f, edit.File)
	switch {
	case err != nil:
		return err
	case s.Text != edit.Was:
		return fmt.Errorf("%s was changed elsewhere meanwhile, and is shown as it is now", edit.File)
	case len(edit.Text) > limit:
		return fmt.Errorf("%s would be larger than 1 MiB", edit.File)
	}
	return f.write(d.name, d.with([]byte(strings.ReplaceAll(edit.Text, "\n", d.newline()))))
}

// checkSounds stands in for a game's report. It decodes every sample, so it runs only for a text that is new.
func (t *tuner) checkSounds(shown score) error {
	if shown != t.checked {
		t.checked = shown
		_, t.soundProblem = audio.Load(t.files)
	}
	return t.soundProblem
}
