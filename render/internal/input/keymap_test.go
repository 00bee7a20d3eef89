package input

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
)

// keyboard is the American layout with the three rows of letters and the end of the row of digits relabelled.
func keyboard(digits, top, middle, bottom string) *Layout {
	layout := americanLabels
	for names, labels := range map[string]string{
		"Digit1 Digit2 Digit3 Digit4 Digit5 Digit6 Digit7 Digit8 Digit9 Digit0 Minus Equal": digits,
		"Q W E R T Y U I O P BracketLeft BracketRight":                                      top,
		"A S D F G H J K L Semicolon Quote":                                                 middle,
		"Z X C V B N M Comma Period Slash":                                                  bottom,
	} {
		for n, name := range strings.Fields(names) {
			var key ebiten.Key
			if err := key.UnmarshalText([]byte(name)); err != nil {
				panic(err)
			}
			layout[key] = string([]rune(labels)[n])
		}
	}
	return &layout
}

var keyboards = map[string]*Layout{
	"American": nil,
	"German":   keyboard("1234567890ß´", "qwertzuiopü+", "asdfghjklöä", "yxcvbnm,.-"),
	"French":   keyboard(`&é"'(-è_çà)=`, "azertyuiop^$", "qsdfghjklmù", "wxcvbn,;:!"),
	"Dvorak":   keyboard("1234567890[]", "',.pyfgcrl/=", "aoeuidhtns-", ";qjkxbmwvz"),
	"Russian":  keyboard("1234567890-=", "йцукенгшщзхъ", "фывапролджэ", "ячсмитьбю."),
}

var defaults = sync.OnceValue(assets.Defaults)

// stateWith has some settings, each written as KEY=VALUE.
func stateWith(t *testing.T, layout *Layout, settings ...string) *State {
	t.Helper()
	tuning := defaults()
	for _, setting := range settings {
		key, value, _ := strings.Cut(setting, "=")
		var err error
		tuning, err = tuning.With(key, value)
		if err != nil {
			t.Fatal(err)
		}
	}
	s := &State{}
	s.Keymap.Follow(tuning)
	s.Begin(Frame{Layout: layout})
	return s
}

func pressing(keys ...ebiten.Key) Frame { return Frame{Pressed: keys, Held: keys} }

// actionsOf lists what a frame does in a context.
func actionsOf(s *State, context Context, frame Frame) (actions []Action) {
	frame.Layout = s.Keymap.layout
	s.Begin(frame)
	for _, b := range slices.Concat(bindings, s.Keymap.added) {
		if b.context&context != 0 && s.JustPressed(b.action) {
			actions = append(actions, b.action)
		}
	}
	return actions
}

func expect(t *testing.T, s *State, context Context, frame Frame, want Action, caption string) {
	t.Helper()
	got := actionsOf(s, context, frame)
	if !slices.Equal(got, []Action{want}) || s.Keymap.Caption(want) != caption {
		t.Errorf("%v%s does %q, want %q; its caption is %q, want %q",
			frame.Pressed, frame.Typed, got, want, s.Keymap.Caption(want), caption)
	}
}

func TestMnemonicKeysGoByLabelAndMovingKeysByPlace(t *testing.T) {
	ctrl := func(key ebiten.Key) Frame { return Frame{Pressed: []ebiten.Key{key}, Ctrl: true} }
	typing := func(sign string, key ebiten.Key) Frame { return Frame{Pressed: []ebiten.Key{key}, Typed: sign} }
	for _, test := range []struct {
		keyboard string
		frame    Frame
		want     Action
		caption  string
	}{
		{"American", pressing(ebiten.KeyEqual), ZoomIn, "+"},
		{"American", typing("?", ebiten.KeySlash), OpenHelp, "F1"},
		{"German", pressing(ebiten.KeySlash), ZoomOut, "-"},
		{"German", pressing(ebiten.KeyBracketRight), ZoomIn, "+"},
		{"German", typing("?", ebiten.KeyMinus), OpenHelp, "F1"},
		{"German", typing("[", ebiten.KeyDigit8), Smaller, "Ctrl+↓"},
		{"German", typing("]", ebiten.KeyDigit9), Larger, "Ctrl+↑"},
		{"German", ctrl(ebiten.KeyY), Undo, "Ctrl+Z"},
		{"French", pressing(ebiten.KeyW), PanForward, "Z"},
		{"French", pressing(ebiten.KeyQ), TurnLeft, "A"},
		{"French", typing("&", ebiten.KeyDigit1), HandTool, "1"},
		{"French", typing("-", ebiten.KeyDigit6), FillTool, "6"},
		{"French", pressing(ebiten.KeyMinus), ZoomOut, ")"},
		{"German", Frame{Pressed: []ebiten.Key{ebiten.KeyArrowUp}, Ctrl: true}, Larger, "Ctrl+↑"},
		{"French", typing("[", ebiten.KeyDigit5), Smaller, "Ctrl+↓"},
		{"French", pressing(ebiten.KeySemicolon), FileCard, "M"},
		{"French", ctrl(ebiten.KeyW), Undo, "Ctrl+Z"},
		{"Dvorak", pressing(ebiten.KeyR), Pair, "P"},
		{"Dvorak", pressing(ebiten.KeyO), ReleaseCard, "R"},
		{"Dvorak", pressing(ebiten.KeyS), PanBack, "O"},
		{"Dvorak", pressing(ebiten.KeyC), PhotoMode, "J"},
		{"Dvorak", pressing(ebiten.KeyMinus), Smaller, "["},
		{"Dvorak", ctrl(ebiten.KeySlash), Undo, "Ctrl+Z"},
		{"Russian", pressing(ebiten.KeyP), Pair, "P"},
		{"Russian", pressing(ebiten.KeyW), PanForward, "W"},
		{"Russian", ctrl(ebiten.KeyZ), Undo, "Ctrl+Z"},
	} {
		t.Run(test.keyboard, func(t *testing.T) {
			expect(t, stateWith(t, keyboards[test.keyboard]), InHand, test.frame, test.want, test.caption)
		})
	}
}

