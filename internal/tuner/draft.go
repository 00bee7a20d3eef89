package tuner

import (
	"path"
	"slices"
	"strings"

	"nishiki/internal/settings/tomlfile"
)

// version is the content of a file. A sound that has no file has the game's own text.
type version struct {
	text   string
	exists bool
}

// change is one edit of one file.
type change struct {
	file          string
	before, after version
}

// draft collects the changes of one step, so that nothing is written if a part of it is refused.
type draft struct {
	folder
	originals soundTexts
	opened    []tomlfile.File
	changes   []change
}

// current is a file with the changes so far.
func (d *draft) current(name string) (version, error) {
	for _, c := range slices.Backward(d.changes) {
		if c.file == name {
			return c.after, nil
		}
	}
	i := slices.IndexFunc(d.opened, func(f tomlfile.File) bool { return f.Name == name })
	if i < 0 {
		file, err := d.read(name)
		if err != nil {
			return version{}, err
		}
		i = len(d.opened)
		d.opened = append(d.opened, file)
	}
	if !d.opened[i].Exists && isSoundFile(name) {
		return version{text: d.originals[strings.ToLower(name)]}, nil
	}
	return version{d.opened[i].Text, d.opened[i].Exists}, nil
}

// put notes a change, unless it changes nothing.
func (d *draft) put(name string, before, after version) {
	if before != after {
		d.changes = append(d.changes, change{name, before, after})
	}
}

// save writes the files, and returns the changes that reached the disk.
func (d *draft) save() (saved []change, err error) {
	for _, file := range d.opened {
		changes := slices.DeleteFunc(slices.Clone(d.changes), func(c change) bool { return c.file != file.Name })
		if len(changes) == 0 {
			continue
		}
		last := changes[len(changes)-1].after
		if last.exists {
			err = file.Write(last.text)
		} else if file.Exists {
			err = file.Remove()
			d.removeIfEmpty(path.Dir(file.Name))
		}
		if err != nil {
			return saved, err
		}
		saved = append(saved, changes...)
	}
	return saved, nil
}
