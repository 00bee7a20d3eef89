package paint

import (
	"hash/crc32"
	"slices"
)

// releasedSums has the CRC-32 of each shader of release 0.1.0. Add those of each later release when they change.
var releasedSums = []uint32{
	0x06afe062, 0x0731f550, 0x08bb83fe, 0x163ae7d2, 0x1ae187ea, 0x1afe2748, 0x26d9e5ed, 0x2ba32a10, 0x3164ec47, 0x3aa87c63,
	0x45ab3711, 0x4769dd21, 0x4b631f59, 0x4e321e54, 0x4fb17094, 0x540acba1, 0x56a64132, 0x5745eb67, 0x594de9f7, 0x59d39c5e,
	0x5ee9eb00, 0x65ba5f78, 0x6d6e7f5a, 0x6ee386d4, 0x6f74da50, 0x76eb6a03, 0x7ca531fa, 0x7ed0c221, 0x7fbac32c, 0x81526ece,
	0x84abd460, 0x8825b5f8, 0x8dedef7b, 0x8eb17d56, 0x8fd000bd, 0x9268bfb1, 0x93d9aa73, 0x961854b0, 0x986a2d1d, 0xab9a9745,
	0xacbb428c, 0xc24c2f9d, 0xc719319c, 0xcf9b5770, 0xd5261e17, 0xdba9d8bd, 0xe2cc87be, 0xefec4c35, 0xf8e9b1d4, 0xfbffe902,
}

// isReleased reports whether a text is a shader as some release exported it, which nobody has edited.
func isReleased(text []byte) bool { return slices.Contains(releasedSums, crc32.ChecksumIEEE(text)) }
