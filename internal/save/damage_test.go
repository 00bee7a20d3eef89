package save

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"testing"
	"time"

	c "nishiki/components"
)

var damageCases = flag.Int("damage-cases", 400, "how many seeded cases of damage to try")

// harm damages a file in one way, mostly where its structure is described, and says how.
func harm(data []byte, rng *rand.Rand) ([]byte, string) {
	pageSize := int(order.Uint32(data[pageHeaderBytes+8:]))
	var headers []int
	for at := 0; at < len(data); at += pageSize {
		if order.Uint64(data[at:]) == uint64(at/pageSize) && order.Uint16(data[at+8:]) != 0 {
			headers = append(headers, at)
		}
	}
	page := headers[rng.IntN(len(headers))]
	if rng.IntN(4) == 0 {
		page = rng.IntN(2) * pageSize
	}
	data = slices.Clone(data)
	at := page + rng.IntN(pageHeaderBytes+metaBytes)
	switch rng.IntN(10) {
	case 0:
		clear(data[page : page+pageSize])
		return data, fmt.Sprint("zeroed the page at ", page)
	case 1:
		return data[:at], fmt.Sprint("cut at ", at)
	case 2:
		at = page + rng.IntN(pageSize)
	case 3: // the format's digit and what follows it
		at = bytes.LastIndex(data, []byte("}"+formatKey)) + rng.IntN(20)
	}
	bit := rng.IntN(8)
	data[at] ^= 1 << bit
	return data, fmt.Sprint("flipped bit ", bit, " at ", at)
}

// damageSubject is a garden's files, and the checksum of its newest state.
type damageSubject struct {
	name     string
	files    map[string]string
	newest   uint32
	backedUp bool
}

func damageSubjects(t *testing.T) []damageSubject {
	dir := t.TempDir()
	visit(t, dir, 1, 2)
	s := begin(t, dir)
	for seed := range uint64(700) { // enough for trees of several levels
		s.Grant(s.gift(100+seed%3).Thing, c.Storage)
	}
	s.receive(3, 4, 5)
	killed := damageSubject{"a killed game", files(t, dir), s.garden.image.Checksum, false}
	s.close()
	closed := damageSubject{"a closed game", files(t, dir), s.garden.image.Checksum, true}
	alone := damageSubject{"a save alone", map[string]string{mainFile: closed.files[mainFile]}, closed.newest, false}

	old := string(released(t, "format-1-full"))
	place(t, []byte(old), dir, mainFile)
	m, err := readManifest(filepath.Join(dir, mainFile))
	if err != nil {
		t.Fatal(err)
	}
	return []damageSubject{killed, closed, alone, {"format 1", map[string]string{mainFile: old, backupFile(&m): old}, m.Checksum, true}}
}

func TestDamageOpensTheNewestWholeStateAndIsNeverSilent(t *testing.T) {
	if testing.Short() {
		t.Skip("it opens hundreds of damaged saves")
	}
	subjects := damageSubjects(t)
	outcomes := map[string]int{}
	slowest := time.Duration(0)
	mostBytes := uint64(0)
	for n, subject := range subjects {
		dir, rng := t.TempDir(), rand.New(rand.NewPCG(uint64(n), 1))
		for name, data := range subject.files {
			place(t, []byte(data), dir, name)
		}
		for range *damageCases / len(subjects) {
			data, how := harm([]byte(subject.files[mainFile]), rng)
			place(t, data, dir, mainFile)
			var before, after runtime.MemStats
			runtime.ReadMemStats(&before)
			began := time.Now()
			got, err := Load(dir)
			slowest = max(slowest, time.Since(began))
			runtime.ReadMemStats(&after)
			mostBytes = max(mostBytes, after.TotalAlloc-before.TotalAlloc)
			switch {
			case errors.Is(err, ErrDamaged) && len(subject.files) == 1:
				outcomes["refused, with no backup"]++
			case err != nil:
				t.Fatalf("%s, %s: %v", subject.name, how, err)
			case got.image.Checksum == subject.newest:
				outcomes["the newest state"]++
			case subject.backedUp || got.Trouble == "":
				t.Fatalf("%s, %s: save %d opened, with %q", subject.name, how, got.image.Serial, got.Trouble)
			default:
				outcomes["an earlier state, and a notice"]++
			}
		}
	}
	if mostBytes > 64<<20 {
		t.Errorf("one opening allocated %d MiB", mostBytes>>20)
	}
	t.Logf("%v; at most %v and %d MiB", outcomes, slowest, mostBytes>>20)
}

func TestAPageThatPointsToItselfIsDamage(t *testing.T) {
	dir := t.TempDir()
	visit(t, dir, 1)
	data := contents(t, dir, mainFile)
	metas, _ := readMetas(bytes.NewReader(data))
	root := data[int64(metas[0].root)*metas[0].pageSize:]
	order.PutUint16(root[8:], branchPage)
	for n := range int(order.Uint16(root[10:])) {
		order.PutUint64(root[pageHeaderBytes+n*elementBytes+8:], metas[0].root)
	}
	place(t, data, dir, mainFile)
	if got := load(t, dir); cardsOf(got.World) != 1 || got.Trouble == "" {
		t.Errorf("%d cards, and %q", cardsOf(got.World), got.Trouble)
	}
}

func TestAFormatsWrongDigitIsDamageAndNotANewerRelease(t *testing.T) {
	dir := t.TempDir()
	visit(t, dir, 1)
	for digit, data := range map[string][]byte{"1": released(t, "format-1"), "2": contents(t, dir, mainFile)} {
		place(t, bytes.ReplaceAll(data, []byte("}"+formatKey+digit), []byte("}"+formatKey+"3")), dir, mainFile)
		if _, err := readImage(filepath.Join(dir, mainFile)); !isDamage(err) {
			t.Errorf("format %s: %v", digit, err)
		}
	}
}

func FuzzReadImage(f *testing.F) {
	f.Add(released(f, "format-1")[:5*smallestPage])
	path := filepath.Join(f.TempDir(), mainFile)
	f.Fuzz(func(t *testing.T, data []byte) {
		if err := os.WriteFile(path, data, 0o644); err != nil {
			t.Fatal(err)
		}
		im, err := readImage(path)
		if err != nil && !isDamage(err) && !errors.Is(err, ErrNewer) || im != nil && im.checksum() != im.Checksum {
			t.Errorf("got %v", err)
		}
	})
}
