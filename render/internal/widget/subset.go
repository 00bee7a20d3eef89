package widget

import (
	"encoding/binary"
	"slices"

	"github.com/go-text/typesetting/font"
)

// tableOf finds a table of a TrueType font, and the four bytes of the font's directory that hold its length.
func tableOf(ttf []byte, tag string) (table, length []byte) {
	const headerBytes, entryBytes = 12, 16
	count := int(binary.BigEndian.Uint16(ttf[4:]))
	for entry := range slices.Chunk(ttf[headerBytes:][:count*entryBytes], entryBytes) {
		if string(entry[:4]) == tag {
			offset, size := binary.BigEndian.Uint32(entry[8:]), binary.BigEndian.Uint32(entry[12:])
			return ttf[offset:][:size], entry[12:]
		}
	}
	return nil, nil
}

// subset copies a TrueType font with 32-bit outline offsets, and leaves out the outlines of the letters that keep refuses.
// Glyphs keep their numbers and widths, so the other letters are set exactly as before.
func subset(ttf []byte, letters font.Cmap, keep func(rune) bool) []byte {
	needed := map[font.GID]bool{}
	for all := letters.Iter(); all.Next(); {
		letter, glyph := all.Char()
		needed[glyph] = needed[glyph] || keep(letter)
	}
	ttf = slices.Clone(ttf)
	outlines, length := tableOf(ttf, "glyf")
	offsets, _ := tableOf(ttf, "loca")
	var from, end uint32
	for glyph := range len(offsets)/4 - 1 {
		offset := offsets[4*(glyph+1):]
		to := binary.BigEndian.Uint32(offset)
		// A glyph of no letter, such as a ligature, stays.
		if wanted, isLetter := needed[font.GID(glyph)]; wanted || !isLetter {
			end += uint32(copy(outlines[end:], outlines[from:to]))
		}
		binary.BigEndian.PutUint32(offset, end)
		from = to
	}
	binary.BigEndian.PutUint32(length, end)
	return ttf
}
