package stroke

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
	"nishiki/procgen/item"
	"nishiki/procgen/terrain"
)

// closingM is how near to its start a row must end to become a ring.
const closingM = 0.5

// steps lays stones for the left foot and the right in turn, each with its long side across the path.
func steps(like item.Item, path line, shore *terrain.Shore) (pieces []Piece) {
	const wadingStride = 1.4 // the gaps let the current through
	strideM := like.LengthM()
	for n := 0; n < len(path); {
		count := len(pieces)
		vary := func(aspect int) float32 { return scalar.Hash(count, aspect, like.Seed) - 0.5 }
		way := path.way(n)
		stone := Piece{Item: like, At: path[n], Turn: scalar.Atan2(way[1], way[0]) + scalar.Tau/4 + vary(0)}
		if count > 0 {
			stone.Item.Size *= 1 + 0.24*vary(1)
			stone.At = stone.At.Add(leftOf(way).Mul(strideM * (float32(count%2) - 0.5) * (0.26 + 0.2*vary(2))))
		}
		pieces = append(pieces, stone)
		aheadM := strideM
		if shore.Distance(path[n]) > 0 {
			aheadM *= wadingStride
		}
		n += max(1, int(aheadM/grainM+0.5))
	}
	return pieces
}

// barrier stops at the water, and goes on beyond it.
func barrier(like item.Item, path line, shore *terrain.Shore) (pieces []Piece) {
	dry := func(at mgl32.Vec2) bool { return shore.Distance(at) <= DryM }
	for _, run := range path.closed(closingM).runs(dry) {
		pieces = append(pieces, endToEnd(like, run.joints(func(int) float32 { return like.LengthM() }))...)
	}
	return pieces
}

// edging moves to the waterline wherever that is near, and leaves out open water.
func edging(like item.Item, path line, shore *terrain.Shore) (pieces []Piece) {
	const reachM, bankM = 0.8, -0.06
	var hugging []mgl32.Vec2
	for _, at := range path.closed(closingM) {
		if fromBankM := shore.Distance(at); fromBankM > -reachM && fromBankM < 2*reachM {
			if bank, found := shore.Between(at, bankM-0.03, bankM+0.03); found {
				at = bank
			}
		}
		hugging = append(hugging, at)
	}
	for _, run := range evened(hugging).runs(func(at mgl32.Vec2) bool { return shore.Distance(at) < 0.15 }) {
		laid := len(pieces)
		lengthM := func(n int) float32 { return like.LengthM() * (0.7 + 0.65*scalar.Hash(laid+n, 0, like.Seed)) }
		pieces = append(pieces, endToEnd(like, run.joints(lengthM))...)
	}
	return pieces
}

func endToEnd(like item.Item, joints []mgl32.Vec2) (pieces []Piece) {
	for n := 1; n < len(joints); n++ {
		pieces = append(pieces, spanning(like, joints[n-1], joints[n]))
	}
	return pieces
}
