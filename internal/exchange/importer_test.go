package exchange

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	scale "golang.org/x/image/draw"
	"golang.org/x/text/encoding/unicode"

	c "nishiki/components"
	"nishiki/procgen/koicode"
)

func hauled(data []byte) (h Importer) {
	h.Bytes("file", data)
	return h
}

func put(t *testing.T, path string, data []byte) {
	t.Helper()
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, data, 0o644)); err != nil {
		t.Fatal(err)
	}
}

// expect checks that an import has just these things, in any order, and a problem for each phrase, in order.
func expect(t *testing.T, h Importer, things []c.Thing, problems ...string) {
	t.Helper()
	codes := func(things []c.Thing) (codes []string) {
		for _, thing := range things {
			codes = append(codes, Code(thing))
		}
		return slices.Sorted(slices.Values(codes))
	}
	if !slices.Equal(codes(h.Things), codes(things)) {
		t.Errorf("got %d cards, which are not the %d that were sent", len(h.Things), len(things))
	}
	says := func(err error, phrase string) bool { return strings.Contains(err.Error(), phrase) }
	if !slices.EqualFunc(h.Problems, problems, says) {
		t.Errorf("got the problems %q, want %q", h.Problems, problems)
	}
}

func TestCodesSurviveChatsAndEditors(t *testing.T) {
	things := oneOfEach(1)
	var plain string
	for _, thing := range things {
		plain += Code(thing) + "\n"
	}
	wrapped := regexp.MustCompile(`.{37}`).ReplaceAllString(plain, "$0\n")
	wide := func(order unicode.Endianness, mark unicode.BOMPolicy) string {
		text, _ := unicode.UTF16(order, mark).NewEncoder().String(wrapped)
		return text
	}
	for name, text := range map[string]string{
		"wrapped": wrapped, "lower case": strings.ToLower(plain), "spaced": regexp.MustCompile(`.{5}`).ReplaceAllString(plain, "$0 "),
		"quoted in a mail": "> " + strings.ReplaceAll(wrapped, "\n", "\r\n> "), "with a BOM": "\ufeff" + plain,
		"in a chat": "[12:01] Look at my KOI: `" + strings.ReplaceAll(plain, "\n", "` isn't it nice? and ") + " 😀",
		"UTF-16":    wide(unicode.LittleEndian, unicode.UseBOM), "UTF-16 BE": wide(unicode.BigEndian, unicode.UseBOM),
	} {
		if h := hauled([]byte(text)); h.Problems != nil || !reflect.DeepEqual(h.Things, things) {
			t.Errorf("%s: %d cards and %v", name, len(h.Things), h.Problems)
		}
	}
}

func symbol(t testing.TB, thing c.Thing) *image.Gray {
	modules, err := QR(Code(thing))
	if err != nil {
		t.Fatal(err)
	}
	picture := image.NewGray(image.Rectangle{Max: modules.Rect.Max.Add(image.Pt(8, 8)).Mul(4)})
	draw.Draw(picture, picture.Rect, image.White, image.Point{}, draw.Src)
	scale.NearestNeighbor.Scale(
		picture,
		picture.Rect.Inset(16),
		image.NewGray(modules.Rect),
		modules.Rect,
		draw.Over,
		&scale.Options{SrcMask: modules},
	)
	return picture
}

func encoded(t testing.TB, picture image.Image) []byte {
	var data bytes.Buffer
	if err := png.Encode(&data, picture); err != nil {
		t.Fatal(err)
	}
	return data.Bytes()
}

func TestADamagedPictureNeverGivesAWrongCard(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	koi := oneOfEach(2)[0]
	read := 0
	for n := range 40 {
		picture := symbol(t, koi)
		for range n {
			at := image.Pt(rng.IntN(picture.Rect.Dx()), rng.IntN(picture.Rect.Dy()))
			draw.Draw(
				picture,
				image.Rectangle{at, at.Add(image.Pt(12, 12))},
				image.NewUniform(color.Gray{uint8(rng.IntN(256))}),
				image.Point{},
				draw.Src,
			)
		}
		if h := hauled(encoded(t, picture)); len(h.Things)+len(h.Problems) != 1 || h.Things != nil && !reflect.DeepEqual(h.Things[0], koi) {
			t.Fatalf("%d blots gave %v and %v", n, h.Things, h.Problems)
		} else if h.Things != nil {
			read++
		}
	}
	if read < 3 || read > 37 {
		t.Errorf("%d of 40 were read, so the test does not try both sides", read)
	}
}

