package components

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	"nishiki/procgen/item"
	"nishiki/procgen/stroke"
	"nishiki/procgen/terrain"
)

// Choice is something from the catalogue. It holds no genes, so no command can ask for rare ones.
type Choice struct {
	Species Species
	Seed    uint32
	Size    float32 // it is brought within Thing.Sizes
	Color   uint8   // as for Thing.WithColor
}

// Thing is what was chosen.
func (c Choice) Thing() Thing {
	thing := FromCatalogue(CardKind(c.Species.Kind), c.Species.Number, c.Seed)
	thing = thing.WithColor(c.Color)
	return thing.WithSize(c.Size)
}

// Furnish puts something from the catalogue into the garden.
type Furnish struct {
	Choice Choice
	At     Placement
	// Continues joins it to the Furnish before, so that one Undo takes back all that a drag has sown.
	Continues bool
}

// DrawAlong lays the pieces of a drawn kind along some points, as Progress.Lay does.
type DrawAlong struct {
	Choice Choice
	Points []mgl32.Vec2
}

// Lay is stroke.Fit on the player's land. If no piece is left, it says why. A bridge is laid whole or not at all.
func (p *Progress) Lay(like item.Item, points []mgl32.Vec2, shore *terrain.Shore) (pieces []stroke.Piece, why *assets.Message) {
	pieces = slices.DeleteFunc(stroke.Fit(like, points, shore), func(piece stroke.Piece) bool {
		trespass := p.Trespass(shore.Map, piece.At)
		if trespass != nil {
			why = trespass
		}
		return trespass != nil
	})
	switch {
	case why != nil && (len(pieces) == 0 || like.Kind.Drawing().Style == item.Crossing):
		return nil, why
	case len(pieces) == 0:
		return nil, assets.NewMessage("building.draw_on_land")
	default:
		return pieces, nil
	}
}

// MoveAll is a Move of several things, each to its own place. If one cannot go there, none moves.
type MoveAll struct {
	Things []ID
	To     []Placement
}

// Duplicate puts a copy of each thing in a place of its own. The copy of a bred plant is a cutting.
type Duplicate struct {
	Things []ID
	To     []Placement
}

// Resize multiplies the sizes of plants and items, within their Thing.Sizes.
type Resize struct {
	Things []ID
	By     float32
}

// Recolor gives a colour to those of some things that have it among their Thing.Colors.
type Recolor struct {
	Things []ID
	Color  string // empty for the colour that each seed gives
}

// Roll gives plants and items new seeds. It leaves alone those that are Irreplaceable.
type Roll struct {
	Things []ID
	Seed   uint32
}

// Remove takes things out of the garden. Those that are Irreplaceable become cards in storage.
type Remove struct{ Things []ID }

// Redo makes again the change to the garden that was undone last.
type Redo struct{}

// Irreplaceable reports whether the catalogue could not give the player such a thing again. It works in both worlds.
func Irreplaceable(w *World, id ID, thing *Thing) bool {
	return !Unlocked(w, thing) || thing.Plant.Bred() || thing.Extras != "" || IsFavourite(w, id)
}

// Copied is what a copy of a thing would be, or else why there can be none. It works in both worlds.
func Copied(w *World, thing *Thing) (copied Thing, why *assets.Message) {
	switch {
	case thing.Plant.Bred() && !thing.Plant.Stage.Mature():
		return Thing{}, assets.NewMessage("building.too_young_to_copy")
	case thing.Plant.Bred():
		return Thing{Kind: PlantCard, Plant: thing.Plant.Cut()}, nil
	case !Unlocked(w, thing):
		return Thing{}, assets.NewMessage("building.locked", assets.Verbatim(thing.Called()))
	default:
		return Thing{Kind: thing.Kind, Plant: thing.Plant, Item: thing.Item, Guest: thing.Guest}, nil
	}
}

// CommandName is "nishiki.furnish".
func (Furnish) CommandName() string { return "nishiki.furnish" }

// CommandName is "nishiki.draw_along".
func (DrawAlong) CommandName() string { return "nishiki.draw_along" }

// CommandName is "nishiki.move_all".
func (MoveAll) CommandName() string { return "nishiki.move_all" }

// CommandName is "nishiki.duplicate".
func (Duplicate) CommandName() string { return "nishiki.duplicate" }

// CommandName is "nishiki.resize".
func (Resize) CommandName() string { return "nishiki.resize" }

// CommandName is "nishiki.recolor".
func (Recolor) CommandName() string { return "nishiki.recolor" }

// CommandName is "nishiki.roll".
func (Roll) CommandName() string { return "nishiki.roll" }

// CommandName is "nishiki.remove".
func (Remove) CommandName() string { return "nishiki.remove" }

// CommandName is "nishiki.redo".
func (Redo) CommandName() string { return "nishiki.redo" }
