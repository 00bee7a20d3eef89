package exchange

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"testing"
)

type entry struct {
	name string
	data []byte
}

func zipOf(t testing.TB, entries ...entry) []byte {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for _, e := range entries {
		file, err := archive.Create(e.name)
		if err != nil {
			t.Fatal(err)
		}
		if _, err := file.Write(e.data); err != nil {
			t.Fatal(err)
		}
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	return data.Bytes()
}

// zipOfHeaders has files that only say what they are.
func zipOfHeaders(t *testing.T, count int, header zip.FileHeader) []byte {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for n := range count {
		own := header
		own.Name = fmt.Sprint(n)
		if _, err := archive.CreateRaw(&own); err != nil {
			t.Fatal(err)
		}
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	return data.Bytes()
}

func TestAZipFileIsReadLikeAFolder(t *testing.T) {
	things := manyThings(3)
	data := zipOf(t,
		entry{"cards/", nil}, entry{"cards/a.jpg", jpegOf(t, symbol(t, things[0]))},
		entry{"__MACOSX/cards/._a.jpg", []byte("litter")}, entry{`cards\Thumbs.db`, []byte("litter")},
		entry{"../b.txt", textExport(things[1])}, entry{"notes\x1b[2J", []byte("milk")},
		entry{"more.zip", zipOf(t, entry{"c.txt", textExport(things[2])}, entry{"d.txt", nil})})
	expect(t, hauled(data), things, `file/notes\u001b[2J: no card`, "file/more.zip/d.txt: no card")
	expect(t, hauled(data[:len(data)/2]), nil, "the zip file is damaged or cut short")
}

func TestAZipFilePastALimitIsRefusedUnread(t *testing.T) {
	deep := textExport(manyThings(1)[0])
	for range maxZipDepth + 1 {
		deep = zipOf(t, entry{"z", deep})
	}
	for cause, data := range map[string][]byte{
		"more than 4 deep":    deep,
		"has no files":        zipOf(t),
		"10,000 files":        zipOfHeaders(t, maxZipFiles+1, zip.FileHeader{}),
		"256 MiB":             zipOfHeaders(t, 5, zip.FileHeader{UncompressedSize64: maxFileBytes}),
		"larger than 64 MiB":  zipOfHeaders(t, 1, zip.FileHeader{UncompressedSize64: 1 << 40}),
		"password":            zipOfHeaders(t, 1, zip.FileHeader{Flags: 1}),
		"14 is not supported": zipOfHeaders(t, 1, zip.FileHeader{Method: 14}),
	} {
		expect(t, hauled(data), nil, cause)
	}
}

func TestZipFilesInEachOtherShareOneAllowance(t *testing.T) {
	things := manyThings(1)
	picture := symbol(t, things[0])
	inner := zipOf(t, entry{"a.png", encoded(t, picture)})
	h := Importer{zip: &zipBudget{depth: 2, files: 4, bytes: maxZipBytes, pixels: len(picture.Pix)}}
	h.Bytes("file", zipOf(t, entry{"1", inner}, entry{"2", inner}))
	if len(h.Things) != 1 || len(h.Problems) != 1 || !errors.Is(h.Problems[0], errZipPixels) || h.zip.files != 0 {
		t.Errorf("%d cards and %q, with %+v left", len(h.Things), h.Problems, h.zip)
	}
}
