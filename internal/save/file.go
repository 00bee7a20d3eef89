package save

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime/debug"
	"strconv"
	"time"

	bolt "go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"
)

var (
	manifestBucket = []byte("_manifest")
	formatKey      = []byte("format")
	contentsKey    = []byte("contents")

	// errDamaged is wrapped by every error that blames a file's bytes.
	errDamaged = errors.New("damaged")
	// ErrNewer is wrapped by the refusal of a save that a later release wrote.
	ErrNewer = errors.New("saved by a newer Nishiki")
)

// patience is how long one process waits while another reads or writes a file.
const patience = 10 * time.Second

// use opens a file for one transaction. Bolt maps the file and trusts it, so damage shows as a fault or a panic.
func use(path string, readOnly bool, transaction func(*bolt.Tx) error) (err error) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	var file *os.File
	defer func() {
		if reason := recover(); reason != nil {
			err = fmt.Errorf("%w: its pages make no sense", errDamaged)
			_ = file.Close() // in case Open panicked, and holds the lock
		}
	}()
	db, err := bolt.Open(path, 0o644, &bolt.Options{ReadOnly: readOnly, Timeout: patience, OpenFile: func(name string, flag int, mode os.FileMode) (_ *os.File, err error) {
		file, err = os.OpenFile(name, flag&^os.O_CREATE, mode)
		return file, err
	}})
	if err != nil && readOnly && file != nil && !errors.Is(err, bolterrors.ErrTimeout) {
		return fmt.Errorf("%w: it is cut short, or is not a save", errDamaged)
	} else if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	if readOnly {
		return db.View(transaction)
	}
	return db.Update(transaction)
}

func readManifest(tx *bolt.Tx) (m Manifest, err error) {
	if info, err := os.Stat(tx.DB().Path()); err == nil && info.Size() < tx.Size() {
		return m, fmt.Errorf("%w: it is cut short", errDamaged)
	}
	bucket := tx.Bucket(manifestBucket)
	if bucket == nil {
		return m, fmt.Errorf("%w: it has no manifest", errDamaged)
	}
	format, err := strconv.Atoi(string(bucket.Get(formatKey)))
	if err == nil && format > Format {
		return m, fmt.Errorf("%w (format %d; this one reads up to %d), and is left as it is. Update the game to open it", ErrNewer, format, Format)
	}
	if err != nil || format < 1 || json.Unmarshal(bucket.Get(contentsKey), &m) != nil {
		return m, fmt.Errorf("%w: its manifest cannot be read", errDamaged)
	}
	return m, nil
}

func read(path string) (*image, error) {
	im := &image{columns: map[slot][]byte{}}
	return im, use(path, true, func(tx *bolt.Tx) (err error) {
		if im.Manifest, err = readManifest(tx); err != nil {
			return err
		}
		left := tx.Size()
		err = tx.ForEach(func(name []byte, bucket *bolt.Bucket) error {
			if bytes.Equal(name, manifestBucket) {
				return nil
			}
			return bucket.ForEach(func(key, value []byte) error {
				if left -= int64(len(name) + len(key) + len(value)); left < 0 {
					return errDamaged
				}
				im.columns[slot{string(name), binary.BigEndian.Uint64(key)}] = bytes.Clone(value)
				return nil
			})
		})
		if err != nil || im.checksum() != im.Checksum {
			return fmt.Errorf("%w: its checksum is wrong", errDamaged)
		}
		return nil
	})
}

// patch writes some slots and the manifest, in one transaction, into a file that holds the save before this one.
func (im *image) patch(path string, slots []slot) error {
	return use(path, false, func(tx *bolt.Tx) error {
		if m, err := readManifest(tx); err != nil || m.Serial != im.Serial-1 {
			return errDamaged
		}
		return im.put(tx, slots)
	})
}

func (im *image) put(tx *bolt.Tx, slots []slot) error {
	for _, s := range slots {
		bucket, err := tx.CreateBucketIfNotExists([]byte(s.bucket))
		if err != nil {
			return err
		}
		if key := binary.BigEndian.AppendUint64(nil, s.page); im.columns[s] == nil {
			err = bucket.Delete(key)
		} else {
			err = bucket.Put(key, im.columns[s])
		}
		if err != nil {
			return err
		}
	}
	bucket, err := tx.CreateBucketIfNotExists(manifestBucket)
	if err != nil {
		return err
	}
	contents, err := json.Marshal(im.Manifest)
	return errors.Join(err, bucket.Put(formatKey, []byte(strconv.Itoa(Format))), bucket.Put(contentsKey, contents))
}

// write makes a whole new file, which takes the place of any old one only once it is complete.
func (im *image) write(path string) error {
	draft := filepath.Join(filepath.Dir(path), "draft.db")
	if err := os.WriteFile(draft, nil, 0o644); err != nil {
		return err
	}
	err := use(draft, false, func(tx *bolt.Tx) error { return im.put(tx, im.slots()) })
	if err == nil {
		err = os.Rename(draft, path)
	}
	if err != nil {
		_ = os.Remove(draft) // it may be what fills the disk
		return err
	}
	if dir, err := os.Open(filepath.Dir(path)); err == nil {
		_, _ = dir.Sync(), dir.Close() // Windows cannot sync a folder, and need not
	}
	return nil
}

// cause is an error without the operation and the path that the system puts before it.
func cause(err error) error {
	if pathErr, found := errors.AsType[*fs.PathError](err); found {
		return pathErr.Err
	}
	return err
}
