package controls

import (
	"unicode"

	"nishiki/assets"
	"nishiki/render/internal/input"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/shell"
)

// keyboard is the keyboard on screen. It shows while a player with a gamepad is in a text field, and types into
// that as a real one does.
type keyboard struct {
	*shell.Context
	open        bool
	atTop       bool // because the field is in the lower half of the window
	alphabet    int
	row, column int // the row after the alphabet's last is that of the wide keys
	shift       bool
	last        rune // typed, while the caret is still behind it
}

// wideKeys are the bottom row. Each has a button of its own as well.
var wideKeys = [...]struct {
	action  input.Action
	phrase  string
	columns int
}{
	{input.ShiftLetters, "controls.keyboard.shift", 2},
	{input.NextAlphabet, "", 2},
	{input.TypeSpace, "controls.keyboard.space", 3},
	{input.EraseText, "controls.keyboard.erase", 3},
	{input.AcceptText, "controls.keyboard.done", 2},
}

// KeyboardLayer is the keyboard on screen. It belongs over every layer that has a text field.
func KeyboardLayer(ctx *shell.Context) shell.Layer {
	kb := &keyboard{Context: ctx}
	return shell.Layer{Input: kb.listen, Draw: func() {
		kb.follow()
		kb.Kit.Faded("keyboard", kb.open, kb.draw)
	}}
}

// follow opens it when a field is being edited, with the alphabet of the game's language.
func (kb *keyboard) follow() {
	k := kb.Kit
	wanted := kb.In.Device == input.Gamepad && !k.Caret.Empty()
	if wanted && !kb.open {
		*kb = keyboard{Context: kb.Context, alphabet: alphabetOf(assets.Say("guide.carry")), row: 1}
		kb.shift = !kb.kana()
		kb.atTop = float32(k.Caret.Min.Y)/k.PerPt > k.Screen.H/2
	}
	kb.open = wanted
}

func (kb *keyboard) rows() []string { return alphabets[kb.alphabet].rows }
func (kb *keyboard) kana() bool     { return alphabets[kb.alphabet].script == unicode.Hiragana }

// wideKeyAt is the index of the wide key under a column, and the first column of that key.
func wideKeyAt(column int) (index, first int) {
	for first+wideKeys[index].columns <= column {
		first += wideKeys[index].columns
		index++
	}
	return index, first
}

func (kb *keyboard) listen() {
	in := kb.In
	if !kb.open {
		return
	}
	kb.move()
	for _, action := range [...]input.Action{
		input.ShiftLetters, input.NextAlphabet, input.TypeSpace, input.EraseText, input.CaretLeft, input.CaretRight,
	} {
		if in.TakePad(action) {
			kb.do(action)
		}
	}
	switch {
	case !in.TakePad(input.TypeLetter):
	case kb.row < len(kb.rows()):
		kb.write(kb.letter([]rune(kb.rows()[kb.row])[kb.column]))
	default:
		index, _ := wideKeyAt(kb.column)
		kb.do(wideKeys[index].action)
	}
}

// move goes round at the edges.
func (kb *keyboard) move() {
	in, rows := kb.In, len(kb.rows())+1
	first, width := kb.column, 1
	if kb.row == rows-1 {
		index, start := wideKeyAt(kb.column)
		first, width = start, wideKeys[index].columns
	}
	switch {
	case in.TakePad(input.Up):
		kb.row = (kb.row + rows - 1) % rows
	case in.TakePad(input.Down):
		kb.row = (kb.row + 1) % rows
	case in.TakePad(input.Left):
		kb.column = (first + keyColumns - 1) % keyColumns
	case in.TakePad(input.Right):
		kb.column = (first + width) % keyColumns
	default:
		return
	}
	kb.Sound("card_hover")
}

func (kb *keyboard) do(action input.Action) {
	switch action {
	case input.ShiftLetters:
		kb.shift = !kb.shift
	case input.NextAlphabet:
		kb.nextAlphabet()
	case input.TypeSpace:
		kb.In.Type(" ")
		kb.last = 0
	case input.AcceptText:
		kb.In.PressPad(action)
	default:
		kb.In.Edit(action)
		kb.last = 0
	}
	kb.Sound("click")
}

