package tuner

import (
	"fmt"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"nishiki/assets"
	"nishiki/audio"
	"nishiki/internal/lib/names"
	"nishiki/internal/settings/tomlfile"
)

// look is a named set of changes to the game's own. Its tunables are kept in looks/NAME.toml, and its sounds in
// looks/NAME.sounds. The game does not read it: choosing one writes it into the tuning and sound files.
type look struct {
	File string `json:"file"`
	Name string `json:"name"`
	Worn bool   `json:"worn"` // the folder has just these changes

	values values
	sounds soundTexts
}

// soundTexts are the texts of sound events, by their files' names in small letters.
type soundTexts map[string]string

func (l look) equals(other look) bool {
	return maps.Equal(l.values, other.values) && maps.Equal(l.sounds, other.sounds)
}

// soundsOfLook is the folder beside a look's file.
func soundsOfLook(file string) string { return strings.TrimSuffix(file, path.Ext(file)) + ".sounds" }

// currentLook is all that the folder changes.
func (t *tuner) currentLook(f folder) (look, error) {
	sounds, err := t.changedSounds(f, soundsDir)
	return look{values: t.fromFiles(f), sounds: sounds}, err
}

// changedSounds reads the sounds in a folder that are not the game's own.
func (t *tuner) changedSounds(f folder, dir string) (soundTexts, error) {
	sounds := soundTexts{}
	for _, name := range f.list(dir) {
		file, err := f.read(name)
		if err != nil {
			return sounds, err
		}
		event := soundsDir + "/" + strings.ToLower(path.Base(name))
		delete(sounds, event) // of two names that differ only in case, the last counts
		if text := asShown(file.Text); text != t.originals[event] {
			sounds[event] = text
		}
	}
	return sounds, nil
}

func (t *tuner) readLook(f folder, file string) (look, error) {
	if !slices.Contains(f.list(looksDir), file) {
		return look{}, fmt.Errorf("the look “%s” is gone", lookName(file))
	}
	settings, err := assets.ReadSettings(filepath.Join(t.files.Dir(), file))
	if err != nil {
		return look{}, err
	}
	sounds, err := t.changedSounds(f, soundsOfLook(file))
	return look{File: file, Name: lookName(file), values: t.changed(t.defaults.Carried(settings)), sounds: sounds}, err
}

// looks lists the game's own look, which has no file, and the saved ones.
func (t *tuner) looks(f folder, current look) (looks []look, errs []error) {
	if _, err := t.files.List(looksDir, ".toml"); err != nil {
		errs = append(errs, err)
	}
	looks = []look{{Name: "The game's own"}}
	for _, file := range f.list(looksDir) {
		if saved, err := t.readLook(f, file); err != nil {
			errs = append(errs, err)
		} else {
			looks = append(looks, saved)
		}
	}
	for i := range looks {
		looks[i].Worn = looks[i].equals(current)
	}
	return looks, errs
}

// saveLook saves the changes in the tuning and sound files as a look with a name.
func (t *tuner) saveLook(d *draft, typedName, agreed string) error {
	name, err := names.CleanUpTo(typedName, maxNameRunes)
	if err != nil {
		return err
	}
	current, err := t.currentLook(d.folder)
	if err != nil {
		return err
	}
	file := d.fileOfLook(name)
	text := "# A look for the tuner: the tunables in which it differs from the game's own.\n"
	for _, key := range slices.Sorted(maps.Keys(current.values)) {
		text = tomlfile.Append(text, key+" = "+tomlfile.Literal(current.values[key]))
	}
	texts := map[string]string{file: text}
	for event, sound := range current.sounds {
		texts[d.find(soundsOfLook(file)+"/"+path.Base(event))] = sound
	}
	return d.replaceLook(file, texts, fmt.Sprintf("There is a look called “%s”. Replace it?", lookName(file)), agreed)
}

func deleteLook(d *draft, file, agreed string) error {
	if !slices.Contains(d.list(looksDir), file) {
		return fmt.Errorf("the look “%s” is gone", lookName(file))
	}
	return d.replaceLook(file, nil, fmt.Sprintf("Delete the look “%s”?", lookName(file)), agreed)
}

// replaceLook makes some texts all the files of a look. If that changes a look that is there, it asks first.
func (d *draft) replaceLook(file string, texts map[string]string, question, agreed string) error {
	files := slices.Concat([]string{file}, d.list(soundsOfLook(file)), slices.Collect(maps.Keys(texts)))
	slices.Sort(files)
	atStake := map[string]string{}
	for _, name := range slices.Compact(files) {
		before, err := d.current(name)
		if err != nil {
			return err
		}
		if before.exists {
			atStake[name] = before.text
		}
		text, stays := texts[name]
		d.put(name, before, version{text, stays})
	}
	if len(atStake) == 0 || len(d.changes) == 0 {
		return nil
	}
	return confirm(question, fmt.Sprint(atStake), agreed)
}

// applyLook gives every tunable and sound a look's version, or else the game's own.
func (t *tuner) applyLook(d *draft, file, agreed string) error {
	current, err := t.currentLook(d.folder)
	if err != nil {
		return err
	}
	looks, _ := t.looks(d.folder, current) // the page shows what is wrong with them
	i := slices.IndexFunc(looks, func(l look) bool { return l.File == file })
	if i < 0 {
		return fmt.Errorf("the look “%s” is gone or broken", lookName(file))
	}
	replaced := map[string]string{}
	wantedValues := differences(current.values, looks[i].values, t.defaults.Value, replaced)
	wantedSounds := differences(current.sounds, looks[i].sounds, func(event string) string { return t.originals[event] }, replaced)
	saved := slices.ContainsFunc(looks, func(l look) bool { return l.Worn })
	if len(replaced) > 0 && !saved {
		text := fmt.Sprintf("Your changes are not saved as a look, and “%s” replaces %d of them. Go on?", looks[i].Name, len(replaced))
		if err := confirm(text, fmt.Sprint(replaced), agreed); err != nil {
			return err
		}
	}
	if err := t.setSounds(d, wantedSounds); err != nil {
		return err
	}
	return t.set(d, wantedValues)
}

// differences lists what to write to get from one set of changes to another, and notes what that replaces.
func differences(now, next map[string]string, original func(key string) string, replaced map[string]string) map[string]string {
	wanted := map[string]string{}
	maps.Copy(wanted, next)
	for key, value := range now {
		nextValue, stays := next[key]
		switch {
		case !stays:
			wanted[key] = original(key)
			replaced[key] = value
		case nextValue == value:
			delete(wanted, key)
		default:
			replaced[key] = value
		}
	}
	return wanted
}

// setSounds replaces whole sounds. An empty text removes an event that the game does not have.
func (t *tuner) setSounds(d *draft, wanted soundTexts) error {
	for _, event := range slices.Sorted(maps.Keys(wanted)) {
		text := wanted[event]
		file, before, err := d.openSound(event)
		if err == nil && text != "" {
			err = audio.Check(t.files, file, []byte(text))
		}
		if err != nil {
			return err
		}
		d.put(file, before, version{text, text != ""})
	}
	return nil
}
