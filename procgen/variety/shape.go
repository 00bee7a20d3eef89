package variety

import (
	"math/bits"

	"nishiki/procgen/pattern"
)

func layoutOf(patches *pattern.Mask) Layout {
	switch {
	case back.cover(patches) < leastCover:
		return NoPatches
	case trunk.cover(patches) == 0:
		return OnCrown
	case flanked(patches):
		return OnFlanks
	default:
		return OnBack
	}
}

// flanked reports whether patches line most of both flanks and leave most of the spine bare.
func flanked(patches *pattern.Mask) bool {
	return bits.OnesCount64(patches[leftLine]&patches[rightLine-1]) > pattern.MaskWidth/3 &&
		bits.OnesCount64(patches[spineRow-1]|patches[spineRow]) < pattern.MaskWidth/4
}

// sumiOf distinguishes waves from bands by the direction of the black's edges.
func sumiOf(black *pattern.Mask) Sumi {
	lengthwise, crosswise := 0, 0
	for row := leftLine; row < rightLine; row++ {
		lengthwise += bits.OnesCount64((black[row] ^ black[row+1]) & uint64(trunk))
		crosswise += bits.OnesCount64((black[row] ^ black[row]<<1) & uint64(trunk))
	}
	if 4*lengthwise > 5*crosswise {
		return Waves
	}
	return Bands
}

// countPatches counts the separate patches on the back, overlooking specks.
func countPatches(patches pattern.Mask) (count uint8) {
	clear(patches[:leftLine])
	clear(patches[rightLine:])
	for patch := range patches.Pieces() {
		if back.cover(&patch) >= 2*leastCover {
			count++
		}
	}
	return count
}
