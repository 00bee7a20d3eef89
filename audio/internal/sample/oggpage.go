package sample

import (
	"bytes"
	"errors"
)

var errOggDamaged = errors.New("it is damaged or cut short")

// The flags of an Ogg page, from RFC 3533.
const (
	continuesPacket = 1
	beginsStream    = 2
	endsStream      = 4
)

const pageHeaderBytes = 27

// oggPage is one piece of a stream. A packet is a run of segments, of which the last is shorter than 255 bytes.
type oggPage struct {
	flags            byte
	position         int64 // the frames up to the last packet that ends here, or -1
	stream, sequence uint32
	segments, body   []byte // the length of each segment, and their bytes
}

// oggPages splits a file into pages. Bytes after the last stream's end, such as a tag, are left out.
func oggPages(file []byte) ([]oggPage, error) {
	var pages []oggPage
	rest := file
	for {
		size := pageSize(rest)
		if size == 0 || pageSum(rest[:size]) != little.Uint32(rest[22:]) {
			break
		}
		bodyStart := pageHeaderBytes + int(rest[26])
		pages = append(pages, oggPage{
			flags: rest[5], position: int64(little.Uint64(rest[6:])),
			stream: little.Uint32(rest[14:]), sequence: little.Uint32(rest[18:]),
			segments: rest[pageHeaderBytes:bodyStart], body: rest[bodyStart:size],
		})
		rest = rest[size:]
	}
	if len(pages) == 0 || bytes.Contains(rest, []byte("OggS")) {
		return nil, errOggDamaged
	}
	ended := pages[len(pages)-1].flags&endsStream != 0
	if len(rest) > 0 && !ended && !bytes.HasPrefix(rest, []byte("TAG")) {
		return nil, errOggDamaged
	}
	return pages, nil
}

// pageSize is the size of the page at the start of data, or 0 if no whole page is there.
func pageSize(data []byte) int {
	if len(data) < pageHeaderBytes || !bytes.HasPrefix(data, []byte("OggS")) {
		return 0
	}
	size := pageHeaderBytes + int(data[26])
	if size > len(data) {
		return 0
	}
	for _, length := range data[pageHeaderBytes:size] {
		size += int(length)
	}
	if size > len(data) {
		return 0
	}
	return size
}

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

func pageSum(page []byte) (sum uint32) {
	for i, b := range page {
		if i >= 22 && i < 26 { // the checksum itself
			b = 0
		}
		sum = sum<<8 ^ oggCRC[byte(sum>>24)^b]
	}
	return sum
}
