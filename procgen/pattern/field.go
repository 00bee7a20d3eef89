package pattern

// Field is a pattern as signed distances, ready for a texture.
//
// Columns run from the nose (0) to the root of the tail (1). Rows run once around the body: the belly seam,
// the left lateral line at 1/4, the spine at 1/2, the right lateral line at 3/4, the seam again. Texel centres
// lie at (i+0.5)/size, so fields of different sizes show the same shapes.
type Field struct {
	Width, Height int // Width is twice Height, which makes texels about square on the skin
	// Pix holds R, G, B and A for each texel, row by row. R, G and B are layers 0 to 2: 127.5 on a marking's
	// edge, 255 at Spread inside it and 0 at Spread outside. A holds the specks: 128 on the edge of one, and 255 from
	// speckSpread texels outside it.
	Pix []byte
}

// Spread is the distance, in body lengths, at which a Field saturates.
const Spread = 0.125

const speckSpread = 2
