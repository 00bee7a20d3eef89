package score_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"nishiki/assets"
	"nishiki/audio/internal/score"
)

func parse(text string) (*score.Event, error) {
	return score.Parse(assets.Files{}, "sounds/Gong.toml", []byte(text))
}

func TestAFileGivesItsValuesAndTheDefaultsOfTheRest(t *testing.T) {
	e, err := parse(`# A gong,
# struck.
bus = "music"
loop = true
[[layer]]
source = "tone"
hz = [100, 200]
hz_by_size = [[0.5, 2], [1.5, 1]]
[[layer]]
source = "noise"
repeat_s = 2
`)
	if err != nil {
		t.Fatal(err)
	}
	if e.Name != "gong" || e.Help != "A gong, struck." || e.Bus != score.Music || len(e.Layers) != 2 {
		t.Fatalf("got %+v", e)
	}
	tone, noise := e.Layers[0], e.Layers[1]
	if !tone.Held || noise.Held || noise.Source != score.Noise {
		t.Error("in a loop, only a layer without repeat_s is held")
	}
	if hz := tone.Values[score.Hz]; hz.From != 100 || hz.To != 200 || hz.Factor(&score.Values{score.Size: 1}) != 1.5 {
		t.Errorf("hz is %+v", hz)
	}
	if got := noise.Values[score.Hz].From; got != score.Specs[score.Hz].Default {
		t.Errorf("the default hz is %v", got)
	}
	if from, to, used := e.Span(score.Size); from != 0.5 || to != 1.5 || !used {
		t.Errorf("the curves run from size %v to %v", from, to)
	}
	if _, _, used := e.Span(score.Rain); used {
		t.Error("no curve follows the rain")
	}
}

func TestAMistakeIsNamedWithItsLine(t *testing.T) {
	const layer = "[[layer]]\nsource = 'tone'\n"
	for text, want := range map[string]string{
		"":                                       ":1: an event needs a [[layer]]",
		"hz = 100":                               ":1: hz belongs to a layer",
		layer + "bus = 'music'":                  ":3: bus belongs to the whole event",
		layer + "repeat_s = 1":                   ":3: repeat_s needs loop = true",
		layer + "decay = 1":                      "the nearest is decay_s",
		layer + "hz = 1":                         ":3: hz must be",
		strings.Repeat(layer, score.MaxLayers+1): ":33: an event may have 16 layers",
	} {
		if _, err := parse(text); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%q gave %v, want %q", text, err, want)
		}
	}
}

func TestACurveIsLevelBeyondItsEnds(t *testing.T) {
	curve := score.Curve{{1, 10}, {2, 20}, {4, 0}}
	for x, want := range map[float32]float32{0: 10, 1.5: 15, 2: 20, 3: 10, 9: 0} {
		if got := curve.At(x); got != want {
			t.Errorf("at %v it is %v, want %v", x, got, want)
		}
	}
}

func TestEachOctaveOfARangeIsEquallyLikely(t *testing.T) {
	hz := score.Value{From: 100, To: 400}
	random := rand.New(rand.NewPCG(1, 1))
	lower := 0
	for range 1000 {
		if hz.Draw(random) < 200 {
			lower++
		}
	}
	if lower < 440 || lower > 560 {
		t.Errorf("%d of 1,000 are in the lower octave", lower)
	}
}
