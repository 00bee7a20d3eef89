package koicode

import (
	"errors"
	"math/rand/v2"
	"strings"
	"testing"
	"unicode/utf8"

	"nishiki/internal/lib/names"
	"nishiki/procgen/genome"
	"nishiki/procgen/variety"
)

func seeded() *rand.Rand { return rand.New(rand.NewPCG(1, 1)) }

func encode(tb testing.TB, record Record) string {
	tb.Helper()
	if err := record.validate(); err != nil {
		tb.Fatal(err)
	}
	return Card{Koi: &record}.Code()
}

func packed(record Record) []byte {
	return pack(record.Pedigree, func(w *bitWriter) { w.record(&record) })
}

// highborn has six ancestors who all share its name and one variety.
func highborn(name, variety string) Record {
	grandparent := Parent{Name: name, Variety: variety}
	parent := Parent{Name: name, Variety: variety, Pedigree: PedigreeOf(grandparent, grandparent)}
	return Record{Koi: genome.Wild(seeded()), Name: name, AgeS: 1<<32 - 1, Pedigree: PedigreeOf(parent, parent)}
}

func TestBredKoiComeBackWhole(t *testing.T) {
	rng := seeded()
	var pond []Record
	for _, name := range variety.Names() {
		koi, err := variety.Specimen(name, rng)
		if err != nil {
			t.Fatal(err)
		}
		pond = append(pond, Record{Koi: koi, Name: names.Pick(rng)}, Record{Koi: genome.Wild(rng)})
	}
	parent := func(r Record) Parent { return Parent{r.Name, variety.Of(r.Koi).Name(), r.Pedigree} }
	for i := range 2000 {
		a, b := pond[i%len(pond)], pond[rng.IntN(len(pond))]
		if i < len(pond) {
			b = a // so that every variety is an ancestor, and shows what it carries
		}
		child := Record{genome.Breed(a.Koi, b.Koi, 0.5, rng), names.Pick(rng), rng.Uint32(), PedigreeOf(parent(a), parent(b))}
		if got, err := Decode(encode(t, child)); got != child || err != nil {
			t.Fatalf("%+v came back as %+v, %v", child, got, err)
		}
		pond[i%len(pond)] = child
	}
}

func TestPedigreeMovesParentsUp(t *testing.T) {
	a := Parent{"Aki", "Kohaku", PedigreeOf(Parent{Name: "Ume"}, Parent{Name: "Matsu"})}
	got := PedigreeOf(Parent{Name: "Wild", Variety: "Chagoi"}, a)
	want := Pedigree{
		Parents:      [2]Ancestor{{true, "Chagoi", "Wild"}, {true, "Kohaku", "Aki"}},
		Grandparents: [4]Ancestor{2: {true, "", "Ume"}, 3: {true, "", "Matsu"}},
	}
	if got != want {
		t.Errorf("got %+v", got)
	}
}

func TestAnyNameFitsTheBudget(t *testing.T) {
	const longest = "Doitsu Ginrin Butterfly Metallic Purple on Yellow"
	for _, letter := range []string{"W", "ж", "鯉", "🐟", "𩸽", "กี้", "\U0010FFFD"} {
		record := highborn(strings.Repeat(letter, names.MaxLength/utf8.RuneCountInString(letter)), longest)
		code := encode(t, record)
		got, err := Decode(code)
		if err != nil || len(code) > MaxLength || got.Name != record.Name || got.Koi != record.Koi || encode(t, got) != code {
			t.Fatalf("%s: %d characters came back as %+v, %v", letter, len(code), got, err)
		}
		for _, ancestor := range got.Pedigree.ancestors() {
			if !ancestor.Known || strings.ReplaceAll(ancestor.Name, letter, "") != "" || !strings.HasSuffix(longest, ancestor.Variety) {
				t.Errorf("%s: an ancestor came back as %+v", letter, *ancestor)
			}
		}
	}
}

func TestCodesSurviveBeingPassedAround(t *testing.T) {
	record := highborn("Momo", "Kohaku")
	code := encode(t, record)
	t.Logf("%d characters with a full pedigree, %d with none", len(code), len(encode(t, Record{Koi: record.Koi, Name: "Momo"})))
	if strings.Trim(code, "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ-") != "" {
		t.Errorf("%s does not fit a QR code's alphanumeric mode", code)
	}
	for _, mangled := range []string{
		strings.ToLower(code),
		"\ufeff  " + code[:70] + "\r\n" + code[70:90] + "-\u00a0 " + code[90:] + "\n",
		strings.NewReplacer("0", "O", "1", "l").Replace(code),
	} {
		if got, err := Decode(mangled); got != record || err != nil {
			t.Errorf("%q: %v", mangled, err)
		}
	}
}

