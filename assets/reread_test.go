package assets

import (
	"os"
	"slices"
	"testing"
)

func TestABrokenFileCountsAsItLastWasWhileOthersGoOn(t *testing.T) {
	section, _ := registerPond(t)
	air := RegisterWith[struct{ Fog bool }]("air", "fog = false")
	files := overrides(t, map[string]string{"tuning/pond.toml": "lilies = 3"})
	var o Overrides
	for _, step := range []struct {
		file, text     string
		lilies, broken int
		fog            bool
	}{
		{"air", "", 3, 0, false},
		{"pond", "lilies = 4\ndepth_m = 99", 3, 1, false},
		{"air", "fog = true", 3, 1, true},
		{"air", "fog = fal", 3, 2, true},
		{"pond", "lilies = 5", 5, 1, true},
		{"pond", "", 7, 1, true},
	} {
		if err := os.WriteFile(files.path("tuning/"+step.file+".toml"), []byte(step.text), 0o600); err != nil {
			t.Fatal(err)
		}
		got, errs := o.Read(files)
		if section.Of(got).Lilies != step.lilies || air.Of(got).Fog != step.fog || len(errs) != step.broken {
			t.Errorf("after %+v: %+v, %+v, %v", step, section.Of(got), air.Of(got), errs)
		}
	}
}

func TestAnOverrideBeatsASettingOnlyIfItChangesTheDefault(t *testing.T) {
	section, _ := registerPond(t)
	files := overrides(t, map[string]string{"tuning/pond.toml": "lilies = 3\nripples = true"})
	got, err := files.Tuning(Setting{"pond.lilies", "9"}, Setting{"pond.ripples", "false"})
	if err != nil || section.Of(got).Lilies != 3 || section.Of(got).Ripples {
		t.Errorf("got %+v, %v", section.Of(got), err)
	}
}

func TestEveryColourSurvivesBeingWrittenOut(t *testing.T) {
	for level := range 256 {
		color := Color{float32(level) / 255}
		if again, err := ParseColor(color.String()); again != color || err != nil {
			t.Errorf("%d became %v, %v", level, again, err)
		}
	}
}

func TestAnOutlineFollowsTheFile(t *testing.T) {
	registerPond(t)
	groups := Outlines()[0].Groups
	if len(groups) != 2 || len(groups[0]) != 2 || len(groups[1]) != 2 {
		t.Fatalf("got %+v", groups)
	}
	first, last := groups[0][0], groups[1][1]
	got := []string{first.Key, first.Help, first.Default, last.Key, last.Help, last.Default}
	want := []string{"pond.depth_m", "At its deepest, in the middle.", "1.5", "pond.sand_color", "The bed.", "#ffff00"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}
