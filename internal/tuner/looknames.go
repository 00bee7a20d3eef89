package tuner

import (
	"fmt"
	"net/url"
	"path"
	"regexp"
	"strings"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

const looksDir = "looks"

// maxNameRunes keeps a name within a file name's 255 bytes, at 4 to a letter.
const maxNameRunes = 60

// deviceName matches what Windows takes for a device, whatever follows the dot.
var deviceName = regexp.MustCompile(`(?i)^(con|prn|aux|nul|com\d|lpt\d) *(\.|$)`)

// lookFile returns the file name for a look. It escapes characters that have a special meaning on some file system.
func lookFile(name string) string {
	var file strings.Builder
	for i, r := range name {
		if strings.ContainsRune(`%/\:*?"<>|`, r) || i == 0 && (r == '.' || deviceName.MatchString(name)) {
			fmt.Fprintf(&file, "%%%02X", r)
		} else {
			file.WriteRune(r)
		}
	}
	return looksDir + "/" + file.String() + ".toml"
}

func lookName(file string) string {
	name := strings.TrimSuffix(path.Base(file), path.Ext(file))
	if plain, err := url.PathUnescape(name); err == nil {
		return plain
	}
	return name // named by hand, such as "100% rain"
}

// foldName returns the same string for names that look alike, or that a file system treats as equal.
func foldName(name string) string {
	words := strings.Fields(norm.NFKC.String(normalise(name)))
	return norm.NFKC.String(cases.Fold().String(strings.Join(words, " ")))
}

// fileOfLook is the file that has a look of this name, or else the one to make for it.
func (f folder) fileOfLook(name string) string {
	found := lookFile(name)
	for _, file := range f.list(looksDir) {
		if lookName(file) == name {
			return file
		}
		if foldName(lookName(file)) == foldName(name) {
			found = file
		}
	}
	return found
}
