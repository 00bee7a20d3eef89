package fish

import (
	"nishiki/internal/lib/scalar"
	"nishiki/render/internal/view"
)

// visibleKoi is a koi that may show in the picture.
type visibleKoi struct {
	px, py   float32 // of its shoulder
	lengthPx float32
	koi      int32
	height   uint16 // in steps of heightStepM
	style    style
	altered  bool // as in its sketch
}

// heightStepM is finer than a koi is thick, and 65,536 of them span any garden.
const heightStepM = 0.002

// invisiblePx is the length on screen under which a koi would not tint even one pixel.
const invisiblePx = 0.2

// shows reports whether a koi may show, from the projection of its shoulder.
func (s *scene) shows(px, py, nearness, lengthPx float32) bool {
	reach := lengthPx * spineEnd // generous, and saves a look at the body of each koi out of view
	return lengthPx > invisiblePx && nearness < 1/view.NearM &&
		px > -reach && py > -reach && px < s.lens.Width+reach && py < s.lens.Height+reach
}

// cull appends the koi that may show.
func (s *scene) cull(seen []visibleKoi, koi []Koi, detail float32) []visibleKoi {
	lens := s.lens
	for i := range koi {
		k := &koi[i]
		px, py, nearness := lens.Project(k.Pose.At[0], s.flatten(k.Pose.At[1]), k.Pose.At[2])
		lengthPx := k.Pose.LengthM * lens.FocalPx * nearness
		if k.Opacity > 0 && s.shows(px, py, nearness, lengthPx) {
			height := uint16(scalar.Clamp(k.Pose.At[1]/heightStepM+1<<15, 0, 1<<16-1))
			seen = append(seen, visibleKoi{px, py, lengthPx, int32(i), height, s.look.styleFor(lengthPx * detail), k.sketch().altered})
		}
	}
	return seen
}

// maxStyleSwitches bounds the draw calls spent on keeping koi of different styles in order.
const maxStyleSwitches = 16

// drawingOrder sorts koi lowest first, and keeps the order of equals so that they do not flicker. In a crowd that
// would take too many draw calls, the smaller styles go under the larger. spare is as long as seen, and the two may swap.
func drawingOrder(seen, spare []visibleKoi) (ordered, unused []visibleKoi) {
	radixPass(spare, seen, func(s *visibleKoi) uint8 { return uint8(s.height) })
	radixPass(seen, spare, func(s *visibleKoi) uint8 { return uint8(s.height >> 8) })
	handovers := 0
	for i := 1; i < len(seen); i++ {
		if seen[i].style != seen[i-1].style {
			handovers++
		}
	}
	if handovers <= maxStyleSwitches {
		return seen, spare
	}
	radixPass(spare, seen, func(s *visibleKoi) uint8 { return uint8(s.style) })
	return spare, seen
}

// radixPass is one pass of a radix sort.
func radixPass(to, from []visibleKoi, digit func(*visibleKoi) uint8) {
	var starts [257]int32
	for i := range from {
		starts[int(digit(&from[i]))+1]++
	}
	for d := range 256 {
		starts[d+1] += starts[d]
	}
	for i := range from {
		d := digit(&from[i])
		to[starts[d]] = from[i]
		starts[d]++
	}
}
