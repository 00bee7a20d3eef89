package assets

import (
	"io/fs"
	"slices"
	"strings"

	"nishiki/internal/lib/origin"
)

// Outline is a section as its file of defaults lays it out.
type Outline struct {
	Name   string
	Groups [][]Entry // blank lines part them
}

// Entry is a tunable with what that file says of it.
type Entry struct {
	Tunable
	Help, Default string
}

// Outlines describes every registered section, in alphabetical order.
func Outlines() []Outline {
	var all []Outline
	defaults := Defaults()
	for _, s := range sections {
		outline, help, parted := Outline{Name: s.name}, []string(nil), true
		for line := range strings.Lines(string(s.defaults())) {
			line = strings.TrimSpace(line)
			if comment, is := strings.CutPrefix(line, "#"); is {
				help = append(help, strings.TrimSpace(comment))
				continue
			}
			name, _, _ := strings.Cut(line, "=")
			key := s.name + "." + strings.TrimPrefix(strings.TrimSpace(name), s.name+".")
			if i := slices.IndexFunc(s.tunables, func(t Tunable) bool { return t.Key == key }); i >= 0 {
				if parted {
					outline.Groups = append(outline.Groups, nil)
				}
				group := &outline.Groups[len(outline.Groups)-1]
				*group = append(*group, Entry{s.tunables[i], strings.Join(help, " "), defaults.Value(key)})
			}
			help, parted = nil, line == "" || len(outline.Groups) == 0
		}
		all = append(all, outline)
	}
	slices.SortFunc(all, func(a, b Outline) int { return strings.Compare(a.Name, b.Name) })
	return all
}

// Originals holds every asset that a folder can override, mods' tuning too, by name.
func Originals() map[string][]byte {
	all := map[string][]byte{}
	for _, layer := range slices.DeleteFunc(layers(), func(l origin.Layer) bool { return !l.Compiled }) {
		_ = fs.WalkDir(layer, ".", func(name string, _ fs.DirEntry, _ error) error { // embedded files cannot fail
			if text, err := fs.ReadFile(layer, name); err == nil && !strings.HasPrefix(name, "presets/") {
				if strings.HasPrefix(name, "text/") { // a mod adds to a file of phrases
					text = append(all[name], text...)
				}
				all[name] = text
			}
			return nil
		})
	}
	for _, s := range sections {
		all[s.file()] = s.defaults()
	}
	return all
}
