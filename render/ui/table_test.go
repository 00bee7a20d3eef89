package ui

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"sync"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/snapshot"
	"nishiki/internal/lib/ecs"
	"nishiki/procgen"
	"nishiki/procgen/genome"
	"nishiki/procgen/koicode"
	"nishiki/procgen/terrain"
	"nishiki/render"
	"nishiki/render/ui/internal/shell"
)

const (
	tableWidth, tableHeight = 1600, 1000
	tablePerMetre           = 30
	slowFrameS              = 0.2
)

var startingShore = sync.OnceValue(func() *terrain.Shore { return terrain.NewShore(terrain.Start(1, 40)) })

// table is a flat garden under a camera that only takes notes, with an interface over it at five frames a second.
type table struct {
	testing.TB
	blankEasel
	ui     *Interface
	pool   *procgen.Pool
	screen *ebiten.Image
	scene  snapshot.Scene
	shore  *terrain.Shore
	koi    []c.ID
	cursor mgl32.Vec2
	sent   []c.Command
	// unseen has frames laid out, and no pixels drawn.
	unseen bool

	ghosts    []render.Ghost
	ghostsFit bool

	centre      mgl32.Vec2
	panned, yaw float32
}

func newTable(t testing.TB) *table {
	tb := &table{
		TB: t, pool: procgen.NewPool(nil, nil), screen: ebiten.NewImage(tableWidth, tableHeight), shore: startingShore(),
		scene: snapshot.Scene{World: ecs.NewWorld(), Tuning: assets.Defaults()},
	}
	t.Cleanup(tb.pool.Close)
	tb.scene.World.Create(c.Clocks.With(c.Clock{}), c.Libraries.With(c.Library{LastFolder: c.Bin}))
	send := func(command c.Command) { tb.sent = append(tb.sent, command) }
	s, err := shell.New(assets.Files{}, tb, tb, tb.pool.Patterns, send, func(c.Sound) {})
	if err != nil {
		t.Fatal(err)
	}
	tb.ui = wire(s, assets.Files{})
	tb.play(Input{})
	return tb
}

func (tb *table) stock(at mgl32.Vec2, adult bool) c.ID {
	who := render.NewSitter(genome.Wild(rand.New(rand.NewPCG(1, uint64(len(tb.koi))))))
	id := tb.scene.World.Create(
		c.Poses.With(c.Pose{At: mgl32.Vec3{at[0], 0, at[1]}, LengthM: 0.7}), c.Lives.With(c.Life{Adult: adult}),
		c.Identities.With(c.Identity{Name: "Hana", Pedigree: &koicode.Pedigree{}}), c.Genes.With(*who.Genes),
		c.Figures.With(c.Generated[*c.Figure]{Value: who.Figure}), c.Skins.With(c.Generated[*c.Skin]{Value: who.Skin}))
	tb.koi = append(tb.koi, id)
	return id
}

func (tb *table) play(in Input) {
	in.Cursor = tb.cursor
	tb.ui.Step(in, slowFrameS)
	tb.ui.Read(&tb.scene)
	if tb.unseen {
		render.Trace(tb.screen, func() { tb.ui.Draw(tb.screen, 1) })
		return
	}
	tb.ui.Draw(tb.screen, 1)
}

var (
	up      = Button{}
	press   = Button{Pressed: true, Down: true}
	hold    = Button{Down: true}
	release = Button{Released: true}
	click   = Button{Pressed: true, Released: true}
)

// mouse plays a frame for each state of the left button, over a place on the water's level.
func (tb *table) mouse(at mgl32.Vec2, states ...Button) {
	tb.cursor, _ = tb.Pixel(mgl32.Vec3{at[0], 0, at[1]})
	for _, state := range states {
		tb.play(Input{Primary: state})
	}
}

func (tb *table) keys(keys ...ebiten.Key) {
	for _, key := range keys {
		tb.play(Input{Pressed: []ebiten.Key{key}, Held: []ebiten.Key{key}})
	}
}

// push clicks buttons by their labels.
func (tb *table) push(labels ...string) {
	tb.Helper()
	for _, label := range labels {
		tb.play(Input{})
		var found bool
		tb.cursor, found = tb.ui.Find(label)
		if !found {
			tb.Fatalf("no button says %q", label)
		}
		tb.play(Input{Primary: click})
	}
}

