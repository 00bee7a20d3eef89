package exchange

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"strings"

	"golang.org/x/image/bmp"
)

func damaged(format string, cause error) error {
	return fmt.Errorf("the %s file is damaged or cut short (%s)", format, cause.Error())
}

// unsupported is the error for an undamaged file in a format that the game does not read.
func unsupported(form string) error {
	if strings.HasSuffix(form, "archive") {
		return fmt.Errorf("%s is not supported: unpack it first", form)
	}
	return fmt.Errorf("%s is not supported: save the card as a PNG or JPEG, or take a screenshot of it", form)
}

// unsupportedFormats are formats in which people are likely to send cards. Each is recognised by its magic bytes.
var unsupportedFormats = []struct {
	offset      int
	magic, form string
}{
	{0, "II*\x00", "a TIFF picture"},
	{0, "MM\x00*", "a TIFF picture"},
	{4, "ftyphei", "a HEIC picture"},
	{4, "ftypmif1", "a HEIC picture"},
	{4, "ftypavi", "an AVIF picture"},
	{0, "\xff\x0a", "a JPEG XL picture"},
	{4, "JXL \r\n", "a JPEG XL picture"},
	{4, "jP  \r\n", "a JPEG 2000 picture"},
	{0, "8BPS\x00", "a Photoshop picture"},
	{0, "%PDF-", "a PDF document"},
	{0, "Rar!\x1a\x07", "a RAR archive"},
	{0, "7z\xbc\xaf", "a 7z archive"},
	{0, "\x1f\x8b", "a gzip archive"},
	{0, "\xfd7zXZ", "an xz archive"},
	{257, "ustar\x00", "a tar archive"},
	{257, "ustar  \x00", "a tar archive"},
}

// unsupportedFormat names the format of a file that the game does not read. It returns "" for an unknown format.
func unsupportedFormat(data []byte) string {
	for _, known := range unsupportedFormats {
		if hasAt(data, known.offset, known.magic) {
			return known.form
		}
	}
	return ""
}

func hasAt(data []byte, offset int, magic string) bool {
	return len(data) >= offset && bytes.HasPrefix(data[offset:], []byte(magic))
}

// explainDecodeError distinguishes a picture in a rare variant of its format from a damaged one.
func explainDecodeError(format string, data []byte, err error) error {
	switch {
	case errors.Is(err, bmp.ErrUnsupported):
		return unsupported(bmpVariant(data))
	case format == "webp" && isAnimatedWebP(data):
		return unsupported("an animated WebP picture")
	case format == "jpeg":
		if form := jpegVariant(data); form != "" {
			return unsupported(form)
		}
	}
	return damaged(format, err)
}

func bmpVariant(data []byte) string {
	const headerSizeAt, depthAt, compressionAt, os2HeaderSize = 14, 28, 30, 12
	if len(data) < compressionAt+4 || data[headerSizeAt] == os2HeaderSize {
		return "an OS/2 BMP picture"
	}
	depth := binary.LittleEndian.Uint16(data[depthAt:])
	compression := binary.LittleEndian.Uint32(data[compressionAt:])
	switch {
	case compression == 1 || compression == 2:
		return "an RLE-compressed BMP picture"
	case depth == 16:
		return "a 16-bit BMP picture"
	case compression == 3:
		return "a BMP picture with its own colour masks"
	default:
		return "a BMP picture with this kind of header"
	}
}

func isAnimatedWebP(data []byte) bool {
	const flagsAt, animationFlag = 20, 2
	return hasAt(data, 12, "VP8X") && len(data) > flagsAt && data[flagsAt]&animationFlag != 0
}

// jpegVariant finds the start-of-frame segment, whose marker says how the picture is coded. The library's error is not
// enough, because it also reports some kinds of damage as unsupported.
func jpegVariant(data []byte) string {
	for at := 2; at+4 < len(data) && data[at] == 0xff; at += 2 + int(binary.BigEndian.Uint16(data[at+2:])) {
		switch marker := data[at+1]; {
		case marker >= 0xc0 && marker <= 0xc2 && data[at+4] == 12:
			return "a 12-bit JPEG picture"
		case marker == 0xc3:
			return "a lossless JPEG picture"
		case marker >= 0xc9 && marker <= 0xcb:
			return "an arithmetic-coded JPEG picture"
		}
	}
	return ""
}

// isAnimatedPNG looks for the chunk that announces more frames. The library gives only the first.
func isAnimatedPNG(data []byte) bool {
	const signatureBytes, chunkFrameBytes = 8, 12
	for at := signatureBytes; at+chunkFrameBytes <= len(data); {
		if hasAt(data, at+4, "acTL") {
			return binary.BigEndian.Uint32(data[at+8:]) > 1
		}
		at += chunkFrameBytes + int(min(binary.BigEndian.Uint32(data[at:]), maxFileBytes))
	}
	return false
}
