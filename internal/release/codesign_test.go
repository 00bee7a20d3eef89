package main

import (
	"bytes"
	"crypto/sha256"
	"debug/macho"
	"encoding/base64"
	"encoding/binary"
	"testing"
)

// The checks are those that macOS makes, and they read the signature by Apple's offsets, not by this package's types.
func TestTheAppsSignatureCoversItsProgramPlistAndIcon(t *testing.T) {
	if testing.Short() {
		t.Skip("it builds for macOS")
	}
	for _, arch := range []string{"arm64", "amd64"} { // Go's linker has signed the first, and not the second
		program, err := target{"darwin", arch}.compile(terminalProgram, "-w")
		if err != nil {
			t.Fatal(err)
		}
		app, err := appContents(program)
		if err != nil {
			t.Fatal(err)
		}
		signed, seal := app["MacOS/nishiki"], app["_CodeSignature/CodeResources"]
		start := findSignature(t, signed)
		number := func(data []byte, at int) int { return int(binary.BigEndian.Uint32(data[at:])) }
		directory := signed[start+number(signed, start+16):]
		requirements := signed[start+number(signed, start+24):][:12]
		flags, first := number(directory, 12), number(directory, 16)
		special, pages, limit := number(directory, 24), number(directory, 28), number(directory, 32)
		if number(directory, 0) != 0xfade0c02 || flags != 2 || special != 3 || limit != start || pages != (start+4095)/4096 {
			t.Fatalf("%s: the code directory is % x", arch, directory[:88])
		}
		covered := map[int][]byte{-1: app["Info.plist"], -2: requirements, -3: seal}
		for page := range pages {
			covered[page] = signed[4096*page : min(4096*(page+1), start)]
		}
		for slot, data := range covered {
			if sum := sha256.Sum256(data); !bytes.HasPrefix(directory[first+32*slot:], sum[:]) {
				t.Errorf("%s: slot %d has the wrong hash", arch, slot)
			}
		}
		icon := sha256.Sum256(app[iconPath])
		if !bytes.Contains(seal, base64.StdEncoding.AppendEncode(nil, icon[:])) {
			t.Error("the seal lacks the icon")
		}
	}
}

// findSignature also checks that there is one, and that it ends the last segment and the file.
func findSignature(t *testing.T, program []byte) (start int) {
	file, err := macho.NewFile(bytes.NewReader(program))
	if err != nil {
		t.Fatal(err)
	}
	count, size := 0, 0
	for _, command := range file.Loads {
		if raw := command.Raw(); file.ByteOrder.Uint32(raw) == 0x1d {
			count++
			start, size = int(file.ByteOrder.Uint32(raw[8:])), int(file.ByteOrder.Uint32(raw[12:]))
		}
	}
	last := file.Segment("__LINKEDIT")
	if count != 1 || start%16 != 0 || start+size != len(program) || int(last.Offset+last.Filesz) != len(program) || last.Memsz < last.Filesz {
		t.Fatalf("%d signatures, at %d+%d of %d bytes, in %+v", count, start, size, len(program), last.SegmentHeader)
	}
	return start
}
