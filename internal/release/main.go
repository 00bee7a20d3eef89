// Command release builds the archives that players download. Run it in the checkout's top folder, as "task release" does.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"nishiki/internal/cli"
)

const (
	game            = "nishiki/cmd/nishiki"
	terminalProgram = "nishiki/internal/release/terminal"
)

var targets = []string{"linux/amd64", "linux/arm64", "windows/amd64", "windows/arm64", "darwin/amd64", "darwin/arm64"}

func main() {
	out := flag.String("out", "dist", "the folder for the archives")
	flag.Parse()
	log.SetFlags(0)
	if flag.NArg() > 0 {
		targets = flag.Args()
	}
	for _, pair := range targets {
		system, arch, _ := strings.Cut(pair, "/")
		path, err := target{system, arch}.release(*out)
		if err != nil {
			log.Fatalf("release: %s: %v", pair, err)
		}
		fmt.Println(path)
	}
}

// target is a platform, as GOOS and GOARCH name it.
type target struct{ system, arch string }

func (t target) release(dir string) (path string, err error) {
	program, err := t.build()
	if err != nil {
		return "", err
	}
	notices, err := t.licences()
	if err != nil {
		return "", err
	}
	name, archive, err := t.pack(program, notices)
	if err != nil {
		return "", err
	}
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return "", err
	}
	path = filepath.Join(dir, name)
	return path, os.WriteFile(path, archive, 0o644)
}

func (t target) build() ([]byte, error) {
	linking := "-w"            // symbols stay in, for crash logs and profiles; only the debugger's tables go
	if t.system == "windows" { // the linker takes the icon, the version and the manifest from an object file beside main
		linking += " -H=windowsgui" // no console opens
		const object = "cmd/nishiki/resources"
		defer os.Remove(object + "_windows_" + t.arch + ".syso")
		arguments := []string{
			"run", "github.com/tc-hib/go-winres@v0.3.3", "simply", "--arch", t.arch, "--out", object, "--icon", "internal/play/icon.png",
			"--product-name", "Nishiki", "--file-description", "Nishiki", "--product-version", cli.Version, "--file-version", cli.Version,
			"--manifest", "gui", // it follows the scale of each monitor
		}
		if _, err := (target{}).goTool(arguments...); err != nil {
			return nil, err
		}
	}
	return t.compile(game, linking)
}

func (t target) compile(mainPackage, linking string) ([]byte, error) {
	scratch, err := os.MkdirTemp("", "nishiki")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	program := filepath.Join(scratch, "program")
	if _, err := t.goTool("build", "-trimpath", "-ldflags="+linking, "-o", program, mainPackage); err != nil {
		return nil, err
	}
	return os.ReadFile(program)
}

// goTool runs the go command without cgo. The zero target is this computer.
func (t target) goTool(args ...string) (string, error) {
	command := exec.Command("go", args...)
	command.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+t.system, "GOARCH="+t.arch)
	command.Stderr = os.Stderr
	out, err := command.Output()
	return strings.TrimSpace(string(out)), err
}
