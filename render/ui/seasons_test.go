package ui

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	c "nishiki/components"
	"nishiki/procgen/season"
	"nishiki/render/internal/input"
)

func (tb *table) openVisitors() {
	c.Sightings.Set(tb.scene.World, c.Garden, []c.Sighting{{Kind: "frog", Visits: 12, First: season.Summer}})
	tb.pushID("book", "book.album", "album.visitors")
}

func (tb *table) comeBack() {
	brood := c.HatchedBrood{Parents: [2]string{"Yamabuki", "Hanako"}, Fry: []c.Hatchling{{First: true}, {}}}
	c.Homecomings.Set(tb.scene.World, c.Garden, c.Homecoming{
		AtS: 3600, AwayS: 1e6, Koi: 30, Adults: 12, Plants: 3, Season: season.Winter, Broods: []c.HatchedBrood{brood, brood, brood, brood},
	})
	for range 15 {
		tb.play(Input{})
	}
}

func TestThePageOfTimeAwayOpensOnce(t *testing.T) {
	tb := newTable(t)
	tb.comeBack()
	opened := tb.sheet()
	tb.keys(ebiten.KeyEnter)
	tb.comeBack()
	if opened != "While you were away" || tb.sheet() != "" {
		t.Errorf("the sheet was %q, and then %q", opened, tb.sheet())
	}
}

func TestTheSeasonsButtonLeadsToHoldingOneOrFollowingTheCalendar(t *testing.T) {
	tb := newTable(t)
	tb.pushID(c.SeasonScreen, "seasons.winter", "seasons.south")
	tb.expect(c.Pause{On: true}, c.ChooseSeasons{Held: season.Winter}, c.ChooseSeasons{Calendar: c.SouthernCalendar})
}

func TestAPhotosSeasonEndsWithPhotoMode(t *testing.T) {
	tb := newTable(t)
	tb.pushID(string(input.PhotoMode))
	tb.pushID("photo.autumn")
	c.PreviewedSeasons.Set(tb.scene.World, c.Garden, season.Autumn)
	tb.play(Input{})
	tb.expect(c.PreviewSeason{Season: season.Autumn})
	tb.keys(ebiten.KeyEscape)
	tb.expect(c.PreviewSeason{})
}

func TestNewsStaysOutOfPhotoMode(t *testing.T) {
	tb := newTable(t)
	news := func() bool {
		tb.scene.Notices = []c.Notice{{Text: "A frog has come.", Screen: c.VisitorsScreen}}
		tb.look()
		return tb.reads("A frog has come.")
	}
	if !news() {
		t.Fatal("the news does not show in the garden")
	}
	tb.pushID(string(input.PhotoMode))
	if news() {
		t.Error("the news shows in photo mode")
	}
}

func TestTheAlbumLeadsToAVisitorThatIsThere(t *testing.T) {
	tb := newTable(t)
	tb.openVisitors()
	tb.pushID("visitor frog")
	if tb.sheet() != "" || tb.centre != (mgl32.Vec2{2, 3}) {
		t.Errorf("the sheet is %q, and the camera at %v", tb.sheet(), tb.centre)
	}
}

func TestANoticeOfAVisitorOpensItsPagesWhereverTheBookLayOpen(t *testing.T) {
	tb := newTable(t)
	tb.openVisitors()
	tb.pushID("book.challenges", "sheet.close")
	tb.scene.Notices = []c.Notice{{Text: "A frog has come.", Screen: c.VisitorsScreen}}
	tb.look()
	tb.push("Open")
	tb.pushID("visitor frog")
	if tb.centre != (mgl32.Vec2{2, 3}) {
		t.Errorf("the camera is at %v", tb.centre)
	}
}
