package pattern

// The size of a Thumbnail in texels, and of its unpacked pixels in bytes.
const (
	ThumbnailWidth, ThumbnailHeight = 32, 16
	ThumbnailBytes                  = 4 * ThumbnailWidth * ThumbnailHeight
)

// Thumbnail is the smallest Field, which every koi carries. It is packed without loss, to about a third.
type Thumbnail struct {
	// packed has one channel after another. Most of each is saturated, so a 0 or a 255 is followed by how often it repeats.
	packed string
	// Thirds has a bit for each layer that covers the spine, in the middle of each third of the body.
	Thirds [3]uint8
}

func saturated(value byte) bool { return value == 0 || value == 255 }

// Pack makes a thumbnail of the pixels of a Field that is ThumbnailHeight high.
func Pack(pix []byte) Thumbnail {
	packed := make([]byte, 0, ThumbnailBytes)
	for channel := range 4 {
		for i := channel; i < len(pix); i += 4 {
			value := pix[i]
			packed = append(packed, value)
			if !saturated(value) {
				continue
			}
			var repeats byte
			for ; repeats < 255 && i+4 < len(pix) && pix[i+4] == value; i += 4 {
				repeats++
			}
			packed = append(packed, repeats)
		}
	}
	t := Thumbnail{packed: string(packed)}
	spine := pix[ThumbnailBytes/2:]
	for third := range t.Thirds {
		column := (2*third + 1) * ThumbnailWidth / (2 * len(t.Thirds))
		for layer, value := range spine[4*column:][:3] {
			t.Thirds[third] |= value >> 7 << layer
		}
	}
	return t
}

// Unpack writes the pixels that Pack was given.
func (t *Thumbnail) Unpack(pix *[ThumbnailBytes]byte) {
	packed := t.packed
	for channel := range 4 {
		for i := channel; i < len(pix); {
			value, count := packed[0], 1
			packed = packed[1:]
			if saturated(value) {
				count += int(packed[0])
				packed = packed[1:]
			}
			for range count {
				pix[i] = value
				i += 4
			}
		}
	}
}
