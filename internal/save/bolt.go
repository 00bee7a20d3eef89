package save

import (
	"encoding/binary"
	"errors"
	"hash/fnv"
	"io"
	"slices"
)

// Saves are written with bbolt but read here, because bbolt trusts its file: one wrong bit makes it loop, fault or
// quietly go back a transaction. This reader checks every offset, and never reads more bytes than the file has.

// The layout of bbolt's version 2. Its numbers have the processor's byte order, which is little-endian in every release.
const (
	pageHeaderBytes   = 16 // id 8, flags 2, count of elements 2, count of overflow pages 4
	elementBytes      = 16 // leaf: flags, position, key size, value size. Branch: position, key size, child 8
	bucketHeaderBytes = 16 // root page 8, which is 0 if the page follows inline; sequence 8
	metaBytes         = 64 // magic 4, version 4, page size 4, flags 4, root bucket 16, freelist 8, pages 8, transaction 8, checksum 8

	branchPage = 1
	leafPage   = 2
	boltMagic  = 0xED0CDAED

	smallestPage = 4 << 10
	largestPage  = 64 << 10
	deepestTree  = 32
)

var (
	order       = binary.LittleEndian
	errBadPages = damage("refusals.save.bad_pages")
)

// meta points to the tree of one transaction. A file has two: of the last transaction, and of the one before.
type meta struct {
	pageSize    int64
	root        uint64
	transaction uint64
	marked      bool // it begins with boltMagic
	intact      bool // its checksum is right
}

// readMetas returns a file's two metas, the one that seems newer first.
func readMetas(file io.ReaderAt) (metas [2]meta, err error) {
	if metas[0], err = readMeta(file, 0); err != nil {
		return metas, err
	}
	// The second is on the second page. If the first is damaged, the size of a page has to be found by trying.
	pageSize := int64(smallestPage)
	for size := int64(smallestPage); size <= largestPage; size *= 2 {
		if metas[0].intact && size != metas[0].pageSize {
			continue
		}
		second, err := readMeta(file, size)
		if err != nil {
			return metas, err
		}
		if metas[0].intact || second.marked {
			metas[1], pageSize = second, size
			break
		}
	}
	metas[0].pageSize, metas[1].pageSize = pageSize, pageSize
	if metas[1].transaction > metas[0].transaction {
		metas[0], metas[1] = metas[1], metas[0]
	}
	return metas, nil
}

func readMeta(file io.ReaderAt, pageStart int64) (meta, error) {
	data := make([]byte, metaBytes)
	if _, err := file.ReadAt(data, pageStart+pageHeaderBytes); errors.Is(err, io.EOF) {
		return meta{}, nil
	} else if err != nil {
		return meta{}, err
	}
	sum := fnv.New64a()
	sum.Write(data[:metaBytes-8])
	return meta{
		pageSize:    int64(order.Uint32(data[8:])),
		root:        order.Uint64(data[16:]),
		transaction: order.Uint64(data[48:]),
		marked:      order.Uint32(data) == boltMagic,
		intact:      order.Uint64(data[56:]) == sum.Sum64(),
	}, nil
}

// tree reads the buckets of one transaction.
type tree struct {
	file      io.ReaderAt
	fileBytes int64
	meta      meta
	readBytes int64    // no page is read twice, so more than the file has means a loop
	spare     [][]byte // the buffers of pages that have been visited
}

// visitor must copy what it keeps, as the bytes are used again.
type visitor func(key, value []byte) error

// eachBucket visits the name and the header of every bucket.
func (t *tree) eachBucket(visit visitor) error { return t.walk(t.meta.root, 0, visit) }

// eachValue visits what is in the bucket that has a header.
func (t *tree) eachValue(header []byte, visit visitor) error {
	if len(header) < bucketHeaderBytes {
		return errBadPages
	}
	if root := order.Uint64(header); root != 0 {
		return t.walk(root, 0, visit)
	}
	return eachInLeaf(header[bucketHeaderBytes:], visit)
}

func (t *tree) walk(id uint64, depth int, visit visitor) error {
	page, err := t.page(id)
	if err != nil {
		return err
	}
	defer func() { t.spare = append(t.spare, page) }()
	if order.Uint16(page[8:]) != branchPage {
		return eachInLeaf(page, visit)
	}
	count := int(order.Uint16(page[10:]))
	if depth > deepestTree || pageHeaderBytes+count*elementBytes > len(page) {
		return errBadPages
	}
	for n := range count {
		child := order.Uint64(page[pageHeaderBytes+n*elementBytes+8:])
		if err := t.walk(child, depth+1, visit); err != nil {
			return err
		}
	}
	return nil
}

// page reads a page and its overflow.
func (t *tree) page(id uint64) ([]byte, error) {
	if id >= uint64(t.fileBytes/t.meta.pageSize) {
		return nil, damage("refusals.save.cut_short")
	}
	start := int64(id) * t.meta.pageSize
	header, err := t.read(nil, start, pageHeaderBytes)
	if err != nil {
		return nil, err
	}
	length := (1 + int64(order.Uint32(header[12:]))) * t.meta.pageSize
	t.readBytes += length
	if order.Uint64(header) != id || t.readBytes > t.fileBytes {
		return nil, errBadPages
	}
	var buffer []byte
	if last := len(t.spare) - 1; last >= 0 {
		buffer = t.spare[last]
		t.spare = t.spare[:last]
	}
	return t.read(buffer, start, length)
}

func (t *tree) read(buffer []byte, start, length int64) ([]byte, error) {
	data := slices.Grow(buffer[:0], int(length))[:length]
	_, err := t.file.ReadAt(data, start)
	if errors.Is(err, io.EOF) {
		return nil, damage("refusals.save.cut_short")
	}
	return data, err
}

func eachInLeaf(page []byte, visit visitor) error {
	if len(page) < pageHeaderBytes || order.Uint16(page[8:]) != leafPage {
		return errBadPages
	}
	count := int64(order.Uint16(page[10:]))
	end := pageHeaderBytes + count*elementBytes
	if end > int64(len(page)) {
		return errBadPages
	}
	for n := range count {
		at := pageHeaderBytes + n*elementBytes
		key := at + int64(order.Uint32(page[at+4:]))
		value := key + int64(order.Uint32(page[at+8:]))
		if key < end { // entries that overlapped could add up to far more than the file
			return errBadPages
		}
		end = value + int64(order.Uint32(page[at+12:]))
		if end > int64(len(page)) {
			return errBadPages
		}
		if err := visit(page[key:value], page[value:end]); err != nil {
			return err
		}
	}
	return nil
}
