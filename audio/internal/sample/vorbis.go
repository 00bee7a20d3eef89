package sample

import (
	"fmt"

	"github.com/jfreymuth/vorbis"
)

// A Vorbis stream opens with three header packets: identification, comments and setup.
const headerPackets = 3

// vorbisReader decodes the packets of one stream, in order.
type vorbisReader struct {
	decoder  vorbis.Decoder
	packets  int
	buffer   []float32
	channels [][]float32
}

func decodeVorbis(pages []oggPage) (channels [][]float32, hz int, err error) {
	defer func() {
		if recover() != nil { // the decoder trusts its input
			err = errOggDamaged
		}
	}()
	var r vorbisReader
	var packet []byte
	var start int64 // the position of the first frame: not 0 in a piece cut from a longer stream
	var started bool
	for i, page := range pages {
		// A recording of a broadcast jumps from the headers to the moment when it began. Any other gap is damage.
		jumped := i > 0 && page.sequence != pages[i-1].sequence+1
		if jumped && (r.packets != headerPackets || len(packet) > 0) {
			return nil, 0, errOggDamaged
		}
		headless := jumped && page.flags&continuesPacket != 0
		framesBefore := r.frames()
		body := page.body
		for _, length := range page.segments {
			packet = append(packet, body[:length]...)
			body = body[length:]
			if length == 255 {
				continue
			}
			if !headless {
				if err := r.take(packet); err != nil {
					return nil, 0, err
				}
			}
			packet, headless = nil, false
		}
		switch {
		case page.flags&endsStream != 0:
			r.trimEnd(page.position-start, framesBefore)
		case !started && r.frames() > 0 && page.position >= 0:
			start = page.position - r.frames()
			started = true
		}
	}
	if r.packets < headerPackets {
		return nil, 0, errOggDamaged
	}
	r.trimStart(-start)
	return r.channels, r.decoder.SampleRate(), nil
}

func (r *vorbisReader) frames() int64 {
	if r.channels == nil {
		return 0
	}
	return int64(len(r.channels[0]))
}

func (r *vorbisReader) take(packet []byte) error {
	r.packets++
	switch r.packets {
	case 1:
		return r.readIdentification(packet)
	case 2: // the comments, which the game has no use for
		return nil
	case headerPackets:
		return r.readSetup(packet)
	}
	if len(packet) == 0 {
		return nil
	}
	samples, err := r.decoder.DecodeInto(packet, r.buffer)
	if err != nil {
		return fmt.Errorf("%w (%w)", errOggDamaged, err)
	}
	for i, x := range samples {
		side := i % len(r.channels)
		r.channels[side] = append(r.channels[side], x)
	}
	// The last packet may run past the end.
	return checkFormat(len(r.channels), r.decoder.SampleRate(), len(r.channels[0])-len(r.buffer))
}

func (r *vorbisReader) readIdentification(packet []byte) error {
	if err := r.decoder.ReadHeader(packet); err != nil {
		return fmt.Errorf("%w (%w)", errOggDamaged, err)
	}
	// The format allows blocks of 2^6 to 2^13 frames.
	short, long := packet[28]&15, packet[28]>>4
	if short < 6 || short > long || long > 13 {
		return errOggDamaged
	}
	r.channels = make([][]float32, r.decoder.Channels())
	r.buffer = make([]float32, r.decoder.BufferSize())
	return checkFormat(r.decoder.Channels(), r.decoder.SampleRate(), 0)
}

func (r *vorbisReader) readSetup(packet []byte) error {
	packet, err := safeSetup(packet)
	if err != nil {
		return err
	}
	if err := r.decoder.ReadHeader(packet); err != nil {
		return fmt.Errorf("%w (%w)", errOggDamaged, err)
	}
	return nil
}

// trimEnd drops the padding of the last page, which began after framesBefore.
func (r *vorbisReader) trimEnd(frames, framesBefore int64) {
	if frames < framesBefore || frames >= r.frames() {
		return
	}
	for side := range r.channels {
		r.channels[side] = r.channels[side][:frames]
	}
}

// trimStart drops the frames that lie before position 0.
func (r *vorbisReader) trimStart(frames int64) {
	frames = min(max(frames, 0), r.frames())
	for side := range r.channels {
		r.channels[side] = r.channels[side][frames:]
	}
}