func TestEverySlipOfOneCharacterIsCaught(t *testing.T) {
	code := encode(t, highborn("Momo", "Kohaku"))
	for i := len("KOI-"); i < len(code); i++ {
		slips := []string{code[:i], code[:i] + code[i+1:], code[:i] + "7" + code[i:]}
		for _, digit := range "0123456789ABCDEFGHJKMNPQRSTVWXYZ?" {
			slips = append(slips, code[:i]+string(digit)+code[i+1:])
		}
		for _, slip := range slips {
			if _, err := Decode(slip); slip != code && !errors.Is(err, errDamaged) {
				t.Fatalf("%s: got %v", slip, err)
			}
		}
	}
}

func TestDecodeTellsItsRefusalsApart(t *testing.T) {
	spoiled := func(spoil func(*Record)) string {
		record := highborn("Momo", "Kohaku")
		spoil(&record)
		return koiKind.frame(version, packed(record))
	}
	body := packed(highborn("Momo", "Kohaku"))
	for name, c := range map[string]struct {
		code string
		want error
	}{
		"empty":           {"", errNotCode},
		"chat":            {"look at my fish", errNotCode},
		"huge":            {"KOI-" + strings.Repeat("A", maxInput), errTooLong},
		"newer format":    {koiKind.frame(version+1, []byte("unknown")), errNewer},
		"newer generator": {spoiled(func(r *Record) { r.Koi.Generator++ }), errNewer},
		"no generator":    {spoiled(func(r *Record) { r.Koi.Generator = 0 }), errDamaged},
		"short body":      {koiKind.frame(version, body[:40]), errDamaged},
		"long body":       {koiKind.frame(version, append(body, 0)), errDamaged},
		"allele":          {spoiled(func(r *Record) { r.Koi.Sets[0].Alleles[genome.Hue] = 31 }), errDamaged},
		"lethal":          {spoiled(func(r *Record) { r.Koi.SetAlleles(genome.Nude, 1, 1) }), errDamaged},
		"control":         {spoiled(func(r *Record) { r.Name = "a\nb" }), errDamaged},
		"long name":       {spoiled(func(r *Record) { r.Name = strings.Repeat("a", 41) }), errDamaged},
		"variety":         {spoiled(func(r *Record) { r.Pedigree.Parents[0].Variety = "Goldfish" }), errDamaged},
	} {
		if _, err := Decode(c.code); !errors.Is(err, c.want) {
			t.Errorf("%s: got %v, want %v", name, err, c.want)
		}
	}
}

func TestARecordThatCannotExistIsInvalid(t *testing.T) {
	for _, record := range []Record{{}, highborn("a\tb", "Kohaku"), highborn("Momo", "Goldfish")} {
		if record.validate() == nil {
			t.Errorf("%+v is valid", record)
		}
	}
}

// Codes that players hold must open in every later release.
func TestPinnedCodeDecodes(t *testing.T) {
	const code = "KOI-0404W0B2YX2VM08A0C83FBNNFGC23YFSE0101G94GXMC9G0GM0R016YZD5RR47TFSSVAB79Z53D0" +
		"Z380007106GJCK008009M06Y03D01QS0RCY1TYKC01RP47JZBPXW02S5T3Z5"
	got, err := Decode(code)
	if err != nil {
		t.Fatal(err)
	}
	if got.Name != "錦 Momo" || got.AgeS != 3600 || got.Koi.Seed != 1660372410 || variety.Of(got.Koi).Name() != "Ginrin Showa" ||
		got.Koi.Level(genome.PatchCover) != 155 || got.Koi.Level(genome.Energy) != 187 ||
		got.Pedigree.Parents[1] != (Ancestor{true, "Doitsu Shiro Utsuri", "Kumo"}) || encode(t, got) != code {
		t.Errorf("got %+v", got)
	}
}

// FuzzDecode also frames its input as a body, or the checksum would keep it from the fields.
func FuzzDecode(f *testing.F) {
	record := highborn("錦 Momo", "Ginrin Showa")
	f.Add([]byte(encode(f, record)))
	f.Add(packed(record))
	f.Fuzz(func(t *testing.T, input []byte) {
		for _, code := range []string{string(input), koiKind.frame(version, input)} {
			got, err := Decode(code)
			if err != nil {
				continue
			}
			if again, err := Decode(encode(t, got)); err != nil || again.Koi != got.Koi || again.Name != got.Name {
				t.Errorf("%+v came back as %+v, %v", got, again, err)
			}
		}
	})
}
