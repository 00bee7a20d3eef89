package sample

import (
	"errors"
	"fmt"
	"math"
	"slices"
)

// The codes of a WAV file's format.
const (
	integers   = 1
	floats     = 3
	extensible = 0xfffe
)

// codecNames are the compressed formats that sound editors offer.
var codecNames = map[uint16]string{
	0x02: "Microsoft ADPCM", 0x06: "A-law", 0x07: "mu-law", 0x11: "IMA ADPCM", 0x31: "GSM 6.10", 0x50: "MP2", 0x55: "MP3",
}

var errWAVHeader = errors.New("its header is damaged")

// wavFormat says how the samples of a WAV file are stored.
type wavFormat struct {
	code         uint16
	extensible   bool
	channels, hz int
	slotBytes    int // the room that one sample takes
	usedBytes    int // how much of that room the sample fills
}

func parseFormat(chunk []byte) (wavFormat, error) {
	f := wavFormat{code: little.Uint16(chunk), channels: int(little.Uint16(chunk[2:])), hz: int(little.Uint32(chunk[4:]))}
	frameBytes := int(little.Uint16(chunk[12:]))
	bits := int(little.Uint16(chunk[14:]))
	if f.code == extensible {
		if len(chunk) < 26 {
			return f, errWAVHeader
		}
		f.extensible = true
		f.code = little.Uint16(chunk[24:])
	}
	if f.code != integers && f.code != floats {
		name, known := codecNames[f.code]
		if !known {
			name = fmt.Sprintf("format 0x%04x", f.code)
		}
		return f, unsupported("WAV compressed as " + name)
	}
	if f.channels == 0 || bits == 0 {
		return f, errWAVHeader
	}
	f.usedBytes = (bits + 7) / 8
	// Some programs leave the size of a frame at 0, or give the size of one sample.
	f.slotBytes = max(f.usedBytes, frameBytes/f.channels)
	if f.extensible {
		validBits := int(little.Uint16(chunk[18:]))
		if validBits > 0 && validBits < bits {
			f.usedBytes = (validBits + 7) / 8
		}
	}
	return f, nil
}

// reader returns the function that turns one slot of the data into a sample.
func (f wavFormat) reader(data []byte) (func(slot []byte) float32, error) {
	switch {
	case f.code == floats && f.slotBytes == 4:
		return func(slot []byte) float32 { return math.Float32frombits(little.Uint32(slot)) }, nil
	case f.code == floats && f.slotBytes == 8:
		return func(slot []byte) float32 { return float32(math.Float64frombits(little.Uint64(slot))) }, nil
	case f.code == floats:
		return nil, unsupported(fmt.Sprintf("WAV with %d-bit floats", 8*f.slotBytes))
	case f.slotBytes == 1:
		return func(slot []byte) float32 { return (float32(slot[0]) - 128) / 128 }, nil
	case f.slotBytes > 8:
		return nil, unsupported(fmt.Sprintf("WAV with %d-bit integers", 8*f.slotBytes))
	case f.usedBytes == f.slotBytes:
		return signed, nil
	}
	// The format puts a short sample in the high bytes of its slot, but some recorders put it in the low bytes.
	// Only the data shows which end is padding.
	lowIsPadding, highIsPadding := f.padding(data)
	switch {
	case f.extensible && (lowIsPadding || !highIsPadding):
		return signed, nil
	case highIsPadding && f.usedBytes > 1:
		return func(slot []byte) float32 { return signed(slot[:f.usedBytes]) }, nil
	case lowIsPadding:
		return signed, nil
	}
	return nil, unsupported(fmt.Sprintf("WAV with %d-bit samples in %d bytes that are all in use", 8*f.usedBytes, f.slotBytes))
}

// padding reports whether, in every slot, the spare low bytes are zero, and the spare high bytes are zero or the sign.
func (f wavFormat) padding(data []byte) (low, high bool) {
	low, high = true, true
	spare := f.slotBytes - f.usedBytes
	for slot := range slices.Chunk(data[:len(data)-len(data)%f.slotBytes], f.slotBytes) {
		negative := slot[f.usedBytes-1] >= 0x80
		for i := range spare {
			top := slot[f.usedBytes+i]
			low = low && slot[i] == 0
			high = high && (top == 0 || top == 0xff && negative)
		}
	}
	return low, high
}

// signed reads a little-endian integer of up to 8 bytes as a share of full scale.
func signed(sample []byte) float32 {
	var word [8]byte
	copy(word[8-len(sample):], sample)
	return float32(int64(little.Uint64(word[:]))) / (1 << 63)
}