// expect checks the commands since it was last called, leaving out the moves of the hand.
func (tb *table) expect(want ...c.Command) {
	tb.Helper()
	got := slices.DeleteFunc(tb.sent, func(command c.Command) bool { return command.CommandName() == c.Carry{}.CommandName() })
	if !slices.EqualFunc(got, want, func(a, b c.Command) bool { return reflect.DeepEqual(a, b) }) {
		tb.Errorf("sent %#v, want %#v", got, want)
	}
	tb.sent = nil
}

func (tb *table) middle() mgl32.Vec2 {
	size := tb.screen.Bounds().Size()
	return mgl32.Vec2{float32(size.X) / 2, float32(size.Y) / 2}
}

// sheet is the title of the sheet that shows, or empty.
func (tb *table) sheet() string {
	if top := tb.ui.shell.Sheets.Top(); top != nil {
		return top.Title()
	}
	return ""
}

// tune changes tunables, as the game does when it gets these commands.
func (tb *table) tune(changes ...c.Tune) {
	for _, change := range changes {
		var err error
		tb.scene.Tuning, err = tb.scene.Tuning.With(change.Key, change.Value)
		if err != nil {
			tb.Fatal(err)
		}
	}
	tb.play(Input{})
}

func (tb *table) water() mgl32.Vec2 { return tb.Under(tb.cursor, 0) }
func (tb *table) hand() mgl32.Vec2  { return tb.Under(tb.cursor, c.HandHeightM) }

func (tb *table) Shore() *terrain.Shore { return tb.shore }

func (tb *table) KoiAt(pixel mgl32.Vec2, reachPx float32) c.ID {
	return append(tb.KoiAround(nil, pixel, reachPx), c.Nobody)[0]
}

func (tb *table) KoiAround(ids []c.ID, pixel mgl32.Vec2, reachPx float32) []c.ID {
	for _, id := range tb.koi {
		if pose, there := tb.Pose(id); there {
			if at, _ := tb.Pixel(pose.At); at.Sub(pixel).Len() <= reachPx {
				ids = append(ids, id)
			}
		}
	}
	return ids
}

func (tb *table) Pose(id c.ID) (c.Pose, bool) {
	if pose := c.Poses.Get(tb.scene.World, id); pose != nil {
		return *pose, true
	}
	return c.Pose{}, false
}

func (tb *table) Under(pixel mgl32.Vec2, heightM float32) mgl32.Vec2 {
	return mgl32.Vec2{(pixel[0] - tb.middle()[0]) / tablePerMetre, (pixel[1]-tb.middle()[1])/tablePerMetre + heightM}
}

func (tb *table) PlaceUnder(pixel mgl32.Vec2) mgl32.Vec2 { return tb.Under(pixel, 0) }

func (tb *table) Pixel(at mgl32.Vec3) (pixel mgl32.Vec2, perMetre float32) {
	return mgl32.Vec2{tb.middle()[0] + at[0]*tablePerMetre, tb.middle()[1] + (at[2]-at[1])*tablePerMetre}, tablePerMetre
}

func (tb *table) Orbit(yaw, _ float32)     { tb.yaw += yaw }
func (tb *table) Pan(right, _ float32)     { tb.panned += right }
func (tb *table) Drag(from, to mgl32.Vec2) { tb.panned += from[0] - to[0] }
func (tb *table) Centre(at mgl32.Vec2)     { tb.centre = at }

func (*table) Zoom(float32, mgl32.Vec2)                                  {}
func (*table) Approach(float32)                                          {}
func (*table) Pretend(c.Sky)                                             {}
func (*table) VisitorAt(mgl32.Vec2, float32) string                      { return "" }
func (*table) FindVisitor(kind string) (mgl32.Vec2, bool)                { return mgl32.Vec2{2, 3}, kind == "frog" }
func (*table) DrawVisitor(*ebiten.Image, render.VisitorPortrait)         {}
func (*table) Home()                                                     {}
func (*table) Mark(c.ID, float32)                                        {}
func (*table) Carry(mgl32.Vec2)                                          {}
func (*table) DrawPortrait(*ebiten.Image, render.Sitter, render.Sitting) {}
