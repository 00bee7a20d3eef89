package clipboard

import (
	"bytes"
	"encoding/binary"
	"testing"

	"golang.org/x/image/bmp"
)

func TestAWindowsScreenshotBecomesAPictureThatGoReads(t *testing.T) {
	const planesAndDepth, bitFields = 32<<16 | 1, 3
	bitmap, _ := binary.Append(nil, binary.LittleEndian, []uint32{
		40, 2, 1, planesAndDepth, bitFields, 8, 0, 0, 0, 0,
		0xff0000, 0xff00, 0xff,
		0xff0000, 0x0000ff, // red, then blue, and neither has any alpha
	})
	picture, err := bmp.Decode(bytes.NewReader(BitmapFile(bitmap)))
	if err != nil {
		t.Fatal(err)
	}
	red, _, _, alpha := picture.At(0, 0).RGBA()
	_, _, blue, _ := picture.At(1, 0).RGBA()
	if red != 0xffff || blue != 0xffff || alpha != 0xffff {
		t.Errorf("the pixels are %v and %v", picture.At(0, 0), picture.At(1, 0))
	}
	if BitmapFile(bitmap[:20]) != nil {
		t.Error("half a header made a file")
	}
}
