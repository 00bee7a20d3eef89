package koicode

import (
	"encoding/base32"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"strings"
	"unicode"
)

const (
	// MaxLength is the most characters, and so bytes, in a code that Encode writes.
	MaxLength = 300
	// MaxInput is the most bytes of text that Decode looks at.
	MaxInput = 4096
)

// The reasons for which Decode refuses text.
var (
	ErrNotCode = errors.New("not a koi code: one starts with " + prefix)
	ErrTooLong = errors.New("too long for a koi code: over 4 KiB")
	ErrDamaged = errors.New("the koi code is damaged")
	ErrNewer   = errors.New("the koi code comes from a newer version of Nishiki: update the game to read it")
)

// Every version has this frame, so that damage is never taken for a newer version: the version, the length of
// the body in two bytes, the body, and a CRC-32 of all that.
const (
	prefix       = "KOI-"
	version      = 1
	headerSize   = 3
	checksumSize = 4
	maxBodySize  = (MaxLength-len(prefix))*5/8 - headerSize - checksumSize
)

// Crockford's alphabet has no letters that look alike, and fits the compact alphanumeric mode of a QR code.
var alphabet = base32.NewEncoding("0123456789ABCDEFGHJKMNPQRSTVWXYZ").WithPadding(base32.NoPadding)

var lookalikes = strings.NewReplacer("O", "0", "I", "1", "L", "1")

// Encode writes a koi's code. Ancestors' names are cut short where the code would be too long.
func Encode(record Record) (string, error) {
	if err := record.validate(); err != nil {
		return "", fmt.Errorf("cannot write a koi code: %w", err)
	}
	return frame(version, pack(record)), nil
}

func frame(version byte, body []byte) string {
	payload := append(binary.BigEndian.AppendUint16([]byte{version}, uint16(len(body))), body...)
	return prefix + alphabet.EncodeToString(binary.BigEndian.AppendUint32(payload, crc32.ChecksumIEEE(payload)))
}

// Decode reads a code in either case, whatever spaces, hyphens and line breaks have got into it.
func Decode(code string) (Record, error) {
	if len(code) > MaxInput {
		return Record{}, ErrTooLong
	}
	digits, found := strings.CutPrefix(tidy(code), tidy(prefix))
	if !found {
		return Record{}, ErrNotCode
	}
	body, err := unframe(lookalikes.Replace(digits))
	if err != nil {
		return Record{}, err
	}
	return unpack(body)
}

func tidy(code string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || unicode.In(r, unicode.Cf, unicode.Pd) {
			return -1
		}
		return unicode.ToUpper(r)
	}, code)
}

func unframe(digits string) ([]byte, error) {
	payload, err := alphabet.DecodeString(digits)
	if err != nil {
		return nil, fmt.Errorf("%w: it has a character that does not belong", ErrDamaged)
	}
	end := len(payload) - checksumSize
	if end < headerSize || end-headerSize != int(binary.BigEndian.Uint16(payload[1:])) {
		return nil, fmt.Errorf("%w: characters are missing or were added", ErrDamaged)
	}
	// The last digit has spare bits, which the checksum does not cover.
	if crc32.ChecksumIEEE(payload[:end]) != binary.BigEndian.Uint32(payload[end:]) || alphabet.EncodeToString(payload) != digits {
		return nil, fmt.Errorf("%w: its checksum does not match", ErrDamaged)
	}
	switch {
	case payload[0] > version:
		return nil, ErrNewer
	case payload[0] < version:
		return nil, fmt.Errorf("%w: it has no version", ErrDamaged)
	default:
		return payload[headerSize:end], nil
	}
}
