package exchange

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"strings"
	"testing"
	"time"

	c "nishiki/components"
)

func TestAnExportReplacesOnlyAnUntouchedExportOfTheSameCard(t *testing.T) {
	things := manyThings(2)
	koi, older := things[0], things[0]
	older.AgeS++
	pictureOf := func(thing c.Thing) *image.RGBA {
		flat, _ := flatten(symbol(t, thing))
		return flat
	}
	var edited bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&edited, pictureOf(koi)); err != nil {
		t.Fatal(err)
	}
	for name, test := range map[string]struct {
		picture  *image.RGBA
		there    []byte
		replaced bool
	}{
		"its own text":      {nil, textExport(koi), true},
		"its text and more": {nil, append(textExport(koi), "from Ana"...), false},
		"another's text":    {nil, textExport(things[1]), false},
		"its own picture":   {pictureOf(older), encoded(t, pictureOf(koi)), true},
		"an edited picture": {pictureOf(older), edited.Bytes(), false},
		"another's picture": {pictureOf(older), encoded(t, pictureOf(things[1])), false},
		"an empty file":     {pictureOf(older), []byte{}, false},
	} {
		dir := t.TempDir()
		usual, _ := Save(dir, &older, test.picture)
		put(t, usual, test.there)
		path, err := Save(dir, &older, test.picture)
		again, _ := Save(dir, &older, test.picture)
		left, _ := os.ReadFile(usual)
		if err != nil || again != path || (path == usual) != test.replaced || bytes.Equal(left, test.there) == test.replaced {
			t.Errorf("over %s it wrote %s and then %s: %v", name, path, again, err)
		}
		written, _ := os.ReadFile(path)
		expect(t, hauled(written), []c.Thing{older})
	}
}

func TestTwoPhotosOfOneMomentAreBothKept(t *testing.T) {
	dir, moment := t.TempDir(), time.Unix(1e9, 0)
	first, _ := SavePhoto(dir, moment, blank(1, 1))
	second, err := SavePhoto(dir, moment, blank(2, 2))
	if err != nil || second != strings.TrimSuffix(first, ".png")+"-2.png" {
		t.Errorf("%s and %s: %v", first, second, err)
	}
}
