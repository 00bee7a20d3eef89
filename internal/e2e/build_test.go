package e2e

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"testing"

	"nishiki/internal/testcache"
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
	if err := testcache.DependOnTree("../.."); err != nil {
		return "", err
	}
	path := filepath.Join(buildDir, "nishiki")
	if out, err := exec.Command("go", "build", "-o", path, "nishiki/cmd/nishiki").CombinedOutput(); err != nil {
		return "", fmt.Errorf("%w\n%s", err, out)
	}
	return path, nil
})
