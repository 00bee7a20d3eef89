// Package gardenfile writes a whole garden to one file, and reads such a file from a stranger. docs/formats.md describes it.
//
// Every saved component of the game travels, with no list to keep. ranges.go and rules.go say what its values may be.
package gardenfile

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strconv"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/exchange"
)

// Extension ends the name of a garden file.
const Extension = ".nishiki"

// version is the format that this release writes. It follows exchange.GardenMagic on the first line.
const version = 1

// The limits of a garden file.
const (
	mostFileBytes     = 64 << 20
	mostUnpackedBytes = 256 << 20
	mostListBytes     = 512 << 20 // of memory, for all the lists in its values
	mostThings        = 200_000
	mostLastID        = 1 << 31
	mostLayouts       = 1024 // different sets of components; the engine searches them one by one
	mostCellsAcross   = 4096
	mostCells         = 2048 * 2048
	mostPonds         = 2000
	mostCoursePoints  = 2000
	mostFew           = 2500    // challenges, broods, visitors and the like
	mostListed        = 100_000 // values in any other list
	mostTextBytes     = 1000
	mostAlike         = 256 // things with the id of another; the game tells them apart one by one
)

// The reasons for which a file is refused. Each error of Read is or wraps one.
var (
	ErrForeign  = assets.Refusal("refusals.garden_file.foreign")
	ErrCut      = assets.Refusal("refusals.garden_file.cut_short")
	ErrDamaged  = assets.Refusal("refusals.garden_file.damaged")
	ErrTooLarge = assets.Refusal("refusals.garden_file.too_large")
	ErrNewer    = assets.Refusal("refusals.garden_file.newer")
)

func because(reason error, key string, args ...any) error {
	return assets.Refusal("refusals.about", reason, assets.Refusal(key, args...))
}

// Garden is what a file holds.
type Garden struct {
	Name  string
	World *c.World
}

// heading is the first line of the unpacked text.
type heading struct {
	Name   string `json:"name"`
	LastID c.ID   `json:"last_id"`
}

// ReadFile reads and checks a garden file. The caller puts the file's name before an error.
func ReadFile(path string) (Garden, error) {
	data, err := readBounded(path)
	if pathErr, is := errors.AsType[*fs.PathError](err); is {
		return Garden{}, pathErr.Err
	}
	if err != nil {
		return Garden{}, err
	}
	return Read(data)
}

func readBounded(path string) ([]byte, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	if !info.Mode().IsRegular() { // opening a pipe would wait for ever
		return nil, because(ErrForeign, "refusals.garden_file.not_a_file")
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, mostFileBytes+1))
}

// Read checks a garden file, and returns a world that is ready to be saved or played.
func Read(data []byte) (Garden, error) {
	text, err := unpack(data)
	if err != nil {
		return Garden{}, err
	}
	garden, err := decode(text)
	if err != nil {
		return Garden{}, err
	}
	judgeCards(garden.World)
	return garden, nil
}

func pack(text []byte) []byte {
	file := bytes.NewBufferString(fmt.Sprintln(exchange.GardenMagic, version))
	packer := gzip.NewWriter(file)
	_, _ = packer.Write(text) // a buffer takes anything
	_ = packer.Close()
	return file.Bytes()
}

func unpack(data []byte) ([]byte, error) {
	packed, err := cutFirstLine(data)
	if err != nil {
		return nil, err
	}
	if len(data) > mostFileBytes {
		return nil, because(ErrTooLarge, "refusals.garden_file.most_bytes", mostFileBytes>>20)
	}
	// The first pass keeps nothing, so a file that swells or is cut takes no memory.
	size, err := inflate(packed, io.Discard)
	if err != nil {
		return nil, err
	}
	text := bytes.NewBuffer(make([]byte, 0, size+bytes.MinRead))
	_, err = inflate(packed, text)
	return text.Bytes(), err
}

func cutFirstLine(data []byte) (rest []byte, err error) {
	const longestNumber = 10
	magic := []byte(exchange.GardenMagic + " ")
	rest, marked := bytes.CutPrefix(data, magic)
	number, rest, ended := bytes.Cut(rest, []byte("\n"))
	format, numberErr := strconv.Atoi(string(number[:min(len(number), longestNumber)]))
	switch {
	case len(data) == 0:
		return nil, because(ErrForeign, "refusals.garden_file.empty")
	case bytes.HasPrefix(magic, data) || marked && !ended:
		return nil, ErrCut
	case !marked && bytes.HasPrefix(data, []byte("PK\x03\x04")):
		return nil, because(ErrForeign, "refusals.garden_file.zipped")
	case !marked:
		return nil, ErrForeign
	case bytes.HasSuffix(number, []byte("\r")):
		return nil, because(ErrDamaged, "refusals.garden_file.line_ends")
	case numberErr != nil || format < 1:
		return nil, because(ErrDamaged, "refusals.garden_file.no_version")
	case format > version:
		return nil, because(ErrNewer, "refusals.garden_file.newer_format", format, version)
	}
	return rest, nil
}

func inflate(packed []byte, into io.Writer) (size int64, err error) {
	unpacker, err := gzip.NewReader(bytes.NewReader(packed))
	if err == nil {
		unpacker.Multistream(false)
		size, err = io.Copy(into, io.LimitReader(unpacker, mostUnpackedBytes+1))
	}
	switch {
	case errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF):
		return 0, ErrCut
	case err != nil:
		return 0, because(ErrDamaged, "refusals.garden_file.bad_packing", err)
	case size > mostUnpackedBytes:
		return 0, because(ErrTooLarge, "refusals.garden_file.most_unpacked", mostUnpackedBytes>>20)
	}
	return size, nil
}
