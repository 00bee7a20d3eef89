package components

import (
	"slices"

	"nishiki/internal/game/challenge"
)

// RequestBoards is on the Garden. A garden of the first release lacks it until its first request comes.
var RequestBoards = register[RequestBoard]("nishiki.requests", Spec{Saved: true, Snapshot: OnChange})

// RequestBoard is what visitors have asked the player to breed. A change makes new slices.
type RequestBoard struct {
	Seed     uint64              // settles every request, with its number and the player's standing
	Posted   int                 // how many have come
	Open     []challenge.Request // in order of Effort
	Recent   []challenge.Request // the last few that were met or declined, so that the next is unlike them
	Declined challenge.Request   // the last one, which can be brought back. Its Number is 0 if there is none.
	Shown    []Fingerprint       // the koi that have met a request, in order
	Last     challenge.Request   // the last one that was met. Its Number is 0 if there is none.
	LastFeat Feat
}

// Standing is how much the player has achieved: the challenges and the requests that are complete.
func (b *RequestBoard) Standing(progress *Progress) int { return len(progress.Feats) + len(b.Shown) }

// Entrant is a koi's card as a request sees it.
func (b *RequestBoard) Entrant(f *Face) challenge.Koi {
	koi := f.Entrant()
	_, koi.Shown = slices.BinarySearch(b.Shown, f.Print)
	return koi
}

// MeetRequest shows a card for the request with some number, which is met if the card fits. The player keeps the card.
type MeetRequest struct {
	Number int
	Card   ID
}

// DeclineRequest has another request come in place of the one with some number.
type DeclineRequest struct{ Number int }

// RestoreRequest brings back the request with some number, if it was the last to be declined.
// The one in its place then counts as declined.
type RestoreRequest struct{ Number int }

// CommandName is "nishiki.meet_request".
func (MeetRequest) CommandName() string { return "nishiki.meet_request" }

// CommandName is "nishiki.decline_request".
func (DeclineRequest) CommandName() string { return "nishiki.decline_request" }

// CommandName is "nishiki.restore_request".
func (RestoreRequest) CommandName() string { return "nishiki.restore_request" }
