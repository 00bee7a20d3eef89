package clipboard

import "encoding/binary"

// BitmapFile makes a BMP file of a bitmap as Windows keeps it on the clipboard. It is nil if the bitmap is cut short.
func BitmapFile(bitmap []byte) []byte {
	const (
		fileHeaderBytes, plainHeaderBytes, maskBytes = 14, 40, 12
		depthAt, compressionAt, colorsAt             = 14, 16, 32
		bitFields                                    = 3
	)
	if len(bitmap) < plainHeaderBytes+maskBytes {
		return nil
	}
	order := binary.LittleEndian
	headerBytes := order.Uint32(bitmap)
	depth := order.Uint16(bitmap[depthAt:])
	colors := order.Uint32(bitmap[colorsAt:])
	if colors == 0 && depth <= 8 {
		colors = 1 << depth
	}
	header := append([]byte(nil), bitmap[:plainHeaderBytes]...)
	rest := bitmap[plainHeaderBytes:]
	// A screenshot has masks that only repeat the usual order of colours, and Go's decoder refuses them.
	if headerBytes == plainHeaderBytes && depth == 32 && order.Uint32(header[compressionAt:]) == bitFields {
		order.PutUint32(header[compressionAt:], 0)
		rest = rest[maskBytes:]
	}
	file := order.AppendUint32([]byte("BM"), uint32(fileHeaderBytes+len(header)+len(rest)))
	file = order.AppendUint32(file, 0)
	file = order.AppendUint32(file, fileHeaderBytes+headerBytes+4*colors)
	return append(append(file, header...), rest...)
}
