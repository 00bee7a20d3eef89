package paint

import (
	"slices"
	"strings"

	"nishiki/assets"
)

// Unlisted describes each shader in use with some files that programs and programSwitches do not have.
func Unlisted(files assets.Files) (inUse int, unlisted []string) {
	for _, s := range shadersOf(files) {
		inUse++
		listed := slices.ContainsFunc(programs, func(names []string) bool {
			return slices.Equal(newSource(files, names[0], names[1:]).parts, s.source.parts)
		})
		constants := ""
		for _, name := range programSwitches[s.source.parts[0]] {
			constants += constant(name, true)
		}
		if !listed || constants != strings.ReplaceAll(s.source.constants, "false", "true") {
			unlisted = append(unlisted, strings.Join(s.source.parts, " ")+"\n"+s.source.constants)
		}
	}
	return inUse, unlisted
}

// ProgramCount is how many are listed.
func ProgramCount() int { return len(programs) }

// ProgramTexts has the whole Kage text of each listed program. One with switches is there with all on and with all off.
func ProgramTexts() map[string]string {
	texts := map[string]string{}
	for _, names := range programs {
		s, _ := newSource(assets.Files{}, names[0], names[1:]).builtin()
		for _, name := range programSwitches[names[0]] {
			s.constants += constant(name, true)
		}
		texts[names[0]] = s.text()
		if s.constants != "" {
			s.constants = strings.ReplaceAll(s.constants, "true", "false")
			texts[names[0]+"_plain"] = s.text()
		}
	}
	return texts
}
