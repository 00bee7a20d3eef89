package koicode

import (
	"encoding/base32"
	"encoding/binary"
	"hash/crc32"
	"strings"
	"unicode"

	"nishiki/assets"
)

const (
	// MaxLength is the most characters, and so bytes, in the code of a card that has no Extras.
	MaxLength = 300
	// maxInput is the most bytes in any code that is read: 4 KiB, and room for ribbons beside all that mods may add.
	maxInput = 4096 + 64
)

// The reasons for which text is refused.
var (
	errNotCode = assets.Refusal("refusals.code.no_code")
	errTooLong = assets.Refusal("refusals.code.too_long")
	errDamaged = assets.Refusal("refusals.code.damaged")
	errNewer   = assets.Refusal("refusals.code.newer")
)

// kind is the word before a code's hyphen.
type kind string

const (
	koiKind   kind = "KOI"
	eggKind   kind = "EGG"
	plantKind kind = "PLANT"
	itemKind  kind = "ITEM"
	guestKind kind = "GUEST"
)

var kinds = [...]kind{koiKind, eggKind, plantKind, itemKind, guestKind}

// Every version has this frame, so that damage is never taken for a newer version: the version, the length of
// the body in two bytes, the body, and a CRC-32 of the kind and all that.
const (
	version      = 1
	headerSize   = 3
	checksumSize = 4
	maxBodySize  = (MaxLength-len(koiKind+"-"))*5/8 - headerSize - checksumSize
)

// Crockford's alphabet has no letters that look alike, and fits the compact alphanumeric mode of a QR code.
var alphabet = base32.NewEncoding("0123456789ABCDEFGHJKMNPQRSTVWXYZ").WithPadding(base32.NoPadding)

var lookalikes = strings.NewReplacer("O", "0", "I", "1", "L", "1")

// Decode is like Parse, but accepts only a koi.
func Decode(code string) (Record, error) {
	card, err := Parse(code)
	switch {
	case err != nil:
		return Record{}, err
	case card.Koi == nil:
		return Record{}, assets.Refusal("refusals.code.no_koi")
	default:
		return *card.Koi, nil
	}
}

// Parse reads one code in either case, whatever spaces, hyphens and line breaks have got into it.
func Parse(code string) (Card, error) {
	if len(code) > maxInput {
		return Card{}, errTooLong
	}
	code = tidy(code)
	for _, k := range kinds {
		if digits, found := strings.CutPrefix(code, string(k)); found {
			return k.open(digits)
		}
	}
	return Card{}, errNotCode
}

func tidy(code string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || unicode.In(r, unicode.Cf, unicode.Pd) {
			return -1
		}
		return unicode.ToUpper(r)
	}, code)
}

func (k kind) checksum(payload []byte) uint32 {
	return crc32.Update(crc32.ChecksumIEEE([]byte(k)), crc32.IEEETable, payload)
}

func (k kind) frame(version byte, body []byte) string {
	payload := append(binary.BigEndian.AppendUint16([]byte{version}, uint16(len(body))), body...)
	return string(k) + "-" + alphabet.EncodeToString(binary.BigEndian.AppendUint32(payload, k.checksum(payload)))
}

// open reads the upper-case digits that follow a kind.
func (k kind) open(digits string) (Card, error) {
	digits = lookalikes.Replace(digits)
	payload, err := alphabet.DecodeString(digits)
	if err != nil {
		return Card{}, assets.Refusal("refusals.code.stray_character", errDamaged)
	}
	end := len(payload) - checksumSize
	if end < headerSize || end-headerSize != int(binary.BigEndian.Uint16(payload[1:])) {
		return Card{}, assets.Refusal("refusals.code.wrong_length", errDamaged)
	}
	// The last digit has spare bits, which the checksum does not cover.
	if k.checksum(payload[:end]) != binary.BigEndian.Uint32(payload[end:]) || alphabet.EncodeToString(payload) != digits {
		return Card{}, assets.Refusal("refusals.code.checksum", errDamaged)
	}
	styled := payload[0] == styledVersion && (k == plantKind || k == itemKind)
	switch {
	case payload[0] > version && !styled:
		return Card{}, errNewer
	case payload[0] < version:
		return Card{}, assets.Refusal("refusals.code.no_version", errDamaged)
	default:
		return k.unpack(payload[headerSize:end], styled)
	}
}
