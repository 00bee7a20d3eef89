package sample

import (
	"bytes"
	"slices"
)

// otherCodecs are what else an Ogg stream may hold, by the first bytes of its first packet.
var otherCodecs = []struct{ start, name string }{
	{"OpusHead", "Ogg Opus"}, {"\x7fFLAC", "Ogg FLAC"}, {"fLaC", "Ogg FLAC"}, {"Speex   ", "Ogg Speex"},
	{"PCM     ", "Ogg PCM"}, {"\x80theora", "Ogg Theora video"},
}

// decodeOgg plays the parts of a chained file one after the other.
func decodeOgg(file []byte) (channels [][]float32, hz int, err error) {
	pages, err := oggPages(file)
	if err != nil {
		return nil, 0, err
	}
	for _, part := range chainedParts(pages) {
		stream, err := vorbisStream(part)
		if err != nil {
			return nil, 0, err
		}
		more, partHz, err := decodeVorbis(stream)
		if err != nil {
			return nil, 0, err
		}
		if channels == nil {
			channels, hz = more, partHz
			continue
		}
		if partHz != hz || len(more) != len(channels) {
			return nil, 0, unsupported("chained Ogg whose parts differ in rate or channels")
		}
		if err := checkFormat(len(channels), hz, len(channels[0])+len(more[0])); err != nil {
			return nil, 0, err
		}
		for side := range channels {
			channels[side] = append(channels[side], more[side]...)
		}
	}
	return channels, hz, nil
}

// chainedParts splits files that were joined end to end. Each part opens with the first pages of all its streams.
func chainedParts(pages []oggPage) (parts [][]oggPage) {
	start := 0
	for i := 1; i < len(pages); i++ {
		if pages[i].flags&beginsStream != 0 && pages[i-1].flags&beginsStream == 0 {
			parts = append(parts, pages[start:i])
			start = i
		}
	}
	return append(parts, pages[start:])
}

// vorbisStream picks the sound's pages from a part, which may also hold an index or a video.
func vorbisStream(part []oggPage) ([]oggPage, error) {
	if part[0].flags&beginsStream == 0 {
		return nil, errOggDamaged
	}
	var sounds []uint32
	form := "Ogg with an unknown codec"
	begun := map[uint32]bool{}
	for _, page := range part {
		if page.flags&beginsStream == 0 {
			if !begun[page.stream] {
				return nil, errOggDamaged
			}
			continue
		}
		begun[page.stream] = true
		if bytes.HasPrefix(page.body, []byte("\x01vorbis")) {
			sounds = append(sounds, page.stream)
		}
		for _, codec := range otherCodecs {
			if bytes.HasPrefix(page.body, []byte(codec.start)) {
				form = codec.name
			}
		}
	}
	if len(sounds) == 0 {
		return nil, unsupported(form)
	}
	if len(sounds) > 1 {
		return nil, unsupported("Ogg with several sound tracks at once")
	}
	return slices.DeleteFunc(slices.Clone(part), func(page oggPage) bool { return page.stream != sounds[0] }), nil
}
