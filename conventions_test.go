package nishiki

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"nishiki/assets"
)

// eachLine visits the game's own source that has an extension, leaving out tests and comments' lines.
func eachLine(t *testing.T, extension string, visit func(path string, number int, line string)) {
	t.Helper()
	if err := filepath.WalkDir(".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Name() == "node_modules" {
			return fs.SkipDir
		}
		if err != nil || filepath.Ext(path) != extension || strings.HasSuffix(path, "_test.go") {
			return err
		}
		text, err := os.ReadFile(path)
		for n, line := range strings.Split(string(text), "\n") {
			if !strings.HasPrefix(strings.TrimSpace(line), "//") {
				visit(filepath.ToSlash(path), n+1, line)
			}
		}
		return err
	}); err != nil {
		t.Fatal(err)
	}
}

// A line that only looks as if it had a colour says so: "// not a colour: WHY".
func TestColoursAreTunablesAndNotLiterals(t *testing.T) {
	const share = `(0|1|[01]?\.\d+)`
	for extension, literal := range map[string]*regexp.Regexp{
		".go":   regexp.MustCompile(`\bColor\{[\d.]|\bcolor\.(N?RGBA|Gray)\w*\{|\bcolor\.(White|Black)\b|\bcolornames\.|[(=] ?"#[[:xdigit:]]{3,8}"[^` + "`" + `]*$`),
		".kage": regexp.MustCompile(`vec[34]\(` + share + `, ` + share + `, ` + share + `[,)]`),
	} {
		eachLine(t, extension, func(path string, number int, line string) {
			if literal.MatchString(line) && !strings.Contains(line, "// not a colour") {
				t.Errorf("%s:%d has a colour, which belongs in assets/tuning: %s", path, number, strings.TrimSpace(line))
			}
		})
	}
}

func TestWhatPlayersReadComesFromTheCatalogue(t *testing.T) {
	phrases, err := assets.Files{}.Catalogue(assets.English)
	if err != nil {
		t.Fatal(err)
	}
	asked := regexp.MustCompile(`assets\.(Say|NewMessage|Count|CountedMessage)\("([\w.]+)"[,)]`)
	written := regexp.MustCompile(`\b(Label|Tip|Text|label|tip|words):? (= )?"\pL|k\.Text\([^"]*, "\pL+ |\.(Text|Line)\("\pL+ `)
	// A table may hold the key of a phrase, which is looked up later.
	listed := regexp.MustCompile(`(?:\b(?:Label|Tip|Phrase|label|tip|phrase):? (?:= )?|about\()"(\w+\.[\w.]+)"`)
	eachLine(t, ".go", func(path string, number int, line string) {
		if strings.HasPrefix(path, "docs/") { // an example mod has phrases of its own
			return
		}
		if strings.HasPrefix(path, "render/") {
			for _, entry := range listed.FindAllStringSubmatch(line, -1) {
				if phrases[entry[1]] == "" {
					t.Errorf("%s:%d lists %s, which assets/text/en lacks", path, number, entry[1])
				}
			}
			line = listed.ReplaceAllString(line, "")
		}
		for _, call := range asked.FindAllStringSubmatch(line, -1) {
			key, counted := call[2], strings.HasPrefix(call[1], "Count")
			if !counted && phrases[key] == "" || counted && (phrases[key+".one"] == "" || phrases[key+".other"] == "") {
				t.Errorf("%s:%d asks for %s, which assets/text/en lacks", path, number, key)
			}
		}
		if written.MatchString(line) {
			t.Errorf("%s:%d has words that belong in assets/text/en: %s", path, number, strings.TrimSpace(line))
		}
	})
}

func TestKeysAreNamedOnlyInTheTableOfBindingsAndInTextEditing(t *testing.T) {
	literal := regexp.MustCompile(`\bebiten\.(Key[A-Z]|MouseButton[A-Z])|\binpututil\.`)
	allowed := regexp.MustCompile(`^render/internal/(input/|widget/(field|line)\.go)`)
	eachLine(t, ".go", func(path string, number int, line string) {
		if literal.MatchString(line) && !allowed.MatchString(path) {
			t.Errorf("%s:%d names a key, which belongs in render/internal/input/bindings.go: %s", path, number, strings.TrimSpace(line))
		}
	})
}

func TestTheGuideShowsTheOdometerThatIsBuilt(t *testing.T) {
	guide, _ := os.ReadFile("docs/go-mods.md")
	source, _ := os.ReadFile("docs/odometer/main.go")
	if _, code, _ := strings.Cut(string(source), "\n"); code == "" || !strings.Contains(string(guide), code) {
		t.Error("docs/go-mods.md and docs/odometer/main.go differ")
	}
}

// An if or a switch may declare what it tests, and an if may test an error that it has just assigned.
func TestNoConditionHidesASideEffect(t *testing.T) {
	folded := regexp.MustCompile(`^\s*(\} else )?(if|switch) ([^;{"]+); (.*)\{`)
	eachLine(t, ".go", func(path string, number int, line string) {
		parts := folded.FindStringSubmatch(line)
		if parts == nil || strings.Contains(parts[3], ":=") || regexp.MustCompile(`(?i)^[\w.]*err [!=]= nil $`).MatchString(parts[4]) {
			return
		}
		t.Errorf("%s:%d does two things; put the first on a line of its own: %s", path, number, strings.TrimSpace(line))
	})
}
