package shot

import (
	"maps"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	"nishiki/internal/lib/names"
)

// findInLanguage looks for a button by its English label or tip, whatever language it is shown in.
func findInLanguage(find func(label string) (mgl32.Vec2, bool), label string) (mgl32.Vec2, bool) {
	if pixel, found := find(label); found {
		return pixel, true
	}
	english, _ := assets.Files{}.Catalogue(assets.English) // it has been read before
	for _, key := range slices.Sorted(maps.Keys(english)) {
		if names.Capital(english[key]) != label {
			continue
		}
		for _, words := range [...]string{assets.Say(key), names.Capital(assets.Say(key))} {
			if pixel, found := find(words); found {
				return pixel, true
			}
		}
	}
	return mgl32.Vec2{}, false
}

func (p *player) find(label string) (mgl32.Vec2, bool) { return findInLanguage(p.ui.Find, label) }
