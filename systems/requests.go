package systems

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/challenge"
	"nishiki/internal/lib/ecs"
)

// recentRequests is how many requests back a new one avoids repeating.
const recentRequests = 8

// postRequests keeps one request of each effort open, once the player's standing is high enough for any.
var postRequests = System{Name: "nishiki.requests", WhilePaused: true, Start: func(g *Game) func() {
	var book *challenge.Book
	feats := -1
	return func() {
		if founding := ecs.Peek(c.Foundings, g.World, c.Garden); founding != nil && ecs.Peek(c.RequestBoards, g.World, c.Garden) == nil {
			c.RequestBoards.Set(g.World, c.Garden, c.RequestBoard{Seed: founding.Seed})
		}
		bookNow, featsNow := loadedBook(g), len(ecs.Peek(c.Progresses, g.World, c.Garden).Feats)
		if bookNow != book || featsNow != feats {
			book, feats = bookNow, featsNow
			fillBoard(g)
		}
	}
}}

// loadedBook is nil until a ReloadChallenges.
func loadedBook(g *Game) *challenge.Book {
	if book := ecs.Peek(c.Books, g.World, c.Garden); book != nil {
		return *book
	}
	return nil
}

// boardOf is a copy of the board. A garden that has none has forgotten its seed, so its random state stands in for that.
func boardOf(g *Game) c.RequestBoard {
	if board := ecs.Peek(c.RequestBoards, g.World, c.Garden); board != nil {
		return *board
	}
	return c.RequestBoard{Seed: ecs.Peek(c.RNG, g.World, c.Garden).State}
}

// fillBoard draws a request for each effort that has none, or has one that the book can no longer put into words.
func fillBoard(g *Game) {
	book, board := c.BookOf(g.World), boardOf(g)
	standing := board.Standing(ecs.Peek(c.Progresses, g.World, c.Garden))
	first, changed := board.Posted == 0, false
	// A command such as "cards import" opens a garden without the player's book, and must not drop a mod's requests.
	loaded := loadedBook(g) != nil
	stands := func(r challenge.Request) bool { return !loaded || book.Ask(r) != nil }
	for effort := range challenge.EffortCount {
		if slices.ContainsFunc(board.Open, func(r challenge.Request) bool { return r.Effort == effort && stands(r) }) {
			continue
		}
		number := board.Posted + 1
		rng := rand.New(rand.NewPCG(board.Seed, uint64(number)))
		request, asked := book.Draw(standing, effort, slices.Concat(board.Recent, board.Open), rng)
		if !asked {
			break
		}
		request.Number, board.Posted = number, number
		board.Open = withRequest(board.Open, request)
		changed = true
	}
	if !changed {
		return
	}
	c.RequestBoards.Set(g.World, c.Garden, board)
	if first {
		g.Notify(c.Notice{Message: assets.NewMessage("book.requests_begin"), Screen: bookScreen})
	}
}

// withRequest is the open requests with one in place of that of its effort.
func withRequest(open []challenge.Request, request challenge.Request) []challenge.Request {
	open = append(withoutEffort(open, request.Effort), request)
	slices.SortFunc(open, func(a, b challenge.Request) int { return cmp.Compare(a.Effort, b.Effort) })
	return open
}

func withoutEffort(open []challenge.Request, effort challenge.Effort) []challenge.Request {
	return slices.DeleteFunc(slices.Clone(open), func(r challenge.Request) bool { return r.Effort == effort })
}

func closeRequest(board *c.RequestBoard, request challenge.Request) {
	board.Open = withoutEffort(board.Open, request.Effort)
	board.Recent = append(slices.Clone(board.Recent[max(len(board.Recent)+1-recentRequests, 0):]), request)
}

// findRequest returns the open request with some number and what it asks, which is nil if there is none.
func findRequest(g *Game, board *c.RequestBoard, number int) (challenge.Request, *challenge.Challenge) {
	at := slices.IndexFunc(board.Open, func(r challenge.Request) bool { return r.Number == number })
	if at < 0 {
		return challenge.Request{}, nil
	}
	return board.Open[at], c.BookOf(g.World).Ask(board.Open[at])
}

var _ = handle(handleMeetRequest)

func handleMeetRequest(g *Game, meet c.MeetRequest) {
	board := boardOf(g)
	request, asked := findRequest(g, &board, meet.Number)
	if asked == nil {
		return
	}
	feat, accepted := acceptCard(g, asked, meet.Card, board.Entrant)
	if !accepted {
		return
	}
	board.Shown = append(slices.Clone(board.Shown), feat.Koi.Fingerprint())
	slices.Sort(board.Shown)
	closeRequest(&board, request)
	board.Last, board.LastFeat = request, feat
	c.RequestBoards.Set(g.World, c.Garden, board)
	fillBoard(g)
	g.Sound(c.Sound{Event: "challenge"})
	message := assets.NewMessage("book.request_met", asked.Says.Who, assets.Verbatim(feat.Koi.Name))
	g.Notify(c.Notice{Message: message, Koi: meet.Card, Screen: bookScreen, Festive: true})
}

var _ = handle(handleDeclineRequest)

func handleDeclineRequest(g *Game, decline c.DeclineRequest) {
	board := boardOf(g)
	request, asked := findRequest(g, &board, decline.Number)
	if asked == nil {
		return
	}
	closeRequest(&board, request)
	board.Declined = request
	c.RequestBoards.Set(g.World, c.Garden, board)
	fillBoard(g)
	message := assets.NewMessage("book.declined", asked.Says.Title)
	g.Notify(c.Notice{Message: message, Undo: c.RestoreRequest{Number: request.Number}, Topic: "nishiki.declined"})
}

var _ = handle(handleRestoreRequest)

func handleRestoreRequest(g *Game, restore c.RestoreRequest) {
	board := boardOf(g)
	if board.Declined.Number != restore.Number || c.BookOf(g.World).Ask(board.Declined) == nil {
		return
	}
	// The two change places, as the player may have begun to breed for the newer one.
	restored := board.Declined
	board.Declined = challenge.Request{}
	if at := slices.IndexFunc(board.Open, func(r challenge.Request) bool { return r.Effort == restored.Effort }); at >= 0 {
		board.Declined = board.Open[at]
	}
	board.Open = withRequest(board.Open, restored)
	c.RequestBoards.Set(g.World, c.Garden, board)
}