func TestTheManualsKeysAreThoseOfAnAmericanKeyboard(t *testing.T) {
	s := stateWith(t, nil)
	for _, b := range s.Keymap.bound {
		if b.gesture == "" && (b.moved || len(b.strokes) != len(b.keys)) {
			t.Errorf("%s has lost a key to another action of its context", b.action)
		}
	}
	for context, keys := range map[Context]map[string]Action{
		InHand: {
			"I": Inspect, "C": StowOrCompare, "F": FollowOrFavour, "M": FileCard, "H": TakeCard, "X": ShareCard, "R": ReleaseCard,
			"Delete": ReleaseOrDiscard, "U": RestoreCard,
		},
		InStorage: {
			"N": NewFolder, "F2": Rename, "G": Filter, "S": Sort,
			"D": ReverseOrder, "+": LargerCards, "-": SmallerCards, "Tab": OpenStorage,
		},
	} {
		for name, action := range keys {
			expect(t, s, context, pressing(placeOf(t, name)), action, name)
		}
	}
}

func placeOf(t *testing.T, name string) ebiten.Key {
	t.Helper()
	var key Key
	if err := key.UnmarshalText([]byte(name)); err != nil {
		t.Fatal(err)
	}
	return key.place
}

// releasedKeys is every line of keys.toml as the first release had it.
const releasedKeys = `hand=1 food=2 net=3 arrange=4 dig=5 fill=6 smaller=[ larger=] pause=Space fullscreen=F11
	forward=W back=S left=A right=D turn_left=Q turn_right=E tilt=T zoom_in=+ zoom_out=- home=Home
	storage=Tab book=B photo=O help=F1 pair=P follow=F card=C inspect=I rename=F2 release=Delete`

func TestReleasedSettingsMeanTheSamePlacesOnEveryKeyboard(t *testing.T) {
	lines := strings.Fields(releasedKeys)
	for _, shift := range []int{0, 7} { // as released, and with every action on another's key
		var file strings.Builder
		places := map[Action]ebiten.Key{}
		for n, line := range lines {
			action, _, _ := strings.Cut(line, "=")
			_, key, _ := strings.Cut(lines[(n+shift)%len(lines)], "=")
			fmt.Fprintf(&file, "keys.%s = %q\n", action, key)
			places[Action(action)] = placeOf(t, key)
		}
		path := filepath.Join(t.TempDir(), "settings.toml")
		if err := os.WriteFile(path, []byte(file.String()), 0o600); err != nil {
			t.Fatal(err)
		}
		read, err := assets.ReadSettings(path)
		if err != nil {
			t.Fatal(err)
		}
		var settings []string
		for _, setting := range read {
			settings = append(settings, setting.Key+"="+setting.Value)
		}
		for name, layout := range keyboards {
			s := stateWith(t, layout, settings...)
			for action, place := range places {
				if got := actionsOf(s, InHand, pressing(place)); !slices.Equal(got, []Action{action}) {
					t.Errorf("on the %s keyboard %v does %q, want %q", name, place, got, action)
				}
			}
		}
	}
}

func TestOfTwoSettingsWithOneKeyTheFirstHasItAndTheOtherGetsTheKeyGivenUp(t *testing.T) {
	s := stateWith(t, nil, "keys.hand=5", "keys.pause=6")
	expect(t, s, InGarden, pressing(ebiten.KeyDigit5), HandTool, "5")
	expect(t, s, InGarden, pressing(ebiten.KeyDigit1), DigTool, "1")
	expect(t, s, InGarden, pressing(ebiten.KeyDigit6), FillTool, "6")
	expect(t, s, InGarden, pressing(ebiten.KeySpace), Pause, "Space")
}

