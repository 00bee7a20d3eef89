package pattern

// Growth uses integers alone, because it would amplify the least difference in rounding between processors.
//
// A place on the skin is x from the nose and y around from the spine, negative on the left.
const (
	bodyLength  = 4096           // x at the root of the tail
	around      = bodyLength / 2 // y once around the body
	lateralLine = around / 4
	headEnd     = bodyLength * 22 / 100
	unit        = 256 // 1 in shares, sines and girths
	fullTurn    = 256 // headings start toward the tail and turn to the right
	quarterTurn = fullTurn / 4
)

// girths is the skin that a step in y spans on an ordinary koi, at every sixteenth of its length, and one
// more beyond each end.
var girths = [...]int{20, 70, 142, 200, 246, 283, 311, 327, 330, 322, 305, 278, 244, 206, 168, 134, 110, 100, 100}

// girthCurve is a quadratic B-spline over girths: corners in the profile would show as corners in outlines.
var girthCurve = func() (curve [bodyLength + 1]int16) {
	const step = bodyLength / 16
	for x := range curve {
		i, t := (x+step/2)/step, (x+step/2)%step
		before, after := (step-t)*(step-t), t*t
		curve[x] = int16((girths[i]*before + girths[i+1]*(2*step*step-before-after) + girths[i+2]*after) / (2 * step * step))
	}
	return curve
}()

// girthAt lets cells be round on the fish although the body narrows toward both ends.
func girthAt(x int) int { return int(girthCurve[clamp(x, 0, bodyLength)]) }

// point is a place on the skin.
type point struct{ x, y int }

// toward is the point at a distance over the skin.
func (p point) toward(heading, distance int) point {
	x := p.x + cosine(heading)*distance/unit
	return point{x, wrap(p.y + sine(heading)*distance/girthAt(x))}
}

// wrap brings y into the range from the belly seam on the left to the same seam on the right.
func wrap(y int) int { return (y+around/2)&(around-1) - around/2 }

// sine is Bhaskara's approximation, scaled to unit.
func sine(heading int) int {
	const half = fullTurn / 2
	angle := heading & (half - 1)
	arch := angle * (half - angle)
	value := unit * 16 * arch / (5*half*half - 4*arch)
	if heading&half != 0 {
		return -value
	}
	return value
}

func cosine(heading int) int { return sine(heading + quarterTurn) }

func clamp(value, low, high int) int { return min(max(value, low), high) }

func abs(value int) int { return max(value, -value) }

// mix goes from low to high as share goes from 0 to unit.
func mix(low, high, share int) int { return low + (high-low)*share/unit }
