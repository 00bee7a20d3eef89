package pattern

// The size of a Thumbnail in texels, and of its unpacked pixels in bytes.
const (
	ThumbnailWidth  = 32
	ThumbnailHeight = 16
	ThumbnailBytes  = 4 * ThumbnailWidth * ThumbnailHeight
)

// Thumbnail is the smallest Field, which every koi carries. It is packed without loss, to about a sixth.
type Thumbnail struct {
	// packed has one channel after another, as differences to the left and then upward. A distance field is nearly flat
	// or evenly sloped, so most of those are 0. Each other one is stored after the count of zeros before it.
	packed string
	// Thirds has a bit for each layer that covers the spine, in the middle of each third of the body.
	Thirds [3]uint8
}

const (
	thumbnailTexels = ThumbnailWidth * ThumbnailHeight
	// These are the orders of the codes for the two kinds of numbers.
	zerosOrder, differenceOrder = 0, 4
	// These are the bytes to the next texel and the next row.
	texelBytes, rowBytes = 4, 4 * ThumbnailWidth
)

// byteAt is where the nth value of the packed order lies in the pixels.
func byteAt(n uint64) uint64 { return n%thumbnailTexels*texelBytes + n/thumbnailTexels }

// Pack makes a thumbnail of the pixels of a Field that is ThumbnailHeight high.
func Pack(pix []byte) Thumbnail {
	differences := [ThumbnailBytes]byte(pix)
	for _, step := range [...]int{texelBytes, rowBytes} {
		for i := ThumbnailBytes - 1; i >= step; i-- {
			differences[i] -= differences[i-step]
		}
	}
	w := bitWriter{bytes: make([]byte, 0, ThumbnailBytes)}
	var zeros uint64
	for n := range uint64(ThumbnailBytes) {
		difference := int8(differences[byteAt(n)])
		if difference == 0 {
			zeros++
			continue
		}
		folded := uint8(difference<<1 ^ difference>>7) // the sign goes last, so that small ones stay small
		w.write(zeros, zerosOrder)
		w.write(uint64(folded)-1, differenceOrder)
		zeros = 0
	}
	w.write(zeros, zerosOrder)
	t := Thumbnail{packed: w.finish()}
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
	clear(pix[:])
	r := bitReader{bytes: t.packed}
	for n := r.read(zerosOrder); n < ThumbnailBytes; n += 1 + r.read(zerosOrder) {
		folded := byte(r.read(differenceOrder) + 1)
		pix[byteAt(n)] = folded>>1 ^ -(folded & 1)
	}
	for i := rowBytes; i < ThumbnailBytes; i++ {
		pix[i] += pix[i-rowBytes]
	}
	for i := texelBytes; i < ThumbnailBytes; i++ {
		pix[i] += pix[i-texelBytes]
	}
}
