package modcheck

import (
	"fmt"
	"maps"
	"slices"

	c "nishiki/components"
	"nishiki/internal/mod"
)

// noteUnchecked tells of the parts of scripts that no game reaches.
func (k *check) noteUnchecked() {
	for _, e := range mod.Scripts() {
		for _, function := range e.Script.Unused() {
			k.note(fmt.Sprintf("%s: %s: nothing uses %s; hand it to on(…), every(…) or the like", e.Name, function.Where, function.Name))
		}
		if e.Script.Migrations() != nil {
			k.note(e.Name + ": its migrations never ran, as this garden is new; try them on a garden that the older version saved")
		}
	}
}

// growthSpans is how often the fields are measured. One that is larger each time is noted.
const growthSpans = 4

// growth holds the sizes that each field of the scripts has had.
type growth map[string][]int

func (g growth) measure(w *c.World) {
	for _, e := range mod.Scripts() {
		for field, bytes := range e.Script.FieldBytes(w) {
			name := e.Name + ": " + field
			g[name] = append(g[name], bytes)
		}
	}
}

func (k *check) noteGrowth(g growth) {
	for _, name := range slices.Sorted(maps.Keys(g)) {
		sizes := g[name]
		if slices.IsSorted(sizes) && len(slices.Compact(slices.Clone(sizes))) >= growthSpans {
			const advice = "if it outgrows its limit the mod is switched off, so keep only its end, as with [-20:]"
			k.note(fmt.Sprintf("%s grew steadily, to %d bytes; %s", name, slices.Max(sizes), advice))
		}
	}
}
