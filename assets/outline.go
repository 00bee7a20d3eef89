package assets

import (
	"io/fs"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"

	"nishiki/internal/lib/origin"
	"nishiki/internal/lib/tomlwalk"
)

// Outline lists the tunables of a section, in the order of its file of defaults.
type Outline struct {
	Name   string
	Groups [][]Entry // a blank line in the file starts a new group
}

// Entry is a tunable with its help text and default value.
type Entry struct {
	Tunable
	Help, Default string
}

// Outlines describes every registered section, in alphabetical order.
func Outlines() []Outline {
	var all []Outline
	defaults := Defaults()
	for _, s := range sections {
		all = append(all, outlineOf(s, defaults))
	}
	slices.SortFunc(all, func(a, b Outline) int { return strings.Compare(a.Name, b.Name) })
	return all
}

func outlineOf(s section, defaults *Tuning) Outline {
	outline, text := Outline{Name: s.name}, s.defaults()
	lines := strings.Split(string(text), "\n")
	_ = tomlwalk.Walk(s.file(), text, func(expression *unstable.Node, line int) error { // Defaults has read it
		name, _ := tomlwalk.DottedKey(expression)
		key := s.name + "." + strings.TrimPrefix(name, s.name+".")
		i := slices.IndexFunc(s.tunables, func(t Tunable) bool { return t.Key == key })
		if i < 0 {
			return nil // a heading
		}
		help, afterBlank := lastComment(lines[:line-1])
		if afterBlank || len(outline.Groups) == 0 {
			outline.Groups = append(outline.Groups, nil)
		}
		group := &outline.Groups[len(outline.Groups)-1]
		*group = append(*group, Entry{s.tunables[i], help, defaults.Value(key)})
		return nil
	})
	return outline
}

// lastComment joins the comment lines at the end of some lines, and reports whether a blank line comes before them.
func lastComment(lines []string) (comment string, afterBlank bool) {
	var parts []string
	for _, line := range slices.Backward(lines) {
		part, isComment := strings.CutPrefix(strings.TrimSpace(line), "#")
		if !isComment {
			afterBlank = part == ""
			break
		}
		parts = slices.Insert(parts, 0, strings.TrimSpace(part))
	}
	return strings.Join(parts, " "), afterBlank
}

// Originals returns every asset that a folder can override, by name. That includes the tuning of mods.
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
