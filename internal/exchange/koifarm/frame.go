package koifarm

import "nishiki/assets"

const (
	headerCells = 9
	mostBytes   = (cellCount - headerCells) / 4
)

var errNoFrame = assets.Refusal("refusals.import.farm_checksum", ErrDamaged)

// decode finds the fish in cells that may be turned by any number of sectors, and mirrored.
func decode(cells *[cellCount]int) (Fish, error) {
	var turned [cellCount]int
	for _, way := range [...]int{1, -1} {
		for turn := 0; turn < cellsPerRing; turn += 2 {
			for i := range turned {
				ring := i / cellsPerRing
				lead := leadSteps(ring)
				step := way*(i%cellsPerRing+lead) - lead + turn
				turned[i] = cells[ring*cellsPerRing+(step+2*cellsPerRing)%cellsPerRing]
			}
			payload, ok := unframe(turned[:])
			if ok {
				return parse(payload)
			}
		}
	}
	return Fish{}, errNoFrame
}

// unframe reads a length, a checksum and the payload, which repeat until the cells run out.
func unframe(cells []int) (payload []byte, ok bool) {
	number := func(from, digits int) (n int) {
		for i := range digits {
			n |= cells[from+i] << (2 * i)
		}
		return n
	}
	size, sum := number(0, 5), byte(number(5, 4))
	if size > mostBytes {
		return nil, false
	}
	// A one-byte checksum is too weak alone, so the repetitions must match too.
	for i, period := 0, headerCells+4*size; i < len(cells); i++ {
		if cells[i] != cells[i%period] {
			return nil, false
		}
	}
	payload = make([]byte, size)
	for i := range payload {
		payload[i] = byte(number(headerCells+4*i, 4))
		sum ^= payload[i]
	}
	return payload, sum == 42
}
