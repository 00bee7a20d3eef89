package model

import (
	"slices"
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
	Cattail
	Corolla
	Signal
	BroadPetal
	FrilledPetal
	PetalStreaks
	Funnels
	FunnelHearts
	FunnelFlakes
	DoubleFunnels
	LaceSpray
	MapleMass
	NeedleMass
	LeafMass
	FineMass
	BlossomMass
	BlossomSpray
	Twigs
	Strands
	CedarSpray
	BroadLeaf
	BroadLeaves
	Fans
	Clovers
	ArrowLeaf
	Rushes
	Hands
	Plume
	Berries
	Fruit
	Mophead
	Ruffle
	Pompon
	Spider
	Bell
	Raceme
	RoundFlag
	SquareFlag
	PointedFlag
	Foam
	// The rest are skins, which fill their cells from side to side.
	Weathered
	Moss
	Dressed
	Lichened
	Timber
	Thatch
	Shingles
	Hoops
	Pleats
	Smooth
	Furrows
	Tiles
	Plaster
	Masonry
	Screen
	Palings
	Brushwood
	Torrent
	StrawCourse
	ShingleCourse
	spriteCount
	firstSkin = Weathered
)

const (
	// SheetWidthPx is the width of the sheet.
	SheetWidthPx = 2048
	// SheetHeightPx is its height.
	SheetHeightPx = 1280
	// The sheet has large cells down to smallFromPx, and small ones below.
	largePx, smallPx, smallFromPx = 256, 128, 768
	// fieldReach is the distance from an outline, in sprite widths, at which the sheet saturates.
	fieldReach = 0.125
)

// largeSprites hold many leaves, or cover a boulder or much of a building.
var largeSprites = []Sprite{
	FineMass, BlossomMass, BlossomSpray, Twigs, Strands, CedarSpray,
	MapleSpray, LaceSpray, MapleMass, Needles, NeedleMass, LeafMass, BambooSpray, Weathered, Moss, Lichened,
	StrawCourse, ShingleCourse, Plume, Timber, Tiles, Masonry, Fans, BroadLeaves,
}

// cell is a sprite's square in the sheet.
type cell struct{ x, y, sidePx int }

var cells = layOut()

func layOut() (cells [spriteCount]cell) {
	small := 0
	for s := range spriteCount {
		if i := slices.Index(largeSprites, s); i >= 0 {
			cells[s] = cell{i * largePx % SheetWidthPx, i * largePx / SheetWidthPx * largePx, largePx}
			continue
		}
		cells[s] = cell{small * smallPx % SheetWidthPx, smallFromPx + small*smallPx/SheetWidthPx*smallPx, smallPx}
		small++
	}
	return cells
}

// At is a point of the sprite in the sheet's pixels.
func (s Sprite) At(u, v float32) mgl32.Vec2 {
	c := cells[s]
	return mgl32.Vec2{float32(c.x) + 0.5 + u*float32(c.sidePx-1), float32(c.y) + 0.5 + v*float32(c.sidePx-1)}
}

// Sheet draws every sprite. R is the distance inside the outline, with 0.5 on it, so edges stay sharp at any size.
// G is brightness, with 0.5 plain. A and B are the same two as they look from afar.
func Sheet() []byte {
	pix := make([]byte, 4*SheetWidthPx*SheetHeightPx)
	var drawing sync.WaitGroup
	for sprite := range spriteCount {
		drawing.Go(func() { sprite.draw(pix) })
	}
	drawing.Wait()
	return pix
}

func (s Sprite) draw(pix []byte) {
	shape, c := shapes[s](), cells[s]
	texel := 1 / float32(c.sidePx-1)
	for y := range c.sidePx {
		row := pix[4*((c.y+y)*SheetWidthPx+c.x):]
		for x := range c.sidePx {
			inside, bright := shape(mgl32.Vec2{float32(x) * texel, float32(y) * texel})
			row[4*x] = byte(255 * scalar.Clamp(0.5+inside/(2*fieldReach), 0, 1))
			row[4*x+1] = byte(255 * scalar.Clamp(bright/2, 0, 1))
		}
	}
	c.drawDistant(pix)
}

var shapes = [spriteCount]func() shape{
	Blade: blades, Tuft: tuft, Frond: frond, LilyPad: lilyPad, LotusLeaf: lotusLeaf,
	Rosette: rosette, MapleSpray: mapleSpray, BambooSpray: bambooSpray, Needles: needles,
	MapleMass: mapleMass, NeedleMass: needleMass, LeafMass: leafMass,
	FineMass: fineMass, BlossomMass: blossomMass, BlossomSpray: blossomSpray, Twigs: twigs, Strands: strands, CedarSpray: cedarSpray,
	BroadLeaf: broadLeaf, BroadLeaves: broadLeaves, Fans: fans, Clovers: clovers, ArrowLeaf: arrowLeaf, Rushes: rushes, Hands: hands,
	Plume: plume, Berries: berries, Fruit: fruit, Mophead: mophead, Ruffle: ruffle, Pompon: pompon, Spider: spider, Bell: bell, Raceme: raceme,
	Petal: petal, Blossom: blossom, Truss: truss, Cattail: cattail, Corolla: corolla, Signal: signal,
	BroadPetal: broadPetal, FrilledPetal: frilledPetal, PetalStreaks: petalStreaks, LaceSpray: laceSpray,
	Funnels: funnels, FunnelHearts: funnelHearts, FunnelFlakes: funnelFlakes, DoubleFunnels: doubleFunnels,
	Disc: disc, Rock: granite, Bark: bark, Plank: plank, Lacquer: lacquer, Cane: cane, Furrows: furrows,
	Brushwood: brushwood, StrawCourse: strawCourse, ShingleCourse: shingleCourse,
	Weathered: weathered, Dressed: dressed, Moss: moss, RoundFlag: flag(7), SquareFlag: flag(5), PointedFlag: flag(6),
	Lichened: lichened, Timber: timber, Thatch: thatch, Shingles: shingles, Hoops: hoops, Pleats: pleats, Smooth: smooth,
	Tiles: tiles, Plaster: plaster, Masonry: masonry, Screen: screen, Palings: palings, Torrent: torrent, Foam: foam,
}
