package gardenfile

import (
	"bytes"
	"compress/gzip"
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	c "nishiki/components"
	"nishiki/internal/lib/ecs"
)

const samplePath = "testdata/format-1.nishiki"

var writeSample = flag.String("write-sample", "", "write a garden file of the present format here")

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func sampleText() []byte { return must(unpack(must(os.ReadFile(samplePath)))) }

func TestAGardenArrivesAsItWasSent(t *testing.T) {
	sent := played(t)
	file, leftOut, err := Encode(sent)
	if err != nil || leftOut != nil {
		t.Fatal(err, leftOut)
	}
	if *writeSample != "" {
		must(0, os.WriteFile(*writeSample, file, 0o644))
	}
	got := must(Read(file))
	w := savedAndLoaded(t, got.World)
	if got.Name != sent.Name || must(w.Hash()) != must(sent.World.Hash()) || ecs.LastID(w) != ecs.LastID(sent.World) {
		t.Errorf("%q differs from what was sent", got.Name)
	}
	if c.SavedJournals.Get(sent.World, c.Garden) == nil || c.SavedJournals.Get(w, c.Garden) != nil {
		t.Error("the sender's journal should stay with the sender")
	}
	playOn(t, w)
}

func TestTheSampleOfFormat1Opens(t *testing.T) {
	garden := must(ReadFile(samplePath))
	var names []string
	for _, id := range garden.World.Query(c.Has(c.Cards), c.Has(c.Identities)).Refresh() {
		names = append(names, c.Identities.Get(garden.World, id).Name)
	}
	feats := c.Progresses.Get(garden.World, c.Garden).Feats
	if garden.Name != "錦の庭" || fmt.Sprint(names) != "[月の光]" || len(feats) != 12 {
		t.Errorf("it is %q, with the cards %v and %d challenges", garden.Name, names, len(feats))
	}
	playOn(t, garden.World)
}

func TestReleasedGardensCanBeSent(t *testing.T) {
	dir := t.TempDir()
	var database bytes.Buffer
	must(database.ReadFrom(must(gzip.NewReader(bytes.NewReader(must(os.ReadFile("../save/testdata/format-1.db.gz")))))))
	must(0, os.WriteFile(filepath.Join(dir, "garden.db"), database.Bytes(), 0o644))
	file, name, _, err := Export(dir)
	if err != nil || name != "錦の庭" {
		t.Fatal(name, err)
	}
	playOn(t, must(Read(file)).World)
}

func TestACutFileSaysSo(t *testing.T) {
	file := must(os.ReadFile(samplePath))
	for _, length := range []int{1, 14, 16, 17, 20, 30, len(file) / 2, len(file) - 8, len(file) - 1} {
		if _, err := Read(file[:length]); !errors.Is(err, ErrCut) {
			t.Errorf("cut to %d bytes: %v", length, err)
		}
	}
}

func TestABadFileIsRefusedWithItsCause(t *testing.T) {
	text := string(sampleText())
	changed := func(pattern, with string) []byte {
		at := regexp.MustCompile(pattern).FindStringSubmatchIndex(text)
		return pack([]byte(text[:at[2]] + with + text[at[3]:]))
	}
	flipped := pack([]byte(text))
	flipped[len(flipped)-6]++
	head := `{"name":"A","last_id":1000000}` + "\n"
	var crowd strings.Builder
	for id := range mostThings + 1 {
		fmt.Fprintln(&crowd, id+1, "card {}")
	}
	for cause, bad := range map[string]struct {
		file   []byte
		reason error
	}{
		"empty":                {nil, ErrForeign},
		"not a Nishiki garden": {[]byte("\x89PNG\r\n"), ErrForeign},
		"zip file":             {[]byte("PK\x03\x04"), ErrForeign},
		"format 2":             {[]byte("nishiki garden 2\nanything"), ErrNewer},
		"line ends":            {[]byte("nishiki garden 1\r\n"), ErrDamaged},
		"checksum":             {flipped, ErrDamaged},
		"at most 64 MiB":       {append([]byte("nishiki garden 1\n"), make([]byte, mostFileBytes)...), ErrTooLarge},
		"at most 200000":       {pack([]byte(head + crowd.String())), ErrTooLarge},
		"MiB of memory":        {pack([]byte(head + `1 progress {"Feats":[` + strings.Repeat("0,", 4<<20) + "0]}")), ErrTooLarge},
		"cells":                {changed(`"Columns":(\d+)`, "1000000"), ErrTooLarge},
		"plant species 250":    {changed(`plant \{"Species":(\d+)`, "250"), ErrNewer},
		"item kind 250":        {changed(`item \{"Kind":(\d+)`, "250"), ErrNewer},
		"nishiki.bees":         {changed(`\n1 (guide) `, "nishiki.bees"), ErrNewer},
		"Moon":                 {changed(`\n1 sky \{"(Hour)"`, "Moon"), ErrNewer},
		"nishiki.commands":     {changed(`\n1 (guide) `, "nishiki.commands"), ErrDamaged},
		"phenotype":            {changed(`\n\d+ (card) `, "phenotype"), ErrDamaged},
		"Hour: 25":             {changed(`"Hour":([\d.]+)`, "25"), ErrDamaged},
		"control characters":   {changed(`identity \{"Name":"([^"]*)"`, `\u001b[2J`), ErrDamaged},
		"does not lie in":      {changed(`"Parent":(\d+)`, "3"), ErrDamaged},
		"lacks what goes with": {changed(`\n(\d+ swim .*\n)`, ""), ErrDamaged},
		"no pond":              {pack(regexp.MustCompile(`"Wet":\[.*?\]`).ReplaceAllFunc([]byte(text), dried)), ErrDamaged},
	} {
		if _, err := Read(bad.file); !errors.Is(err, bad.reason) || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: got %v", cause, err)
		}
	}
}

func dried(cells []byte) []byte {
	return regexp.MustCompile(`-?\d+`).ReplaceAll(cells, []byte("-1000"))
}

func TestAFileThatSwellsIsRefused(t *testing.T) {
	if testing.Short() {
		t.Skip("it packs 256 MiB")
	}
	file := bytes.NewBufferString("nishiki garden 1\n")
	packer := must(gzip.NewWriterLevel(file, gzip.BestSpeed))
	zeros := make([]byte, 1<<20)
	for range mostUnpackedBytes/len(zeros) + 1 {
		must(packer.Write(zeros))
	}
	must(0, packer.Close())
	if _, err := Read(file.Bytes()); !errors.Is(err, ErrTooLarge) {
		t.Error(err)
	}
}

func TestEveryListedRangeIsThatOfAField(t *testing.T) {
	for of, spans := range ranges {
		for name := range spans {
			if _, has := of.FieldByName(name); !has {
				t.Errorf("%v has no field %s", of, name)
			}
		}
	}
}
