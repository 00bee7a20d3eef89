package widget

import (
	"slices"
	"unicode"

	"github.com/hajimehoshi/ebiten/v2"
)

// line is text with a caret and a selection. It knows nothing of how it looks.
type line struct {
	runes         []rune
	caret, anchor int // the selection lies between them
}

func (l *line) selection() (from, to int) { return min(l.caret, l.anchor), max(l.caret, l.anchor) }

func (l *line) selectAll() { l.anchor, l.caret = 0, len(l.runes) }

// replace puts text in place of the selection.
func (l *line) replace(typed string) {
	from, to := l.selection()
	added := slices.DeleteFunc([]rune(typed), unicode.IsControl)
	l.runes = slices.Replace(l.runes, from, to, added...)
	l.place(from+len(added), false)
}

func (l *line) place(at int, extend bool) {
	l.caret = at
	if !extend {
		l.anchor = at
	}
}

// press applies a key that moves or deletes.
func (l *line) press(key ebiten.Key, shift, byWord bool) {
	from, to := l.selection()
	way := 1
	if key == ebiten.KeyArrowLeft || key == ebiten.KeyBackspace {
		way = -1
	}
	switch key {
	case ebiten.KeyHome, ebiten.KeyArrowUp:
		l.place(0, shift)
	case ebiten.KeyEnd, ebiten.KeyArrowDown:
		l.place(len(l.runes), shift)
	case ebiten.KeyArrowLeft, ebiten.KeyArrowRight:
		switch {
		case from == to || shift:
			l.place(l.next(l.caret, way, byWord), shift)
		case way < 0:
			l.place(from, false)
		default:
			l.place(to, false)
		}
	case ebiten.KeyBackspace, ebiten.KeyDelete:
		if from == to {
			l.caret = l.next(l.caret, way, byWord)
		}
		l.replace("")
	}
}

// next is the nearest place for a caret, one way or the other.
func (l *line) next(at, way int, byWord bool) int {
	for at += way; at > 0 && at < len(l.runes); at += way {
		if !l.joined(at) && (!byWord || unicode.IsSpace(l.runes[at-1]) && !unicode.IsSpace(l.runes[at])) {
			return at
		}
	}
	return min(max(at, 0), len(l.runes))
}

// joined reports whether a rune is one character with the one before it, as an accent or part of an emoji is.
func (l *line) joined(at int) bool {
	const joiner = '\u200d'
	return at > 0 && at < len(l.runes) && (unicode.IsMark(l.runes[at]) || l.runes[at] == joiner || l.runes[at-1] == joiner)
}
