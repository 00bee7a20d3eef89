package input

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
)

var first, second, keyless = ModAction("a mod", "call"), ModAction("b&c", "call"), ModAction("d", "wave")

func withMods(t *testing.T, settings ...string) *State {
	t.Helper()
	s := stateWith(t, nil, settings...)
	for n, action := range []Action{first, second, keyless} {
		if err := s.Keymap.Add(action, InGarden, []string{"G", "G", ""}[n]); err != nil {
			t.Fatal(err)
		}
	}
	return s
}

func rebound(t *testing.T, action Action, key ebiten.Key) *State {
	t.Helper()
	var settings []string
	for _, setting := range withMods(t).Keymap.Rebind(action, Key{place: key}).Settings {
		settings = append(settings, setting.Key+"="+setting.Value)
	}
	return withMods(t, settings...)
}

func TestTheSecondModToWantAKeyGetsOneThatTheGameLeaves(t *testing.T) {
	s, plain := withMods(t), stateWith(t, nil)
	expect(t, s, InGarden, pressing(ebiten.KeyG), first, "G")
	expect(t, s, InGarden, s.Keymap.Frame(second), second, s.Keymap.Caption(second))
	if clash, lost := s.Keymap.ClashOf(second); !lost || clash != (Clash{Wanted: "G", Holder: first}) {
		t.Errorf("the clash is %v", clash)
	}
	for _, b := range bindings {
		if s.Keymap.Caption(b.action) != plain.Keymap.Caption(b.action) {
			t.Errorf("%s has lost its key", b.action)
		}
	}
}

func TestAModsKeyIsRebound(t *testing.T) {
	spare := withMods(t).Keymap.Caption(second)
	s := rebound(t, second, ebiten.KeyG)
	expect(t, s, InGarden, pressing(ebiten.KeyG), second, "G")
	expect(t, s, InGarden, s.Keymap.Frame(first), first, spare)
	if _, lost := s.Keymap.ClashOf(first); lost {
		t.Error("the player's choice is told as a clash")
	}

	s = rebound(t, keyless, ebiten.KeyP)
	expect(t, s, InGarden, pressing(ebiten.KeyP), keyless, "P")
	expect(t, s, InGarden, s.Keymap.Frame(Pair), Pair, s.Keymap.Caption(Pair))

	s = rebound(t, Pair, ebiten.KeyG)
	expect(t, s, InGarden, pressing(ebiten.KeyG), Pair, "G")
	expect(t, s, InGarden, pressing(ebiten.KeyP), first, "P")

	if _, err := defaults().With(ModKeysSetting, "a.call=Escape"); err == nil {
		t.Error("a mod was given Esc")
	}
}
