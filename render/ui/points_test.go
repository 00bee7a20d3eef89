package ui

import (
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	c "nishiki/components"
	"nishiki/internal/game/grow"
	"nishiki/procgen/appraisal"
	"nishiki/procgen/koicode"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/koi"
)

// remake changes the thing on a card.
func (tb *table) remake(id c.ID, change func(*c.Thing)) *c.Face {
	thing := (*c.Faces.Get(tb.scene.World, id)).Thing
	change(&thing)
	face := grow.Face(thing, c.LifeTuning.Of(tb.scene.Tuning))
	c.Faces.Set(tb.scene.World, id, face)
	return face
}

// dealChampions deals koi with ribbons. The last is a fry, and a child of the first and of a koi that is gone.
func (tb *table) dealChampions(count int) []c.ID {
	cards := tb.deal(c.Storage, "Showa", "Kuro", count)
	for _, id := range cards {
		tb.remake(id, func(t *c.Thing) {
			t.AgeS = 3000
			for award := c.ThirdPlace; award <= c.BestInShow; award++ {
				t.Ribbons = t.Ribbons.With(c.Ribbon{Show: "village", Award: award}).With(c.Ribbon{Show: "national", Award: award})
			}
		})
	}
	parent := *c.Faces.Get(tb.scene.World, cards[0])
	tb.remake(cards[count-1], func(t *c.Thing) {
		t.AgeS = 5
		t.Pedigree = &koicode.Pedigree{Parents: [2]koicode.Ancestor{
			{Known: true, Name: parent.Name, Variety: parent.Looks.Name()}, {Known: true, Name: "Yamabuki", Variety: "Ginrin Kohaku"},
		}}
	})
	return cards
}

func says(marks []widget.Mark, text string) bool {
	return slices.ContainsFunc(marks, func(mark widget.Mark) bool { return mark.Kind == widget.TextMark && mark.Text == text })
}

// rings counts the lines that are drawn around places inside a part of the window.
func rings(marks []widget.Mark, screen widget.Rect) (count int) {
	for _, mark := range marks {
		if mark.Kind == widget.RingMark && mark.Clip != screen && mark.Overlaps(mark.Clip) {
			count++
		}
	}
	return count
}

func TestAnAdultShowsItsPartsAndAFryOnlyItsRange(t *testing.T) {
	tb := newSmallTable(t)
	cards := tb.dealChampions(2)
	adult, fry := *c.Faces.Get(tb.scene.World, cards[0]), *c.Faces.Get(tb.scene.World, cards[1])
	tb.ui.Browse(cards, 0)
	tb.expectInSight(tb.look(), adult.Promise.String(), koi.PartWords(adult.Score, appraisal.Body), adult.Ribbons.All()[0].String())
	tb.keys(ebiten.KeyD)
	marks := tb.look()
	if fry.Promise.Exact() || !says(marks, fry.Promise.String()) || says(marks, koi.PartWords(fry.Score, appraisal.Body)) {
		t.Errorf("Inspect does not show just the promise %v", fry.Promise)
	}

	tb.ui.Study(cards...)
	parts := slices.DeleteFunc(tb.look(), func(mark widget.Mark) bool { return !strings.Contains(mark.Text, " / ") })
	if len(parts) != int(appraisal.PartCount) {
		t.Errorf("Compare shows %d parts for an adult and a fry", len(parts))
	}
}

func TestNextAndPreviousGoRoundTheListAndSkipWhatIsGone(t *testing.T) {
	tb := newSmallTable(t)
	cards := tb.deal(c.Storage, "Kohaku", "Hana", 4)
	tb.ui.Browse(cards, 0)
	tb.scene.World.Destroy(cards[1])
	clear(cards) // the caller's list may change
	for _, step := range []struct {
		key         ebiten.Key
		name, place string
	}{
		{ebiten.KeyD, "Hana 2", "3 of 4"}, {ebiten.KeyArrowLeft, "Hana 0", "1 of 4"}, {ebiten.KeyA, "Hana 3", "4 of 4"},
	} {
		tb.hands(up)
		tb.keys(step.key)
		tb.expectInSight(tb.look(), step.name, step.place)
	}
	tb.keys(ebiten.KeyF2, ebiten.KeyD, ebiten.KeyEscape)
	tb.expectInSight(tb.look(), "Hana 3")
	tb.pushID("study.next")
	tb.expectInSight(tb.look(), "Hana 0")
}

func TestARemarkIsMarkedByTheCursorByAClickAndByTheKeyboard(t *testing.T) {
	tb := newSmallTable(t)
	expectRings := func(when string, want bool) {
		t.Helper()
		tb.pool.Wait()
		if got := rings(tb.look(), tb.ui.shell.Kit.Screen); got > 0 != want {
			t.Errorf("%s there are %d rings", when, got)
		}
	}
	tb.openPanel()
	expectRings("on a new panel", false)
	tb.pointAtID("panel.remark 0")
	expectRings("under the cursor", true)
	tb.cursor = mgl32.Vec2{-1, -1}
	expectRings("after the cursor has left", false)
	tb.keys(ebiten.KeyF6, ebiten.KeyF6)
	expectRings("after F6 on the panel", true)

	tb.keys(ebiten.KeyEscape)
	tb.study(1)
	tb.pushID("study.remark 4")
	expectRings("after a click", true)
	tb.pushID("study.remark 4")
	expectRings("after another click", false)

	tb.study(2)
	for range 30 {
		if id, _ := tb.focused(); strings.HasPrefix(id, "compare.remark") {
			break
		}
		tb.keys(ebiten.KeyF6)
	}
	expectRings("with the focus in Compare", true)
}

func TestAParentThatIsHereIsALinkAndOneThatIsGoneIsNot(t *testing.T) {
	tb := newTable(t)
	var revealed []c.ID
	tb.ui.shell.Reveal = func(id c.ID) { revealed = append(revealed, id) }
	cards := tb.dealChampions(2)
	swimmer := tb.stock(tb.shore.MainPond, true)
	c.Identities.Edit(tb.scene.World, swimmer).Pedigree = (*c.Faces.Get(tb.scene.World, cards[1])).Pedigree
	tb.hands(up, up, up, up, up)
	tb.mouse(tb.shore.MainPond, up, click)
	tb.pushID("panel.parent 1")
	gone := tb.ui.shell.Kit.PlaceOf("panel.parent 2").W

	tb.ui.Study(cards[1])
	tb.pushID("chapter family", "study.parent 1")
	tb.expectInSight(tb.look(), "Not here")
	gone += tb.ui.shell.Kit.PlaceOf("study.parent 2").W
	if !slices.Equal(revealed, []c.ID{cards[0], cards[0]}) || gone > 0 {
		t.Errorf("the links led to %v, and those of the parent that is gone are %v wide", revealed, gone)
	}
}
