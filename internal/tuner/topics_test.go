package tuner

import (
	"slices"
	"strings"
	"testing"

	"nishiki/assets"
	"nishiki/audio"
	"nishiki/internal/settings/tomlfile"
)

// gameKeys reads the keys from the game's files, because the packages that register them are not part of this test.
func gameKeys(t *testing.T) (keys []string) {
	files, err := assets.Files{}.List("tuning", ".toml")
	if err != nil || len(files) == 0 {
		t.Fatal("found no tuning files:", err)
	}
	for _, file := range files {
		text, _ := assets.Builtin(file)
		assignments, _ := tomlfile.Assignments(string(text))
		for _, a := range assignments {
			keys = append(keys, fullKey(file, a.Key))
		}
	}
	return append(keys, "mod_keys.chosen", "pad_buttons.chosen") // these have no file
}

func TestEveryTunableHasAGroup(t *testing.T) {
	x := mustDecode[index](topicsFile)
	rules := x.rules()
	used := map[*rule]bool{}
	keys := gameKeys(t)
	for _, key := range keys {
		best := bestRule(rules, key)
		used[best] = true
		if best == nil {
			section, name, _ := strings.Cut(key, ".")
			t.Errorf("%s has no group in the tuner. In internal/tuner/topics.toml, add `%s: %s` to the keys of the group "+
				"in which an artist would look for it", key, section, name)
		}
	}
	for _, r := range rules {
		if !used[r] {
			t.Errorf("internal/tuner/topics.toml: %s gives the group %q no tunable; correct it or remove it", r.pattern, r.group.Name)
		}
		if key := r.group.Beside; key != "" && !slices.Contains(keys, key) {
			t.Errorf("internal/tuner/topics.toml: the group %q shows beside %s, which is no tunable", r.group.Name, key)
		}
		for _, key := range expand(r.group.Also) {
			if !slices.Contains(keys, key) {
				t.Errorf("internal/tuner/topics.toml: the group %q also shows %s, which is no tunable", r.group.Name, key)
			}
		}
	}
}

func TestAModsSectionIsAGroupOfItsOwn(t *testing.T) {
	topics := newIndex(assets.Outlines()).Topics
	mods := topics[len(topics)-1]
	if mods.Name != modsTopic || len(mods.Groups) != 1 || mods.Groups[0].Name != "Glow" || len(mods.Groups[0].Entries) != 4 {
		t.Errorf("the last topic is %+v", mods)
	}
}

func TestEveryKeyOfASoundHasHelp(t *testing.T) {
	manual := newSoundManual()
	explains := func(helps []keyHelp, name string) bool {
		return slices.ContainsFunc(helps, func(h keyHelp) bool { return h.Name == name && h.Title != "" && h.Help != "" })
	}
	for _, forms := range []map[string]audio.Form{manual.EventForms, manual.LayerForms} {
		for key := range forms {
			name, parameter, follows := strings.Cut(key, "_by_")
			example, isExample := strings.CutPrefix(key, "example_")
			switch {
			case isExample && explains(manual.Parameters, example):
			case explains(manual.Keys, name) && (!follows || explains(manual.Parameters, parameter)):
			default:
				t.Errorf("%s needs a title and help in internal/tuner/soundhelp.toml", key)
			}
		}
	}
}
