// Package preview paints a garden that has not been begun yet, from the real models and with no graphics card.
package preview

import (
	"image"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	"nishiki/procgen/item"
	"nishiki/procgen/model"
	"nishiki/procgen/outskirts"
	"nishiki/procgen/plant"
	"nishiki/procgen/planting"
	"nishiki/procgen/season"
)

// look is tuning/layouts.toml, which says what each field does.
type look struct {
	LawnColor, MossColor, GrassColor, SandColor, PebbleColor, GravelColor assets.Color
	ForestColor, BankColor, ShallowColor, DeepColor, ShadeColor           assets.Color

	Ambient  float32 `range:"0,1"`
	Sunlight float32 `range:"0,1"`
}

var lookTuning = assets.Register[look]("layouts")

// Paint draws a garden from the south, as it is in a season.
func Paint(garden planting.Garden, during season.Season, size image.Point, tuning *assets.Tuning) *image.RGBA {
	const fine = 2 // samples across a pixel
	margin := mgl32.Vec2{4.5, 3}
	view := newCanvas(size.Mul(fine), garden.Heart.Add(margin), lookTuning.Of(tuning))
	var things []standing
	stand := func(m *model.Model, at mgl32.Vec2, turn float32) {
		things = append(things, standing{m, mgl32.Vec3{at[0], max(garden.Height(at), 0), at[1]}, turn})
	}
	for _, spot := range garden.Spots {
		switch {
		case !view.near(spot.At):
		case spot.Item.Size > 0:
			stand(item.Specimen{Item: spot.Item, Season: during}.Build(tuning), spot.At, spot.Turn)
		default:
			stand(plant.Specimen{Plant: spot.Plant, Season: during}.Grow(tuning), spot.At, spot.Turn)
		}
	}
	for _, piece := range outskirts.Build(garden.Shore, tuning) {
		stand(piece.Model, piece.At, piece.Turn)
	}
	for _, thing := range things {
		view.castShadow(thing)
	}
	view.paintGround(garden.Shore)
	for _, thing := range things {
		view.paintModel(thing)
	}
	return Shrunk(view.picture, fine)
}

// Shrunk averages each square of some pixels across into one.
func Shrunk(picture *image.RGBA, by int) *image.RGBA {
	small := image.NewRGBA(image.Rectangle{Max: picture.Rect.Size().Div(by)})
	for i := range small.Pix {
		x, y := i%small.Stride/4, i/small.Stride
		corner := picture.PixOffset(x*by, y*by) + i%4
		sum := 0
		for row := range by {
			for column := range by {
				sum += int(picture.Pix[corner+row*picture.Stride+4*column])
			}
		}
		small.Pix[i] = uint8(sum / (by * by))
	}
	return small
}
