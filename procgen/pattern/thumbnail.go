package pattern

// The size of a Thumbnail in texels, and of its unpacked pixels in bytes.
const (
	ThumbnailWidth  = 32
	ThumbnailHeight = 16
	ThumbnailBytes  = 4 * ThumbnailWidth * ThumbnailHeight
)

// Thumbnail is the smallest Field, which every koi carries. It is packed without loss, to about an eighth.
type Thumbnail struct {
	// packed has one channel after another, as differences to the left and then upward. A distance field is nearly flat
	// or evenly sloped, so most of those are 0. Each other one is stored after the count of zeros before it.
	// Then come the specks that are still to be marked, which take a fifth of the room that their texels would.
	packed string
	// Thirds has a bit for each layer that covers the spine, in the middle of each third of the body.
	Thirds [3]uint8
}

const (
	thumbnailTexels = ThumbnailWidth * ThumbnailHeight
	// These are the orders of the codes for each kind of number.
	zerosOrder, differenceOrder         = 0, 4
	countOrder, placeOrder, radiusOrder = 3, 12, 6
	// These are the bytes to the next texel and the next row.
	texelBytes, rowBytes = 4, 4 * ThumbnailWidth
)

// byteAt is where the nth value of the packed order lies in the pixels.
func byteAt(n uint64) uint64 { return n%thumbnailTexels*texelBytes + n/thumbnailTexels }

// Pack makes a thumbnail of the pixels of a Field that is ThumbnailHeight high.
func Pack(pix []byte) Thumbnail { return pack(pix, nil) }

// Thumbnail is its smallest Field, in less memory than Pack would take.
func (p *Pattern) Thumbnail() Thumbnail { return pack(p.spotlessField(ThumbnailHeight).Pix, p.specks) }

func pack(pix []byte, specks []Speck) Thumbnail {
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
	w.write(uint64(len(specks)), countOrder)
	for _, speck := range specks {
		w.write(uint64(speck.Along), placeOrder)
		w.write(uint64(speck.Around), placeOrder)
		w.write(uint64(speck.Radius), radiusOrder)
	}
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

// Unpack writes the pixels of its Field.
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
	var red, green, blue, alpha byte
	for i := 0; i < ThumbnailBytes; i += texelBytes {
		texel := (*[texelBytes]byte)(pix[i:])
		red, green, blue, alpha = red+texel[0], green+texel[1], blue+texel[2], alpha+texel[3]
		texel[0], texel[1], texel[2], texel[3] = red, green, blue, alpha
	}
	for range r.read(countOrder) {
		speck := Speck{Along: int(r.read(placeOrder)), Around: int(r.read(placeOrder)), Radius: int(r.read(radiusOrder))}
		speck.mark(Field{Width: ThumbnailWidth, Height: ThumbnailHeight, Pix: pix[:]})
	}
}