func (kb *keyboard) nextAlphabet() {
	onWideKeys := kb.row == len(kb.rows())
	kb.alphabet = (kb.alphabet + 1) % len(alphabets)
	kb.shift = kb.shift && !kb.kana()
	kb.row = min(kb.row, len(kb.rows())-1)
	if onWideKeys {
		kb.row = len(kb.rows())
	}
}

func (kb *keyboard) letter(plain rune) rune {
	if kb.shift {
		return shifted(plain)
	}
	return plain
}

// write types a letter. Shift lasts for one letter, but katakana stays.
func (kb *keyboard) write(letter rune) {
	if mark, isMark := kanaMarks[letter]; isMark {
		joined, exists := marked(kb.last, mark)
		if !exists {
			kb.Sound("refuse")
			return
		}
		kb.In.Edit(input.EraseText)
		letter = joined
	}
	kb.In.Type(string(letter))
	kb.last = letter
	kb.shift = kb.shift && kb.kana()
	kb.Sound("click")
}

const keyWidth, keyHeight, keyGap = 58, 33, widget.GapTight

func (kb *keyboard) draw(shown float32) {
	const pad = widget.GapLarge
	k := kb.Kit
	r := k.Safe().Centred(keyColumns*(keyWidth+keyGap)-keyGap+2*pad, float32(len(kb.rows())+1)*(keyHeight+keyGap)-keyGap+2*pad)
	r.Y = k.Screen.H - r.H - widget.Gap + widget.GapWide*(1-shown)
	if kb.atTop {
		r.Y = widget.Gap - widget.GapWide*(1-shown)
	}
	k.Shadow(r, k.Corner, 14)
	k.Panel(r, k.Corner)
	column := k.Column(r.Inset(pad, pad))
	for y, letters := range kb.rows() {
		row := column.Row(keyHeight, keyGap)
		column.Space(keyGap)
		for x, plain := range []rune(letters) {
			place := row.Left(keyWidth)
			k.Text(place, string(kb.letter(plain)), k.Lead().Sized(18).In(kb.drawKey(place, x == kb.column && y == kb.row)).Centred())
		}
	}
	kb.drawWideKeys(column.Row(keyHeight, keyGap))
	k.Hint("controls.hint.choose", input.TypeLetter)
	k.Hint("controls.keyboard.caret", input.CaretLeft, input.CaretRight)
	if kb.Popup.IsOpen() {
		k.Hint("controls.hint.leave_field", input.NextAnswer)
	}
}

// drawKey draws an empty key, and returns the colour of what goes on it.
func (kb *keyboard) drawKey(r widget.Rect, lit bool) assets.Color {
	k := kb.Kit
	if lit {
		k.Box(r.Inset(-1, -1), widget.RowCorner, k.Ink, 1)
		return k.PaleGold
	}
	k.Box(r, widget.RowCorner, k.PaperShade, 1)
	return k.Ink
}

func (kb *keyboard) drawWideKeys(row widget.Row) {
	k := kb.Kit
	lit, _ := wideKeyAt(kb.column)
	for n, key := range wideKeys {
		r := row.Left(float32(key.columns)*(keyWidth+keyGap) - keyGap)
		color := kb.drawKey(r, n == lit && kb.row == len(kb.rows()))
		if key.action == input.ShiftLetters && kb.shift {
			k.Outline(r, widget.RowCorner, 2, k.Gold, 1)
		}
		words := alphabets[(kb.alphabet+1)%len(alphabets)].label
		if key.phrase != "" {
			words = assets.Say(key.phrase)
		}
		r = r.Inset(widget.GapSmall, 0)
		k.Caps(r.CutLeft(k.CapsWidth(key.action)), color, key.action)
		k.Text(r, words, k.Shrunk(words, r.W, 0.75, k.Body().In(color).Centred()))
	}
}
