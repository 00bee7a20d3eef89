package mod_test

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"nishiki/assets"
	"nishiki/internal/lib/origin"
	"nishiki/internal/mod"
	"nishiki/internal/pixeltest"
)

func TestMain(m *testing.M) {
	mod.ServeShaderTrial()
	m.Run()
}

// edited is one of the game's shaders with some text replaced.
func edited(t *testing.T, name string, oldAndNew ...string) string {
	t.Helper()
	text, err := assets.Builtin("shaders/" + name + ".kage")
	changed := strings.NewReplacer(oldAndNew...).Replace(string(text))
	if err != nil || changed == string(text) {
		t.Fatalf("%s has no %q: %v", name, oldAndNew[0], err)
	}
	return changed
}

func folderOf(t *testing.T, files map[string]string) (dir string) {
	t.Helper()
	t.Cleanup(func() { origin.Lay(nil) })
	dir, tree := t.TempDir(), fstest.MapFS{}
	for name, text := range files {
		tree[name] = &fstest.MapFile{Data: []byte(text)}
	}
	if err := os.CopyFS(dir, tree); err != nil {
		t.Fatal(err)
	}
	return dir
}

func TestAModWithABrokenShaderIsLeftOutWhole(t *testing.T) {
	const head = "package main\n"
	for _, test := range []struct{ name, text, want string }{
		{"water", edited(t, "water", "var Glint float", "var Glimt float"), "water.kage:"},
		{"water", edited(t, "water", "if !Filtered {", "if !Filtered {\nmissing()"), "water.kage:"},
		{"water", edited(t, "water", "//kage:unit pixels", ""), "needs the line //kage:unit pixels"},
		{"ui", edited(t, "ui", "var Grain float", "var Grain int", "Grain", "float(Grain)"), "Grain must be a float"},
		{"stones", edited(t, "stones", "SlateColor, RustColor vec3", "SlateColor vec3\nvar RustColor vec4", "RustColor", "RustColor.rgb"), "RustColor must be a vec3"},
		{"card_shapes", "func broken( {", "card_shapes.kage:1"},
		{"light", "", "what replaces the game's own: light.kage. Shaders from another version may not fit. Delete them"},
		{"koi_head", "", "koi"},
		{"zero", edited(t, "zero", "func Fragment", "func fragment"), "zero.kage"},
		{"zero", edited(t, "zero", head, head+"func hen() float { return egg() }\nfunc egg() float { return hen() }\n"), "hen calls itself"},
		{"zero", edited(t, "zero", head, head+"const n = 100000\nvar Many [n]vec4\n"), "at most 1024 elements"},
		{"zero", edited(t, "zero", head, head+"var Fine [4]vec4\n"), ""},
		{"ground", edited(t, "ground", "0.955", "0.5"), ""},
	} {
		_, errs := mod.Folders(
			folderOf(t, map[string]string{"odd/shaders/" + test.name + ".kage": test.text, "odd/tuning/swim.toml": "cruise_speed = 0.5"}),
		)
		said := fmt.Sprint(errs)
		inUse := assets.Defaults().Value("swim.cruise_speed") == "0.5"
		if inUse != (test.want == "") || inUse == strings.Contains(said, "the mod odd is left out") || !strings.Contains(said, test.want) {
			t.Errorf("%s: in use: %v, with %s, want %q", test.name, inUse, said, test.want)
		}
	}
}

func TestAShaderThatAReleaseExportedCountsOnlyOnceItIsEdited(t *testing.T) {
	released, err := os.ReadFile("testdata/released-koi_light.kage")
	if err != nil {
		t.Fatal(err)
	}
	_, errs := mod.Folders(folderOf(t, map[string]string{"old/shaders/koi_light.kage": string(released)}))
	if errs != nil {
		t.Errorf("unedited: %q", errs)
	}
	_, errs = mod.Folders(folderOf(t, map[string]string{"old/shaders/koi_light.kage": string(released) + "// Mine.\n"}))
	if !strings.Contains(fmt.Sprint(errs), "what replaces the game's own: koi_light.kage.") {
		t.Errorf("edited: %q", errs)
	}
}

func TestOfTwoModsThatOnlyFailTogetherTheSecondIsLeftOut(t *testing.T) {
	const helper = "func helper() float { return 1 }\n"
	for _, files := range []map[string]string{
		{"a/shaders/light.kage": edited(t, "light", "var Clarity float\n", "var Clarity float\n"+helper), "b/shaders/zero.kage": edited(t, "zero", "package main\n", "package main\n"+helper)},
		{"a/text/nl/things.toml": "kind.plant = 'Gewas'", "b/text/nl": "a file in place of a folder"},
	} {
		if _, errs := mod.Folders(folderOf(t, files)); len(errs) != 1 || !strings.HasPrefix(errs[0].Error(), "the mod b is left out") {
			t.Errorf("got %q", errs)
		}
	}
}

func TestAModWhoseShaderOnlyTheDriverRefusesIsLeftOut(t *testing.T) {
	if testing.Short() {
		t.Skip("it opens a window in another process")
	}
	dir := folderOf(t, map[string]string{
		"fine/shaders/ground.kage": edited(t, "ground", "0.955", "0.5"),
		"odd/shaders/zero.kage":    edited(t, "zero", "\treturn", "\tvar none [0]vec4\n\t_ = none\n\treturn"),
	})
	t.Setenv("DISPLAY", pixeltest.Display(t))
	_, errs := mod.FoldersForWindow(dir)
	if len(errs) != 1 || !strings.Contains(errs[0].Error(), "the mod odd is left out: shaders/zero.kage: this computer's graphics driver") {
		t.Errorf("got %q", errs)
	}
	t.Setenv("DISPLAY", "")
	if _, errs := mod.FoldersForWindow(dir); errs != nil {
		t.Errorf("with no display: %q", errs)
	}
}
