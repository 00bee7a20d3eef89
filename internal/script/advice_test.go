package script_test

import (
	"strings"
	"testing"

	c "nishiki/components"
	"nishiki/systems"
)

func TestAMigrationThatIsWrittenOneSaveLateRunsOnce(t *testing.T) {
	const renamed = `mod(version = 2)
n = component("n", GARDEN, {"love": 0})
def double(old): old["love"] *= 2
`
	const late = renamed + `migrate(2, n, double, rename = {"count": "love"}, drop = ["shy"])`
	dir := t.TempDir()
	for _, step := range []struct{ text, data, told string }{
		{`component("n", GARDEN, {"count": 7, "shy": 1})`, `{"count":7,"shy":1}`, ""},
		{renamed, `v2 {"count":7,"love":0,"shy":1}`, "n.count"},
		{strings.Replace(late, "*= 2", "//= 0", 1), `v2 {"count":7,"love":0,"shy":1}`, "mod.star:3"},
		{late, `v2 {"love":14}`, ""},
		{late, `v2 {"love":14}`, ""},
	} {
		sitting(t, dir, step.text, func(g *systems.Game, told string) {
			got := data(g.World, "n", c.Garden)
			if got != step.data || !strings.Contains(told, step.told) || step.told == "" && told != "" {
				t.Errorf("%s: it has %s, and the player read %q", step.text, got, told)
			}
		})
	}
}

func TestARenameMustLeadFromAnOldFieldToANewOne(t *testing.T) {
	for migrations, want := range map[string]string{
		`migrate(3, n, rename = {"count": "lvoe"})`:                              `mod.star:3: migrate: it renames "count" to "lvoe"`,
		`migrate(3, n, rename = {"a": "b"})`:                                     `mod.star:3: migrate: it renames "a", which is still`,
		`migrate(3, n, rename = {"a": "b", "b": "a"})`:                           "",
		`migrate(3, n, rename = {"y": "a"}); migrate(2, n, rename = {"x": "y"})`: "",
	} {
		_, err := load("mod(version = 3)\nn = component('n', KOI, {'a': 0, 'b': 0})\n" + migrations)
		if (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v, want %q", migrations, err, want)
		}
	}
}

func TestMistakesWithListsNameTheirFix(t *testing.T) {
	for body, want := range map[string]string{
		"k[f].log.append(1)":   "k[f].log = k[f].log + [1]",
		"k[f].log += [1]":      "k[f].log = k[f].log + [1]",
		"k[f].log = [1] * 200": "f.log has grown too large",
		"pass":                 "return a list",
	} {
		g := open(t, "f = component('f', KOI, {'log': []})\ndef act(g, k): "+body+"\nevery(0, KOI, act)\npanel(KOI, lambda g, k: None)")
		g.Forgiving = true
		g.Run(0.1)
		if body == "pass" {
			g.PanelRows(allKoi(g)[0])
			g.Run(0.1)
		}
		if !strings.Contains(told(g), want) {
			t.Errorf("%s: the player read %q, want %q", body, told(g), want)
		}
	}
}
