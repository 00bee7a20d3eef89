package cli

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"nishiki/internal/mod"
	"nishiki/internal/sim"
	"nishiki/systems"
)

func output(t *testing.T, args ...string) string {
	t.Helper()
	var out, errs strings.Builder
	if status := Run(args, &out, &errs); status != 0 || errs.Len() > 0 {
		t.Fatalf("%v: status %d: %s", args, status, &errs)
	}
	return out.String()
}

func decoded[T any](t *testing.T, args ...string) (value T) {
	t.Helper()
	if err := json.Unmarshal([]byte(output(t, append(args, "--json")...)), &value); err != nil {
		t.Fatal(err)
	}
	return value
}

func write(t *testing.T, path, text string) string {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestBadInputGetsOneLineThatNamesTheCause(t *testing.T) {
	t.Setenv("XDG_CONFIG_HOME", t.TempDir())
	for line, want := range map[string]string{
		"--koi 0":                          `--koi: must be a whole number from 1 to 65536, not "0"`,
		"sim --koi -5":                     "--koi: must be a whole number from 1 to 65536",
		"sim --koi many":                   "--koi: must be a whole number from 1 to 65536",
		"sim --koi 1.5":                    "--koi: must be a whole number",
		"sim --koi":                        "--koi: must be a whole number from 1 to 65536",
		"sim --ticks 0":                    "--ticks: must be a whole number from 1 to",
		"sim --layout pond":                "--layout: must be one of lake, hillside, gravel, marsh, cherry, classic, empty, not",
		"sim --seed -1":                    "--seed: must be a whole number from 0 to",
		"bench --seconds NaN":              "--seconds: must be a number from 0.1 to 3600",
		"shot --size 10x10":                "--size: must be WxH such as 1280x720, each from 160 to 8192",
		"shot --scene moon":                "--scene: must be one of garden,",
		"sim --quality ultra":              "--quality: must be low, medium or high",
		"sim --set loop.tick_hz=0":         "loop.tick_hz must be a number from 10 to 240 Hz",
		"sim --set water.sand_colour=#fff": "the nearest is water.sand_color",
		"sim --set water":                  "--set: must be KEY=VALUE",
		"sim --assets nowhere":             "--assets: open nowhere",
		"sim --save nowhere":               "--save: there is no garden in nowhere",
		"sim --coy 4":                      "unknown flag --coy",
		"pace nowhere.log":                 "nowhere.log",
		"specimen Goldfish":                "Kohaku",
		"specimen Kohaku --gene ginrin=Xx": "ginrin",
		"breed one two":                    "the first parent: not a card's code",
	} {
		var out, errs strings.Builder
		status := Run(strings.Fields(line), &out, &errs)
		if status == 0 || out.Len() > 0 || strings.Count(errs.String(), "\n") != 1 || !strings.Contains(errs.String(), want) {
			t.Errorf("%s: status %d and %q, want %q", line, status, &errs, want)
		}
	}
}

func TestHelpAndVersion(t *testing.T) {
	help := output(t, "--help")
	for _, word := range []string{"sim", "bench", "shot", "pace", "specimen", "breed", "--koi", "--pace-log"} {
		if !strings.Contains(help, word) {
			t.Errorf("--help does not mention %s", word)
		}
	}
	if got := output(t, "--version"); !strings.HasPrefix(got, "nishiki "+Version) {
		t.Errorf("--version printed %q", got)
	}
}

func TestSimFollowsItsFlagsButNotItsWorkers(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes a second")
	}
	run := func(flags ...string) sim.Report {
		return decoded[sim.Report](t, append([]string{"sim", "--koi", "64", "--ticks", "200"}, flags...)...)
	}
	plain := run()
	if plain.Koi != 64 || plain.Ticks != 200 || plain.OutOfWater != 0 || plain.Systems["snapshot"].P50 <= 0 || plain.TickMs.P99 <= 0 {
		t.Errorf("%+v", plain)
	}
	if slow := run("--worker-delay", "0.3"); slow.Hash != plain.Hash {
		t.Error("slow workers changed the hash")
	}
	dir := t.TempDir()
	write(t, filepath.Join(dir, "tuning", "swim.toml"), "\ufeffcruise_speed = 0.5\r\n")
	set, overridden := run("--set", "swim.cruise_speed=0.5"), run("--assets", dir)
	if set.Hash != overridden.Hash || set.Motion.SpeedP50 < plain.Motion.SpeedP50+0.1 {
		t.Errorf("speeds: %v plain, %v with --set and %v with --assets", plain.Motion.SpeedP50, set.Motion.SpeedP50, overridden.Motion.SpeedP50)
	}
}

func TestPacePrintsALineForEachFrame(t *testing.T) {
	log := write(t, filepath.Join(t.TempDir(), "pace.log"), "tick 0\nframe 0.01\nframe 0.02\ntick 0.024\nframe 0.03\n")
	if lines := strings.Fields(output(t, "pace", log)); len(lines) != 3 || !slices.IsSorted(lines) {
		t.Errorf("printed %q", lines)
	}
}

func TestBreedGivesMendelsRatios(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes a second")
	}
	for _, cross := range []struct {
		first, second, trait string
		want                 int
	}{{"ginrin=Gg", "ginrin=gg", "ginrin", 2000}, {"scales=Ss", "scales=Ss", "doitsu", 1000}} {
		specimen := func(gene string) string { return strings.TrimSpace(output(t, "specimen", "Kohaku", "--gene", gene)) }
		got := 0
		for _, young := range decoded[[]card](t, "breed", specimen(cross.first), specimen(cross.second), "--count", "4000") {
			if slices.Contains(young.Traits, cross.trait) {
				got++
			}
		}
		if got < cross.want-100 || got > cross.want+100 {
			t.Errorf("%s × %s gave %d %s of 4000, want about %d", cross.first, cross.second, got, cross.trait, cross.want)
		}
	}
}

func TestSimFailsWhenAModDoes(t *testing.T) {
	t.Cleanup(func() { _ = mod.Install(nil) })
	fragile := systems.System{Name: "fragile", Start: func(*systems.Game) func() { return func() { panic("bang") } }}
	if err := mod.Install([]mod.Mod{{Name: "trial", Systems: []systems.System{fragile}}}); err != nil {
		t.Fatal(err)
	}
	var out, errs strings.Builder
	status := Run(strings.Fields("sim --koi 2 --ticks 2"), &out, &errs)
	if status != 1 || out.Len() > 0 || !strings.Contains(errs.String(), "its system fragile: bang") {
		t.Errorf("status %d and %q", status, &errs)
	}
}
