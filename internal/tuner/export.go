package tuner

import (
	"errors"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"
	"testing/fstest"

	"nishiki/audio"
	"nishiki/internal/mod/modfile"
)

// exportRequest names a saved look. With no File, it asks for the changes as they are now.
type exportRequest struct {
	File string `json:"file"`
	Name string `json:"name"` // for the changes as they are now
}

// exported is a look as a mod.
type exported struct {
	Name  string   `json:"name"` // of the zip
	Zip   []byte   `json:"zip"`
	Needs []string `json:"needs"` // the sections of other mods that it tunes
}

func (t *tuner) export(r exportRequest) (exported, error) {
	f, leave, err := t.enter()
	if err != nil {
		return exported{}, err
	}
	defer leave()
	chosen, err := t.currentLook(f)
	chosen.Name = r.Name
	if r.File != "" {
		chosen, err = t.readLook(f, r.File)
	}
	if err != nil {
		return exported{}, err
	}
	return t.pack(chosen)
}

func (t *tuner) pack(l look) (out exported, err error) {
	files := fstest.MapFS{}
	texts := map[string]string{}
	for _, key := range slices.Sorted(maps.Keys(l.values)) {
		section, _, _ := strings.Cut(key, ".")
		file := "tuning/" + section + ".toml"
		if texts[file] == "" && topicOfUnplaced(section) == modsTopic {
			out.Needs = append(out.Needs, section)
		}
		texts[file], _ = splice(file, texts[file], t.entries[key], l.values[key], true) // it has no bad lines
	}
	for file, text := range l.sounds {
		texts[file] = text
		if err := t.addSamples(files, file, text); err != nil {
			return out, err
		}
	}
	if len(texts) == 0 {
		return out, errors.New("there is nothing to export, because nothing differs from the game's own")
	}
	for file, text := range texts {
		files[file] = &fstest.MapFile{Data: []byte(text)}
	}
	out.Name = modfile.NameOfZip(l.Name) + ".zip"
	out.Zip, _, err = modfile.Source{Files: files}.Pack()
	return out, err
}

// addSamples checks a sound, and adds the files that it plays.
func (t *tuner) addSamples(files fstest.MapFS, file, text string) error {
	if err := audio.Check(t.files, file, []byte(text)); err != nil {
		return err
	}
	parts, _ := outlineSound(text) // it has been checked
	for _, layer := range parts[1:] {
		sources, isList := layer.value("source").([]any)
		if !isList {
			sources = []any{layer.value("source")}
		}
		for _, source := range sources {
			name := path.Clean(strings.ReplaceAll(fmt.Sprint(source), `\`, "/"))
			if path.Ext(name) == "" { // a tone or a noise
				continue
			}
			data, err := t.files.Bytes(soundsDir, name, modfile.MostBytes)
			if err != nil {
				return fmt.Errorf("%s: %w", name, err)
			}
			files[soundsDir+"/"+name] = &fstest.MapFile{Data: data}
		}
	}
	return nil
}
