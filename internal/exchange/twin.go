package exchange

import (
	"encoding/binary"
	"maps"

	"nishiki/procgen/koicode"
)

// twinEntry names the twin number among a code's mod data. There, a game that knows no twins passes it on unread.
const twinEntry = "_twin"

func withTwin(extras koicode.Extras, twin uint32) koicode.Extras {
	if twin == 0 {
		return extras
	}
	return withEntry(extras, twinEntry, binary.BigEndian.AppendUint32(nil, twin))
}

// withEntry adds an entry of the game's own.
func withEntry(extras koicode.Extras, name string, data []byte) koicode.Extras {
	entries := maps.Collect(extras.All())
	entries[name] = data
	packed, err := koicode.NewExtras(entries)
	if err != nil { // the game leaves room, so only a code that arrived full has none
		return extras
	}
	return packed
}

func withoutTwin(extras koicode.Extras) (koicode.Extras, uint32) {
	entries := maps.Collect(extras.All())
	number := entries[twinEntry]
	if len(number) != 4 {
		return extras, 0
	}
	delete(entries, twinEntry)
	rest, _ := koicode.NewExtras(entries) // less always fits
	return rest, binary.BigEndian.Uint32(number)
}
