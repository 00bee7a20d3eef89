package exchange

import (
	"archive/zip"
	"bytes"
	"errors"
	"io"
	"slices"
	"strings"

	"nishiki/assets"
)

// The limits hold for a zip file together with all those inside it, as a small one can unpack to any size.
const (
	maxZipDepth  = 4
	maxZipFiles  = 10_000
	maxZipBytes  = 256 << 20
	maxZipPixels = 512_000_000
)

var (
	errZipTooDeep   = assets.Refusal("refusals.import.zip_too_deep")
	errZipTooLarge  = assets.Refusal("refusals.import.zip_too_large")
	errZipPixels    = assets.Refusal("refusals.import.zip_pixels")
	errZipEmpty     = assets.Refusal("refusals.import.zip_empty")
	errZipEncrypted = assets.Refusal("refusals.import.zip_password")
)

// zipBudget is what is left of the limits.
type zipBudget struct{ depth, files, bytes, pixels int }

// isZip recognises the first bytes of a zip file, including an empty one.
func isZip(data []byte) bool {
	return bytes.HasPrefix(data, []byte("PK\x03\x04")) || bytes.HasPrefix(data, []byte("PK\x05\x06"))
}

// readZip unpacks into memory only, so the names in the file can do no harm.
func (h *Importer) readZip(name string, data []byte) {
	if h.zip == nil {
		h.zip = &zipBudget{maxZipDepth, maxZipFiles, maxZipBytes, maxZipPixels}
		defer func() { h.zip = nil }()
	}
	files, err := h.zip.list(data)
	if err != nil {
		h.AddProblem(name, err)
		return
	}
	h.zip.depth--
	for _, file := range files {
		inside := name + "/" + file.Name
		data, err := h.unpack(file)
		if err != nil {
			h.AddProblem(inside, err)
		} else {
			h.Bytes(inside, data)
		}
	}
	h.zip.depth++
}

// list returns the files that are worth reading, and subtracts them from the budget. Their stated sizes can be trusted,
// because the library refuses to unpack more.
func (a *zipBudget) list(data []byte) ([]*zip.File, error) {
	if a.depth == 0 {
		return nil, errZipTooDeep
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, damaged("zip", err)
	}
	files := slices.DeleteFunc(archive.File, func(file *zip.File) bool {
		steps := strings.FieldsFunc(file.Name, func(r rune) bool { return r == '/' || r == '\\' })
		return file.FileInfo().IsDir() || strings.HasSuffix(file.Name, `\`) || slices.ContainsFunc(steps, isPassedOver)
	})
	if len(files) == 0 {
		return nil, errZipEmpty
	}
	var total uint64
	for _, file := range files {
		if file.UncompressedSize64 <= maxFileBytes { // a larger one is refused by itself
			total += file.UncompressedSize64
		}
	}
	if len(files) > a.files || total > uint64(a.bytes) {
		return nil, errZipTooLarge
	}
	a.files -= len(files)
	a.bytes -= int(total)
	return files, nil
}

// takePixels subtracts a picture from the budget. Outside a zip file there is no budget, and a is nil.
func (a *zipBudget) takePixels(count int) error {
	if a == nil {
		return nil
	}
	if count > a.pixels {
		return errZipPixels
	}
	a.pixels -= count
	return nil
}

func (h *Importer) unpack(file *zip.File) ([]byte, error) {
	const encryptedFlag = 1
	switch {
	case h.stopped():
		return nil, errStopped
	case file.Flags&encryptedFlag != 0:
		return nil, errZipEncrypted
	case file.UncompressedSize64 > maxFileBytes:
		return nil, errFileTooLarge
	}
	packed, err := file.Open()
	if errors.Is(err, zip.ErrAlgorithm) {
		return nil, assets.Refusal("refusals.import.zip_method", file.Method)
	}
	if err != nil {
		return nil, damaged("zip", err)
	}
	defer packed.Close()
	data, err := io.ReadAll(packed)
	if err != nil {
		return nil, damaged("zip", err)
	}
	return data, nil
}
