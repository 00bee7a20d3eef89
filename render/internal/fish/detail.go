package fish

import "nishiki/internal/lib/scalar"

// style selects the shader that draws a koi. Software OpenGL runs both sides of every branch, so small koi need a
// simpler shader to be cheap.
type style uint8

const (
	farStyle    style = iota // a ribbon
	middleStyle              // a mesh with plain fins and flat scales
	closeStyle               // a mesh with everything
	styles
)

// The lengths on screen between which the close style's details fade in.
const closeFromPx, closeFullPx = 135, 200

func (l *look) styleFor(lengthPx float32) style {
	switch {
	case lengthPx < l.MeshFrom:
		return farStyle
	case lengthPx < closeFromPx:
		return middleStyle
	default:
		return closeStyle
	}
}

// unlikeSpeck fades in a koi's shadow and its swing, as it grows past the length at which it stops being a speck.
func (s *scene) unlikeSpeck(lengthPx float32) float32 {
	return scalar.Smoothstep(s.speckPx, 1.5*s.speckPx+tiny, lengthPx)
}

func closeness(lengthPx float32) float32 {
	return scalar.Smoothstep(closeFromPx, closeFullPx, lengthPx)
}

// levelFromPx is the length on screen from which a koi wants each level of pattern past the thumbnail.
var levelFromPx = [levels - 1]float32{44, 120, 300}

func levelFor(lengthPx float32) (level int) {
	for level < len(levelFromPx) && lengthPx >= levelFromPx[level] {
		level++
	}
	return level
}
