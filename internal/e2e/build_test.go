package e2e

import (
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
)

var buildDir string

func TestMain(m *testing.M) {
	var err error
	buildDir, err = os.MkdirTemp("", "nishiki")
	if err != nil {
		fmt.Println(err)
		os.Exit(1)
	}
	defer os.RemoveAll(buildDir)
	m.Run()
}

// program is the path of the built game.
func program(t testing.TB) string {
	t.Helper()
	if testing.Short() {
		t.Skip("it builds the game")
	}
	path, err := build()
	if err != nil {
		t.Fatal("building the game: ", err)
	}
	return path
}

var build = sync.OnceValues(func() (string, error) {
	if err := showSourceToTestCache(); err != nil {
		return "", err
	}
	path := filepath.Join(buildDir, "nishiki")
	if out, err := exec.Command("go", "build", "-o", path, "nishiki/cmd/nishiki").CombinedOutput(); err != nil {
		return "", fmt.Errorf("%w\n%s", err, out)
	}
	return path, nil
})

// showSourceToTestCache opens every folder of the project. Go's test cache does not see what a subprocess reads, but
// it does note the size and date of all that is in a folder which a running test opens. TestMain is too early for that.
func showSourceToTestCache() error {
	root, err := filepath.Abs("../..")
	if err != nil {
		return err
	}
	return filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && path != root && strings.HasPrefix(entry.Name(), ".") {
			return filepath.SkipDir
		}
		return err
	})
}
