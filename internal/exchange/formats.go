package exchange

import (
	"bytes"
	"encoding/binary"
	"errors"
	"strings"

	"golang.org/x/image/bmp"

	"nishiki/assets"
)

func damaged(format string, cause error) error {
	return assets.Refusal("refusals.import.damaged", format, cause.Error())
}

// unsupported is the error for an undamaged file in a format that the game does not read.
// form is the last part of the key of its name.
func unsupported(form string) error {
	name := assets.NewMessage("refusals.form." + form)
	if strings.HasSuffix(form, "archive") {
		return assets.Refusal("refusals.import.unsupported_archive", name)
	}
	return assets.Refusal("refusals.import.unsupported_picture", name)
}

// unsupportedFormats are formats in which people are likely to send cards. Each is recognised by its magic bytes.
var unsupportedFormats = []struct {
	offset      int
	magic, form string
}{
	{0, "II*\x00", "tiff"},
	{0, "MM\x00*", "tiff"},
	{4, "ftyphei", "heic"},
	{4, "ftypmif1", "heic"},
	{4, "ftypavi", "avif"},
	{0, "\xff\x0a", "jpeg_xl"},
	{4, "JXL \r\n", "jpeg_xl"},
	{4, "jP  \r\n", "jpeg_2000"},
	{0, "8BPS\x00", "photoshop"},
	{0, "%PDF-", "pdf_document"},
	{0, "Rar!\x1a\x07", "rar_archive"},
	{0, "7z\xbc\xaf", "7z_archive"},
	{0, "\x1f\x8b", "gzip_archive"},
	{0, "\xfd7zXZ", "xz_archive"},
	{257, "ustar\x00", "tar_archive"},
	{257, "ustar  \x00", "tar_archive"},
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
		return unsupported("animated_webp")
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
		return "os_2_bmp"
	}
	depth := binary.LittleEndian.Uint16(data[depthAt:])
	compression := binary.LittleEndian.Uint32(data[compressionAt:])
	switch {
	case compression == 1 || compression == 2:
		return "rle_compressed_bmp"
	case depth == 16:
		return "16_bit_bmp"
	case compression == 3:
		return "bmp_colour_masks"
	default:
		return "bmp_header"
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
			return "12_bit_jpeg"
		case marker == 0xc3:
			return "lossless_jpeg"
		case marker >= 0xc9 && marker <= 0xcb:
			return "arithmetic_coded_jpeg"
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
