package script

import (
	"fmt"
	"regexp"
	"strings"

	c "nishiki/components"
	"nishiki/internal/lib/ecs"
	"nishiki/internal/lib/sandbox"
)

// Advise gives the fix for changing a field's list in place, which Starlark words as it does changing a global.
func (s *scope) Advise(mistake sandbox.Error) string {
	if !strings.Contains(mistake.Message, "frozen list") {
		return ""
	}
	line := sandbox.LineAt(s.program.sources, mistake.Where)
	for _, k := range s.program.components {
		for _, field := range k.first {
			change := regexp.MustCompile(`([\w.\[\]"']*\.` + field.Name + `)\s*(\.|\+=|\[.*\]\s*\S?=[^=])`).FindStringSubmatch(line)
			if change != nil && field.Value.Form == listForm {
				return fmt.Sprintf("a field's list cannot change in place; replace it, as in %s = %[1]s + [1]", change[1])
			}
		}
	}
	return ""
}

// Unused lists the functions at the top of the script's files that nothing names.
func (s *Script) Unused() []sandbox.Definition { return sandbox.Unused(s.program.Load().sources) }

// FieldBytes gives the size of the largest value of each field in a world, by names such as "diary.hours".
func (s *Script) FieldBytes(w *c.World) map[string]int {
	sizes := map[string]int{}
	for _, k := range s.program.Load().components {
		for _, id := range w.Holders(k.stored) {
			for _, field := range *ecs.Peek(k.stored, w, id) {
				name := k.name + "." + field.Name
				sizes[name] = max(sizes[name], field.Value.bytes())
			}
		}
	}
	return sizes
}
