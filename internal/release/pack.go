package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strings"
	"testing/fstest"
	"time"

	"nishiki/internal/cli"
	"nishiki/internal/play"
)

const readme = `Nishiki %s, a calm koi-breeding game in a living 3D garden.

%s

A guide shows the first steps, and F1 lists the controls. The garden saves itself in your
user's configuration folder, so the game can be moved anywhere, or replaced by a newer one.
`

const plist = `<?xml version="1.0" encoding="UTF-8"?>
<plist version="1.0"><dict>
	<key>CFBundleName</key><string>Nishiki</string>
	<key>CFBundleIdentifier</key><string>nishiki.game</string>
	<key>CFBundleExecutable</key><string>nishiki</string>
	<key>CFBundleIconFile</key><string>nishiki.icns</string>
	<key>CFBundlePackageType</key><string>APPL</string>
	<key>CFBundleShortVersionString</key><string>%[1]s</string>
	<key>CFBundleVersion</key><string>%[1]s</string>
	<key>NSHighResolutionCapable</key><true/>
</dict></plist>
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
		start = "Open nishiki.exe. It is not signed, so Windows may ask first."
		put("nishiki.exe", 0o755, program)
	case "darwin":
		start = "Open Nishiki. It is not signed, so allow it once under Privacy & Security in System Settings."
		put("Nishiki.app/Contents/MacOS/nishiki", 0o755, program)
		put("Nishiki.app/Contents/Info.plist", 0o644, fmt.Appendf(nil, plist, cli.Version))
		put("Nishiki.app/Contents/Resources/nishiki.icns", 0o644, chunk("icns", chunk("ic08", play.Icon)))
	default:
		start = "Run ./nishiki. It needs X11 or XWayland, and OpenGL. nishiki.png is an icon for a launcher."
		put("nishiki", 0o755, program)
		put("nishiki.png", 0o644, play.Icon)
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

// chunk is how an Apple icon file and each picture in it are framed. ic08 is a PNG of 256 pixels.
func chunk(kind string, data []byte) []byte {
	return append(binary.BigEndian.AppendUint32([]byte(kind), uint32(8+len(data))), data...)
}
