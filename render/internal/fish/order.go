package fish

import (
	"nishiki/internal/scalar"
	"nishiki/render/internal/view"
)

// sighting is a koi that may show in the picture.
type sighting struct {
	px, py   float32 // of its shoulder
	lengthPx float32
	koi      int32
	height   uint16 // in steps of heightStepM
	meshed   bool
}

// heightStepM is finer than a koi is thick, and 65,536 of them span any garden.
const heightStepM = 0.002

// sight appends the koi that may show.
func (s *scene) sight(seen []sighting, koi []Koi, meshFromPx float32) []sighting {
	lens := s.lens
	for i := range koi {
		k := &koi[i]
		px, py, nearness := lens.Project(k.Pose.At[0], s.flatten(k.Pose.At[1]), k.Pose.At[2])
		lengthPx := k.Pose.LengthM * lens.FocalPx * nearness
		reach := lengthPx * spineEnd // generous, and saves a look at the body of each koi out of view
		if k.Opacity > 0 && lengthPx > 0 && nearness < 1/view.NearM &&
			px > -reach && py > -reach && px < lens.Width+reach && py < lens.Height+reach {
			height := uint16(scalar.Clamp(k.Pose.At[1]/heightStepM+1<<15, 0, 1<<16-1))
			seen = append(seen, sighting{px, py, lengthPx, int32(i), height, lengthPx >= meshFromPx})
		}
	}
	return seen
}

// lowestFirst sorts by height and keeps the order of equals, so that they do not flicker. It is a radix sort,
// for which spare must be as long as seen.
func lowestFirst(seen, spare []sighting) {
	from, to := seen, spare
	for shift := 0; shift < 16; shift += 8 {
		var starts [257]int32
		for i := range from {
			starts[int(uint8(from[i].height>>shift))+1]++
		}
		for digit := range 256 {
			starts[digit+1] += starts[digit]
		}
		for i := range from {
			digit := uint8(from[i].height >> shift)
			to[starts[digit]] = from[i]
			starts[digit]++
		}
		from, to = to, from
	}
}

// handovers counts how often a mesh follows a ribbon or a ribbon a mesh.
func handovers(seen []sighting) (count int) {
	for i := 1; i < len(seen); i++ {
		if seen[i].meshed != seen[i-1].meshed {
			count++
		}
	}
	return count
}
