// Package item builds the garden's stones and ornaments.
//
// Each kind is one file with one call of [Register]. rock.go is an example.
package item

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	"nishiki/procgen/model"
	"nishiki/procgen/season"
)

// Item is one item.
type Item struct {
	Kind  Kind
	Seed  uint32
	Size  float32 // 1 is usual, unless the kind's SizeIsRadius makes it a radius in metres
	Color uint8   // 0 leaves it to the seed; else one more than an index into its Definition.Colors

	// These fit a piece of a drawn kind to its place. All are 0 for the usual piece on level ground.
	SpanM float32 // its length along its own x, whatever its Size; at most MostSpanM
	RiseM float32 // how much higher its +x end is than its -x end; at most MostRiseM either way
	BaseM float32 // how far the mean of its ends lies above the ground at its middle; 0 on a card
}

// Specimen is an item as it looks at one time.
type Specimen struct {
	Item
	Season season.Season
}

// Build makes the model of an item at its best. Its kind must be registered.
func Build(i Item, tuning *assets.Tuning) *model.Model { return Specimen{Item: i}.Build(tuning) }

// Build makes the specimen's model.
func (s Specimen) Build(tuning *assets.Tuning) *model.Model {
	return table.MustGet(s.Kind).Build(s, tuning)
}

// Spout returns the point from which water falls, in the item's own frame, and whether there is one.
// For a waterfall, that is the brink of its last chute.
func (i Item) Spout() (mgl32.Vec3, bool) {
	if chutes := i.Chutes(0, mgl32.Vec3{}); len(chutes) > 0 {
		return chutes[len(chutes)-1].Path.At(0.5), true
	}
	spout := table.Get(i.Kind).Spout
	return spout.Mul(i.Size), spout != mgl32.Vec3{}
}

// CatchM is the height of the bowl that catches the spout's water, or 0 if there is none.
func (i Item) CatchM() float32 { return table.Get(i.Kind).CatchM * i.Size }

// Chutes returns the sheets of water that fall from the item, when it is turned and stands at an origin.
func (i Item) Chutes(turn float32, origin mgl32.Vec3) []model.Chute {
	chutesOf := table.Get(i.Kind).Chutes
	if chutesOf == nil {
		return nil
	}
	var placed []model.Chute
	for _, chute := range chutesOf(i.Seed) {
		placed = append(placed, chute.Placed(i.Size, turn, origin))
	}
	return placed
}

// About returns the two lines on the item's card. Without phrases, they are its label and an empty remark.
func (i Item) About() (title, remark string) {
	return table.About(i.Kind, table.Get(i.Kind).Variant, i.Seed)
}
