package save

import (
	"encoding/binary"
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"runtime/debug"
	"time"

	bolt "go.etcd.io/bbolt"

	"nishiki/assets"
)

// patience is how long a save waits for another program that has locked the file.
const patience = 10 * time.Second

// batchBytes is about the most that one transaction puts in a new file. Bolt holds up to three copies of that.
const batchBytes = 4 << 20

// update opens a file that exists, and runs transactions. Only the last one waits for the disk, so more than one is only
// for a draft. Bolt maps the file, so a failing disk shows as a fault or a panic.
func update(path string, transactions ...func(*bolt.Tx) error) (err error) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	var file *os.File
	defer func() {
		if reason := recover(); reason != nil {
			err = assets.Refusal("refusals.save.writing_failed", reason)
			_ = file.Close() // in case Open panicked, and holds the lock
		}
	}()
	openExisting := func(name string, flag int, mode os.FileMode) (_ *os.File, err error) {
		file, err = os.OpenFile(name, flag&^os.O_CREATE, mode)
		return file, err
	}
	db, err := bolt.Open(path, 0o644, &bolt.Options{Timeout: patience, OpenFile: openExisting})
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	for n, transaction := range transactions {
		db.NoSync = n < len(transactions)-1
		if err := db.Update(transaction); err != nil {
			return err
		}
	}
	return nil
}

// patch writes some slots and the manifest, in one transaction, into a file that holds a version.
func (im *image) patch(path, version string, slots []slot) error {
	return update(path, func(tx *bolt.Tx) error {
		values := map[string][]byte{}
		for _, key := range [...]string{formatKey, contentsKey, sealKey} {
			values[key] = tx.Bucket([]byte(manifestBucket)).Get([]byte(key))
		}
		if m, err := decodeManifest(values); err != nil || m.version() != version {
			return assets.Refusal("refusals.save.file_changed")
		}
		return im.put(tx, slots)
	})
}

// batches are the transactions that fill a new file. The manifest is in the last, so no earlier one can pass for a save.
func (im *image) batches() (transactions []func(*bolt.Tx) error) {
	slots := im.slots()
	first, size := 0, 0
	for n, s := range slots {
		size += len(im.columns[s])
		if size >= batchBytes {
			batch := slots[first : n+1]
			transactions = append(transactions, func(tx *bolt.Tx) error { return im.putColumns(tx, batch) })
			first, size = n+1, 0
		}
	}
	return append(transactions, func(tx *bolt.Tx) error { return im.put(tx, slots[first:]) })
}

func (im *image) putColumns(tx *bolt.Tx, slots []slot) error {
	for _, s := range slots {
		if err := putValue(tx, s.bucket, binary.BigEndian.AppendUint64(nil, s.page), im.columns[s]); err != nil {
			return err
		}
	}
	return nil
}

// put writes some slots and the manifest.
func (im *image) put(tx *bolt.Tx, slots []slot) error {
	if err := im.putColumns(tx, slots); err != nil {
		return err
	}
	values, err := im.encode()
	for key, value := range values {
		err = errors.Join(err, putValue(tx, manifestBucket, []byte(key), value))
	}
	return err
}

// putValue deletes the key if the value is nil.
func putValue(tx *bolt.Tx, name string, key, value []byte) error {
	bucket, err := tx.CreateBucketIfNotExists([]byte(name))
	if err != nil {
		return err
	}
	if value == nil {
		return bucket.Delete(key)
	}
	return bucket.Put(key, value)
}

var draftName = regexp.MustCompile(`^\.nishiki-draft-[0-9a-f]{8}\.tmp$`)

// write makes a whole new file, which gets its name only once it is complete. makeWay is called at the last moment,
// and fails if what has that name must stay.
func (im *image) write(path string, makeWay func() error) error {
	draft := filepath.Join(filepath.Dir(path), ".nishiki-draft-"+newRunID()+".tmp")
	file, err := os.OpenFile(draft, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if err != nil {
		return err
	}
	defer os.Remove(draft) // after a failure, it may be what fills the disk
	if err := file.Close(); err != nil {
		return err
	}
	if err := update(draft, im.batches()...); err != nil {
		return err
	}
	if err := makeWay(); err != nil {
		return err
	}
	if err := os.Rename(draft, path); err != nil {
		return err
	}
	if dir, err := os.Open(filepath.Dir(path)); err == nil {
		_, _ = dir.Sync(), dir.Close() // Windows cannot sync a folder, and need not
	}
	return nil
}

// writeNew is write where nothing may be replaced.
func (im *image) writeNew(path string) error {
	return im.write(path, func() error {
		if _, err := os.Lstat(path); err == nil {
			return assets.Refusal("refusals.save.exists", filepath.Base(path))
		}
		return nil
	})
}

// removeDrafts deletes what a killed game left half written. The caller has the folder's lock.
func removeDrafts(dir string) {
	entries, _ := os.ReadDir(dir) // a folder that cannot be read has none
	for _, entry := range entries {
		if draftName.MatchString(entry.Name()) {
			_ = os.Remove(filepath.Join(dir, entry.Name())) // it does no harm if it stays
		}
	}
}
