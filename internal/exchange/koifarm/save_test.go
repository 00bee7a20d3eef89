package koifarm

import (
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"testing"

	"nishiki/internal/exchange/koifarm/savetest"
)

var played = savetest.Save{
	BigPond: savetest.School(1, 4), SmallPond: savetest.School(5, 6), River: savetest.School(7, 9),
	Hand: savetest.School(10, 11), Book: savetest.School(12, 16),
}

func TestEveryFishOfASaveIsReadWithItsPlace(t *testing.T) {
	want := slices.Concat(
		slices.Repeat([]Place{BigPond}, 4), slices.Repeat([]Place{SmallPond}, 2), slices.Repeat([]Place{River}, 3),
		slices.Repeat([]Place{Hand}, 2), slices.Repeat([]Place{Book}, 5),
	)
	for _, pages := range bookSizes {
		save := played
		save.Pages = pages
		all, err := ReadSave(save.Bytes())
		if err != nil || len(all) != len(want) {
			t.Fatalf("with %d pages: %d fish, %v", pages, len(all), err)
		}
		for n, fish := range all {
			if number := n + 1; fish.Place != want[n] || int(fish.body[length]) != number || len(fish.layers) != number%3 {
				t.Errorf("fish %d is %+v", number, fish)
			}
		}
	}
}

func TestASaveIsRefusedWhereverItIsCut(t *testing.T) {
	data := played.Bytes()
	for size := range len(data) {
		_, err := ReadSave(data[:size])
		flawed, _ := errors.AsType[*SaveError](err)
		if likeAnOlderSave := slices.Contains(bookSizes, mostPages-(len(data)-size)); likeAnOlderSave {
			continue
		}
		if flawed == nil || flawed.Flaw != Cut || size >= 2*ShortestSave && !flawed.Recognised {
			t.Fatalf("cut to %d bytes: %+v", size, flawed)
		}
	}
}

func TestOtherFilesAreNotRecognised(t *testing.T) {
	random := rand.NewChaCha8([32]byte{1})
	for size := range 2000 {
		data := make([]byte, size)
		_, _ = random.Read(data)
		_, err := ReadSave(data)
		if flawed, _ := errors.AsType[*SaveError](err); flawed == nil || flawed.Recognised {
			t.Fatalf("%d random bytes: %+v", size, flawed)
		}
	}
}

func TestSavesAreFoundInSteamsLibrariesAndOnAMac(t *testing.T) {
	home, _ := filepath.EvalSymlinks(t.TempDir())
	write := func(text string, path ...string) string {
		file := filepath.Join(home, filepath.Join(path...))
		if err := errors.Join(os.MkdirAll(filepath.Dir(file), 0o755), os.WriteFile(file, []byte(text), 0o644)); err != nil {
			t.Fatal(err)
		}
		return filepath.Dir(file)
	}
	steam := filepath.Join(home, ".local/share/Steam")
	write(`"path"  `+strconv.Quote(steam)+"\n\"path\"\t"+strconv.Quote(filepath.Join(home, "disk")),
		".local/share/Steam/steamapps/libraryfolders.vdf")
	write("", "disk/steamapps/common/Chess/save/session.sav")
	write("", "disk/steamapps/common/Koi Pond/save/pond.sav")
	want := []string{
		write("", "Library/Application Support/koifarm/save/session.sav"),
		write("", ".local/share/Steam/steamapps/common/Koi Farm/save/session.sav"),
		write("", "disk/steamapps/common/Koi Farm/save/session3.sav"),
	}
	if got := saveFoldersIn(home, ""); !slices.Equal(got, want) {
		t.Errorf("found %q, want %q", got, want)
	}
}

func FuzzReadSave(f *testing.F) {
	f.Add(played.Bytes())
	f.Fuzz(func(t *testing.T, data []byte) {
		all, _ := ReadSave(data)
		for _, fish := range all {
			if err := fish.Koi().Koi.Validate(); err != nil {
				t.Error(err)
			}
		}
	})
}
