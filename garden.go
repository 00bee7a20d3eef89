package nishiki

import (
	"errors"
	"fmt"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/exchange"
	"nishiki/internal/game/grow"
	"nishiki/internal/game/snapshot"
	"nishiki/internal/mod"
	"nishiki/internal/save"
	"nishiki/procgen"
	"nishiki/systems"
)

// Garden is a game with no window, for a mod's tests. A process has one set of mods at a time.
type Garden struct {
	*systems.Game
	// Sounds and Notices collect what a player would have heard and read. Each notice has its words in Text.
	Sounds  []c.Sound
	Notices []c.Notice
	// Forgiving lets the garden go on after a mod's panic, as the game does. Without it the panic fails the test.
	Forgiving bool

	pool      *procgen.Pool
	stage     *snapshot.Stage
	recording *recording // nil unless Record is in force
}

// NewGarden installs mods, and returns a new garden with everything in it generated. Close it afterwards.
func NewGarden(seed uint64, koi int, mods ...Mod) (*Garden, error) {
	return NewGardenWith("", seed, koi, mods...)
}

// NewGardenWith is NewGarden with script mods or mods of assets too. path is as for --mods.
func NewGardenWith(path string, seed uint64, koi int, mods ...Mod) (*Garden, error) {
	if koi < 1 || koi > c.MostKoi {
		return nil, fmt.Errorf("a garden starts with 1 to %d koi, not %d", c.MostKoi, koi)
	}
	if err := mod.Install(mods); err != nil {
		return nil, err
	}
	if path != "" {
		if _, errs := mod.Folders(path); errs != nil {
			return nil, errors.Join(errs...)
		}
	}
	tuning, err := assets.Files{}.Tuning()
	if err != nil {
		return nil, err
	}
	g := &Garden{pool: procgen.NewPool(nil, nil)}
	g.start(systems.Setup{Seed: seed, Koi: koi, Tuning: tuning, Unattended: true})
	return g, nil
}

func (g *Garden) start(setup systems.Setup) {
	g.stage = snapshot.NewStage(setup.Tuning)
	setup.Pool, setup.Stage, setup.Sound = g.pool, g.stage, func(s c.Sound) { g.Sounds = append(g.Sounds, s) }
	setup.Synchronised = g.takeNotices
	setup.Failed = func(failure string) {
		if !g.Forgiving {
			panic(failure)
		}
	}
	g.Game = systems.New(setup)
	g.Settle()
}

func (g *Garden) takeNotices(scene *snapshot.Scene) {
	for _, notice := range scene.Notices {
		notice.Text = notice.String()
		g.Notices = append(g.Notices, notice)
	}
	scene.Notices = nil
}

// Run sends some commands, and lets some seconds of the garden's time pass: a tick at least.
func (g *Garden) Run(seconds float32, commands ...c.Command) {
	for _, command := range commands {
		g.Send(command)
	}
	for range max(1, int(seconds/g.TickS())) {
		g.Tick()
	}
}

// Drawn calls look with the render world, some share of the way from the last tick but one to the last.
func (g *Garden) Drawn(blend float32, look func(c.Moment)) {
	g.stage.Hold(func(scene *snapshot.Scene) { look(c.Moment{World: scene.World, Blend: blend}) })
}

// Reopen saves the garden and loads it again, as quitting and starting would. IDs stay as they are.
func (g *Garden) Reopen() error {
	world, err := save.Copy(g.World)
	if err == nil {
		g.recording = nil
		g.start(systems.Setup{World: world, Tuning: g.Tuning})
	}
	return err
}

// Code is the text by which a thing is traded, or "" for an entity that is none, and for a wild guest.
func (g *Garden) Code(id c.ID) string {
	if thing, is := c.ThingOf(g.World, id); is && !thing.Guest.IsWild() {
		return exchange.Code(thing)
	}
	return ""
}

// Receive takes a traded code into the hand, and returns its card.
func (g *Garden) Receive(code string) (c.ID, error) {
	thing, err := exchange.Parse(code)
	if err != nil {
		return c.Nobody, err
	}
	face := grow.Face(thing, c.LifeTuning.Of(g.Tuning))
	g.Run(0, c.Receive{Faces: []*c.Face{face}, To: c.Hand})
	return c.Owned(g.World)[face.Print], nil
}

// Close ends the garden's workers.
func (g *Garden) Close() { g.pool.Close() }
