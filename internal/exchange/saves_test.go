package exchange

import (
	"archive/zip"
	"bytes"
	"encoding/base64"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"nishiki/internal/exchange/koifarm/savetest"
)

var farm = savetest.Save{BigPond: savetest.School(1, 3), River: savetest.School(4, 4), Book: savetest.School(5, 6)}

func importOf(name string, data []byte) *Importer {
	var found Importer
	found.Bytes(name, data)
	return &found
}

func (h *Importer) paths() (paths []string) {
	for _, thing := range h.Things {
		paths = append(paths, strings.Join(h.Folders[thing.Fingerprint()], "/"))
	}
	return paths
}

func TestASaveIsReadUnderAnyNameAndAsTheBrowserKeepsIt(t *testing.T) {
	data := farm.Bytes()
	want := importOf("session.sav", data)
	pond, book := "Koi Farm/Big pond", "Koi Farm/Book"
	if !slices.Equal(want.paths(), []string{pond, pond, pond, "Koi Farm/River", book, book}) {
		t.Fatalf("filed under %q: %v", want.paths(), want.Problems)
	}
	text := base64.StdEncoding.EncodeToString(data)
	wrapped := string(bytes.Join(slices.Collect(slices.Chunk([]byte(text), 76)), []byte("\r\n")))
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	for form, content := range map[string]string{
		"renamed": string(data), "seeds like a JPEG's start": "\xff\xd8\xff" + string(data[3:]),
		"base64": text, "quoted": "'" + text + "'\n", "with its key": "session\t" + text, "UTF-16": wide,
		"wrapped in a mail": "My save:\r\n" + wrapped + "\r\nHave fun",
	} {
		if got := importOf("fish.txt", []byte(content)); !reflect.DeepEqual(got, want) {
			t.Errorf("%s: %d fish, %v", form, len(got.Things), got.Problems)
		}
	}
}

func TestEachSlotHasAFolder(t *testing.T) {
	first, third := savetest.Save{River: savetest.School(1, 2)}.Bytes(), savetest.Save{SmallPond: savetest.School(3, 4)}.Bytes()
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for _, file := range [][2]string{{"session.sav", string(first)}, {"session3.sav", string(third)}, {"tutorial.sav", "2"}} {
		entry, _ := archive.Create("save/" + file[0])
		fmt.Fprint(entry, file[1])
	}
	archive.Close()
	encode := base64.StdEncoding.EncodeToString
	storage := fmt.Sprintf(`{"session":%q,"volume":"1","session3":%q}`, encode(first), encode(third))
	want := []string{"Koi Farm/River", "Koi Farm/River", "Koi Farm, slot 3/Small pond", "Koi Farm, slot 3/Small pond"}
	for _, got := range []*Importer{importOf("save.zip", packed.Bytes()), importOf("storage.json", []byte(storage))} {
		if !slices.Equal(got.paths(), want) || got.Problems != nil {
			t.Errorf("filed under %q: %v", got.paths(), got.Problems)
		}
	}
}

func TestAFlawedSaveGivesItsCauseAndNoFish(t *testing.T) {
	data := farm.Bytes()
	badPage := slices.Concat(data[:len(data)-1], []byte{16})
	text := base64.StdEncoding.EncodeToString(data)
	for _, test := range []struct{ name, content, cause string }{
		{"backup", string(data[:len(data)-1]), "is cut short"},
		{"fish.txt", text[:len(text)/2|1], "is cut short"},
		{"session.sav", string(data) + "\n", "goes on after its end"},
		{"session.sav", string(badPage), fmt.Sprint("damaged near byte ", len(data))},
		{"session.sav", string(data[:20]), "too short"},
		{"session.sav", "", "too short"},
		{"session.sav", string(savetest.Save{}.Bytes()), "no fish"},
		{"other.SAV", strings.Repeat("GVAS\x02", 99), "not a Koi Farm save"},
		{"save/tutorial.sav", "3", "tutorial"},
	} {
		got := importOf(test.name, []byte(test.content))
		if len(got.Things) > 0 || len(got.Problems) != 1 || !strings.Contains(got.Problems[0].Error(), test.cause) {
			t.Errorf("want %q, got %d fish and %v", test.cause, len(got.Things), got.Problems)
		}
	}
}
