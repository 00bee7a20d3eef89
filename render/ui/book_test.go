package ui

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	c "nishiki/components"
	"nishiki/internal/game/challenge"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/shell"
)

// openRequests opens the book at a request that any adult Kohaku meets.
func (tb *table) openRequests() {
	board := c.RequestBoard{Posted: 4, Open: []challenge.Request{{Number: 1, Patron: "innkeeper", Variety: "Kohaku"}}}
	rng := rand.New(rand.NewPCG(1, 1))
	for _, effort := range []challenge.Effort{challenge.Fair, challenge.Demanding} {
		request, _ := challenge.Default().Draw(70, effort, board.Open, rng)
		request.Number = len(board.Open) + 1
		board.Open = append(board.Open, request)
	}
	board.Declined = challenge.Request{Number: 4, Patron: "child", Variety: "Sanke"}
	c.RequestBoards.Set(tb.scene.World, c.Garden, board)
	tb.deal(c.Storage, "Kohaku", "Hana", 1)
	tb.pushID("book", "book.requests")
}

func (tb *table) reads(words string) bool {
	return slices.ContainsFunc(tb.look(), func(m widget.Mark) bool { return m.Kind == widget.TextMark && strings.Contains(m.Text, words) })
}

// grade gives a card some points.
func (tb *table) grade(card c.ID, points uint8) {
	face := **c.Faces.Get(tb.scene.World, card)
	face.Score.Points, face.Promise.Low, face.Promise.High = points, points, points
	c.Faces.Set(tb.scene.World, card, &face)
	c.Libraries.Get(tb.scene.World, c.Garden).Revision++
}

func TestARequestIsMetDeclinedAndBroughtBackFromItsTab(t *testing.T) {
	tb := newTable(t)
	cards := tb.deal(c.Storage, "Kohaku", "Yuki", 2)
	tb.grade(cards[0], 2)
	tb.grade(cards[1], 90)
	tb.openRequests()
	tb.keys(ebiten.KeyEnter)
	tb.expect(c.MeetRequest{Number: 1, Card: cards[0]}) // the least that fits
	tb.pushID("request 1", "book.decline")
	tb.expect(c.DeclineRequest{Number: 2})
	tb.pushID("book.restore")
	tb.expect(c.RestoreRequest{Number: 4})
}

type datedHost struct {
	shell.NoHost
	now    time.Time
	copied []*c.Face
}

func (h *datedHost) Now() time.Time       { return h.now }
func (h *datedHost) Copy(cards []*c.Face) { h.copied = cards }

func TestTheWeeksBestCardIsSharedAndTheThemeTurnsOnMonday(t *testing.T) {
	tb := newTable(t)
	host := &datedHost{now: time.Date(2027, time.January, 10, 23, 59, 0, 0, time.UTC)}
	tb.ui.Host = host
	cards := tb.deal(c.Storage, "Kohaku", "Yuki", 3)
	tb.grade(cards[1], 99)
	tb.pushID("book", "book.week")
	if !tb.reads("Week 1 of 2027") || !tb.reads("Less than a day left") || !tb.reads("Yuki 1 scores") {
		t.Error("the page lacks the week, the time left or the best card")
	}
	tb.pushID("book.share")
	tb.push("Copy its code")
	if len(host.copied) != 1 || host.copied[0].Name != "Yuki 1" {
		t.Errorf("%d cards were copied, or not the best", len(host.copied))
	}
	host.now = host.now.Add(time.Minute)
	if !tb.reads("Week 2 of 2027") || !tb.reads("7 days left") || !tb.reads("Heavyweights") {
		t.Error("the theme did not turn")
	}
}
