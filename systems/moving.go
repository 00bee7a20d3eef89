package systems

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/terrain"
)

// move is where one koi was before MoveKoi: on a card, or else at a place.
type move struct {
	koi  c.ID
	card *c.Card
	from mgl32.Vec2
}

var _ = handle(handleMoveKoi)

func handleMoveKoi(g *Game, command c.MoveKoi) {
	if isFounding(g) {
		return
	}
	pond, _ := g.Shore.PondAt(command.To)
	if !habitable(g.Shore.Ponds[pond]) {
		tell(g, assets.NewMessage("garden.pond.unfit"))
		return
	}
	moves := moveToPond(g, command.Koi, pond)
	if len(moves) == 0 {
		return
	}
	var moved, placed []c.ID
	for _, m := range moves {
		if m.card != nil {
			placed = append(placed, m.koi)
		} else {
			moved = append(moved, m.koi)
		}
	}
	if moved != nil {
		g.Emit(c.Moved{Koi: moved})
	}
	if placed != nil {
		g.Emit(c.Placed{Things: placed, At: command.To})
	}
	message := assets.NewMessage("garden.pond.moved", describeKoi(g, slices.Concat(moved, placed)), pondName(g, pond))
	g.Notify(c.Notice{Message: message, Undo: c.Undo{}})
	undoable(g, "garden.pond.move_undone", func() { undoMoves(g, moves) })
}

// moveToPond throws koi into a habitable pond, and returns where they were. It passes over those that are there already.
func moveToPond(g *Game, koi []c.ID, pond int) (moves []move) {
	room := koiRoom(g)
	leftOut := false
	nextPlace := placesIn(g.Shore, pond, g.Rand.IntN(12))
	for _, id := range koi {
		switch {
		case isKoiCard(g, id) && room <= 0:
			leftOut = true
		case isKoiCard(g, id):
			room--
			card := unmakeCard(g, id)
			launch(g, id, nextPlace())
			moves = append(moves, move{koi: id, card: &card})
		case isResident(g, id):
			from := homeOf(g, id)
			if its, _ := g.Shore.PondAt(from); its != pond {
				leap(g, id, nextPlace())
				moves = append(moves, move{koi: id, from: from})
			}
		}
	}
	if leftOut {
		tell(g, overLimit(g, c.KoiCard))
	}
	return moves
}

// isResident reports whether a koi is the player's and is in the garden, but not in their hand.
func isResident(g *Game, id c.ID) bool {
	flight := c.Flights.Get(g.World, id)
	return c.Poses.Get(g.World, id) != nil && c.Passers.Get(g.World, id) == nil && (flight == nil || !flight.Held)
}

// placesIn returns a function that gives one roomy place after another in a habitable pond, outward from its middle.
func placesIn(shore *terrain.Shore, pond, first int) func() mgl32.Vec2 {
	const spacingM = 0.3
	middle := shore.Ponds[pond].Deepest
	reachM := scalar.Sqrt(shore.Ponds[pond].AreaM2)
	n := first
	return func() mgl32.Vec2 {
		for {
			offset := sunflower(n, spacingM)
			n++
			if offset.Len() > reachM {
				n = 1
				return middle
			}
			at := middle.Add(offset)
			if its, _ := shore.PondAt(at); its == pond && shore.Room(at) >= roomyM {
				return at
			}
		}
	}
}

func undoMoves(g *Game, moves []move) {
	for _, m := range moves {
		switch {
		case !isResident(g, m.koi):
		case m.card != nil:
			makeCard(g, m.koi, *m.card)
		default:
			leap(g, m.koi, refuge(g, m.from, c.Poses.Get(g.World, m.koi)))
		}
	}
}

// recountPonds keeps the census true in a pause, when koi can still be moved and ponds dug.
var recountPonds = System{Name: "nishiki.recount", WhilePaused: true, Start: func(g *Game) func() {
	edits, shore := g.edits, g.Shore
	return func() {
		changed := edits != g.edits || shore != g.Shore
		edits, shore = g.edits, g.Shore
		if changed && g.isPaused() && !isFounding(g) {
			takeHeadcount(g)
			c.Censuses.Set(g.World, c.Garden, c.Census{Ponds: slices.Clone(sharedHeadcount.Of(g.World).ponds)})
		}
	}
}}
