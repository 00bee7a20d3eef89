package tuner

import (
	"fmt"
	"net/url"
	"path"
	"path/filepath"
	"strings"
	"unicode"
	"unicode/utf8"

	"nishiki/assets"
)

// look is a named set of changes to the defaults, kept in looks/NAME.toml. The game does not read it: choosing
// one writes its values into the tuning files.
type look struct {
	Name   string `json:"name"`
	Values values `json:"values"`
}

// maxNameRunes keeps a name within a file name's 255 bytes, at 4 to a letter.
const maxNameRunes = 60

// lookFile escapes whatever some file system would read as more than a letter of a name.
func lookFile(name string) (string, error) {
	if count := utf8.RuneCountInString(name); strings.TrimSpace(name) == "" || count > maxNameRunes {
		return "", fmt.Errorf("a look needs a name of 1 to %d characters", maxNameRunes)
	}
	var file strings.Builder
	for i, r := range name {
		if r < utf8.RuneSelf && (unicode.IsControl(r) || strings.ContainsRune(`%/\:*?"<>|`, r)) || r == '.' && i == 0 {
			fmt.Fprintf(&file, "%%%02X", r)
		} else {
			file.WriteRune(r)
		}
	}
	return "looks/" + file.String() + ".toml", nil
}

func lookName(file string) string {
	name := strings.TrimSuffix(path.Base(file), path.Ext(file))
	if plain, err := url.PathUnescape(name); err == nil {
		return plain
	}
	return name // named by hand, such as "100% rain"
}

func (t *tuner) lookFiles() []string {
	files, _ := t.files.List("looks", ".toml") // saving says what is wrong with the folder
	return files
}

func (t *tuner) looks() (looks []look, errs []error) {
	for _, file := range t.lookFiles() {
		settings, err := assets.ReadSettings(filepath.Join(t.files.Dir(), file))
		if err != nil {
			errs = append(errs, err)
			continue
		}
		given := values{}
		for _, s := range settings {
			given[s.Key] = s.Value
		}
		tuning, _ := given.on(t.defaults) // reading has checked them
		looks = append(looks, look{lookName(file), t.changed(tuning)})
	}
	return looks, errs
}

// saveLook makes or replaces a look. With no values at all, not even none, it removes it.
func (t *tuner) saveLook(f folder, l look) error {
	name, err := lookFile(l.Name)
	for _, file := range t.lookFiles() {
		if strings.EqualFold(lookName(file), l.Name) {
			name, err = file, nil
		}
	}
	if err != nil {
		return err
	} else if l.Values == nil {
		return f.Remove(name)
	}
	tuning, err := l.Values.on(t.defaults)
	if err != nil {
		return err
	}
	text := []byte("# A look for the tuner: the tunables in which it differs from the game's own.\n")
	for _, s := range tuning.Changes(t.defaults) {
		text = fmt.Appendf(text, "%s = %s\n", s.Key, s.Literal())
	}
	return f.write(name, text)
}
