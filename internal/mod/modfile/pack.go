package modfile

import (
	"archive/zip"
	"bytes"
	"io"
	"io/fs"
	"path"
	"strings"
	"time"
)

// packedAt is the date of every packed file, so that the same mod always gives the same bytes.
var packedAt = time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC)

// Pack makes a clean zip of a mod, and counts its files. It leaves out hidden files, editors' backups and other zips.
func (s Source) Pack() (data []byte, files int, err error) {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	var total int64
	err = fs.WalkDir(s.Files, ".", func(name string, entry fs.DirEntry, err error) error {
		left := name != "." && isLeftOut(path.Base(name))
		switch {
		case err != nil:
			return err
		case entry.IsDir() && left:
			return fs.SkipDir
		case entry.IsDir() || left:
			return nil
		case files == MostFiles:
			return errTooMany
		}
		size, err := packFile(archive, s.Files, name, MostBytes-total)
		files++
		total += size
		return err
	})
	if err == nil {
		err = archive.Close()
	}
	if err == nil && packed.Len() > MostBytes {
		err = errTooLarge
	}
	return packed.Bytes(), files, err
}

func isLeftOut(name string) bool {
	return isLitter(name) || isZipName(name) || strings.HasSuffix(name, "~") || strings.HasSuffix(name, ".bak") ||
		isMainFile(name) && name != MainFile
}

func isZipName(name string) bool { return strings.EqualFold(path.Ext(name), ".zip") }

func packFile(archive *zip.Writer, files fs.FS, name string, room int64) (size int64, err error) {
	from, err := files.Open(name)
	if err != nil {
		return 0, err
	}
	defer from.Close()
	if info, err := from.Stat(); err == nil && info.Size() > room {
		return 0, errTooLarge
	}
	to, err := archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: packedAt})
	if err != nil {
		return 0, err
	}
	return io.Copy(to, from)
}
