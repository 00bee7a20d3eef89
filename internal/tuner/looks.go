package tuner

import (
	"fmt"
	"maps"
	"path/filepath"
	"slices"

	"nishiki/assets"
	"nishiki/internal/lib/names"
	"nishiki/internal/settings/tomlfile"
)

// look is a named set of changes to the defaults, kept in looks/NAME.toml. The game does not read it: choosing
// one writes its values into the tuning files.
type look struct {
	File   string `json:"file"`
	Name   string `json:"name"`
	Values values `json:"values"`
}

func (t *tuner) looks(f folder) (looks []look, errs []error) {
	if _, err := t.files.List(looksDir, ".toml"); err != nil {
		errs = append(errs, err)
	}
	for _, file := range f.list(looksDir) {
		settings, err := assets.ReadSettings(filepath.Join(t.files.Dir(), file))
		if err != nil {
			errs = append(errs, err)
			continue
		}
		tuning := t.defaults
		for _, s := range settings {
			tuning, _ = tuning.With(s.Key, s.Value) // reading has checked them
		}
		looks = append(looks, look{file, lookName(file), t.changed(tuning)})
	}
	return looks, errs
}

// saveLook saves the changes in the tuning files as a look with a name.
func (t *tuner) saveLook(d *draft, typedName, agreed string) error {
	name, err := names.CleanUpTo(typedName, maxNameRunes)
	if err != nil {
		return err
	}
	file := d.fileOfLook(name)
	before, err := d.current(file)
	if err != nil {
		return err
	}
	text := "# A look for the tuner: the tunables in which it differs from the game's own.\n"
	fromFiles := t.fromFiles(d.folder)
	for _, key := range slices.Sorted(maps.Keys(fromFiles)) {
		text = tomlfile.Append(text, key+" = "+tomlfile.Literal(fromFiles[key]))
	}
	if before.exists && before.text != text {
		if err := confirm(fmt.Sprintf("There is a look called “%s”. Replace it?", lookName(file)), before.text, agreed); err != nil {
			return err
		}
	}
	d.put(file, before, version{text, true})
	return nil
}

func deleteLook(d *draft, file, agreed string) error {
	if !slices.Contains(d.list(looksDir), file) {
		return fmt.Errorf("the look “%s” is gone", lookName(file))
	}
	before, err := d.current(file)
	if err != nil {
		return err
	}
	if err := confirm(fmt.Sprintf("Delete the look “%s”?", lookName(file)), before.text, agreed); err != nil {
		return err
	}
	d.put(file, before, version{})
	return nil
}

// applyLook gives every tunable a look's value, or else its default. With no file, the look is the game's own.
func (t *tuner) applyLook(d *draft, file, agreed string) error {
	looks, _ := t.looks(d.folder) // the page shows what is wrong with them
	looks = append(looks, look{Name: "The game's own"})
	i := slices.IndexFunc(looks, func(l look) bool { return l.File == file })
	if i < 0 {
		return fmt.Errorf("the look “%s” is gone or broken", lookName(file))
	}
	fromFiles := t.fromFiles(d.folder)
	wanted := values{}
	replaced := values{}
	maps.Copy(wanted, looks[i].Values)
	for key, value := range fromFiles {
		switch wanted[key] {
		case value:
			delete(wanted, key)
		case "":
			wanted[key] = t.defaults.Value(key)
			replaced[key] = value
		default:
			replaced[key] = value
		}
	}
	saved := slices.ContainsFunc(looks, func(l look) bool { return maps.Equal(l.Values, fromFiles) })
	if len(replaced) > 0 && !saved {
		text := fmt.Sprintf("Your changes are not saved as a look, and “%s” replaces %d of them. Go on?", looks[i].Name, len(replaced))
		if err := confirm(text, fmt.Sprint(replaced), agreed); err != nil {
			return err
		}
	}
	return t.set(d, wanted)
}
