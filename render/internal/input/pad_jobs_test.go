package input

import (
	"math/rand/v2"
	"strings"
	"testing"

	"nishiki/assets"
)

func TestAnyChoiceOfButtonsIsSavedAndLeavesEachActionItsOwn(t *testing.T) {
	var usual, m Keymap
	usual.Follow(assets.Defaults())
	layout, rng := usual.PadLayout(), rand.New(rand.NewPCG(1, 2))
	if layout != UsualPadLayout() || layout.Setting().Value != "" {
		t.Fatalf("with no setting, the buttons are %v", layout)
	}
	for range 20 {
		layout.Give(PadJob(rng.IntN(len(padJobs))), 1<<rng.IntN(len(padJobs)))
		tuning, err := assets.Defaults().With(ButtonsSetting, layout.Setting().Value)
		if err != nil {
			t.Fatal(err)
		}
		m.Follow(tuning)
		if m.PadLayout() != layout || m.Buttons(Confirm) != layout[0] || m.Buttons(Up, Down, Left, Right) != Cross {
			t.Fatalf("%q gave %v, want %v", layout.Setting().Value, m.PadLayout(), layout)
		}
		for _, a := range bindings {
			for _, b := range bindings {
				if (m.Buttons(a.action)&m.Buttons(b.action) != 0) != (usual.Buttons(a.action)&usual.Buttons(b.action) != 0) {
					t.Fatalf("%q changes whether %s and %s share a button", layout.Setting().Value, a.action, b.action)
				}
			}
		}
	}
}

func TestASettingThatLeavesAJobWithNoButtonIsRefused(t *testing.T) {
	for value, why := range map[string]string{
		"carry=A": "both choose and carry", "choose=Up": `not "Up"`, "choose=": `not ""`, "jump=A": "jump", "%": "JOB=BUTTON",
	} {
		if _, err := assets.Defaults().With(ButtonsSetting, value); err == nil || !strings.Contains(err.Error(), why) {
			t.Errorf("%q gave %v", value, err)
		}
	}
}
