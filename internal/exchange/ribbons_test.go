package exchange

import (
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	c "nishiki/components"
	"nishiki/internal/game/show"
	"nishiki/procgen/koicode"
)

// decorated is a koi with every ribbon of the game's shows, and of some others.
func decorated(others ...string) c.Thing {
	koi := oneOfEach(1)[0]
	for _, name := range slices.Concat(others, show.OwnShows) {
		for award := c.ThirdPlace; award <= c.BestInShow; award++ {
			koi.Ribbons = koi.Ribbons.With(c.Ribbon{Show: name, Award: award})
		}
	}
	return koi
}

func TestRibbonsTravelAndAreNoPartOfAnID(t *testing.T) {
	plain, koi := oneOfEach(1)[0], decorated()
	koi.Ribbons = koi.Ribbons.With(c.Ribbon{Show: "sea_side", Award: c.SecondPlace})
	got, err := Parse(Code(koi))
	if err != nil || !reflect.DeepEqual(got, koi) || got.Fingerprint() != plain.Fingerprint() {
		t.Fatalf("%q came back as %q, %v", koi.Ribbons, got.Ribbons, err)
	}
	all := got.Ribbons.All()
	if first, last := all[0].String(), all[len(all)-1].String(); first != "Grand Champion, National show" || last != "Second, Sea side" {
		t.Errorf("the ribbons run from %q to %q", first, last)
	}
}

func TestACodeKeepsTheProudestRibbonsAndStillFitsAPicture(t *testing.T) {
	long := strings.Repeat("x", show.LongestName)
	koi := decorated(long, "y"+long[1:])
	koi.Twin = 1
	got, err := Parse(Code(koi))
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range append([]string{long}, show.OwnShows...) {
		if !got.Ribbons.Has(c.Ribbon{Show: name, Award: c.BestInShow}) {
			t.Errorf("the champion's ribbon of %s is lost: %q", name, got.Ribbons)
		}
	}
	extra := len(Code(koi)) - len(Code(oneOfEach(1)[0]))
	if _, err := QR("KOI-" + strings.Repeat("X", koicode.MaxLength+extra)); err != nil {
		t.Errorf("the longest code with %d characters more: %v", extra, err)
	}
}

func TestRibbonsFitBesideAllThatModsMayAdd(t *testing.T) {
	koi := decorated("sea_side")
	want, _ := Parse(Code(koi))
	koi.Twin = 7
	koi.Name = strings.Repeat("𠮷", 24) // its code is as long as any
	koi.Extras, _ = koicode.NewExtras(map[string][]byte{"m": make([]byte, koicode.MostModBytes-4)})
	var importer Importer
	importer.Bytes("chat", []byte("Look: "+Code(koi)+"\n"))
	if len(importer.Things) != 1 {
		t.Fatal(importer.Problems)
	}
	if got := importer.Things[0]; got.Ribbons != want.Ribbons || got.Twin != 7 || len(got.Extras) != koicode.MostModBytes {
		t.Errorf("it came back with %q, the twin number %d and %d bytes of mods", got.Ribbons, got.Twin, len(got.Extras))
	}
}

func TestRibbonsThatNoShowGaveAreRefused(t *testing.T) {
	codeWith := func(thing c.Thing, data string) string {
		thing.Extras, _ = koicode.NewExtras(map[string][]byte{ribbonEntry: []byte(data)})
		return Code(thing)
	}
	things := oneOfEach(1)
	for name, data := range map[string]string{
		"none": "", "twice": "\x00\x00", "out of order": "\x00\x01", "cut short": "\x85ab", "no name": "\x80", "a bad name": "\x83a b",
		"an own show by name": "\x84town", "too many": strings.Repeat("\x00", mostRibbonBytes+1),
	} {
		if _, err := Parse(codeWith(things[0], data)); !errors.Is(err, errRibbons) {
			t.Errorf("%s: %v", name, err)
		}
	}
	if _, err := Parse(codeWith(things[0], "\x1f")); !errors.Is(err, errNewerRibbons) {
		t.Errorf("a show of a later release: %v", err)
	}
	var importer Importer
	importer.Bytes("chat", []byte(codeWith(things[2], "\x00")+"\n"+Code(things[0])))
	if len(importer.Things) != 1 || len(importer.Problems) != 1 || !strings.Contains(importer.Problems[0].Error(), "line 1") {
		t.Errorf("a plant with a ribbon and a koi gave %d cards, and %v", len(importer.Things), importer.Problems)
	}
}
