package ui

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/snapshot"
	"nishiki/procgen"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/shell"
	"nishiki/systems" //nolint:depguard // these tests play the interface over the real rules
)

// nursery is a small table over a real game, in which a brood of 20 has just hatched.
type nursery struct {
	*table
	game   *systems.Game
	fry    []c.ID // the best first
	sounds []string
	keyed  int
}

func newNursery(t *testing.T) *nursery {
	if testing.Short() {
		t.Skip("it makes a garden")
	}
	tuning := assets.Defaults()
	for _, setting := range []c.Tune{
		{Key: "life.court_time", Value: "1"}, {Key: "life.hatch_time", Value: "1"}, {Key: "life.fewest_fry", Value: "20"},
	} {
		tuning, _ = tuning.With(setting.Key, setting.Value)
	}
	stage := snapshot.NewStage(tuning)
	n := &nursery{table: &table{TB: t, pool: procgen.NewPool(nil, nil), screen: ebiten.NewImage(900, 600), cursor: mgl32.Vec2{-1, -1}}}
	t.Cleanup(n.pool.Close)
	n.scene = snapshot.Scene{World: stage.RenderWorld(), Tuning: tuning}
	n.game = systems.New(systems.Setup{
		Seed: 1, Koi: 16, Plants: 1, Tuning: tuning, Pool: n.pool, Stage: stage,
		Synchronised: func(scene *snapshot.Scene) {
			n.scene.Notices, scene.Notices = append(n.scene.Notices, scene.Notices...), nil
		},
	})
	n.game.Settle()
	n.shore = n.game.Shore
	s, err := shell.New(assets.Files{}, n, n, n.pool.Patterns, n.game.Input, func(s c.Sound) { n.sounds = append(n.sounds, s.Event) })
	if err != nil {
		t.Fatal(err)
	}
	n.ui = wire(s, assets.Files{})
	n.play(Input{})
	n.fry = n.raise()
	return n
}

func (n *nursery) raise() (fry []c.ID) {
	koi := n.game.World.Query(c.Has(c.Poses)).Refresh()
	n.game.Send(c.Mate{First: koi[2], Second: koi[3]})
	n.wait(3)
	n.pool.Wait()
	n.wait(0.1)
	broods := *c.HatchedBroods.Get(n.game.World, c.Garden)
	for _, one := range broods[len(broods)-1].Fry {
		fry = append(fry, one.Koi)
	}
	return fry
}

func (n *nursery) wait(seconds float32) {
	for range int(seconds / n.game.TickS()) {
		n.game.Tick()
	}
	n.play(Input{})
}

// awaitNotice lets the older notices have their turns over a sheet.
func (n *nursery) awaitNotice(start string) {
	n.Helper()
	for range int(10 / slowFrameS) {
		if shown := n.ui.shell.Notices.Showing(); len(shown) > 0 && strings.HasPrefix(shown[0], start) {
			return
		}
		n.play(Input{})
	}
	n.Fatalf("%q never came: %q", start, n.ui.shell.Notices.Showing())
}

// strike presses keys, with some ticks after each, and counts them.
func (n *nursery) strike(keys ...ebiten.Key) {
	for _, key := range keys {
		n.keys(key)
		n.wait(0.1)
		n.keyed++
	}
}

func (n *nursery) released() (koi []c.ID) {
	return slices.DeleteFunc(slices.Clone(n.fry), func(id c.ID) bool { return c.Passers.Get(n.game.World, id) == nil })
}

func (n *nursery) holders() []c.ID {
	return slices.DeleteFunc(slices.Clone(n.fry), func(id c.ID) bool { return !n.ui.shell.State.Holds(id) })
}

