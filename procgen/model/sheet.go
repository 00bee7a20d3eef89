package model

import (
	"sync"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
)

// Sprite is an outline with some shading, which a mesh colours.
type Sprite int

// The sprites. Those that grow from somewhere do so from the middle of the edge where v is 0.
// Rock, Plank and Lacquer are for Mesh.Board.
const (
	Blade Sprite = iota
	Tuft
	Frond
	Petal
	Rosette
	MapleSpray
	LilyPad
	Blossom
	Disc
	Rock
	Bark
	Plank
	Lacquer
	Cane
	BambooSpray
	LotusLeaf
	Needles
	Truss
	Fall
	Cattail
	firstFacet  // for each Finish, one for each number of corners from 3
	spriteCount = firstFacet + Sprite(len(finishes))*facetShapes
)

const (
	spritePx     = 128
	sheetColumns = 6
	// SheetPx is the side of the sheet.
	SheetPx = spritePx * sheetColumns
	// fieldReach is the distance from an outline, in sprite widths, at which the sheet saturates.
	fieldReach = 0.125
)

// At is a point of the sprite in the sheet's pixels.
func (s Sprite) At(u, v float32) mgl32.Vec2 {
	return mgl32.Vec2{float32(s%sheetColumns)*spritePx + 0.5 + u*(spritePx-1), float32(s/sheetColumns)*spritePx + 0.5 + v*(spritePx-1)}
}

// Sheet draws every sprite. R is the distance inside the outline, with 0.5 on it, so edges stay sharp at any size.
// G is brightness, with 0.5 plain.
func Sheet() []byte {
	pix := make([]byte, 4*SheetPx*SheetPx)
	var drawing sync.WaitGroup
	for sprite := range spriteCount {
		drawing.Go(func() { sprite.draw(pix) })
	}
	drawing.Wait()
	return pix
}

func (s Sprite) draw(pix []byte) {
	shape, corner := s.shape(), s.At(0, 0)
	for y := range spritePx {
		row := pix[4*((int(corner[1])+y)*SheetPx+int(corner[0])):]
		for x := range spritePx {
			inside, bright := shape(mgl32.Vec2{float32(x) / (spritePx - 1), float32(y) / (spritePx - 1)})
			row[4*x] = byte(255 * scalar.Clamp(0.5+inside/(2*fieldReach), 0, 1))
			row[4*x+1] = byte(255 * scalar.Clamp(bright/2, 0, 1))
			row[4*x+3] = 255
		}
	}
}

func (s Sprite) shape() shape {
	if s >= firstFacet {
		return facet(Finish((s-firstFacet)/facetShapes), int((s-firstFacet)%facetShapes)+3)
	}
	return shapes[s]()
}

var shapes = [firstFacet]func() shape{
	Blade: blade, Tuft: tuft, Frond: frond, Rosette: rosette, MapleSpray: mapleSpray, BambooSpray: bambooSpray,
	Needles: needles, LilyPad: lilyPad, LotusLeaf: lotusLeaf,
	Petal: petal, Blossom: blossom, Truss: truss, Fall: fall, Cattail: cattail,
	Disc: disc, Rock: granite, Bark: bark, Plank: plank, Lacquer: lacquer, Cane: cane,
}
