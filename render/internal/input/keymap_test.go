package input

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
)

func TestHoweverKeysAreBoundNoShortcutIsLost(t *testing.T) {
	rng, defaults := rand.New(rand.NewPCG(1, 1)), assets.Defaults()
	names := slices.DeleteFunc(assets.Tunables(), func(t assets.Tunable) bool { return !strings.HasPrefix(t.Key, "keys.") })
	var every []ebiten.Key
	for key := range ebiten.KeyMax + 1 {
		every = append(every, key)
	}
	for range 100 {
		tuning := defaults
		for range 10 {
			tuning, _ = tuning.With(names[rng.IntN(len(names))].Key, Key(ebiten.KeyA+ebiten.Key(rng.IntN(26))).String())
		}
		var m Keymap
		m.Follow(tuning)
		f := Frame{Pressed: every}
		if m.Apply(&f); !slices.Equal(slices.Sorted(slices.Values(f.Pressed)), every) {
			t.Fatalf("%v gives %v", tuning.Changes(defaults), f.Pressed)
		}
		for _, name := range names {
			chosen := tuning.Value(name.Key)
			shared := slices.ContainsFunc(names, func(other assets.Tunable) bool { return other != name && tuning.Value(other.Key) == chosen })
			if got := m.Label(defaults.Value(name.Key)); got != chosen && !shared {
				t.Fatalf("%s is on %s, not %s", name.Key, got, chosen)
			}
		}
	}
}

func TestAKeyThatCannotBeBoundIsRefused(t *testing.T) {
	for _, name := range []string{"Escape", "ShiftLeft", "", "Spaec"} {
		if _, err := assets.Defaults().With("keys.pause", name); err == nil || !strings.Contains(err.Error(), "must be a key") {
			t.Errorf("%q gave %v", name, err)
		}
	}
}