func TestABroodOfTwentyIsCulledWithAKeyForEachFry(t *testing.T) {
	n := newNursery(t)
	holders := n.holders()
	n.strike(ebiten.KeyN)
	for at, id := range n.fry {
		switch {
		case slices.Contains(holders, id):
			n.strike(ebiten.KeyEnter)
		case at%7 == 3:
			n.strike(ebiten.KeyC)
		case at%7 == 5:
			n.strike(ebiten.KeyM)
		default:
			n.strike(ebiten.KeyR)
		}
	}
	n.strike(ebiten.KeyEnter)
	n.wait(1.5)
	if len(n.fry) != 20 || n.keyed != 22 || n.sheet() != "" {
		t.Errorf("%d fry took %d keys, and left %q open", len(n.fry), n.keyed, n.sheet())
	}
	w := n.game.World
	for at, id := range n.fry {
		var done bool
		switch pose := c.Poses.Get(w, id); {
		case slices.Contains(holders, id):
			done = c.Keepers.Get(w, id) != nil && c.Passers.Get(w, id) == nil
		case at%7 == 3:
			done = c.Cards.Get(w, id) != nil
		case at%7 == 5:
			pond, _ := n.shore.PondAt(pose.Ground())
			small, _ := n.shore.PondAt(n.shore.BreedingPond)
			done = pond == small
		default:
			done = c.Passers.Get(w, id) != nil
		}
		if !done {
			t.Errorf("fry %d did not get its fate", at)
		}
	}
}

func TestADecidedBroodHasNoTipOverItsButtonsAndNoKeysForFry(t *testing.T) {
	n := newNursery(t)
	n.push("Open")
	n.keys(ebiten.KeyArrowRight)
	n.keys(ebiten.KeyX)
	n.strike(ebiten.KeyEnter)
	n.ui.shell.Kit.TipDelay = 0
	n.pointAtID("brood.rest")
	for range 60 {
		n.hands(up)
	}
	n.expectInSight(n.look(), "All decided", "brood.done")
	if n.reads("You have decided") || n.reads("Enter") {
		t.Error("the tip or the keys still show")
	}
}

func TestReleasingTheRestSparesTheKeptAndAsksOnceAboutRecordsAndIsUndone(t *testing.T) {
	n := newNursery(t)
	holders := n.holders()
	n.push("Open")
	n.keys(ebiten.KeyArrowRight) // in the frame in which the brood is read
	second := slices.IndexFunc(n.fry[1:], func(id c.ID) bool { return !slices.Contains(holders, id) }) + 1
	for range second - 1 {
		n.keys(ebiten.KeyArrowRight)
	}
	n.keys(ebiten.KeyEnter, ebiten.KeyX) // before the game has ticked
	if !n.ui.shell.Popup.IsOpen() {
		t.Fatal("nothing asks about the record holders")
	}
	n.strike(ebiten.KeyEnter)
	if got := n.released(); len(got) != 19-len(holders) || slices.Contains(got, n.fry[second]) || slices.Contains(got, holders[0]) {
		t.Errorf("released %v of %v, with the holders %v", got, n.fry, holders)
	}
	kept := func(id c.ID) bool { return c.Keepers.Get(n.game.World, id) != nil }
	if _, done := n.ui.Find("Done"); !done || !kept(holders[0]) {
		t.Error("the record holders are still undecided")
	}
	n.play(Input{Pressed: []ebiten.Key{ebiten.KeyZ}, Ctrl: true})
	n.wait(0.1)
	if len(n.released()) > 0 || !kept(n.fry[second]) || kept(holders[0]) {
		t.Errorf("after one undo, %v are released", n.released())
	}
}

func TestEveryWayOfGivingUpARecordHolderAsksFirst(t *testing.T) {
	n := newNursery(t)
	ctx, w := n.ui.shell, n.game.World
	holder := n.holders()[0]
	one := []c.ID{holder}
	course := n.shore.Stream
	stream := course.Points[(course.Source+course.Mouth)/2]
	for _, way := range [][]c.Command{
		{c.Release{Koi: one}},
		{c.Cull{Koi: one, Fate: c.ReleaseFry}},
		{c.PickUp{Koi: one, At: n.shore.MainPond}, c.Drop{At: stream, Netted: true}},
		{c.Stow{Things: one}, c.Place{Cards: one, At: stream}},
		{c.File{Cards: one, To: c.Bin}, c.EmptyBin{}},
	} {
		for _, answer := range []string{"holder.keep", "holder.release"} {
			for _, command := range way {
				ctx.Send(command)
				n.wait(0.1)
			}
			if !ctx.Popup.IsOpen() || !w.Alive(holder) || len(n.released()) > 0 {
				t.Fatalf("%T did not wait for an answer", way[len(way)-1])
			}
			n.pushID(answer)
			n.wait(1.5)
			if gone := !w.Alive(holder) || len(n.released()) > 0; gone != (answer == "holder.release") {
				t.Fatalf("after %T and %s, gone is %v", way[len(way)-1], answer, gone)
			}
		}
		ctx.Send(c.Recall{})
		n.wait(1.5)
	}
}

