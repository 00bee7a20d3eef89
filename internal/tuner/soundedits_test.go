package tuner

import (
	"strings"
	"testing"
)

const bell = `# A bell.
[[layer]] # The strike.
source = "tone"
gain = 0.1 # soft
partials = [
  [1, 1, 1], # the root
  [2, 0.5, 0.5],
]
bend = [[0, 1], [0.5, 2]]

[[layer]]
source = "noise"
gain = 0.2
`

func bellWith(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(bell) }

func bellNumbers(layer int, key string, count, item int, typed ...string) step {
	return step{Do: "setSoundNumbers", File: clickFile, Was: bell, Layer: layer, Key: key, Count: count, Item: item, Typed: typed}
}

func bellKey(layer int, key string, from, to any) step {
	return step{Do: "setSoundKey", File: clickFile, Was: bell, Layer: layer, Key: key, From: from, To: to}
}

func bellLayer(do string, layer int) step {
	return step{Do: do, File: clickFile, Was: bell, Layer: layer}
}

func TestAnEditOfASoundChangesNothingElse(t *testing.T) {
	d := newDesk(t)
	for _, test := range []struct {
		step step
		want string
	}{
		{bellNumbers(1, "gain", 1, 0, "8"), bellWith("0.1 #", "8 #")},
		{bellNumbers(1, "partials", 6, 3, "64"), bellWith("[2, ", "[64, ")},
		{bellNumbers(1, "bend", 4, 2, "0.75", "0,125"), bellWith("0.5, 2]", "0.75, 0.125]")},
		{bellKey(0, "placed", nil, true), bellWith("bell.\n", "bell.\nplaced = true\n")},
		{bellKey(1, "gain_by_rain", nil, [][]int{{0, 1}}), bellWith("soft\n", "soft\ngain_by_rain = [[0, 1]]\n")},
		{bellKey(1, "gain", 0.1, []float64{0.1, 0.2}), bellWith("0.1 #", "[0.1, 0.2] #")},
		{bellKey(2, "source", "noise", "tone"), bellWith("noise", "tone")},
		{bellKey(2, "gain", 0.2, nil), bellWith("gain = 0.2\n", "")},
		{
			bellKey(1, "partials", [][]float64{{1, 1, 1}, {2, 0.5, 0.5}}, [][]int{{1, 1, 1}}),
			bellWith("partials = [\n  [1, 1, 1], # the root\n  [2, 0.5, 0.5],\n]", "# the root\npartials = [[1, 1, 1]]"),
		},
		{bellLayer("removeLayer", 2), bellWith("\n[[layer]]\nsource = \"noise\"\ngain = 0.2\n", "")},
		{bellLayer("addLayer", 0), bell + "\n[[layer]]\nsource = \"tone\"\ngain = 0.1\nhz = 440\ndecay_s = 0.3\n"},
	} {
		for _, newline := range []string{"\n", "\r\n"} {
			d.write(clickFile, bellWith("\n", newline))
			d.do(test.step)
			d.want(clickFile, strings.ReplaceAll(test.want, "\n", newline))
			d.do(undo)
			d.want(clickFile, bellWith("\n", newline))
		}
	}
}

func TestAnEditThatWouldBreakASoundOrLoseWorkIsRefused(t *testing.T) {
	d := newDesk(t)
	bend := [][]float64{{0, 1}, {0.5, 2}}
	for _, test := range []struct {
		file    string
		step    step
		refusal string
	}{
		{bell, bellNumbers(1, "gain", 1, 0, "8.5"), "from 0 to 8"},
		{bell, bellNumbers(1, "bend", 4, 0, "0.6"), "must go up in time"},
		{bell, bellNumbers(1, "bend", 4, 4, "1"), "changed elsewhere"},
		{bell, bellNumbers(7, "gain", 1, 0, "1"), "changed elsewhere"},
		{bell, bellKey(1, "repeat_s", nil, 1), "needs loop = true"},
		{bell, bellKey(1, "x = 1\ny", nil, 1), "no key called"},
		{bell, bellKey(2, "source", "noise", "gone.wav"), "no such file"},
		{bell, bellLayer("removeLayer", 0), "needs one layer"},
		{bell + "hz = ", bellNumbers(1, "gain", 1, 0, "1"), "mended in its text"},
		{bellWith("2]]", "2], [1, 1]]"), bellNumbers(1, "bend", 4, 2, "0.6"), "changed elsewhere"},
		{bellWith("2]]", "3]]"), bellKey(1, "bend", bend, bend[:1]), "changed elsewhere"},
		{bellWith("0.2", "0.3"), bellLayer("removeLayer", 2), "changed elsewhere"},
	} {
		d.write(clickFile, test.file)
		s := d.sync(request{Steps: []step{test.step}})
		if !strings.Contains(s.Outcomes[0].Refused, test.refusal) || s.CanUndo {
			t.Errorf("%+v gave %+v", test.step, s.Outcomes[0])
		}
		d.want(clickFile, test.file)
	}
}

func TestANumberFollowsItsLayerWhenAnotherIsPutBeforeIt(t *testing.T) {
	d := newDesk(t)
	longer := bellWith("bell.\n", "bell.\n[[layer]]\nsource = 'tone'\ngain = 0.7\n\n")
	d.write(clickFile, longer)
	d.do(bellNumbers(2, "gain", 1, 0, "0.3"))
	d.want(clickFile, strings.Replace(longer, "0.2", "0.3", 1))
}

func TestTheMistakesOfASoundCanBeMendedOneAtATime(t *testing.T) {
	d := newDesk(t)
	d.write(clickFile, bellWith("0.1 #", "99 #", "0.2", "nan"))
	d.do(bellNumbers(1, "gain", 1, 0, "0.1"))
	if s := d.sync(request{Show: clickFile, Check: true}); len(s.Problems) != 1 || s.Score.Parts[2].value("gain") != "nan" {
		t.Errorf("%+v", s)
	}
	d.do(bellNumbers(2, "gain", 1, 0, "0.2"))
	d.want(clickFile, bell)
}
