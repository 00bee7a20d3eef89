package script_test

import (
	"os"
	"regexp"
	"strings"
	"testing"

	c "nishiki/components"
	"nishiki/internal/mod"
)

var snippet = regexp.MustCompile("(?s)```python\n(.*?)```")

func manual(t *testing.T, page string) string {
	t.Helper()
	text, err := os.ReadFile("../../docs/" + page)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// A page's snippets make one mod together, as a reader who pastes them in turn has it.
func TestTheManualsSnippetsRun(t *testing.T) {
	for _, page := range []string{"modding.md", "scripts.md"} {
		var text string
		for _, match := range snippet.FindAllStringSubmatch(manual(t, page), -1) {
			text += match[1]
			if _, err := load(text); err != nil {
				t.Fatalf("%s: %v", page, err)
			}
		}
		g := open(t, text)
		running := mod.Scripts()[0].Script
		g.Run(1, c.Feed{At: g.Shore.MainPond})
		var rows []c.Row
		for _, action := range running.Actions() {
			rows = append(rows, g.ScreenRows(action.Screen)...)
			if action.Command != nil {
				g.Run(0, action.Command(g.Shore.MainPond))
			}
		}
		for _, row := range append(rows, g.PanelRows(allKoi(g)[0])...) {
			if row.Command != nil {
				g.Run(0, row.Command)
			}
		}
		koi := allKoi(g)[0]
		g.Run(12, c.Stow{Things: []c.ID{koi}, To: c.Hand})
		for _, property := range c.Properties() {
			if property.Owner() != "" && property.Number != nil {
				property.Number(&c.Listed{ID: koi, Face: *c.Faces.Get(g.World, koi)})
			}
		}
		for _, h := range running.Handlers() {
			if h.Calls == 0 {
				t.Errorf("%s: %s was never called", page, h.Name)
			}
		}
		if running.Err() != nil || len(running.Handlers()) == 0 {
			t.Errorf("%s: %v", page, running.Err())
		}
	}
}

func TestTheReferenceHasEveryAttribute(t *testing.T) {
	reference := manual(t, "scripts.md")
	g := open(t, `screen("Names", lambda g: dir(g) + dir(g.all(KOI)[0]) + dir(g.pond))`)
	for _, row := range g.ScreenRows("demo: screen") {
		name := row.Label
		if !regexp.MustCompile("`[^`\n]*\\b" + name + "\\b[^`\n]*`").MatchString(reference) {
			t.Errorf("docs/scripts.md lacks %s", name)
		}
	}
	if lines := strings.Count(manual(t, "heron/mod.star"), "\n"); lines >= 100 {
		t.Errorf("the heron has %d lines", lines)
	}
}