func TestANoticeIsCelebratedOverASheetAndLeadsOnFromTheJournal(t *testing.T) {
	n := newNursery(t)
	if !slices.Contains(n.sounds, "celebrate") {
		t.Errorf("the first of a variety made only %v", n.sounds)
	}
	n.raise()
	n.strike(ebiten.KeyN)
	if n.sheet() != "Brood 2" {
		t.Fatalf("N opened %q", n.sheet())
	}
	n.strike(ebiten.KeyJ)
	n.pushID("journal 1 open")
	if n.sheet() != "Brood 1" {
		t.Fatalf("the journal opened %q", n.sheet())
	}
	n.strike(ebiten.KeyPageDown)
	if n.sheet() != "Brood 2" {
		t.Fatalf("the next is %q", n.sheet())
	}
	var revealed c.ID
	n.ui.shell.Reveal = func(id c.ID) { revealed = id }
	n.game.Notify(c.Notice{Text: "A prize", Koi: n.fry[4], Festive: true})
	n.wait(0.1)
	n.awaitNotice("A prize")
	marks := n.look()
	at := slices.IndexFunc(marks, func(m widget.Mark) bool { return m.Text == "A prize" })
	n.cursor = marks[at].Middle().Mul(n.ui.shell.Kit.PerPt)
	n.play(Input{})
	n.play(Input{Primary: click})
	if revealed != n.fry[4] {
		t.Errorf("a click on the toast revealed %d", revealed)
	}
}

func TestNothingTellsAFrysExactPoints(t *testing.T) {
	n := newNursery(t)
	best := n.ui.shell.State.Holders[0]
	exact := strconv.Itoa(int(best.Score.Points))
	for _, open := range [][]string{{"brood"}, {"sheet.close", "book", "book.album"}} {
		n.pushID(open...)
		n.pool.Wait()
		for _, mark := range n.look() {
			if mark.Text == exact || mark.Text == exact+" points" {
				t.Errorf("%v shows %q", open, mark.Text)
			}
		}
	}
	if best.Promise.Exact() {
		t.Error("a fry's promise is exact")
	}
	n.game.Send(c.Stow{Things: []c.ID{best.Koi}})
	n.wait(0.1)
	if n.ui.shell.State.Holders[0].Promise.Exact() {
		t.Error("on a card its promise is exact")
	}
}

func TestTheSpeedKeysGoUpAndDown(t *testing.T) {
	n := newNursery(t)
	for _, step := range []struct {
		key  ebiten.Key
		want int
	}{{ebiten.KeyComma, 1}, {ebiten.KeyPeriod, 3}, {ebiten.KeyPeriod, 10}, {ebiten.KeyComma, 3}, {ebiten.KeyPeriod, 10}, {ebiten.KeyPeriod, 1}} {
		n.strike(step.key)
		if n.game.Speed() != step.want {
			t.Fatalf("after %v the speed is %d, want %d", step.key, n.game.Speed(), step.want)
		}
	}
}

func TestTheBroodSheetSlowsTheGardenAndKeepsClearOfNotices(t *testing.T) {
	n := newNursery(t)
	n.game.Send(c.SetSpeed{Times: 3})
	n.wait(0.1)
	n.strike(ebiten.KeyN)
	if n.game.Speed() != 1 {
		t.Errorf("behind the sheet the speed is %d", n.game.Speed())
	}
	n.game.Notify(c.Notice{Text: "Of this brood", Koi: n.fry[0], Screen: c.BroodScreen})
	n.game.Notify(c.Notice{Text: "A prize for the best koi that was ever seen in this garden", Koi: n.fry[0], Festive: true})
	n.wait(0.1)
	if slices.Contains(n.ui.shell.Notices.Showing(), "Of this brood") {
		t.Error("the brood's own notice shows")
	}
	n.awaitNotice("A prize")
	n.expectInSight(n.look(), "A prize", "20 to decide", "Enter", "brood.rest")
	n.strike(ebiten.KeyEscape)
	if n.game.Speed() != 3 {
		t.Errorf("after the sheet the speed is %d", n.game.Speed())
	}
}
