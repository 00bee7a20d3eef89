package systems_test

import (
	"reflect"
	"slices"
	"testing"

	c "nishiki/components"
	"nishiki/internal/game/challenge"
	"nishiki/internal/game/snapshot"
	"nishiki/procgen/koicode"
)

// renowned is a garden in which enough challenges are complete for requests to come.
func renowned(t *testing.T, seed uint64, waitS float32) *pond {
	skipIfShort(t)
	p := start(t, seed, 4, nil)
	p.Settle()
	p.run(waitS)
	if open := p.board().Open; open != nil {
		t.Fatalf("a new garden has the requests %+v", open)
	}
	p.completeChallenges(12)
	return p
}

func (p *pond) completeChallenges(count int) {
	progress := c.Progresses.Edit(p.World, c.Garden)
	progress.Feats = nil
	for _, asked := range challenge.Default().All()[:count] {
		progress.Feats = append(progress.Feats, c.Feat{Challenge: asked.Name})
	}
	p.run(0)
}

func (p *pond) board() c.RequestBoard { return *c.RequestBoards.Get(p.World, c.Garden) }

func (p *pond) cardFor(asked *challenge.Challenge) c.ID {
	child := koicode.Parent{Pedigree: koicode.PedigreeOf(koicode.Parent{}, koicode.Parent{})}
	pedigree := koicode.PedigreeOf(child, child)
	return p.Grant(c.Thing{Kind: c.KoiCard, Name: "Hana", Genes: asked.Example(), AgeS: 1000, Pedigree: &pedigree}, c.Storage)
}

func (p *pond) celebrates(koi c.ID) (told bool) {
	p.stage.Hold(func(scene *snapshot.Scene) {
		told = slices.ContainsFunc(scene.Notices, func(n c.Notice) bool { return n.Festive && n.Koi == koi && n.Screen == "book" })
	})
	return told
}

func TestRequestsFollowFromTheGardensSeed(t *testing.T) {
	first, later, other := renowned(t, 1, 0).board(), renowned(t, 1, 2).board(), renowned(t, 2, 0).board()
	if len(first.Open) != int(challenge.EffortCount) || !slices.Equal(first.Open, later.Open) || slices.Equal(first.Open, other.Open) {
		t.Errorf("one seed gives %+v and %+v, and another %+v", first.Open, later.Open, other.Open)
	}
}

func TestAGardenThatWasSavedWithoutABoardGetsRequests(t *testing.T) {
	p := renowned(t, 1, 0)
	c.RequestBoards.Remove(p.World, c.Garden)
	p.completeChallenges(49)
	if open := p.board().Open; len(open) != int(challenge.EffortCount) {
		t.Errorf("it has %+v", open)
	}
}

func TestAMetRequestIsRewardedOnceAndAnotherComes(t *testing.T) {
	p := renowned(t, 1, 0)
	request := p.board().Open[challenge.Fair]
	asked := challenge.Default().Ask(request)
	card := p.cardFor(asked)
	p.run(0, c.MeetRequest{Number: request.Number, Card: p.residents()[0]}, c.MeetRequest{Number: -1, Card: card})
	if p.board().Shown != nil {
		t.Fatal("a request was met without a card, or with a wrong number")
	}
	p.run(0, c.MeetRequest{Number: request.Number, Card: card}, c.MeetRequest{Number: request.Number, Card: card})
	board := p.board()
	if cards := len(p.all(c.Has(c.Cards))); cards != 1+asked.Gives.Cards() || board.Last != request || !p.celebrates(card) {
		t.Errorf("there are %d cards, and the last request is %+v", cards, board.Last)
	}
	if len(board.Open) != int(challenge.EffortCount) || board.Open[challenge.Fair].Number <= request.Number {
		t.Errorf("the open requests are %+v", board.Open)
	}
	if asked.Fits(board.Entrant(*c.Faces.Get(p.World, card))) {
		t.Error("the same koi could meet another request")
	}
}

func TestADeclinedRequestIsReplacedAndCanBeBroughtBack(t *testing.T) {
	p := renowned(t, 1, 0)
	before := p.board().Open
	p.run(0, c.DeclineRequest{Number: before[1].Number}, c.RestoreRequest{})
	if after := p.board().Open; after[0] != before[0] || after[1].Patron == before[1].Patron || after[2] != before[2] {
		t.Errorf("%+v became %+v", before, after)
	}
	p.run(0, c.RestoreRequest{Number: before[1].Number}, c.RestoreRequest{Number: before[1].Number})
	if after := p.board().Open; !reflect.DeepEqual(after, before) {
		t.Errorf("%+v came back as %+v", before, after)
	}
}

func TestARequestWhoseModIsGoneIsReplaced(t *testing.T) {
	p := renowned(t, 1, 0)
	c.RequestBoards.Edit(p.World, c.Garden).Open = []challenge.Request{{Number: 1, Patron: "miller", Variety: "Chagoi"}}
	p.completeChallenges(13)
	if open := p.board().Open; open[0].Patron != "miller" {
		t.Errorf("before the book was loaded, the request became %+v", open[0])
	}
	p.run(0, c.ReloadChallenges{Book: challenge.Default()})
	if open := p.board().Open; len(open) != int(challenge.EffortCount) || challenge.Default().Ask(open[0]) == nil {
		t.Errorf("the open requests are %+v", open)
	}
}

func TestAFinishedChallengeIsCelebrated(t *testing.T) {
	skipIfShort(t)
	p := start(t, 1, 4, nil)
	p.Settle()
	card := p.cardFor(challenge.Default().Find("first_card"))
	p.run(0, c.Present{Challenge: "first_card", Card: card})
	if !p.celebrates(card) {
		t.Error("no festive notice leads to the koi and the book")
	}
}
