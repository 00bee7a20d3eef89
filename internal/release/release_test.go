package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"nishiki/internal/cli"
	"nishiki/internal/testcache"
)

func TestTheArchiveUnpacksToAGameThatRunsAnywhereAndItsLicences(t *testing.T) {
	if testing.Short() {
		t.Skip("it builds a release")
	}
	if runtime.GOOS != "linux" {
		t.Skip("it runs the Linux archive")
	}
	if err := testcache.DependOnTree("../.."); err != nil {
		t.Fatal(err)
	}
	dir := t.TempDir()
	archive, err := target{"linux", runtime.GOARCH}.release(dir)
	if err != nil {
		t.Fatal(err)
	}
	run := func(program string, args ...string) string {
		command := exec.Command(program, args...)
		command.Dir = dir
		out, err := command.CombinedOutput()
		if err != nil {
			t.Fatalf("%s: %v: %s", program, err, out)
		}
		return string(out)
	}
	run("tar", "xzf", archive)
	folder := strings.TrimSuffix(archive, ".tar.gz")
	program := filepath.Join(folder, "nishiki")
	if !strings.Contains(run(program, "--version"), cli.Version) || !strings.Contains(run(program, "sim", "--ticks=1"), "40 koi") {
		t.Error("it has the wrong version, or no garden")
	}
	licences, _ := os.ReadFile(filepath.Join(folder, "LICENCES.txt"))
	for _, want := range []string{"==== Go: LICENSE", "ebiten/v2", "donburi", "mathgl", "oto/v3", "M+ FONTS"} {
		if !strings.Contains(string(licences), want) {
			t.Errorf("the licences leave out %s", want)
		}
	}
}
