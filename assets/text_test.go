package assets

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// A key that ends in a dot or an underscore is completed at run time, and needs only some phrase that starts so.
func TestEveryPhraseThatTheCodeAsksForExists(t *testing.T) {
	call := regexp.MustCompile(`\b(Say|say|Count|SayLength|Refusal)\("([a-z_]+\.[^"]*)"`)
	asked := 0
	err := filepath.WalkDir("..", func(path string, _ fs.DirEntry, err error) error {
		if path == filepath.Join("..", "docs") { // the example mods have phrases of their own
			return filepath.SkipDir
		}
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		source, err := os.ReadFile(path)
		for _, match := range call.FindAllStringSubmatch(string(source), -1) {
			asked++
			if !exists(match[2], match[1] == "Count") {
				t.Errorf("%s asks for %s, which text/en lacks", path, match[2])
			}
		}
		return err
	})
	if err != nil || asked == 0 {
		t.Fatalf("%d phrases are asked for: %v", asked, err)
	}
}

func exists(key string, counted bool) bool {
	phrases, _ := english()
	if strings.HasSuffix(key, ".") || strings.HasSuffix(key, "_") {
		for known := range phrases {
			if strings.HasPrefix(known, key) {
				return true
			}
		}
	}
	if counted {
		return phrases[key+".one"] != "" && phrases[key+".other"] != ""
	}
	return phrases[key] != ""
}

func TestWordsStayWords(t *testing.T) {
	if got := fill("{1} and {0}: {n}", "3", []string{"{1}", "{n} %s"}); got != "{n} %s and {1}: 3" {
		t.Errorf("got %q", got)
	}
}

func TestATranslationCoversWhatItNamesAndIsChecked(t *testing.T) {
	own, _ := english()
	dutch, err := translate(t, "nl", "\ufeffeggs.other = \"{n} eitjes\"\r\n")
	if err != nil || dutch["things.eggs.other"] != "{n} eitjes" || dutch["things.eggs.one"] != own["things.eggs.one"] {
		t.Errorf("got %q, %v", dutch["things.eggs.other"], err)
	}
	for text, want := range map[string]string{
		"\neggs.othr = \"x\"": "things.toml:2: no phrase is called \"things.eggs.othr\"; the nearest is things.eggs.other",
		`eggs.one = "{3} ei"`: "nothing to put in {3}",
	} {
		if _, err := translate(t, "nl", text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v", text, err)
		}
	}
}
