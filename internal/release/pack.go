package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strings"
	"testing/fstest"
	"time"

	"nishiki/internal/cli"
	"nishiki/internal/desktop/launcher"
	"nishiki/internal/play"
)

const readme = `Nishiki %s, a calm koi-breeding game in a living 3D garden.

%s

A guide shows the first steps, and F1 lists the controls. The garden saves itself in your
user's configuration folder, so the game can be moved anywhere, or replaced by a newer one.
`

// pack lays the game out in one folder as its system expects, and returns the archive and its name.
func (t target) pack(program, licences []byte) (name string, archive []byte, err error) {
	name = fmt.Sprintf("nishiki-%s-%s-%s", cli.Version, strings.Replace(t.system, "darwin", "macos", 1), t.arch)
	// In memory, so that modes are right whatever system packs them.
	files, now := fstest.MapFS{}, time.Now()
	put := func(file string, mode fs.FileMode, data []byte) {
		file = path.Join(name, file)
		files[file] = &fstest.MapFile{Data: data, Mode: mode, ModTime: now}
		for dir := path.Dir(file); dir != "."; dir = path.Dir(dir) {
			files[dir] = &fstest.MapFile{Mode: fs.ModeDir | 0o755, ModTime: now}
		}
	}
	var start string
	switch t.system {
	case "windows":
		start = "Open nishiki.exe. It is not signed, so Windows may ask first. nishiki.com is what runs when you\n" +
			"type nishiki in a terminal."
		forTerminals, err := t.compile(terminalProgram, "-s -w")
		if err != nil {
			return "", nil, err
		}
		put("nishiki.exe", 0o755, program)
		put("nishiki.com", 0o755, forTerminals)
	case "darwin":
		start = "Open Nishiki. Apple has not checked it, so macOS refuses the first time. Then choose Open Anyway\n" +
			"under Privacy & Security in System Settings."
		contents, err := appContents(program)
		if err != nil {
			return "", nil, err
		}
		for file, data := range contents {
			mode := fs.FileMode(0o644)
			if path.Dir(file) == "MacOS" {
				mode = 0o755
			}
			put("Nishiki.app/Contents/"+file, mode, data)
		}
	default:
		start = "Run ./nishiki. It needs X11 or XWayland, and OpenGL. \"./nishiki launcher add\" puts it in your\n" +
			"desktop's list of programs. nishiki.desktop and nishiki.png are for installing it on the PATH."
		put("nishiki", 0o755, program)
		put("nishiki.png", 0o644, play.Icon)
		put("nishiki.desktop", 0o644, launcher.Entry("nishiki", "nishiki"))
	}
	put("README.txt", 0o644, fmt.Appendf(nil, readme, cli.Version, start))
	put("LICENCES.txt", 0o644, licences)

	var packed bytes.Buffer
	if t.system == "windows" {
		zipped := zip.NewWriter(&packed)
		err = errors.Join(zipped.AddFS(files), zipped.Close())
		return name + ".zip", packed.Bytes(), err
	}
	squeezed := gzip.NewWriter(&packed)
	tarred := tar.NewWriter(squeezed)
	err = errors.Join(tarred.AddFS(files), tarred.Close(), squeezed.Close())
	return name + ".tar.gz", packed.Bytes(), err
}
