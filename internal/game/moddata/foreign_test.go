package moddata

import (
	"bytes"
	"encoding/gob"
	"strings"
	"testing"

	"nishiki/internal/lib/ecs"
	"nishiki/internal/lib/origin"
	"nishiki/procgen/koicode"
)

var marks = ecs.Register[bool](origin.Game, "test_mark", ecs.Spec{Saved: true})

// carrier gives the first entry of a code, whatever is asked for.
type carrier koicode.Extras

func (c carrier) Carried(string) ([]byte, bool) { return listExtras(koicode.Extras(c))[0].Data, true }

func TestASaveOfTheFirstReleaseNamesAndTradesWhatAnAbsentModLeft(t *testing.T) {
	type turtle struct {
		BaskedS float32
		Notes   map[int]string
	}
	w := ecs.NewWorld()
	w.Create(marks.With(true))
	plant := w.Create(marks.With(true))
	// That release wrote only these two fields, and no record of mods. The second entity has gone since.
	var data bytes.Buffer
	if err := gob.NewEncoder(&data).Encode(struct {
		IDs    []ecs.ID
		Values []turtle
	}{[]ecs.ID{plant, 9}, []turtle{{1.5, map[int]string{2: "b"}}, {}}}); err != nil {
		t.Fatal(err)
	}
	column, err := DecodeForeign("turtle", data.Bytes())
	if err != nil {
		t.Fatal(err)
	}
	for opening := range 2 {
		w = ecs.Restored(ecs.Unsaved(w))
		column.Restore(w, 0)
		told := Reconcile(w, CardKinds{}).Warnings
		named := len(told) == 1 && strings.Contains(told[0], "not here") && strings.Contains(told[0], "turtle")
		if opening == 0 && !named || opening > 0 && told != nil {
			t.Errorf("the player read %q", told)
		}
	}
	extras, _ := Pack(w, plant)
	got, has := ecs.Register[turtle]("a mod", "test_turtle", ecs.Spec{}).Of(carrier(extras))
	if !has || got.BaskedS != 1.5 || got.Notes[2] != "b" {
		t.Errorf("the mod would read %q as %v", extras, got)
	}
	if _, err := DecodeForeign("extras", data.Bytes()); err == nil {
		t.Error("the game's own component passed for a mod's")
	}
}

func TestAGeneInACodeIsReadOnlyIfItIsWellFormed(t *testing.T) {
	for data, want := range map[string]bool{
		`[1,"a","b"]`: true, `[0,3,[77,1]]`: true, `[2,"",""]`: true,
		`[3,"a","b"]`: false, `[1,"a",2]`: false, `[1,"a"]`: false, `[0,"a",-1]`: false, `[0,{},"a"]`: false, `{}`: false, ``: false,
	} {
		got, is := unpackGenotype(genePrefix+"song", []byte(data), koiCopies)
		if is != want || is && string(got.pack().Data) != data {
			t.Errorf("%s is read as %+v, %v", data, got, is)
		}
	}
}

func TestGenesGoFirstIntoACodeAndTheGameKeepsRoomForItself(t *testing.T) {
	w := ecs.NewWorld()
	id := w.Create(modGenes.With(genotypes{wildGenotype("song", 1)}))
	for size := 2300; size < 2400; size++ {
		absentData.Set(w, id, []modData{{Name: "a", Data: make([]byte, size)}})
		packed, left := Pack(w, id)
		if len(packed) > 2372-16 || len(unpackGenotypes(packed)) != 1 || len(listExtras(packed))+len(left) != 2 {
			t.Fatalf("with %d bytes, %d are packed and %q left", size, len(packed), left)
		}
	}
}
