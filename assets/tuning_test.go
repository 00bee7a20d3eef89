package assets

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"nishiki/internal/lib/origin"
)

// pond is a section with a tunable of each kind. It has no embedded file, so the game's tuning can change freely.
type pond struct {
	DepthM    float32 `range:"0.5,3" unit:"m"`
	Lilies    int     `range:"0,2000"`
	Ripples   bool
	SandColor Color
}

var pondDefaults = pond{DepthM: 1.5, Lilies: 7, Ripples: true, SandColor: Color{1, 1, 0}}

const pondFile = `# At its deepest,
# in the middle.
depth_m = 1.5
# How many float on it.
lilies = 7

# Whether it ripples.
ripples = true
# The bed.
sand_color = "#ffff00"
`

// forgetSections gives a test a registry of its own.
func forgetSections(t *testing.T) {
	before := sections
	sections = nil
	t.Cleanup(func() { sections = before })
}

func registerPond(t *testing.T) (Section[pond], *Tuning) {
	forgetSections(t)
	return RegisterWith[pond]("pond", pondFile), Defaults()
}

func wantError(t *testing.T, err error, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if err == nil || !strings.Contains(err.Error(), part) || strings.Contains(err.Error(), "\n") {
			t.Errorf("got error %v, want one line with %q", err, part)
		}
	}
}

func TestWithChangesOneKeyOfACopy(t *testing.T) {
	section, defaults := registerPond(t)
	for setting, change := range map[string]func(*pond){
		"depth_m=2.25":       func(p *pond) { p.DepthM = 2.25 },
		"depth_m=0.5":        func(p *pond) { p.DepthM = 0.5 },
		"depth_m=3":          func(p *pond) { p.DepthM = 3 },
		"lilies=12.0":        func(p *pond) { p.Lilies = 12 },
		"ripples=false":      func(p *pond) { p.Ripples = false },
		"sand_color=#336699": func(p *pond) { p.SandColor = Color{0.2, 0.4, 0.6} },
		"sand_color=#369":    func(p *pond) { p.SandColor = Color{0.2, 0.4, 0.6} },
		"sand_color=#FF00CC": func(p *pond) { p.SandColor = Color{1, 0, 0.8} },
	} {
		key, value, _ := strings.Cut(setting, "=")
		next, err := defaults.With("pond."+key, value)
		if err != nil {
			t.Fatal(err)
		}
		want := pondDefaults
		change(&want)
		if got := *section.Of(next); got != want || *section.Of(defaults) != pondDefaults {
			t.Errorf("%s gave %+v and left %+v", setting, got, *section.Of(defaults))
		}
	}
}

func TestWithSaysWhatAValueMustBe(t *testing.T) {
	_, defaults := registerPond(t)
	for must, values := range map[string][]string{
		"pond.depth_m must be a number from 0.5 to 3 m":     {"0.49", "3.01", "NaN", "Inf", "1,5", "deep", ""},
		"pond.lilies must be a whole number from 0 to 2000": {"-1", "2001", "1.5", "1e99"},
		"pond.ripples must be true or false":                {"maybe", ""},
		"pond.sand_color must be a colour":                  {"c8b080", "#c8b08", "#c8b080ff", "#ggg", "#", "red"},
	} {
		for _, value := range values {
			_, err := defaults.With(strings.Fields(must)[0], value)
			wantError(t, err, must, `"`+value+`"`)
		}
	}
}

func TestAnUnknownKeySuggestsTheNearest(t *testing.T) {
	_, defaults := registerPond(t)
	for typed, meant := range map[string]string{
		"pond.sand_colour": "pond.sand_color",
		"POND.DEPTH":       "pond.depth_m",
		"pond.lillies":     "pond.lilies",
		"ripples":          "pond.ripples",
	} {
		_, err := defaults.With(typed, "1")
		wantError(t, err, typed, "the nearest is "+meant)
	}
}

func TestTunablesAreListedWithRangeAndUnit(t *testing.T) {
	registerPond(t)
	Register[struct {
		Fog bool `shows:"at dawn"`
	}]("air")
	want := []Tunable{
		{
			Key:   "air.fog",
			Kind:  "switch",
			Shows: "at dawn",
		},
		{"pond.depth_m", "number", "", "m", 0.5, 3},
		{"pond.lilies", "whole", "", "", 0, 2000},
		{Key: "pond.ripples", Kind: "switch"},
		{Key: "pond.sand_color", Kind: "color"},
	}
	if got := Tunables(); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAMistakenSectionIsBlamedWithTheFix(t *testing.T) {
	registerPond(t)
	for fix, register := range map[string]func(){
		"another name":        func() { Register[pond]("pond") },
		"needs a tag":         func() { Register[struct{ Wind float32 }]("air") },
		"must be a float32, ": func() { Register[struct{ Name string }]("air") },
	} {
		_ = origin.Mistakes()
		register()
		if !strings.Contains(fmt.Sprint(origin.Mistakes()), fix) {
			t.Errorf("no mistake says %q", fix)
		}
	}
}
