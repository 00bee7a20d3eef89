package save

import (
	"encoding/json"
	"fmt"
	"hash/crc32"
	"slices"
	"strconv"
	"time"

	"nishiki/assets"
	c "nishiki/components"
)

// The bucket that describes a save, and its keys.
const (
	manifestBucket = "_manifest"
	formatKey      = "format"
	contentsKey    = "contents"
	sealKey        = "seal"
)

var castagnoli = crc32.MakeTable(crc32.Castagnoli)

// Manifest describes a save.
type Manifest struct {
	Name     string    `json:"name"`
	Serial   int64     `json:"serial"` // rises with each save
	SavedAt  time.Time `json:"saved_at"`
	LastID   c.ID      `json:"last_id"`
	Koi      int       `json:"koi"`
	Cards    int       `json:"cards"`
	Checksum uint32    `json:"checksum"`
	History  []Run     `json:"history"` // oldest first; never empty
	Edited   int64     `json:"edited"`  // the Serial at which what the player has last changed
	Told     []string  `json:"told"`    // the versions of this garden that the player has been told of
	// PlayedAt is set by a save in which the garden's time had not moved, such as one by a cards command. See LastPlayed.
	PlayedAt time.Time `json:"played_at,omitzero"`
	// FormatOne says of each save of format 1 that has been compared with this one, by its run, whether it led here.
	FormatOne map[string]bool `json:"format_1,omitempty"`

	format int
}

// LastPlayed is when the garden's time last moved. It is zero for a garden that was never saved.
func (m *Manifest) LastPlayed() time.Time {
	if m.PlayedAt.IsZero() {
		return m.SavedAt
	}
	return m.PlayedAt
}

// seal is the checksum of the manifest itself.
func seal(format, contents []byte) []byte {
	return fmt.Appendf(nil, "%08x", crc32.Checksum(slices.Concat(format, contents), castagnoli))
}

// encode gives the values of the manifest's bucket, by key.
func (m *Manifest) encode() (map[string][]byte, error) {
	format := []byte(strconv.Itoa(Format))
	contents, err := json.Marshal(m)
	return map[string][]byte{formatKey: format, contentsKey: contents, sealKey: seal(format, contents)}, err
}

// decodeManifest undoes encode. With ErrNewer it still gives what it could read, such as the name.
func decodeManifest(values map[string][]byte) (m Manifest, err error) {
	const unreadable = damage("refusals.save.bad_manifest")
	format, contents := values[formatKey], values[contentsKey]
	sealedAs := func(format []byte) bool { return string(values[sealKey]) == string(seal(format, contents)) }
	m.format, err = strconv.Atoi(string(format))
	if err != nil || m.format < 1 {
		return Manifest{}, unreadable
	}
	err = json.Unmarshal(contents, &m)
	if m.format > Format {
		for known := range Format + 1 {
			if meant := []byte(strconv.Itoa(known)); len(meant) == len(format) && sealedAs(meant) {
				return Manifest{}, unreadable // only the format's digit is wrong
			}
		}
		return m, assets.Refusal("refusals.save.newer_format", ErrNewer, m.format, Format)
	}
	if m.format == 1 && values[sealKey] == nil && err == nil {
		m.History, m.Edited = []Run{formatOneRun(&m)}, m.Serial
		return m, nil
	}
	if err != nil || !sealedAs(format) || len(m.History) == 0 {
		return Manifest{}, unreadable
	}
	return m, nil
}
