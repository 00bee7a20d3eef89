package modfile

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
)

// A mod is named after its folder or zip. Browsers, file managers and authors add versions and numbers to those names,
// and every such copy must still be the same mod.

const longestName = 40

var (
	// copyMark is an ending that can only be a version, a branch or the mark of a copy.
	copyMark = regexp.MustCompile(`(\s*[(\[]\d+[)\]]|[-_ .]+(v\d+(\.\d+)*|\d+(\.\d+)+)([-_.]?(alpha|beta|rc)[.\d]*)?|-main|-master|[- ]+copy( \d+)?)$`)
	// numberMark could also be part of a name, so a folder keeps it.
	numberMark  = regexp.MustCompile(`[-_ .]+\d+$`)
	onlyVersion = regexp.MustCompile(`^v?[\d.]*$`)
	unfit       = regexp.MustCompile(`[^\pL\pM\pN _.-]+`)

	// vagueNames are what programs call a zip when nobody names it.
	vagueNames = []string{"archive", "download", "main", "master", "mod", "release", "latest", "untitled", "new folder", "files"}
)

func nameOfFolder(base string) string { return cmp.Or(trimName(base, copyMark), base) }

// NameOfZip is the name of the mod in a zip, given the file's name with or without .zip.
func NameOfZip(base string) string {
	base = strings.ToLower(base)
	for strings.HasSuffix(base, ".zip") { // Windows hides the ending, so people add it again
		base = strings.TrimSuffix(base, ".zip")
	}
	return cmp.Or(trimName(base, copyMark, numberMark), "mod")
}

// chooseName prefers the zip's name to that of the folder inside it, unless it says nothing or only adds to it.
func chooseName(zipName, folder string) string {
	if folder == "" {
		return zipName
	}
	inner := NameOfZip(folder)
	rest, extends := strings.CutPrefix(zipName, inner)
	if isVague(zipName) || extends && strings.IndexAny(rest, " _-.") == 0 && !isVague(inner) {
		return inner
	}
	return zipName
}

func isVague(name string) bool {
	return slices.Contains(vagueNames, name) || onlyVersion.MatchString(name)
}

// trimName gives a name that suits a file on every system, and that it would not change again.
func trimName(name string, marks ...*regexp.Regexp) string {
	for {
		next := strings.ToLower(name)
		for _, mark := range marks {
			next = mark.ReplaceAllString(next, "")
		}
		if next == name { // only now, because marks have brackets
			letters := []rune(unfit.ReplaceAllString(next, "-"))
			next = strings.Trim(string(letters[:min(len(letters), longestName)]), " _.-")
		}
		if next == name {
			return name
		}
		name = next
	}
}
