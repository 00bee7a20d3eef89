package sample

import (
	"bytes"
	"errors"
	"fmt"

	"github.com/jfreymuth/vorbis"
)

var errOggDamaged = errors.New("it is damaged or cut short")

// oggCRC is for the checksum of RFC 3533, which takes bits in the other order than hash/crc32 does.
var oggCRC = func() (table [256]uint32) {
	for i := range table {
		table[i] = uint32(i) << 24
		for range 8 {
			table[i] = table[i]<<1 ^ table[i]>>31*0x04c11db7
		}
	}
	return table
}()

// oggPackets lists the packets of a file's first stream, and how many frames they hold.
func oggPackets(file []byte) (packets [][]byte, frames int64, err error) {
	const header, lastPage = 27, 4
	var packet []byte
	for rest := file; len(rest) >= header && bytes.HasPrefix(rest, []byte("OggS")); {
		size := header + int(rest[26])
		if size > len(rest) {
			break
		}
		lengths, body := rest[header:size], rest[size:]
		for _, length := range lengths {
			size += int(length)
		}
		if size > len(rest) || pageSum(rest[:size]) != little.Uint32(rest[22:]) {
			break
		}
		page := rest
		if rest = rest[size:]; !bytes.Equal(page[14:18], file[14:18]) {
			continue // another stream's
		}
		for _, length := range lengths {
			if packet, body = append(packet, body[:length]...), body[length:]; length < 255 {
				packets, packet = append(packets, packet), nil
			}
		}
		if page[5]&lastPage != 0 {
			return packets, int64(little.Uint64(page[6:])), nil
		}
	}
	return nil, 0, errOggDamaged
}

func pageSum(page []byte) (sum uint32) {
	for i, b := range page {
		if i >= 22 && i < 26 { // the checksum itself
			b = 0
		}
		sum = sum<<8 ^ oggCRC[byte(sum>>24)^b]
	}
	return sum
}

func decodeOgg(file []byte) (channels [][]float32, hz int, err error) {
	defer func() {
		if recover() != nil { // the decoder trusts its input
			err = errOggDamaged
		}
	}()
	packets, frames, err := oggPackets(file)
	if err != nil {
		return nil, 0, err
	}
	if len(packets) < 3 || !vorbis.IsHeader(packets[0]) {
		return nil, 0, errors.New("it holds Opus or another codec; save it as Ogg Vorbis")
	}
	var decoder vorbis.Decoder
	for _, packet := range packets[:3] {
		if err := decoder.ReadHeader(packet); err != nil {
			return nil, 0, fmt.Errorf("%w (%w)", errOggDamaged, err)
		}
	}
	if err := admit(decoder.Channels(), decoder.SampleRate(), int(frames)); err != nil {
		return nil, 0, err
	}
	channels = make([][]float32, decoder.Channels())
	buffer := make([]float32, decoder.BufferSize())
	for _, packet := range packets[3:] {
		samples, err := decoder.DecodeInto(packet, buffer)
		if err != nil {
			return nil, 0, fmt.Errorf("%w (%w)", errOggDamaged, err)
		}
		for i, x := range samples {
			if channel := &channels[i%len(channels)]; int64(len(*channel)) < frames { // the last packet runs past the end
				*channel = append(*channel, x)
			}
		}
	}
	return channels, decoder.SampleRate(), nil
}