func TestRebindingMovesNoActionOfAnotherContext(t *testing.T) {
	s := stateWith(t, nil, "keys.right=N", "keys.back=G", "keys.tilt=Z", "keys.zoom_in=L")
	expect(t, s, InGarden, pressing(ebiten.KeyN), PanRight, "N")
	expect(t, s, InStorage, pressing(ebiten.KeyD), ReverseOrder, "D")
	expect(t, s, InStorage, pressing(ebiten.KeyS), Sort, "S")
	expect(t, s, InStorage, pressing(ebiten.KeyN), NewFolder, "N")
	expect(t, s, InStorage, pressing(ebiten.KeyEqual), LargerCards, "+")
	expect(t, s, InStudy, pressing(ebiten.KeyT), FlipCard, "T")
	expect(t, s, InStudy, pressing(ebiten.KeyZ), UpClose, "Z")
	if got := actionsOf(s, InGarden, pressing(ebiten.KeyD)); !slices.Equal(got, []Action{OpenBrood}) {
		t.Errorf("D does %q in the garden, and not only what N did there", got)
	}
}

func TestHoweverKeysAreBoundNoShortcutIsLost(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	lines := strings.Fields(releasedKeys)
	for name, layout := range keyboards {
		for range 10 {
			var settings []string
			for range 10 {
				action, _, _ := strings.Cut(lines[rng.IntN(len(lines))], "=")
				settings = append(settings, "keys."+action+"="+placeName(ebiten.KeyA+ebiten.Key(rng.IntN(26))))
			}
			s := stateWith(t, layout, settings...)
			for _, b := range bindings {
				context := b.context &^ InText
				if !b.settable && len(b.keys) == 0 || context == 0 {
					continue
				}
				if got := actionsOf(s, context, s.Keymap.Frame(b.action)); !slices.Equal(got, []Action{b.action}) {
					t.Fatalf("on the %s keyboard with %v, the key of %s does %q", name, settings, b.action, got)
				}
			}
		}
	}
}

func TestRebindingSwapsWithTheActionThatIsReallyOnTheKey(t *testing.T) {
	change := stateWith(t, keyboards["Dvorak"]).Keymap.Rebind(Pause, Key{place: ebiten.KeyR}) // which has P printed on it
	want := []assets.Setting{{Key: "keys.pair", Value: "Space"}, {Key: "keys.pause", Value: "R"}}
	if change.Swapped != Pair || !slices.Equal(change.Settings, want) {
		t.Errorf("got %+v", change)
	}
}

func TestAnAddedLetterGoesByItsLabel(t *testing.T) {
	s := stateWith(t, keyboards["Dvorak"])
	if err := s.Keymap.Add("call", InGarden, "G"); err != nil {
		t.Fatal(err)
	}
	expect(t, s, InGarden, pressing(ebiten.KeyU), "call", "G")
}

func TestAKeyThatCannotBeBoundIsRefused(t *testing.T) {
	for _, name := range []string{"Escape", "ShiftLeft", "", "Spaec", "label ", "label F4"} {
		if _, err := defaults().With("keys.pause", name); err == nil || !strings.Contains(err.Error(), "must be a key") {
			t.Errorf("%q gave %v", name, err)
		}
	}
}

func TestANewScreenCannotTakeAKeyThatIsInUse(t *testing.T) {
	keymap := &stateWith(t, nil).Keymap
	if err := keymap.AddUnused("diary", Everywhere, "B"); err == nil || keymap.Has("diary") {
		t.Errorf("it took the book's key: %v", err)
	}
	if err := keymap.AddUnused("diary", Everywhere, "F8"); err != nil || keymap.Caption("diary") != "F8" {
		t.Errorf("a free key gave %v", err)
	}
}

func TestTakingAFixedKeyIsNoticedOnlyInItsContext(t *testing.T) {
	keymap := &stateWith(t, nil).Keymap
	key := Key{place: ebiten.KeyG}
	if got := keymap.Displaced(OpenStorage, key); !slices.Equal(got, []Action{Filter}) || keymap.Displaced(PanRight, key) != nil {
		t.Errorf("it displaces %q", got)
	}
}

func TestAModKeepsAKeyThatAYieldingActionAsksFor(t *testing.T) {
	s := stateWith(t, nil)
	if err := s.Keymap.Add("mod 0", InGarden, "J"); err != nil {
		t.Fatal(err)
	}
	expect(t, s, InGarden, pressing(ebiten.KeyJ), "mod 0", "J")
	if s.Keymap.Caption(OpenJournal) == "" {
		t.Error("the journal has no key")
	}
}
