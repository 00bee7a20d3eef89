package exact

import (
	"bytes"
	"encoding/gob"
	"math"
	"math/rand/v2"
	"strings"
	"testing"
)

type shouted struct{ Word string }

func (s shouted) MarshalBinary() ([]byte, error) { return []byte(strings.ToUpper(s.Word)), nil }

func (s *shouted) UnmarshalBinary(data []byte) error {
	s.Word = strings.ToLower(string(data))
	return nil
}

type everything struct {
	On      bool
	Small   int8
	Large   uint64
	Floats  [4]float32
	Precise float64 `json:"-"`
	Text    string
	Raw     []byte
	ByPlace map[[2]float64][]string
	Next    *everything
	Own     shouted
}

func sample() everything {
	inf := math.Inf(1)
	return everything{
		On: true, Small: -128, Large: math.MaxUint64, Floats: [4]float32{0.1, float32(math.NaN()), float32(inf), float32(-inf)},
		Precise: 1.0 / 3, Text: `錦 "NaN"`, Raw: []byte{0, 255}, Own: shouted{"quiet"},
		ByPlace: map[[2]float64][]string{{math.NaN(), 1}: {"a"}, {math.NaN(), 2}: {"b"}, {inf, 0}: {"c", ""}},
		Next:    &everything{Next: &everything{Precise: math.NaN()}},
	}
}

func gobOf(t *testing.T, value any) []byte {
	t.Helper()
	var data bytes.Buffer
	if err := gob.NewEncoder(&data).Encode(value); err != nil {
		t.Fatal(err)
	}
	return data.Bytes()
}

func TestAValueComesBackWholeFromItselfAndFromItsGob(t *testing.T) {
	want := Marshal(sample())
	if !bytes.Contains(want, []byte(`"Floats":[0.1,"NaN","+Inf","-Inf"]`)) || !bytes.Contains(want, []byte(`[["NaN",2],["b"]]`)) {
		t.Errorf("it is written as %s", want)
	}
	fromGob, err := FromGob(gobOf(t, sample()))
	if err != nil {
		t.Fatal(err)
	}
	for _, data := range [][]byte{want, fromGob} {
		var back everything
		if err := Unmarshal(data, &back); err != nil || !bytes.Equal(Marshal(back), want) {
			t.Errorf("%s came back as %s: %v", data, Marshal(back), err)
		}
	}
}

func TestWhatDoesNotFitATypeIsRefused(t *testing.T) {
	for _, data := range []string{`{"Small":200}`, `{"Small":0.5}`, `{"Large":-1}`, `{"Text":1}`, `{"Precise":"x"}`, `{"Floats":[1,2,3,4,5]}`, `{"Other":1}`, `{"ByPlace":[[1]]}`, `7`} {
		if err := Unmarshal([]byte(data), new(everything)); err == nil {
			t.Errorf("%s was read", data)
		}
	}
}

func TestADamagedGobIsRefusedOrReadButNeverPanics(t *testing.T) {
	whole, rng := gobOf(t, sample()), rand.New(rand.NewPCG(1, 2))
	for cut := range len(whole) {
		if _, err := FromGob(whole[:cut]); err == nil {
			t.Errorf("the first %d bytes passed for whole", cut)
		}
	}
	for range 2000 {
		damaged := bytes.Clone(whole)
		damaged[rng.IntN(len(damaged))] = byte(rng.Uint32())
		if data, err := FromGob(damaged); err == nil && len(data) == 0 {
			t.Errorf("%x gave neither a value nor an error", damaged)
		}
	}
}
