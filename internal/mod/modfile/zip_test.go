package modfile

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// writeZip makes a zip whose files each hold the same text.
func writeZip(t *testing.T, name, text string, files ...string) string {
	t.Helper()
	return writeZipWith(t, name, func(archive *zip.Writer) {
		for _, file := range files {
			to, _ := archive.Create(file)
			fmt.Fprint(to, text)
		}
	})
}

func writeZipWith(t *testing.T, name string, fill func(*zip.Writer)) string {
	t.Helper()
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	fill(archive)
	path := filepath.Join(t.TempDir(), name)
	if err := errors.Join(archive.Close(), os.WriteFile(path, data.Bytes(), 0o644)); err != nil {
		t.Fatal(err)
	}
	return path
}

func open(t *testing.T, path string) Source {
	t.Helper()
	source, err := Open(path)
	if err != nil {
		t.Fatalf("%s: %v", path, err)
	}
	return source
}

func TestZipsAsPeopleMakeThemGiveTheSameMod(t *testing.T) {
	plain := []string{"mod.star", "sounds/cry.toml"}
	wrapped := func(folder string) []string {
		return []string{folder + "/", folder + "/mod.star", folder + "/sounds/cry.toml"}
	}
	want, _, _ := open(t, writeZip(t, "heron.zip", "x", plain...)).Pack()
	for name, files := range map[string][]string{
		"heron (1).zip": plain, "heron(2).zip": plain, "heron-1.2.zip": plain, "Heron_v3.ZIP": plain, "heron 2.zip": plain,
		"heron - Copy.zip": plain, "heron.zip.zip": plain, "heron-1.2.0-beta1 (3).zip": plain,
		"heron-main.zip":        wrapped("heron-main"),
		"Archive.zip":           wrapped("Heron"),
		"v1.2.zip":              wrapped("heron-1.2"),
		"heron_final_fixed.zip": wrapped("heron"),
		"heron.zip":             append(wrapped("New folder/stuff"), "readme.txt"),
		"heron-2.zip":           {`heron\`, `heron\mod.star`, `heron\sounds\cry.toml`, `heron\Thumbs.db`},
		"heron-3.zip":           append(wrapped("heron"), "__MACOSX/heron/._mod.star", ".DS_Store", "heron/.DS_Store", "heron/.git/HEAD"),
		"heron-4.zip":           {"./mod.star.txt", "./sounds/cry.toml"},
		"heron-5.zip":           {"Mod.STAR", "sounds/cry.toml"},
	} {
		source := open(t, writeZip(t, name, "x", files...))
		got, _, err := source.Pack()
		if source.Name != "heron" || err != nil || !bytes.Equal(got, want) {
			t.Errorf("%s is called %q, with error %v; it has the same files: %v", name, source.Name, err, bytes.Equal(got, want))
		}
	}
}

func TestAZipOfAssetsIsAModAndOneOfCardsIsNot(t *testing.T) {
	for _, file := range []string{"tuning/water.toml", "dusk/tuning/water.toml", "dusk/assets/tuning/water.toml"} {
		source := open(t, writeZip(t, "dusk.zip", "x", file))
		if !slices.Equal(source.Changes(), []string{"tuning"}) || source.HasScript() {
			t.Errorf("with %s it changes %v", file, source.Changes())
		}
	}
	_, err := Open(writeZip(t, "cards.zip", "x", "shows/winner.png", "text/codes.txt"))
	if !errors.Is(err, ErrNoMod) {
		t.Errorf("got %v", err)
	}
}

func TestABadZipIsRefusedWithItsCause(t *testing.T) {
	many := []string{"mod.star"}
	for n := range MostFiles {
		many = append(many, fmt.Sprint(n))
	}
	raw := func(header zip.FileHeader) string {
		return writeZipWith(t, "a.zip", func(archive *zip.Writer) {
			header.Name = MainFile
			header.CompressedSize64 = 4
			to, _ := archive.CreateRaw(&header)
			fmt.Fprint(to, "text")
		})
	}
	link := zip.FileHeader{UncompressedSize64: 4}
	link.SetMode(fs.ModeSymlink)
	cut := writeZip(t, "a.zip", "x", "mod.star")
	if err := os.Truncate(cut, 60); err != nil {
		t.Fatal(err)
	}
	for path, want := range map[string]string{
		writeZip(t, "a.zip", "x", "mod.star", "../evil"):      "leads outside",
		writeZip(t, "a.zip", "x", "mod.star", `a\..\..\evil`): "leads outside",
		writeZip(t, "a.zip", "x", "mod.star", "/evil"):        "leads outside",
		writeZip(t, "a.zip", "x", "mod.star", `C:\evil`):      "leads outside",
		writeZip(t, "a.zip", "x", "a/mod.star", "b/mod.star"): "several mods",
		writeZip(t, "a.zip", "x", "mod.star", "mod.star.txt"): "two versions",
		writeZip(t, "a.zip", "x", "heron.star"):               "needs mod.star",
		writeZip(t, "a.zip", "x"):                             "holds nothing",
		writeZip(t, "a.zip", "", many...):                     "more than 2000 files",
		raw(zip.FileHeader{UncompressedSize64: 1 << 63}):      "more than 64 MiB",
		raw(zip.FileHeader{UncompressedSize64: 2}):            "damaged",
		raw(zip.FileHeader{UncompressedSize64: 4, Flags: 1}):  "password",
		raw(zip.FileHeader{UncompressedSize64: 4, Method: 9}): "method 9",
		raw(link): "a link",
		cut:       "cut off",
	} {
		if _, err := Open(path); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestANameStaysAsItIsOnceItIsClean(t *testing.T) {
	cases := map[string]string{"heron2.zip": "heron2", "Pink Sand.zip": "pink sand", "鷺 (1).zip": "鷺", "a:b?.zip": "a-b", ".zip": "mod"}
	for _, file := range slices.Sorted(maps.Keys(cases)) {
		if name := NameOfZip(file); name != cases[file] || NameOfZip(name+".zip") != name {
			t.Errorf("%s gives %q", file, name)
		}
	}
}

func TestTheVersionThatLastWorkedIsKeptAndNothingIsDeleted(t *testing.T) {
	folder := Folder(t.TempDir())
	own := filepath.Join(string(folder), "heron")
	installed := own + ".zip"
	if err := os.CopyFS(own, open(t, writeZip(t, "heron.zip", "one", MainFile)).Files); err != nil {
		t.Fatal(err)
	}
	err := errors.Join(
		folder.Install(open(t, writeZip(t, "heron-2.zip", "two", MainFile)), []string{own}),
		folder.Install(open(t, writeZip(t, "heron-3.zip", "three", MainFile)), []string{installed}),
	)
	scriptAt := func(path string) string {
		text, _ := fs.ReadFile(open(t, path).Files, MainFile)
		return string(text)
	}
	if paths, _ := Find(string(folder)); err != nil || len(paths) != 1 || scriptAt(paths[0]) != "three" {
		t.Fatalf("the folder has %v, with error %v", paths, err)
	}
	if err := folder.GoBack("heron", installed); err != nil || scriptAt(own) != "one" || folder.IsUntried("heron") {
		t.Fatalf("going back gave %v", err)
	}
	if kept, _ := filepath.Glob(filepath.Join(string(folder), removedZips, "*", "heron.zip")); len(kept) != 2 {
		t.Errorf("the removed mods are %v", kept)
	}
}
