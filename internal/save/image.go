// Package save keeps gardens on disk. docs/formats.md describes the files.
package save

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"maps"
	"slices"
	"strings"
)

// Format is the version of the saves that this release writes.
const Format = 2

// roster is the bucket that lists each page's entities. No component's name begins with an underscore.
const roster = "_entities"

// slot is where one column lies in a file.
type slot struct {
	bucket string
	page   uint64
}

// image is a whole save as bytes. It stays in memory, so that a backup or a fresh file never has to trust the disk,
// and so that the columns of absent mods live on.
type image struct {
	Manifest
	columns map[slot][]byte // the bytes never change, so images may share them
}

func (im *image) slots() []slot {
	return slices.SortedFunc(maps.Keys(im.columns), func(a, b slot) int {
		return cmp.Or(strings.Compare(a.bucket, b.bucket), cmp.Compare(a.page, b.page))
	})
}

func (im *image) sizeBytes() (total int) {
	for _, data := range im.columns {
		total += len(data)
	}
	return total
}

func (s slot) key() []byte { return binary.BigEndian.AppendUint64(append([]byte(s.bucket), 0), s.page) }

func (im *image) checksum() uint32 {
	sum := crc32.New(castagnoli)
	fmt.Fprintf(sum, "%d %d %s\n", im.Serial, im.LastID, im.Name)
	for _, s := range im.slots() {
		sum.Write(s.key())
		sum.Write(im.columns[s])
	}
	return sum.Sum32()
}
