package sample

import (
	"encoding/binary"
	"errors"
	"math"
)

var little = binary.LittleEndian

var errWAVCut = errors.New("it is cut short")

func decodeWAV(file []byte) (channels [][]float32, hz int, err error) {
	formatChunk, data, err := chunks(file)
	if err != nil {
		return nil, 0, err
	}
	format, err := parseFormat(formatChunk)
	if err != nil {
		return nil, 0, err
	}
	frames := len(data) / (format.slotBytes * format.channels)
	if err := checkFormat(format.channels, format.hz, frames); err != nil {
		return nil, 0, err
	}
	read, err := format.reader(data)
	if err != nil {
		return nil, 0, err
	}
	for side := range format.channels {
		channel := make([]float32, frames)
		for i := range channel {
			start := (i*format.channels + side) * format.slotBytes
			channel[i] = read(data[start : start+format.slotBytes])
		}
		channels = append(channels, channel)
	}
	return channels, format.hz, nil
}

// chunks finds the two chunks that hold the sound.
func chunks(file []byte) (format, data []byte, err error) {
	if len(file) < 12 {
		return nil, nil, errWAVCut
	}
	if string(file[8:12]) != "WAVE" {
		return nil, nil, errors.New("it is not a WAV file")
	}
	for rest := file[12:]; len(rest) >= 8 && (format == nil || data == nil); {
		name, size := string(rest[:4]), int(little.Uint32(rest[4:]))
		rest = rest[8:]
		// A program that writes to a pipe cannot know the size. It gives a huge one, or leaves the header as it began.
		unfinished := size == 0 && int(little.Uint32(file[4:])) <= len(file)-len(rest)
		if name == "data" && (size > MaxBytes || unfinished) {
			size = len(rest)
		}
		if size > len(rest) {
			break
		}
		switch name {
		case "fmt ":
			format = rest[:size]
		case "data":
			data = rest[:size]
		}
		rest = rest[min(size+size%2, len(rest)):]
	}
	if len(format) < 16 || data == nil {
		return nil, nil, errWAVCut
	}
	return format, data, nil
}

// EncodeWAV makes a stereo file of 24 bits from frames at the mixer's rate.
func EncodeWAV(frames [][2]float32) []byte {
	const frameBytes = 6
	size := uint32(len(frames) * frameBytes)
	file := little.AppendUint32([]byte("RIFF"), 36+size)
	file = append(file, "WAVEfmt "...)
	for _, word := range []uint32{16, integers | 2<<16, Hz, Hz * frameBytes, frameBytes | 24<<16} {
		file = little.AppendUint32(file, word)
	}
	file = little.AppendUint32(append(file, "data"...), size)
	for _, frame := range frames {
		for _, x := range frame {
			n := int32(math.Round(float64(x) * (1<<23 - 1)))
			file = append(file, byte(n), byte(n>>8), byte(n>>16))
		}
	}
	return file
}
