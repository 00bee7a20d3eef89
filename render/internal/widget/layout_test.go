package widget

import (
	"slices"
	"strconv"
	"testing"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/render/internal/input"
)

func TestLinesBreakWhereUnicodeAllows(t *testing.T) {
	for words, want := range map[string][]string{
		"one two three":      {"one two", "three"},
		"well-known koi":     {"well-", "known", "koi"},
		"at 72\u00a0cm long": {"at", "72\u00a0cm", "long"},
		"錦鯉は泳ぐ宝石。です":         {"錦鯉は泳ぐ", "宝石。です"},
		"first\nsecond":      {"first", "second"},
		"abcdefe\u0301gh":    {"abcdef", "e\u0301gh"},
		"":                   nil,
	} {
		got := breakLines(words, false, func(line string) bool { return utf8.RuneCountInString(line) <= 7 })
		if !slices.Equal(got, want) {
			t.Errorf("%q breaks into %q, want %q", words, got, want)
		}
	}
}

func TestLinesBreakWhereATypesetterWould(t *testing.T) {
	fits := func(line string) bool { return utf8.RuneCountInString(line) <= 12 }
	for words, want := range map[string][]string{
		"one two four a.":         {"one two", "four a."},
		"a koi of 72 cm or so":    {"a koi of", "72 cm or so"},
		"Blue Dwarfed · Tall koi": {"Blue", "Dwarfed ·", "Tall koi"},
		"кои плывут в пруд и сад": {"кои плывут", "в пруд и сад"},
		"名前で終わる庭の大事なファイルです":       {"名前で終わる庭の大事な", "ファイルです"},
		"課題と依頼と今週の鯉のお題を見ます":       {"課題と依頼と今週の", "鯉のお題を見ます"},
		"一双大翅膀春访杜鹃夏访鸢尾。":          {"一双大翅膀春访杜鹃", "夏访鸢尾。"},
		"重瓣、大花、花叶的、稀有色、条纹":        {"重瓣、大花、花叶的、", "稀有色、条纹"},
		"あいうえおかきくけこさしすせそたちつ":      {"あいうえおかきくけこさし", "すせそたちつ"},
	} {
		if got := breakLines(words, false, fits); !slices.Equal(got, want) {
			t.Errorf("%q breaks into %q, want %q", words, got, want)
		}
	}
	if got := breakLines("a b c d e f g h", true, fits); !slices.Equal(got, []string{"a b c d", "e f g h"}) {
		t.Errorf("centred lines are %q", got)
	}
}

func TestRowsShareTheirThingsEvenly(t *testing.T) {
	k := newDesk(t, "").kit
	for _, test := range []struct {
		widths []float32
		rows   []float32
	}{
		{[]float32{18, 18, 18, 18, 18, 18}, []float32{0, 0, 0, 1, 1, 1}},
		{[]float32{20, 20, 20, 90}, []float32{0, 0, 0, 1}},
		{[]float32{120, 20, 20}, []float32{0, 1, 1}},
	} {
		var rows []float32
		least := func(n int) float32 { return test.widths[n] }
		k.Column(Rect{W: 100, H: 10}).Spread(len(test.widths), 1, 0, least, func(_ int, r Rect) { rows = append(rows, r.Y) })
		if !slices.Equal(rows, test.rows) {
			t.Errorf("%v are on the rows %v, want %v", test.widths, rows, test.rows)
		}
	}
}

// frame draws one frame of 512 by 256 points.
func (d *desk) frame(in input.Frame, draw func()) {
	d.kit.In.Begin(in)
	d.kit.Begin(d.screen, 1, 1)
	draw()
	d.kit.End()
}

func TestButtonsThatDoNotFitGoOnToAnotherRow(t *testing.T) {
	d := newDesk(t, "")
	k := d.kit
	buttons := []Button{
		{ID: "a", Label: "Pair"}, {ID: "b", Label: "Follow this koi around"}, {ID: "c", Label: "Release it into the stream"},
	}
	fill := func(column *Column) { column.Buttons(RowHeight, Gap, buttons...) }
	d.frame(input.Frame{}, func() {
		if wide, narrow := k.Measure(500, fill), k.Measure(240, fill); wide != RowHeight || narrow != 2*RowHeight+Gap {
			t.Errorf("they are %g high in a wide column, and %g in a narrow one", wide, narrow)
		}
		fill(k.Column(Rect{W: 240, H: 200}))
	})
	for _, b := range buttons {
		if place := k.PlaceOf(b.ID); place.W < k.LeastButtonWidth(b, RowHeight) || place.Right() > 240.01 {
			t.Errorf("%q is at %v", b.Label, place)
		}
	}
}

func TestAPressSurvivesAChangeOfLabel(t *testing.T) {
	d, pressed := newDesk(t, ""), false
	for n, state := range []input.Button{{Pressed: true, Down: true}, {Released: true}} {
		d.frame(input.Frame{Cursor: fieldPlace.Middle(), Primary: state}, func() {
			pressed = d.kit.Button(fieldPlace, Button{ID: "count", Label: strconv.Itoa(n)})
		})
	}
	if !pressed {
		t.Error("the click was lost")
	}
}

func TestAControlDoesNotFeelTheCursorThroughAHigherLayer(t *testing.T) {
	d, pressed := newDesk(t, ""), false
	for _, state := range []input.Button{{}, {Pressed: true, Released: true}} {
		d.frame(input.Frame{Cursor: fieldPlace.Middle(), Primary: state}, func() {
			d.kit.BeginLayer()
			pressed = d.kit.Button(fieldPlace, Button{ID: "under"})
			d.kit.BeginLayer()
			d.kit.Panel(fieldPlace, 0)
		})
	}
	if pressed {
		t.Error("a click went through a panel")
	}
}

func TestTheFocusWalksThroughAListAndScrollsIt(t *testing.T) {
	d, pressed := newDesk(t, ""), -1
	k := d.kit
	view := Rect{W: 200, H: 3 * RowHeight}
	var focus Focus
	var scroll Scroll
	frames := slices.Repeat([]input.Frame{key(ebiten.KeyArrowDown)}, 12)
	for _, in := range append(frames, shift(ebiten.KeyF6), input.Frame{}, key(ebiten.KeyEnter)) {
		d.frame(in, func() {
			k.BeginFocus(&focus)
			k.List("list", view, &scroll, 100, RowHeight, func(row int, r Rect) {
				if k.Pressed(strconv.Itoa(row), "", r) {
					pressed = row
				}
			})
			k.EndFocus()
		})
	}
	if pressed != 10 || !view.Has(k.PlaceOf("10").Middle()) {
		t.Errorf("row %d was pressed, and row 10 is at %v", pressed, k.PlaceOf("10"))
	}
}
