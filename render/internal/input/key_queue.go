package input

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/hajimehoshi/ebiten/v2"
)

// keyQueue hands on the keys of a slow frame one to a frame, in the order in which they were pressed. Given together,
// they would act in the order of the interface's layers.
//
// Ebitengine lists a frame's keys by their codes. So the order comes from the typed text, and from which keys are still held.
type keyQueue struct{ waiting []keystroke }

// keystroke is a key, the text that it typed, or both.
type keystroke struct {
	keys             []ebiten.Key // at most one
	text             string
	shift, ctrl, alt bool
	held             bool // at the end of its frame
}

// pass takes the keys out of a frame, and puts in those whose turn it is. typing says that a text field has the keyboard.
func (q *keyQueue) pass(f *Frame, typing bool) {
	keys := slices.DeleteFunc(slices.Clone(f.Pressed), isModifier)
	// With both Ctrl and text, nothing tells a shortcut's letter from a typed one, so the frame stays whole.
	whole := len(keys) <= 1 && (len(keys) == 0 || !typing) || f.Ctrl && f.Typed != ""
	if whole && len(q.waiting) == 0 {
		return
	}
	q.waiting = append(q.waiting, keystrokesOf(f, keys, typing)...)
	first, count := q.waiting[0], 1
	for typing && first.writes() && count < len(q.waiting) && q.waiting[count].writes() { // so that text never lags
		count++
	}
	f.Pressed = slices.DeleteFunc(f.Pressed, func(key ebiten.Key) bool { return !isModifier(key) })
	f.Typed = ""
	f.Shift, f.Ctrl, f.Alt = first.shift, first.ctrl, first.alt
	due, later := q.waiting[:count], q.waiting[count:]
	for _, one := range later {
		f.Held = slices.DeleteFunc(f.Held, func(key ebiten.Key) bool { return slices.Contains(one.keys, key) })
	}
	for _, one := range due {
		f.Pressed = append(f.Pressed, one.keys...)
		f.Typed += one.text
	}
	for _, key := range f.Pressed { // a tap counts as held for one frame
		if !slices.Contains(f.Held, key) {
			f.Held = append(f.Held, key)
		}
	}
	q.waiting = later
}

func (k keystroke) writes() bool { return k.text != "" }

// keystrokesOf puts some keys of a frame, and its text, in order.
func keystrokesOf(f *Frame, keys []ebiten.Key, typing bool) []keystroke {
	strokes, silent := matchText(f.Typed, keys, f.Layout)
	isHeld := func(key ebiten.Key) bool { return slices.Contains(f.Held, key) && !slices.Contains(f.Released, key) }
	held := true
	for n := range slices.Backward(strokes) { // the text keeps its order, so only its end can count as held
		held = held && slices.ContainsFunc(strokes[n].keys, isHeld)
		strokes[n].held = held
	}
	for _, key := range silent {
		strokes = append(strokes, keystroke{keys: []ebiten.Key{key}, held: isHeld(key)})
	}
	for n := range strokes {
		strokes[n].shift, strokes[n].ctrl, strokes[n].alt = f.Shift, f.Ctrl, f.Alt
	}
	slices.SortStableFunc(strokes, func(a, b keystroke) int { return cmp.Compare(a.rank(typing), b.rank(typing)) })
	return strokes
}

// matchText makes a keystroke of each typed letter, with the key that typed it. It also returns the keys that typed nothing.
func matchText(text string, keys []ebiten.Key, layout *Layout) (strokes []keystroke, silent []ebiten.Key) {
	silent = slices.Clone(keys)
	match := func(stroke *keystroke, typedIt func(ebiten.Key) bool) {
		if at := slices.IndexFunc(silent, typedIt); at >= 0 && stroke.keys == nil {
			stroke.keys = []ebiten.Key{silent[at]}
			silent = slices.Delete(silent, at, at+1)
		}
	}
	for _, letter := range text {
		stroke := keystroke{text: string(letter)}
		match(&stroke, func(key ebiten.Key) bool { return layout.typedBy(key) == string(unicode.ToLower(letter)) })
		strokes = append(strokes, stroke)
	}
	for n := range strokes { // such as a sign that needs Shift
		match(&strokes[n], func(key ebiten.Key) bool { return hasLabel(key) || isOnKeypad(key) })
	}
	return strokes, silent
}

// rank puts keys that are up again before those that are still down. Where that does not decide, a key that ends a
// text comes after the text, and any other before it.
func (k keystroke) rank(typing bool) (rank int) {
	const beforeText, inText, afterText, ranks = 0, 1, 2, 3
	switch {
	case k.writes():
		rank = inText
	case k.keys[0] == ebiten.KeyEnter || k.keys[0] == ebiten.KeyNumpadEnter, typing && slices.Contains(leavingKeys, k.keys[0]):
		rank = afterText
	default:
		rank = beforeText
	}
	if k.held {
		rank += ranks
	}
	return rank
}

var leavingKeys = []ebiten.Key{ebiten.KeyEscape, ebiten.KeyTab, ebiten.KeyF6}

func isOnKeypad(key ebiten.Key) bool {
	return key != ebiten.KeyNumpadEnter && strings.HasPrefix(key.String(), "Numpad")
}
