package sample

import (
	"errors"
	"os"
	"slices"
	"testing"
)

const sineFrames = 22050

// sinePages is half a second of sound, with each packet on a page of its own.
func sinePages(t testing.TB) (split []oggPage) {
	t.Helper()
	file, err := os.ReadFile("../../testdata/sine.ogg")
	if err != nil {
		t.Fatal(err)
	}
	pages, err := oggPages(file)
	if err != nil {
		t.Fatal(err)
	}
	var r vorbisReader
	var next oggPage
	for _, page := range pages {
		for _, length := range page.segments {
			next.segments = append(next.segments, length)
			next.body = append(next.body, page.body[:length]...)
			page.body = page.body[length:]
			if length == 255 {
				continue
			}
			if err := r.take(next.body); err != nil {
				t.Fatal(err)
			}
			next.position = min(r.frames(), sineFrames)
			next.sequence = uint32(len(split))
			split = append(split, next)
			next = oggPage{}
		}
	}
	split[0].flags = beginsStream
	split[len(split)-1].flags = endsStream
	return split
}

// firstPage begins another stream.
func firstPage(packet string) oggPage {
	return oggPage{flags: beginsStream, stream: 7, segments: []byte{byte(len(packet))}, body: []byte(packet)}
}

func atHalfRate(pages []oggPage) []oggPage {
	little.PutUint32(pages[0].body[12:], 22050)
	return pages
}

func oggFile(pages ...oggPage) (file []byte) {
	for _, p := range pages {
		page := little.AppendUint64([]byte{'O', 'g', 'g', 'S', 0, p.flags}, uint64(p.position))
		page = little.AppendUint32(page, p.stream)
		page = little.AppendUint32(page, p.sequence)
		page = slices.Concat(page, []byte{0, 0, 0, 0, byte(len(p.segments))}, p.segments, p.body)
		little.PutUint32(page[22:], pageSum(page))
		file = append(file, page...)
	}
	return file
}

func TestWholeOggPagesPlay(t *testing.T) {
	pages := sinePages(t)
	channels, _, err := decode(oggFile(pages...))
	if err != nil || len(channels[0]) != sineFrames {
		t.Fatalf("the plain file gave %v", err)
	}
	sine := channels[0]
	moved := func(frames int64) []oggPage {
		later := slices.Clone(pages)
		for i := headerPackets + 1; i < len(later); i++ {
			later[i].position += frames
		}
		return later
	}
	const anHour = 3600 * 44100
	for name, c := range map[string]struct {
		file []byte
		want []float32
	}{
		"no end flag":              {oggFile(pages[:15]...), sine[:pages[14].position]},
		"chained":                  {oggFile(slices.Concat(pages, pages)...), slices.Concat(sine, sine)},
		"chained with no end flag": {oggFile(slices.Concat(pages[:15], pages)...), slices.Concat(sine[:pages[14].position], sine)},
		"cut from a long stream":   {oggFile(moved(anHour)...), sine},
		"cut inside a packet":      {oggFile(moved(-50)...), sine[50:]},
		"a recorded broadcast":     {oggFile(slices.Concat(pages[:headerPackets], pages[10:])...), sine[pages[10].position:]},
		"beside an index":          {oggFile(append([]oggPage{firstPage("fishead\x00")}, pages...)...), sine},
		"with a tag at the end":    {append(oggFile(pages...), "TAGsplash"...), sine},
	} {
		got, _, err := decode(c.file)
		if err != nil {
			t.Errorf("%s: %v", name, err)
		} else if !slices.Equal(got[0], c.want) {
			t.Errorf("%s: another sound, of %d frames where %d are right", name, len(got[0]), len(c.want))
		}
	}
}

func TestADamagedOggIsRefusedAndNotPlayedInPart(t *testing.T) {
	pages := sinePages(t)
	whole := oggFile(pages...)
	flipped := slices.Clone(whole)
	flipped[len(flipped)-200] ^= 1
	hugeBook := sinePages(t)
	copy(hugeBook[2].body[11:], "\xff\xff\xff\xff\xff") // the first codebook's dimensions and entries
	for name, file := range map[string][]byte{
		"a flipped bit":         flipped,
		"half a page":           whole[:len(whole)-5],
		"a lost page":           oggFile(slices.Concat(pages[:10], pages[11:])...),
		"no headers":            oggFile(pages[headerPackets:]...),
		"two headers":           oggFile(pages[:2]...),
		"a cut second part":     slices.Concat(whole, whole[:len(whole)-5]),
		"a codebook of 4 TiB":   oggFile(hugeBook...),
		"a damaged second part": slices.Concat(whole, []byte("X"), whole[1:]),
	} {
		if _, _, err := decode(file); !errors.Is(err, errOggDamaged) {
			t.Errorf("%s gave %v", name, err)
		}
	}
}