func TestABulkImportTakesTheGoodAndNamesEachBadFile(t *testing.T) {
	things, picture := oneOfEach(3), encoded(t, symbol(t, oneOfEach(3)[0]))
	// Only the header says that this one is huge.
	huge := slices.Clone(picture)
	binary.BigEndian.PutUint32(huge[16:], 9000)
	binary.BigEndian.PutUint32(huge[20:], 9000)
	binary.BigEndian.PutUint32(huge[29:], crc32.ChecksumIEEE(huge[12:29]))
	code := Code(things[1])
	bad := map[string]struct {
		data []byte
		why  string
	}{
		"cut.png": {
			picture[:200],
			"damaged or cut short",
		},
		"blank.png": {encoded(t, image.NewGray(image.Rect(0, 0, 99, 99))), "no card in the picture"},
		"huge.png": {
			huge,
			"64 megapixels",
		},
		"heavy.txt": {make([]byte, maxFileBytes+1), "64 MiB"},
		"notes.txt": {[]byte("milk"), "no card in it"},
		"short.txt": {[]byte("\n" + code[:len(code)-9]), "line 2"},
		"empty":     {nil, "no card in it"},
	}
	t.Chdir(t.TempDir())
	put(t, "in/a/named wrongly.jpg", picture)
	put(t, "in/b.txt", []byte(code))
	put(t, "in/.DS_Store", nil)
	for name, file := range bad {
		put(t, "in/"+name, file.data)
	}
	var h Importer
	h.Paths("in")
	if !reflect.DeepEqual(h.Things, things[:2]) || len(h.Problems) != len(bad) {
		t.Fatalf("%d cards and %q", len(h.Things), h.Problems)
	}
	for name, file := range bad {
		if !slices.ContainsFunc(h.Problems, func(err error) bool {
			return strings.HasPrefix(err.Error(), filepath.Join("in", name)) && strings.Contains(err.Error(), file.why)
		}) {
			t.Errorf("nothing says %q of %s: %q", file.why, name, h.Problems)
		}
	}
}

func TestACardTooLargeForAQRCodeIsSavedAsText(t *testing.T) {
	koi, dir := oneOfEach(4)[0], t.TempDir()
	koi.Extras, _ = koicode.NewExtras(map[string][]byte{"mod": make([]byte, 900)})
	koi.Name = `../..\CON: 錦`
	if _, err := QR(Code(koi)); !errors.Is(err, ErrTooLarge) {
		t.Errorf("its QR code gave %v", err)
	}
	path, err := Save(dir, &koi, nil)
	data, _ := os.ReadFile(path)
	if err != nil || path != filepath.Join(dir, "CON-錦-"+koi.Fingerprint().String()+".txt") ||
		!reflect.DeepEqual(hauled(data).Things, []c.Thing{koi}) {
		t.Errorf("%s: %v", path, err)
	}
}

func FuzzBytes(f *testing.F) {
	for _, thing := range oneOfEach(5) {
		f.Add([]byte("see " + Code(thing)))
	}
	f.Add(encoded(f, symbol(f, oneOfEach(5)[2])))
	f.Add(zipOf(f, entry{"a.txt", textExport(oneOfEach(5)[0])}))
	f.Add(gifOf(f, symbol(f, oneOfEach(5)[2]), symbol(f, oneOfEach(5)[3])))
	f.Fuzz(func(t *testing.T, data []byte) {
		h := hauled(data)
		if len(h.Things)+len(h.Problems) == 0 {
			t.Error("neither a card nor a reason")
		}
		for _, thing := range h.Things {
			if again, err := Parse(Code(thing)); err != nil || again.Fingerprint() != thing.Fingerprint() {
				t.Errorf("%+v does not travel on: %v", thing, err)
			}
		}
	})
}
