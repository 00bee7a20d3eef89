package modfile

import (
	"archive/zip"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path"
	"slices"
	"strings"
	"testing/fstest"

	"nishiki/assets"
)

// A zip is unpacked into memory and never onto the disk, so the names in it can do no harm.

// The limits of a mod's zip, packed and unpacked.
const (
	MostFiles = 2000
	MostBytes = 64 << 20
)

var (
	errTooMany  = assets.Refusal("refusals.mod.most_files", MostFiles)
	errTooLarge = assets.Refusal("refusals.mod.most_unpacked", MostBytes>>20)

	assetEndings = []string{".toml", ".kage", ".wav", ".ogg"}
)

// member is a file in a zip, with the parts of its path.
type member struct {
	*zip.File
	steps []string
}

func (s *Source) openZip(size int64) error {
	s.Name = NameOfZip(s.Name)
	if size > MostBytes {
		return assets.Refusal("refusals.mod.most_bytes", ErrNoMod, MostBytes>>20)
	}
	file, err := os.Open(s.Path)
	if err != nil {
		return err
	}
	defer file.Close()
	archive, err := zip.NewReader(file, size)
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) { // listMembers names such a path
		return assets.Refusal("refusals.mod.no_zip", ErrNoMod)
	}
	members, unsafe := listMembers(archive)
	top, err := findTop(members)
	if unsafe != nil && (err == nil || len(members) == 0) {
		return unsafe
	}
	if err != nil {
		return err
	}
	if top != "" {
		s.Name = chooseName(s.Name, path.Base(top))
	}
	files, err := unpack(members, top)
	if err == nil {
		s.Files = files
	}
	return err
}

// listMembers leaves out folders and litter. unsafe names the first path that leads out of the zip.
func listMembers(archive *zip.Reader) (members []member, unsafe error) {
	for _, file := range archive.File {
		name := strings.ToValidUTF8(strings.ReplaceAll(file.Name, `\`, "/"), "_")
		steps := slices.DeleteFunc(strings.Split(name, "/"), func(step string) bool { return step == "" || step == "." })
		switch {
		case len(steps) == 0:
		case name[0] == '/' || strings.HasSuffix(steps[0], ":") || slices.Contains(steps, ".."):
			if unsafe == nil {
				unsafe = assets.Refusal("refusals.mod.path_leads_outside", fmt.Sprintf("%.100q", file.Name))
			}
		case strings.HasSuffix(name, "/") || file.FileInfo().IsDir() || slices.ContainsFunc(steps, isLitter):
		default:
			members = append(members, member{file, steps})
		}
	}
	return members, unsafe
}

// findTop returns the folder in a zip that is the mod. Scripts decide, and else assets. The least deep of them counts.
func findTop(members []member) (string, error) {
	for _, depthOf := range []func([]string) int{scriptDepth, assetDepth} {
		tops, least := map[string]bool{}, deepestWrapping
		for _, m := range members {
			depth := depthOf(m.steps)
			if depth < 0 || depth > least {
				continue
			}
			if depth < least {
				least = depth
				clear(tops)
			}
			tops[path.Join(m.steps[:depth]...)] = true
		}
		found := slices.Sorted(maps.Keys(tops))
		if len(found) > 1 {
			return "", assets.Refusal("refusals.mod.several_mods", found[0], found[1])
		}
		if len(found) == 1 {
			return found[0], nil
		}
	}
	var found []string
	for _, m := range members[:min(len(members), 3)] {
		found = append(found, path.Join(m.steps...))
	}
	return "", noMod(found)
}

// scriptDepth counts the folders around a mod.star. It is negative for another file.
func scriptDepth(steps []string) int {
	if !isMainFile(steps[len(steps)-1]) {
		return -1
	}
	return len(steps) - 1
}

// assetDepth counts the folders around the mod that an asset belongs to. It is negative for another file, such as a
// card's picture in a folder called shows.
func assetDepth(steps []string) int {
	last := len(steps) - 1
	if !slices.Contains(assetEndings, path.Ext(strings.TrimSuffix(strings.ToLower(steps[last]), ".txt"))) {
		return -1
	}
	depth := slices.IndexFunc(steps[:last], func(step string) bool { return slices.Contains(AssetFolders, step) })
	if depth > 0 && steps[depth-1] == "assets" {
		depth--
	}
	return depth
}

// unpack reads the files under top. It checks the limits first: the library refuses to unpack more than a file's stated size.
func unpack(members []member, top string) (fstest.MapFS, error) {
	if len(members) > MostFiles {
		return nil, errTooMany
	}
	var total uint64
	for _, m := range members {
		total += min(m.UncompressedSize64, MostBytes+1)
	}
	if total > MostBytes {
		return nil, errTooLarge
	}
	files := fstest.MapFS{}
	for _, m := range members {
		name, inside := strings.CutPrefix(path.Join(m.steps...), top+"/")
		if !inside && top != "" {
			continue
		}
		if isMainFile(name) {
			name = MainFile
		}
		if files[name] != nil {
			return nil, assets.Refusal("refusals.mod.two_versions", name)
		}
		data, err := m.read()
		if err != nil {
			return nil, assets.Refusal("refusals.about", name, err)
		}
		files[name] = &fstest.MapFile{Data: data}
	}
	return files, nil
}

func (m member) read() ([]byte, error) {
	const encryptedFlag, mostSteps = 1, 32
	switch {
	case m.Flags&encryptedFlag != 0:
		return nil, assets.Refusal("refusals.mod.password")
	case !m.Mode().IsRegular():
		return nil, assets.Refusal("refusals.mod.link")
	case len(m.steps) > mostSteps:
		return nil, assets.Refusal("refusals.mod.too_deep", mostSteps)
	}
	packed, err := m.Open()
	if errors.Is(err, zip.ErrAlgorithm) {
		return nil, assets.Refusal("refusals.mod.zip_method", m.Method)
	}
	var data []byte
	if err == nil {
		defer packed.Close()
		data, err = io.ReadAll(packed)
	}
	if err != nil {
		return nil, assets.Refusal("refusals.mod.zip_damaged", err)
	}
	return data, nil
}
