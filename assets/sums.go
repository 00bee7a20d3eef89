package assets

import (
	"fmt"
	"hash/crc32"
	"slices"
	"strings"
)

// SumsFile lies among a translation's phrases. It remembers which English each was made from: a line has the checksums
// of a key and of its English.
const SumsFile = "english.sums"

func checksum(text string) string { return fmt.Sprintf("%08x", crc32.ChecksumIEEE([]byte(text))) }

// Sums is the text of a SumsFile which says that every phrase follows today's English.
func (t *Translation) Sums() []byte {
	var lines []string
	for key := range t.Phrases {
		if original, known := t.English.originalOf(key); known {
			lines = append(lines, checksum(key)+" "+checksum(original)+"\n")
		}
	}
	slices.Sort(lines)
	return []byte(strings.Join(lines, ""))
}

func (t *Translation) readSums() map[string]string {
	text, _ := t.files.Text("text/" + t.Code + "/" + SumsFile) // a translation need not have one
	sums := map[string]string{}
	for line := range strings.Lines(string(text)) {
		key, sum, _ := strings.Cut(strings.TrimSpace(line), " ")
		sums[key] = sum
	}
	return sums
}
