package main

import (
	"bytes"
	"crypto/sha256"
	"debug/macho"
	"encoding/binary"
	"errors"
	"slices"
)

// The names follow Apple's cs_blobs.h and loader.h. A signature is big-endian, and the program around it is not.
const (
	magicSignature     = 0xfade0cc0
	magicCodeDirectory = 0xfade0c02
	magicRequirements  = 0xfade0c01
	magicWrapper       = 0xfade0b01

	slotCodeDirectory = 0
	slotRequirements  = 2
	slotCertificates  = 0x10000

	loadCodeSignature = 0x1d
	loadCommandBytes  = 16
	headerBytes       = 32

	pageBits    = 12
	pageBytes   = 1 << pageBits
	segmentPage = 1 << 14
)

// codeDirectory heads the list of hashes, in version 0x20400 of its layout.
type codeDirectory struct {
	Magic, Length, Version, Flags         uint32
	HashOffset, IdentOffset               uint32
	SpecialSlots, CodeSlots, CodeLimit    uint32
	HashSize, HashType, Platform, PageLog uint8
	_                                     [24]byte // scattering, a team and a 64-bit limit
	ExecBase, ExecLimit, ExecFlags        uint64
}

// signAdHoc signs a 64-bit Mach-O program without a certificate, and binds it to its app's Info.plist and seal.
// Go's linker signs only for arm64, and only the program, which makes Gatekeeper call the app damaged.
func signAdHoc(program, info, seal []byte) ([]byte, error) {
	file, err := macho.NewFile(bytes.NewReader(program))
	if err != nil {
		return nil, err
	}
	text, linkEdit := file.Segment("__TEXT"), file.Segment("__LINKEDIT")
	if text == nil || linkEdit == nil {
		return nil, errors.New("the program has no __TEXT or no __LINKEDIT segment")
	}
	order := file.ByteOrder
	code := slices.Clone(program)
	linkEditAt, signatureAt, end := findCommands(file)
	if signatureAt == end {
		if slices.ContainsFunc(code[end:end+loadCommandBytes], func(b byte) bool { return b != 0 }) {
			return nil, errors.New("the program has no room for another load command")
		}
		order.PutUint32(code[16:], file.Ncmd+1)
		order.PutUint32(code[20:], file.Cmdsz+loadCommandBytes)
	} else {
		code = code[:order.Uint32(code[signatureAt+8:])]
	}
	code = append(code, make([]byte, -len(code)&15)...)

	// The signature covers the header, which holds the signature's size. That size does not depend on what is hashed.
	size := len(signature(code, text, info, seal))
	for n, field := range []int{loadCodeSignature, loadCommandBytes, len(code), size} {
		order.PutUint32(code[signatureAt+4*n:], uint32(field))
	}
	const memorySizeAt, fileSizeAt = 32, 48
	linkEditBytes := uint64(len(code)+size) - linkEdit.Offset
	order.PutUint64(code[linkEditAt+memorySizeAt:], (linkEditBytes+segmentPage-1)&^(segmentPage-1))
	order.PutUint64(code[linkEditAt+fileSizeAt:], linkEditBytes)
	return append(code, signature(code, text, info, seal)...), nil
}

// findCommands returns offsets in the file. If there is no command for a signature, its place is the end of the others.
func findCommands(file *macho.File) (linkEditAt, signatureAt, end int) {
	end = headerBytes + int(file.Cmdsz)
	signatureAt = end
	at := headerBytes
	for _, command := range file.Loads {
		if segment, is := command.(*macho.Segment); is && segment.Name == "__LINKEDIT" {
			linkEditAt = at
		}
		if file.ByteOrder.Uint32(command.Raw()) == loadCodeSignature {
			signatureAt = at
		}
		at += len(command.Raw())
	}
	return linkEditAt, signatureAt, end
}

// signature has the three parts that codesign writes for an ad hoc one: the hashes, no requirements and no certificates.
func signature(code []byte, text *macho.Segment, info, seal []byte) []byte {
	requirements := words(magicRequirements, 12, 0)
	parts := []struct {
		slot uint32
		data []byte
	}{
		{slotCodeDirectory, hashes(code, text, seal, requirements, info)},
		{slotRequirements, requirements},
		{slotCertificates, words(magicWrapper, 8)},
	}
	var index, body []byte
	start := 12 + 8*len(parts)
	for _, part := range parts {
		index = append(index, words(part.slot, uint32(start+len(body)))...)
		body = append(body, part.data...)
	}
	whole := slices.Concat(words(magicSignature, uint32(start+len(body)), uint32(len(parts))), index, body)
	return append(whole, make([]byte, -len(whole)&15)...)
}

// hashes is the code directory. The special slots count backward from the first page's, so slot 1 is given last.
func hashes(code []byte, text *macho.Segment, special ...[]byte) []byte {
	const version, adHoc, sha256Type, mainProgram = 0x20400, 2, 2, 1
	var sums []byte
	for _, data := range slices.AppendSeq(special, slices.Chunk(code, pageBytes)) {
		sum := sha256.Sum256(data)
		sums = append(sums, sum[:]...)
	}
	name := []byte(bundleID + "\x00")
	nameAt := binary.Size(codeDirectory{})
	head, _ := binary.Append(nil, binary.BigEndian, codeDirectory{ // its size is fixed, so this cannot fail
		Magic: magicCodeDirectory, Length: uint32(nameAt + len(name) + len(sums)), Version: version, Flags: adHoc,
		HashOffset: uint32(nameAt + len(name) + len(special)*sha256.Size), IdentOffset: uint32(nameAt),
		SpecialSlots: uint32(len(special)), CodeSlots: uint32(len(sums)/sha256.Size - len(special)), CodeLimit: uint32(len(code)),
		HashSize: sha256.Size, HashType: sha256Type, PageLog: pageBits,
		ExecBase: text.Offset, ExecLimit: text.Filesz, ExecFlags: mainProgram,
	})
	return slices.Concat(head, name, sums)
}

func words(numbers ...uint32) (data []byte) {
	for _, number := range numbers {
		data = binary.BigEndian.AppendUint32(data, number)
	}
	return data
}
