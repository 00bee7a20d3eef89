package nishiki_test

import (
	"os"
	"os/exec"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki"
	"nishiki/assets"
	c "nishiki/components"
	"nishiki/procgen/model"
	"nishiki/systems"
)

func idle(name string, after ...string) systems.System {
	return systems.System{Name: name, After: after, Start: func(*systems.Game) func() { return func() {} }}
}

func pebble(c.Guest, *assets.Tuning) *model.Model {
	return model.Build(func(mesh *model.Mesh, _ float32) {
		mesh.Blob(mgl32.Vec3{}, mgl32.Vec3{0.1, 0.1, 0.1}, 0, assets.Color{})
	})
}

// mistakes holds a way to spoil a mod under each message that it must lead to.
var mistakes = map[string]func(*nishiki.Mod){
	`the mod nishiki_test: the game has a component called "pose" already`: func(*nishiki.Mod) { c.Register[int]("pose", c.Spec{}) },
	`the mod nishiki_test has a component called "twin" already`: func(*nishiki.Mod) {
		c.Register[int]("twin", c.Spec{})
		c.Register[bool]("twin", c.Spec{})
	},
	`the component "My Thing" needs a name of`:                  func(*nishiki.Mod) { c.Register[int]("My Thing", c.Spec{}) },
	`the component "hook" cannot be saved: func() holds a func`: func(*nishiki.Mod) { c.Register[func()]("hook", c.Spec{Saved: true}) },
	`*int holds a pointer`:                                      func(*nishiki.Mod) { c.Register[*int]("maybe", c.Spec{Saved: true}) },
	`.secret is not exported`:                                   func(*nishiki.Mod) { c.Register[[]struct{ secret int }]("shy", c.Spec{Saved: true}) },
	`the game has a card kind called "koi" already`:             func(*nishiki.Mod) { c.RegisterSort("koi", c.Sort{Build: pebble}) },
	`lacks the phrase things.kind.pebble`:                       func(*nishiki.Mod) { c.RegisterSort("pebble", c.Sort{Build: pebble}) },
	`the game has a card property called "age" already`: func(*nishiki.Mod) {
		c.RegisterProperty(c.Property{Key: "age", Text: func(*c.Listed) string { return "" }})
	},
	`the gene "lonely" needs from 2 to 255 alleles`:                           func(*nishiki.Mod) { c.RegisterGene("lonely", c.Allele{Name: "one", Wild: 1}) },
	`the game has a command called "feed" already`:                            func(*nishiki.Mod) { systems.Handle(func(*systems.Game, c.Feed) {}) },
	`the tunable vague.speed needs a tag`:                                     func(*nishiki.Mod) { assets.Register[struct{ Speed float32 }]("vague") },
	`write assets/tuning/bare.toml, and give that folder as its Mod's Assets`: func(*nishiki.Mod) { assets.Register[struct{ On bool }]("bare") },
	`the mod clumsy: the game has a system called "swim" already`:             func(m *nishiki.Mod) { m.Systems = append(m.Systems, idle("swim")) },
	`the mod clumsy: the order of systems is a cycle: hen after egg after hen`: func(m *nishiki.Mod) {
		m.Systems = append(m.Systems, idle("hen", "egg"), idle("egg", "hen"))
	},
	`"late" is ordered by "swimm", but no system is called that; the nearest is swim`: func(m *nishiki.Mod) { m.Systems = append(m.Systems, idle("late", "swimm")) },
	`the mod clumsy: it needs the component "shell"`:                                  func(m *nishiki.Mod) { m.Needs = []string{"shell"} },
	`the mod clumsy: the action greedy.eat has a key that must be a key such as`: func(m *nishiki.Mod) {
		m.Actions = []nishiki.Action{{Phrase: "greedy.eat", Key: "Pea", Command: func(mgl32.Vec2) c.Command { return nil }}}
	},
	`the mod clumsy: tuning/swim.toml:1`: func(m *nishiki.Mod) {
		m.Assets = fstest.MapFS{"tuning/swim.toml": {Data: []byte("cruise_speed = -4")}}
	},
}

// A registration lasts as long as its process, so each mistake is made in one of its own.
func TestAMistakeNamesItsModAndItsCause(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes a second")
	}
	const chosen = "NISHIKI_TEST_MISTAKE"
	if spoil := mistakes[os.Getenv(chosen)]; spoil != nil {
		mod := nishiki.Mod{Name: "clumsy"}
		spoil(&mod)
		os.Args = []string{"nishiki", "--version"}
		nishiki.Main(mod)
	}
	for want := range mistakes {
		game := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
		game.Env = append(os.Environ(), chosen+"="+want)
		said, _ := game.CombinedOutput()
		text := string(said)
		if game.ProcessState.ExitCode() != 1 || !strings.HasPrefix(text, "nishiki: the mod ") || !strings.Contains(text, want) ||
			strings.Count(text, "\n") != 1 {
			t.Errorf("it ended with %v and said\n%swant %s", game.ProcessState, said, want)
		}
	}
}
